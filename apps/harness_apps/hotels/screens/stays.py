"""Stays, coming and past."""

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    INK,
    SURFACE,
    Back,
    Badge,
    Button,
    Chevron,
    Choose,
    Column,
    Confirm,
    Divider,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Row,
    Screen,
    Sheet,
    Text,
    TopBar,
    day_name,
    money,
    plural,
)
from harness_apps.hotels import commands
from harness_apps.hotels.catalogue import NO_REQUEST, RATES, REQUESTS
from harness_apps.hotels.screens import hotel, parts, search
from harness_apps.hotels.screens.photos import Photo
from harness_apps.hotels.state import STAYS, Stay


class Stays(Screen):
    def render(self, world: World) -> Node:
        stays = sorted(world[STAYS], key=lambda stay: stay.check_in)
        sections = {
            "Coming up": [stay for stay in stays if commands.is_coming(world, stay)],
            "Where you’ve been": [
                stay for stay in stays[::-1] if not commands.is_coming(world, stay)
            ],
        }
        content = [
            (Heading(title, size=17), map(_row, listed))
            for title, listed in sections.items()
            if listed
        ]
        return Column(
            TopBar("Stays", back=False),
            List(content or Empty("bed-double", "No stays yet"), pad=(0, 16, 16, 16), gap=14),
            parts.tabs(self),
        )


class StayPage(Screen):
    stay_id: str

    def render(self, world: World) -> Node:
        stay = world[STAYS][self.stay_id]
        coming = commands.is_coming(world, stay)
        status = "Canceled" if stay.cancelled else "Confirmed" if coming else "Completed"
        ends = (
            Column(Note(name), Text(day_name(day), weight=600), pad=(8, 12), radius=14, bg=SURFACE)
            for name, day in (
                ("Check-in from 3 PM", stay.check_in),
                ("Check-out by 11 AM", stay.check_out),
            )
        )
        facts = {
            "Room": f"{stay.room} · {plural(stay.guests, 'guest')}",
            stay.rate: RATES[stay.rate][1],
            "Request": stay.request,
            "Paid": f"{money(stay.total)} · {stay.card}",
        }
        flag = Badge(status, at=(12, None, None, 12), bg="#ffffff")
        return Column(
            TopBar(stay.hotel),
            List(
                Photo("Exterior", stay.hotel, stay.place.hue, flag, height=140),
                Note(parts.whereabouts(stay.place)),
                Grid(2, ends, gap=8),
                (Pair(*fact) for fact in facts.items()),
                Text(f"Your review: “{stay.review}”", size=14) if stay.review else None,
                Divider(),
                Column(
                    ListRow(name, lead=icon, trail=Chevron(), on_tap=Go(to))
                    for icon, name, to in self._actions(world, stay)
                ),
                pad=(0, 16),
                gap=8,
            ),
            shows=stay,
        )

    def _actions(self, world: World, stay: Stay) -> list[tuple[str, str, Screen]]:
        if not commands.is_coming(world, stay):
            view = ("hotel", "View hotel", hotel.HotelPage(stay.hotel, search.tonight(world)))
            write = ("pencil", "Write a review", WriteReview(stay.id, stay.review))
            return [view] if stay.cancelled else [view, write]
        dates = search.Nights(
            lambda start, end: Do(commands.change_dates, stay.id, start, end),
            stay.check_in,
            stay.check_out,
        )
        request = Choose(
            "Request",
            (NO_REQUEST, *REQUESTS),
            stay.request,
            lambda name: Do(commands.change_request, stay.id, name),
        )
        back = commands.refund(stay)
        terms = f"{money(back)} goes back to your card." if back else "This rate is not refunded."
        cancel = Confirm(
            "Cancel this stay?",
            terms,
            "Yes, cancel",
            Do(commands.cancel, stay.id),
            refusal="Keep stay",
        )
        return [
            ("calendar-range", "Change dates", dates),
            ("concierge-bell", "Change request", request),
            ("circle-x", "Cancel stay", cancel),
        ]


class WriteReview(Screen):
    overlay = True
    stay_id: str
    text: str

    def render(self, world: World) -> Node:
        post = Button("Post review", (Do(commands.review, self.stay_id, self.text), Back()))
        return Sheet(
            "How was your stay?",
            Input("Your review", self.text, "text", multiline=True),
            footer=post,
        )


def _row(stay: Stay) -> Node:
    place = stay.place
    kind = "Canceled" if stay.cancelled else "Business" if stay.for_work else "Personal"
    return Row(
        Photo("Exterior", place.name, place.hue, width=76, height=104, radius=14),
        Column(
            Text(stay.hotel, weight=700),
            Text(parts.span(stay.check_in, stay.check_out), size=13),
            Note(f"{place.city} · {plural(stay.guests, 'guest')}"),
            Note(f"{stay.room} · {stay.rate} rate"),
            Note(stay.request),
            Row(
                Badge(kind, bg=SURFACE, color=DANGER if stay.cancelled else INK),
                Badge(place.highlight) if place.highlight else None,
                gap=6,
            ),
            Text(f"“{stay.review}”", size=13, css="font-style:italic") if stay.review else None,
            grow=True,
            gap=1,
        ),
        shows=stay,
        on_tap=Go(StayPage(stay.id)),
        align="start",
        gap=12,
    )
