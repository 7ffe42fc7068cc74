"""Choosing any place in the city by name or address, for apps that go from one to another."""

from collections.abc import Callable

from harness.sdk import Operator, World, ui
from harness_apps.shared import city, venues
from harness_apps.shared.account import ADDRESSES

_SEARCH = "Search places and addresses"
_ICONS = {"Home": "house", "Work": "briefcase", "Transit": "signpost", "Restaurant": "utensils"}


class PlaceSearch(ui.Screen):
    """`on_pick` gets the place's name, which for a home is its address."""

    title: str
    on_pick: Callable[[str], ui.Effect]
    query: str = ""

    def render(self, world: World) -> ui.Node:
        saved = [(a.label, a.label, city.locate(a.address)) for a in world[ADDRESSES]]
        others = venues.search(self.query)[:14] if self.query.strip() else city.landmarks("Transit")
        places = [entry for entry in saved if ui.found(self.query, entry[0])]
        places += [(spot.name, spot.kind, spot) for spot in others]
        rows = [
            ui.ListRow(
                title,
                f"{spot.district}, {city.NAME}"
                if title == spot.address
                else f"{spot.address} · {spot.district}",
                lead=ui.Center(
                    ui.Icon(_ICONS.get(kind, "map-pin"), size=18),
                    width=38,
                    height=38,
                    radius=19,
                    bg=ui.SURFACE,
                ),
                on_tap=(ui.Back(), self.on_pick(spot.name)),
            )
            for title, kind, spot in places
        ]
        nothing = ui.Empty("map-pin-off", "No places found", "Try a name or a street address.")
        return ui.Column(
            ui.TopBar(self.title),
            ui.SearchField(_SEARCH, self.query, autofocus=True, margin=(0, 16, 8, 16)),
            ui.List(rows or nothing, key=self.query, pad=(0, 16)),
        )


def familiar_name(world: World, place: str) -> str:
    """ "Home" or "Work" where it is one of them."""
    saved = world[ADDRESSES].first(address=venues.locate(place).address)
    return saved.label if saved else place


async def pick_place(phone: Operator, place: str) -> None:
    """Completes an open PlaceSearch."""
    spot = venues.locate(place)
    for saved in ("Home", "Work"):
        if phone.has(saved, having=spot.address):
            await phone.tap(saved)
            return
    if not phone.has(spot.name):
        await phone.fill(_SEARCH, spot.name)
    await phone.tap(spot.name)
