"""Screens that stand in for an app's own, so that a device's input can be measured."""

from dataclasses import replace

from harness.ui.effects import Go, Toast
from harness.ui.nodes import Column, Field, List, Node, Text
from harness.ui.screen import App, Screen
from harness.world import World


class Second(Screen):
    def render(self, world: World) -> Node:
        return Text("Second screen", pad=16)


class Probe(Screen):
    notes: str = ""
    low: str = ""

    def render(self, world: World) -> Node:
        return Column(
            Text("Next", pad=16, on_tap=Go(Second()), on_long_press=Toast("Held")),
            Field("Notes", self.notes, "notes", multiline=True, pad=16),
            List(Text(f"Row {number}", height=50, pad=16) for number in range(60)),
            Field("Low field", self.low, "low", pad=16),
        )


def probe_app(app: App) -> App:
    return replace(app, home=Probe())
