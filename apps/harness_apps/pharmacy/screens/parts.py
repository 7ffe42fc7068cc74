"""Pieces that several of Medley Rx's screens show."""

from typing import Unpack

from harness.sdk import World
from harness.sdk.ui import (
    SURFACE,
    Back,
    Center,
    Chevron,
    Child,
    Column,
    Go,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Option,
    Props,
    Row,
    Screen,
    Set,
    Text,
    TopBar,
    hue_of,
)
from harness_apps.pharmacy.catalogue import BRANCHES, SHELF
from harness_apps.shared.city_map import CityMap

WHITE, DEEP = "#ffffff", "#0c4a5e"


def panel(*children: Child, **props: Unpack[Props]) -> Node:
    return Column(*children, **Props(bg=WHITE, radius=22, pad=14, gap=8) | props)


def bottle(name: str) -> Node:
    """Amber for a prescription; the shelf's come in colors."""
    color = f"hsl({hue_of(name)},55%,58%)" if name in SHELF else "#f0a03c"
    return Center(
        Column(width=26, height=8, radius=3, bg=DEEP),
        Center(
            Center(Icon("pill", size=13, color=DEEP), width=32, height=18, bg=WHITE),
            width=32,
            height=36,
            radius=6,
            bg=color,
        ),
        width=56,
        height=60,
        radius=16,
        bg=SURFACE,
    )


def step(number: int, title: str, *children: Child) -> Node:
    badge = Center(
        Text(str(number), size=13, weight=700), width=24, height=24, radius=12, bg=DEEP, color=WHITE
    )
    return panel(Row(badge, Heading(title, size=16), gap=8), children)


def branch_row(branch: str) -> Node:
    return ListRow(
        "Branch",
        branch or "Choose one",
        lead="map-pin",
        trail=Chevron(),
        on_tap=Go(Branches(branch)),
        pad=(2, 0),
    )


class Branches(Screen):
    chosen: str

    def render(self, world: World) -> Node:
        rows = (
            Option(
                name,
                (Back(), Set(branch=name)),
                name == self.chosen,
                note=f"{spot.address} · {spot.district}",
                pad=(9, 16),
            )
            for name, spot in BRANCHES.items()
        )
        return Column(
            TopBar("Choose a branch"), List(CityMap(list(BRANCHES.values()), height=210), rows)
        )
