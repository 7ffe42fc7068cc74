"""Pieces that several of Fettle's screens show."""

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    SURFACE,
    BottomNav,
    Center,
    Column,
    Emoji,
    Go,
    Heading,
    Node,
    Note,
    Row,
    Screen,
    Text,
    day_and_time,
)
from harness_apps.fitness.catalogue import CLASSES
from harness_apps.fitness.screens import classes, summary, workouts
from harness_apps.fitness.state import Reservation


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("activity", "Summary", summary.Summary()),
        ("flame", "Classes", classes.Classes()),
        ("ticket", "Bookings", classes.Bookings()),
        ("route", "Workouts", workouts.Workouts()),
    )


def title(text: str) -> Node:
    return Heading(text.upper(), size=15, weight=500, pad=(14, 0, 6, 0))


def reservation_row(world: World, held: Reservation) -> Node:
    kind = CLASSES[held.kind]
    return Row(
        Center(Emoji(kind.emoji, size=30), width=52, height=52, radius=8, bg=kind.color),
        Column(
            Text(held.kind, weight=700),
            Text(day_and_time(held.start, world.today), size=13.5),
            Note("Canceled", color=DANGER)
            if held.cancelled
            else Note(f"{held.studio} · {held.row}"),
            grow=True,
        ),
        on_tap=Go(classes.Pass(held.id)),
        shows=held,
        gap=12,
        pad=10,
        radius=10,
        bg=SURFACE,
    )
