"""The rider's account."""

from harness.sdk import World, ui
from harness_apps.rides.catalogue import miles
from harness_apps.rides.screens import parts
from harness_apps.rides.state import RIDES
from harness_apps.shared.account import ADDRESSES, cards, owner


class Account(ui.Screen):
    def render(self, world: World) -> ui.Node:
        me = owner(world)
        taken = [r for r in world[RIDES] if not r.cancelled and r.arrives_at <= world.now]
        figures = {
            "Rides": len(taken),
            "Miles": round(sum(miles(r.pickup, r.destination) for r in taken)),
        }
        tiles = (
            ui.Column(
                ui.Text(str(figure), size=30, weight=700, color=parts.LIME),
                ui.Text(name, color=ui.ON_ACCENT),
                pad=16,
                radius=14,
                bg=ui.INK,
            )
            for name, figure in figures.items()
        )
        return ui.Column(
            ui.List(
                ui.Row(
                    ui.Column(ui.Heading(me.name, size=26), ui.Note(me.phone), grow=True),
                    ui.Avatar(me.name, 60),
                ),
                ui.Grid(2, tiles, gap=10),
                ui.Heading("Wallet", size=16),
                (ui.ListRow(card, lead="credit-card", pad=0) for card in cards(world)),
                ui.Heading("Saved places", size=16),
                (ui.ListRow(a.label, a.address, lead="map-pin", pad=0) for a in world[ADDRESSES]),
                pad=16,
                gap=18,
            ),
        )
