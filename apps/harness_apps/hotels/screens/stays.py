"""Stays, coming and past."""

from harness.sdk import World, ui
from harness_apps.hotels import commands
from harness_apps.hotels.catalogue import NO_REQUEST, RATES, REQUESTS
from harness_apps.hotels.screens import hotel, nights, parts, search
from harness_apps.hotels.screens.photos import Photo
from harness_apps.hotels.state import STAYS, Stay


class Stays(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        stays = sorted(world[STAYS], key=lambda stay: stay.check_in)
        sections = {
            "Coming up": [_row(stay) for stay in stays if commands.is_coming(world, stay)],
            "Where you’ve been": ui.Paged(
                [s for s in stays[::-1] if not commands.is_coming(world, s)], _row, self.shown
            ),
        }
        content = ui.Sections(sections, size=17)
        return ui.Column(
            ui.TopBar("Stays", back=False),
            ui.List(content or ui.Empty("bed-double", "No stays yet"), pad=(0, 16, 16, 16), gap=14),
        )


class StayPage(ui.Screen):
    stay_id: str

    def render(self, world: World) -> ui.Node:
        stay = world[STAYS][self.stay_id]
        coming = commands.is_coming(world, stay)
        status = "Canceled" if stay.cancelled else "Confirmed" if coming else "Completed"
        ends = (
            ui.Column(
                ui.Note(name),
                ui.Text(ui.day_name(day), weight=600),
                pad=(8, 12),
                radius=14,
                bg=ui.SURFACE,
            )
            for name, day in (
                ("Check-in from 3 PM", stay.check_in),
                ("Check-out by 11 AM", stay.check_out),
            )
        )
        facts = {
            "Room": f"{stay.room} · {ui.plural(stay.guests, 'guest')}",
            stay.rate: RATES[stay.rate][1],
            "Request": stay.request,
            "Paid": f"{ui.money(stay.total)} · {stay.card}",
        }
        flag = ui.Badge(status, at=(12, None, None, 12), bg="#ffffff")
        return ui.Column(
            ui.TopBar(stay.hotel),
            ui.List(
                Photo("Exterior", stay.hotel, stay.place.hue, flag, height=140),
                ui.Note(parts.whereabouts(stay.place)),
                ui.Grid(2, ends, gap=8),
                (ui.Pair(*fact) for fact in facts.items()),
                ui.Text(f"Your review: “{stay.review}”", size=14) if stay.review else None,
                ui.Divider(),
                ui.Column(
                    ui.LinkRow(name, lead=icon, to=to)
                    for icon, name, to in self._actions(world, stay)
                ),
                pad=(0, 16),
                gap=8,
            ),
            shows=stay,
        )

    def _actions(self, world: World, stay: Stay) -> list[tuple[str, str, ui.Screen]]:
        if not commands.is_coming(world, stay):
            view = ("hotel", "View hotel", hotel.HotelPage(stay.hotel, search.tonight(world)))
            write = ("pencil", "Write a review", WriteReview(stay.id, stay.review))
            return [view] if stay.cancelled else [view, write]
        dates = nights.Nights(
            lambda start, end: ui.Do(commands.change_dates, stay.id, start, end),
            stay.check_in,
            stay.check_out,
        )
        request = ui.Choose(
            "Request",
            (NO_REQUEST, *REQUESTS),
            stay.request,
            lambda name: ui.Do(commands.change_request, stay.id, name),
        )
        back = commands.refund(stay)
        terms = (
            f"{ui.money(back)} goes back to your card." if back else "This rate is not refunded."
        )
        cancel = ui.Confirm(
            "Cancel this stay?",
            terms,
            "Yes, cancel",
            ui.Do(commands.cancel, stay.id),
            dismiss="Keep stay",
        )
        return [
            ("calendar-range", "Change dates", dates),
            ("concierge-bell", "Change request", request),
            ("circle-x", "Cancel stay", cancel),
        ]


class WriteReview(ui.Screen):
    overlay = True
    guarded = ("text",)
    stay_id: str
    text: str

    def render(self, world: World) -> ui.Node:
        post = ui.Button(
            "Post review", (ui.Do(commands.review, self.stay_id, self.text), ui.Back())
        )
        return ui.Sheet(
            "How was your stay?",
            ui.Input("Your review", self.text, "text", multiline=True),
            footer=post,
        )


def _row(stay: Stay) -> ui.Node:
    place = stay.place
    kind = "Canceled" if stay.cancelled else "Business" if stay.for_work else "Personal"
    return ui.Row(
        Photo("Exterior", place.name, place.hue, width=76, height=104, radius=14),
        ui.Column(
            ui.Text(stay.hotel, weight=700),
            ui.Text(parts.span(stay.check_in, stay.check_out), size=13),
            ui.Note(f"{place.city} · {ui.plural(stay.guests, 'guest')}"),
            ui.Note(f"{stay.room} · {stay.rate} rate"),
            ui.Note(stay.request),
            ui.Row(
                ui.Badge(kind, bg=ui.SURFACE, color=ui.DANGER if stay.cancelled else ui.INK),
                ui.Badge(place.highlight) if place.highlight else None,
                gap=6,
            ),
            ui.Text(f"“{stay.review}”", size=13, css="font-style:italic") if stay.review else None,
            grow=True,
            gap=1,
        ),
        shows=stay,
        on_tap=ui.Go(StayPage(stay.id)),
        align="start",
        gap=12,
    )
