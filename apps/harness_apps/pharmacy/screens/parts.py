"""Pieces that several of Medley Rx's screens show."""

from typing import Unpack

from harness.sdk import World, ui
from harness_apps.pharmacy.catalogue import BRANCHES, SHELF
from harness_apps.shared.city_map import CityMap

WHITE, DEEP = "#ffffff", "#0c4a5e"


def panel(*children: ui.Child, **props: Unpack[ui.Props]) -> ui.Node:
    return ui.Column(*children, **ui.Props(bg=WHITE, radius=22, pad=14, gap=8) | props)


def bottle(name: str) -> ui.Node:
    """Amber for a prescription; the shelf's come in colors."""
    color = f"hsl({ui.hue_of(name)},55%,58%)" if name in SHELF else "#f0a03c"
    return ui.Center(
        ui.Column(width=26, height=8, radius=3, bg=DEEP),
        ui.Center(
            ui.Center(ui.Icon("pill", size=13, color=DEEP), width=32, height=18, bg=WHITE),
            width=32,
            height=36,
            radius=6,
            bg=color,
        ),
        width=56,
        height=60,
        radius=16,
        bg=ui.SURFACE,
    )


def step(number: int, title: str, *children: ui.Child) -> ui.Node:
    badge = ui.Center(
        ui.Text(str(number), size=13, weight=700),
        width=24,
        height=24,
        radius=12,
        bg=DEEP,
        color=WHITE,
    )
    return panel(ui.Row(badge, ui.Heading(title, size=16), gap=8), children)


def branch_row(branch: str) -> ui.Node:
    return ui.LinkRow(
        "Branch", branch or "Choose one", lead="map-pin", to=Branches(branch), pad=(2, 0)
    )


class Branches(ui.Screen):
    chosen: str

    def render(self, world: World) -> ui.Node:
        rows = (
            ui.Option(
                name,
                (ui.Back(), ui.Set(branch=name)),
                name == self.chosen,
                note=f"{spot.address} · {spot.district}",
                pad=(9, 16),
            )
            for name, spot in BRANCHES.items()
        )
        return ui.Column(
            ui.TopBar("Choose a branch"),
            ui.List(CityMap(list(BRANCHES.values()), height=210), rows),
        )
