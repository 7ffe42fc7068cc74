"""Pieces that several of Fettle's screens show."""

from harness.sdk import World, ui
from harness_apps.fitness.catalogue import CLASSES
from harness_apps.fitness.screens import classes, summary, workouts
from harness_apps.fitness.state import Reservation


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("activity", "Summary", summary.Summary()),
        ("flame", "Classes", classes.Classes()),
        ("ticket", "Bookings", classes.Bookings()),
        ("route", "Workouts", workouts.Workouts()),
    )


def title(text: str) -> ui.Node:
    return ui.Heading(text.upper(), size=15, weight=500, pad=(14, 0, 6, 0))


def reservation_row(world: World, held: Reservation) -> ui.Node:
    kind = CLASSES[held.kind]
    return ui.Row(
        ui.Center(ui.Emoji(kind.emoji, size=30), width=52, height=52, radius=8, bg=kind.color),
        ui.Column(
            ui.Text(held.kind, weight=700),
            ui.Text(ui.day_and_time(held.start, world.today), size=13.5),
            ui.Note("Canceled", color=ui.DANGER)
            if held.cancelled
            else ui.Note(f"{held.studio} · {held.row}"),
            grow=True,
        ),
        on_tap=ui.Go(classes.Pass(held.id)),
        shows=held,
        gap=12,
        pad=10,
        radius=10,
        bg=ui.SURFACE,
    )
