"""Pieces that several of Wayfind's screens show."""

from typing import Unpack

from harness.sdk import ui
from harness_apps.maps.catalogue import look
from harness_apps.shared.city import Spot


def pin(spot: Spot, **props: Unpack[ui.Props]) -> ui.Node:
    icon, _, hue = look(spot)
    style: ui.Props = {"width": 34, "height": 34, "radius": 17, "bg": f"hsl({hue},62%,44%)"}
    style |= {"color": "#ffffff", "css": "border:2px solid #fff"}
    return ui.Center(ui.Icon(icon, size=16), **style | props)


def floating(icon: str, name: str, action: ui.Effect, **props: Unpack[ui.Props]) -> ui.Node:
    return ui.IconButton(icon, name, action, **ui.Props(bg=ui.BACKGROUND, shadow=True) | props)
