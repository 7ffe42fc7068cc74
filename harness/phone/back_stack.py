"""One entry of an app's back stack, and how it is rendered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from harness.phone.view import Layer, ScrollKey
from harness.ui.effects import Back
from harness.ui.nodes import Column, Node
from harness.ui.screen import App, Screen
from harness.ui.tabs import with_tabs
from harness.world import World
from harness.world.recall import Recall


@dataclass
class Entry:
    screen: Screen
    opened: Screen
    """The screen before any `Set`."""
    offsets: dict[ScrollKey, float] = field(default_factory=dict)

    @property
    def unsaved(self) -> bool:
        return any(getattr(self.screen, n) != getattr(self.opened, n) for n in self.screen.guarded)

    def render(self, app: App, world: World) -> Layer:
        root: object = self.screen.render(world)
        if not isinstance(root, Node):
            screen = type(self.screen).__name__
            raise TypeError(f"{screen}.render must return one component, not {root!r:.40}.")
        root = with_tabs(app, self.screen, root)
        return Layer(_over_scrim(root) if self.screen.overlay else root, self.offsets)


Render = Callable[[Entry, App, World], Layer]


_layers = Recall[Layer](keys=400, states=6)


def remembered(entry: Entry, app: App, world: World) -> Layer:
    """Draws a screen only if it is new, or something that it reads has changed. For replays."""
    return _layers((app, entry.screen), world, partial(entry.render, app)).at(entry.offsets)


def _over_scrim(overlay: Node) -> Node:
    scrim = Column(at=(0, 0, 0, 0), bg="#00000066", label="Dismiss", on_tap=Back())
    return Column(scrim, overlay, justify="end")
