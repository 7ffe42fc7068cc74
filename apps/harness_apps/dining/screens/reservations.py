"""Reservations, coming and past."""

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    LINE,
    MUTED,
    SURFACE,
    BottomBar,
    Button,
    Card,
    Center,
    Child,
    Column,
    Confirm,
    Divider,
    Do,
    Empty,
    Go,
    Heading,
    List,
    Node,
    Note,
    Pair,
    Row,
    Screen,
    Text,
    TopBar,
    clock_time,
    day_name,
    plural,
)
from harness_apps.dining import commands
from harness_apps.dining.catalogue import RESTAURANTS
from harness_apps.dining.screens import booking, parts, restaurant
from harness_apps.dining.state import RESERVATIONS, REVIEWS, Reservation


class Reservations(Screen):
    def render(self, world: World) -> Node:
        ordered = sorted(world[RESERVATIONS], key=lambda r: r.start)
        sections = {
            "Upcoming": [r for r in ordered if commands.is_upcoming(world, r)],
            "Past and canceled": [r for r in ordered[::-1] if not commands.is_upcoming(world, r)],
        }
        content = [
            (Column(parts.kicker(title), pad=(12, 0, 2, 0)), [_row(world, r) for r in listed])
            for title, listed in sections.items()
            if listed
        ]
        return Column(
            TopBar("Reservations", back=False),
            List(content or Empty("calendar-check", "No reservations yet"), pad=(0, 18)),
            parts.tabs(self),
        )


class ReservationPage(Screen):
    reservation_id: str

    def render(self, world: World) -> Node:
        table = world[RESERVATIONS][self.reservation_id]
        place, coming = RESTAURANTS[table.restaurant], commands.is_upcoming(world, table)
        status = "Canceled" if table.cancelled else "Confirmed" if coming else "You dined here"
        lines = {
            "Date": day_name(table.start),
            "Time": clock_time(table.start),
            "Party": plural(table.party, "guest"),
            "Seating": table.seating,
            "Occasion": table.occasion,
            "Address": place.spot.address,
        }
        card = Card(
            Center(
                parts.kicker(status), Heading(place.name, size=25, weight=600, center=True), gap=4
            ),
            Divider(),
            (Pair(name, value) for name, value in lines.items() if value),
            Note(f"“{table.note}”", center=True) if table.note else None,
            pad=18,
            gap=11,
            radius=4,
            bg="#ffffff",
            margin=(-24, 18, 0, 18),
            shadow=True,
            shows=table,
        )
        view = Button(
            "View restaurant", Go(restaurant.RestaurantPage(place.name)), look="text", margin=12
        )
        return Column(
            TopBar("Reservation"),
            List(parts.still_life(place, 150, radius=0), card, view),
            BottomBar(_changes(table) if coming else _afterwards(table)),
        )


def _changes(table: Reservation) -> Child:
    modify = booking.FindTable(
        table.restaurant, table.party, table.start.date(), table.start.time(), table
    )
    cancel = Confirm(
        "Cancel this reservation?",
        f"{table.restaurant} will release your table.",
        "Yes, cancel",
        Do(commands.cancel, table.id),
        refusal="Keep it",
    )
    return Button("Modify", Go(modify)), Button("Cancel reservation", Go(cancel), look="danger")


def _afterwards(table: Reservation) -> Child:
    review = Button("Write a review", Go(restaurant.WriteReview(table.restaurant)), look="outline")
    return Button(
        "Book again", Go(booking.FindTable(table.restaurant))
    ), not table.cancelled and review


def _row(world: World, table: Reservation) -> Node:
    start = table.start
    review = world[REVIEWS].first(restaurant=table.restaurant, written=start.date())
    remark = " · ".join(filter(None, ("Canceled" * table.cancelled, table.occasion, table.note)))
    return Row(
        Center(
            parts.kicker(f"{start:%b}"),
            Heading(str(start.day), size=21),
            width=50,
            height=56,
            radius=4,
            bg=SURFACE,
        ),
        Column(
            Heading(table.restaurant, size=17, weight=600),
            Text(
                f"{start:%a} {clock_time(start)} · {plural(table.party, 'guest')} · {table.seating}",
                size=13,
            ),
            Note(remark, lines=2, color=DANGER if table.cancelled else MUTED) if remark else None,
            review is not None
            and Column(
                parts.stars(review.stars),
                Note(f"Your review: {review.text}"),
                gap=3,
                pad=(3, 0),
                shows=review,
            ),
            grow=True,
            gap=2,
        ),
        label=f"{table.restaurant}, {day_name(start)}",
        shows=table,
        on_tap=Go(ReservationPage(table.id)),
        pad=(10, 0),
        gap=14,
        align="start",
        css=f"border-bottom:1px solid {LINE}",
    )
