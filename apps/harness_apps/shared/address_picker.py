"""Choosing an address, in any app that delivers."""

from collections.abc import Callable

from harness.sdk import Operator, World, ui
from harness_apps.shared import city
from harness_apps.shared.account import ADDRESSES

_SEARCH = "Search for an address"


class AddressPicker(ui.Screen):
    """Saved addresses, or any other in the city. `on_pick` gets it in its one standard spelling."""

    title: str
    on_pick: Callable[[str], ui.Effect]
    query: str = ""

    def render(self, world: World) -> ui.Node:
        if self.query.strip():
            spots = city.search(self.query)[:12]
            rows = [self._row("map-pin", spot.name, spot.address) for spot in spots]
        else:
            icons = {"Home": "house", "Work": "briefcase"}
            rows = [
                self._row(icons.get(a.label, "star"), a.label, a.address) for a in world[ADDRESSES]
            ]
        return ui.Column(
            ui.TopBar(self.title),
            ui.SearchField(_SEARCH, self.query, margin=(0, 16, 8, 16)),
            ui.List(
                rows or ui.Empty("map-pin-off", "No such address"), key=self.query, pad=(0, 16)
            ),
        )

    def _row(self, icon: str, name: str, address: str) -> ui.Node:
        note = f"{city.locate(address).district}, {city.NAME}"
        note = note if name == address else f"{address} · {note}"
        return ui.ListRow(name, note, lead=icon, on_tap=(ui.Back(), self.on_pick(address)))


async def pick_address(phone: Operator, address: str) -> None:
    """Completes an open AddressPicker."""
    for saved in ("Home", "Work"):
        if phone.has(saved, having=address):
            await phone.tap(saved)
            return
    await phone.fill(_SEARCH, address)
    await phone.tap(city.locate(address).name)
