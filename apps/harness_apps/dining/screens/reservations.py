"""Reservations, coming and past."""

from functools import partial

from harness.sdk import World, ui
from harness_apps.dining import commands
from harness_apps.dining.catalogue import RESTAURANTS
from harness_apps.dining.screens import booking, parts, restaurant
from harness_apps.dining.state import RESERVATIONS, REVIEWS, Reservation


class Reservations(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        ordered = sorted(world[RESERVATIONS], key=lambda r: r.start)
        sections = {
            "Upcoming": [r for r in ordered if commands.is_upcoming(world, r)],
            "Past and canceled": [r for r in ordered[::-1] if not commands.is_upcoming(world, r)],
        }
        content = [
            (
                ui.Column(parts.kicker(title), pad=(12, 0, 2, 0)),
                ui.Paged(listed, partial(_row, world), self.shown),
            )
            for title, listed in sections.items()
            if listed
        ]
        return ui.Column(
            ui.TopBar("Reservations", back=False),
            ui.List(content or ui.Empty("calendar-check", "No reservations yet"), pad=(0, 18)),
        )


class ReservationPage(ui.Screen):
    reservation_id: str

    def render(self, world: World) -> ui.Node:
        table = world[RESERVATIONS][self.reservation_id]
        place, coming = RESTAURANTS[table.restaurant], commands.is_upcoming(world, table)
        status = "Canceled" if table.cancelled else "Confirmed" if coming else "You dined here"
        lines = {
            "Date": ui.day_name(table.start),
            "Time": ui.clock_time(table.start),
            "Party": ui.plural(table.party, "guest"),
            "Seating": table.seating,
            "Occasion": table.occasion,
            "Address": place.spot.address,
        }
        card = ui.Card(
            ui.Center(
                parts.kicker(status),
                ui.Heading(place.name, size=25, weight=600, center=True),
                gap=4,
            ),
            ui.Divider(),
            (ui.Pair(name, value) for name, value in lines.items() if value),
            ui.Note(f"“{table.note}”", center=True) if table.note else None,
            pad=18,
            gap=11,
            radius=4,
            bg="#ffffff",
            margin=(-24, 18, 0, 18),
            shadow=True,
            shows=table,
        )
        view = ui.Button(
            "View restaurant", ui.Go(restaurant.RestaurantPage(place.name)), look="text", margin=12
        )
        return ui.Column(
            ui.TopBar("Reservation"),
            ui.List(parts.still_life(place, 150, radius=0), card, view),
            ui.BottomBar(_changes(table) if coming else _afterwards(table)),
        )


def _changes(table: Reservation) -> ui.Child:
    modify = booking.FindTable(
        table.restaurant, table.party, table.start.date(), table.start.time(), table
    )
    cancel = ui.Confirm(
        "Cancel this reservation?",
        f"{table.restaurant} will release your table.",
        "Yes, cancel",
        ui.Do(commands.cancel, table.id),
        dismiss="Keep it",
    )
    return ui.Button("Modify", ui.Go(modify)), ui.Button(
        "Cancel reservation", ui.Go(cancel), look="danger"
    )


def _afterwards(table: Reservation) -> ui.Child:
    review = ui.Button(
        "Write a review", ui.Go(restaurant.WriteReview(table.restaurant)), look="outline"
    )
    return ui.Button(
        "Book again", ui.Go(booking.FindTable(table.restaurant))
    ), not table.cancelled and review


def _row(world: World, table: Reservation) -> ui.Node:
    start = table.start
    review = world[REVIEWS].first(restaurant=table.restaurant, written=start.date())
    remark = " · ".join(filter(None, ("Canceled" * table.cancelled, table.occasion, table.note)))
    return ui.Row(
        ui.Center(
            parts.kicker(f"{start:%b}"),
            ui.Text(str(start.day), size=21, weight=700),
            width=50,
            height=56,
            radius=4,
            bg=ui.SURFACE,
        ),
        ui.Column(
            ui.Heading(table.restaurant, size=17, weight=600),
            ui.Text(
                f"{start:%a} {ui.clock_time(start)} · {ui.plural(table.party, 'guest')} · {table.seating}",
                size=13,
            ),
            ui.Note(remark, lines=2, color=ui.DANGER if table.cancelled else ui.MUTED)
            if remark
            else None,
            review is not None
            and ui.Column(
                parts.stars(review.stars),
                ui.Note(f"Your review: {review.text}"),
                gap=3,
                pad=(3, 0),
                shows=review,
            ),
            grow=True,
            gap=2,
        ),
        label=f"{table.restaurant}, {ui.day_name(start)}",
        shows=table,
        on_tap=ui.Go(ReservationPage(table.id)),
        pad=(10, 0),
        gap=14,
        align="start",
        css=f"border-bottom:1px solid {ui.LINE}",
    )
