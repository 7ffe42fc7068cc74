"""Wanders through an app at random, to find its screens and what is wrong with them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from traceback import format_exception

from harness.actions import Key, OpenApp, Type
from harness.errors import did_you_mean
from harness.phone.frame import Frame
from harness.phone.geometry import Rect
from harness.phone.local import LocalPhone
from harness.phone.markup import phone_html
from harness.phone.ui_state import UiState
from harness.phone.view import Item
from harness.ui.nodes import Props
from harness.world import World

_TYPED = (
    "a",
    "e",
    "12",
    "Sam",
    "<b>it's $5 & 100%s</b> 🙂",
    "0",
    "-3.5",
    " ",
    "99999999999999",
    "nan",
)
_SHORTEST_LEGIBLE = 12
_PROPS = frozenset(Props.__annotations__)


@dataclass
class Crawl:
    screens: dict[str, bytes | None] = field(default_factory=dict)
    """The first sight of each kind of screen."""
    faults: set[str] = field(default_factory=set)

    async def inspect(self, phone: LocalPhone, *, typed: bool) -> None:
        """`typed` excuses text that is cut short, since any length may have been typed."""
        frame, ui_state = phone.frame, phone.ui_state
        if frame.screen not in self.screens:
            self.screens[frame.screen] = await phone.capture()
            phone_html(ui_state, ui_state.beneath(), None)  # Finds broken artwork on any device.
        self.faults.update(f"{frame.app} {frame.screen}: {f}" for f in _faults(frame, typed))


async def crawl(phone: LocalPhone, world: World, app: str, *, steps: int, seed: int = 0) -> Crawl:
    result = Crawl()
    try:
        await _wander(phone, world, app, result, steps, Random(f"crawl/{app}/{seed}"))
    except Exception as crash:  # noqa: BLE001  # Finding these is the point.
        result.faults.add(f"{app} crashed: {''.join(format_exception(crash, limit=-3))}")
    return result


async def _wander(
    phone: LocalPhone, world: World, app: str, result: Crawl, steps: int, rng: Random
) -> None:
    """Prefers what it has tried least."""
    tried = Counter[object]()
    phone.captures = False
    await phone.reset(world.fork())
    ui_state, typed = phone.ui_state, False
    for _ in range(steps):
        if ui_state.app.id != app:
            await phone.perform(OpenApp(app))
        frame = phone.frame
        await result.inspect(phone, typed=typed)
        items = [i for i in frame.layer.items if i.is_control and not i.node.props.get("disabled")]
        if not items or rng.random() < 0.06:
            await phone.perform(Key("back"))
            continue
        control = min(items, key=lambda item: tried[_kind(frame, item)] + rng.random() * 2)
        tried[_kind(frame, control)] += 1
        ui_state.toast = ""
        if control.role == "field":
            ui_state.tap(control)
            await phone.perform(Type(rng.choice(_TYPED) + rng.choice(("", "\n"))))
            typed = True
            continue
        before = _state(ui_state)
        props = control.node.props
        held = props.get("on_long_press") is not None and (
            rng.random() < 0.4 or not props.get("on_tap")
        )
        (ui_state.long_press if held else ui_state.tap)(control)
        if _state(ui_state) == before and not props.get("selected"):
            result.faults.add(f"{app} {frame.screen}: {control.name!r} does nothing")
        await phone.refresh()


def _kind(frame: Frame, item: Item) -> object:
    """The rows of one list count as one control, or a long list would take every turn."""
    effect = item.node.props.get("on_tap")
    target = getattr(effect, "screen", None) or getattr(effect, "screens", (None,))[-1]
    detail = tuple(getattr(effect, "changes", ())), getattr(effect, "name", "")
    return (
        frame.screen,
        item.role,
        type(effect),
        type(target),
        detail,
        item.role == "field" and item.name,
    )


def _state(ui_state: UiState) -> object:
    return ui_state.app.id, ui_state.screen, len(ui_state.world.journal), ui_state.toast


def _faults(frame: Frame, typed: bool) -> Iterator[str]:
    for prop in {prop for node in frame.layer.root.walk() for prop in node.props} - _PROPS:
        yield f"there is no prop {prop!r}.{did_you_mean(prop, _PROPS)}"
    for item in frame.layer.items:
        if item.is_control and not any(char.isalnum() for char in item.name):
            yield f"a {item.role} has no label"
    if frame.estimated:
        return
    texts = [item for item in frame.layer.items if item.role == "text"]
    for item in texts:
        text, legible = item.node.content, frame.layout[item.number][4]
        if legible < 0.98 and len(text) * legible < _SHORTEST_LEGIBLE and not typed:
            yield f"{text!r} is cut short"
        if _is_clipped(frame, item):
            yield f"{text!r} is clipped"
    for one, other in combinations(texts, 2):
        if one.scroller is other.scroller and _overlap(frame.rect(one), frame.rect(other)):
            yield f"{one.node.content!r} overlaps {other.node.content!r}"


def _is_clipped(frame: Frame, item: Item) -> bool:
    """Whether text spills out of its control, or past an edge that no scrolling reveals."""
    rect, scroller = frame.rect(item), item.scroller
    control = item.control
    if (
        control is not None
        and control.scroller is scroller
        and not _inside(rect, frame.rect(control))
    ):
        return True
    left, top, right, bottom = frame.rect(scroller) if scroller else frame.viewport
    if scroller is None:
        return frame.focus is None and not _inside(rect, (left, top, right, bottom))
    if scroller.role == "list":
        return not _inside(rect, (left, rect[1], right, rect[3]))
    return not _inside(rect, (rect[0], top, rect[2], bottom))


def _inside(inner: Rect, outer: Rect) -> bool:
    return all(inner[i] >= outer[i] - 2 and inner[i + 2] <= outer[i + 2] + 2 for i in (0, 1))


def _overlap(one: Rect, other: Rect) -> bool:
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > 4 for i in (0, 1))
