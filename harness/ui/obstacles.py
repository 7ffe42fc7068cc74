"""Says what stands in the way of a command before its button is pressed."""

from typing import Any, Unpack

from harness.ui.effects import Do
from harness.ui.nodes import Icon, Node, Props, Row, Text
from harness.ui.screen import DANGER
from harness.world import Refused, World


def Caution(text: str, **props: Unpack[Props]) -> Node:
    style: Props = {"pad": (8, 10), "gap": 8, "radius": 10, "bg": "#c628281a", "color": DANGER}
    return Row(
        Icon("circle-alert", size=18), Text(text, size=13.5, weight=500, grow=True), **style | props
    )


def Obstacle(world: World, command: Do[Any]) -> Node | None:
    """A Caution if the app would refuse the command now.

    It is tried on a copy in which no other app reacts: a shop cannot know that a card will fail.
    """
    copy = World(world.now)
    copy.tables, copy.counters = dict(world.tables), dict(world.counters)
    try:
        command.run(copy)
    except Refused as refusal:
        return Caution(str(refusal))
    return None
