"""What a phone remembers besides the world: back stacks, drafts, focus and scroll offsets.

None of it is scored. Every kind of device drives this one state machine.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from harness.errors import InvalidAction
from harness.phone.launcher import Recents, launcher_app
from harness.phone.view import Item, Layer, ScrollKey
from harness.ui.effects import Back, Do, Effect, Focus, Go, Launch, Restart, Set, Swap, Toast, put
from harness.ui.nodes import Column, FieldSpec, Node
from harness.ui.overlays import DISCARD
from harness.ui.screen import App, Screen
from harness.ui.tabs import with_tabs
from harness.world import Missing, Refused, World


@dataclass
class _Entry:
    screen: Screen
    opened: Screen
    """The screen before any `Set`."""
    offsets: dict[ScrollKey, float] = field(default_factory=dict)

    @property
    def unsaved(self) -> bool:
        return any(getattr(self.screen, n) != getattr(self.opened, n) for n in self.screen.guarded)


class UiState:
    def __init__(self, world: World, apps: Mapping[str, App]) -> None:
        self.world, self.apps = world, apps
        self.launcher = self.app = launcher_app(tuple(apps.values()))
        self.focus: str | None = None
        """The name of the field that the keyboard writes to."""
        self.selected = False
        self.toast = ""
        self._kept: dict[Screen, dict[str, object]] = {}
        """The `kept` fields of screens, by how each was opened."""
        self._stacks = {self.app.id: [self._entry(self.app.home)]}
        self._callers: dict[str, App] = {}
        self._top: Layer | None = None
        self._just_opened = False

    @property
    def screen(self) -> Screen:
        return self._stack[-1].screen

    @property
    def at_app_home(self) -> bool:
        return len(self._stack) == 1 and type(self.screen) is type(self.app.home)

    @property
    def top(self) -> Layer:
        """The layer that takes input."""
        while self._top is None:
            try:
                self._top = self._render(self._stack[-1])
            except Missing:
                # Its record was deleted, perhaps from another app.
                if len(self._stack) == 1:
                    raise
                self._stack.pop()
                continue
            fields = self._top.fields
            if self._just_opened:
                wanted = (name for name, item in fields.items() if item.node.content["autofocus"])
                self.focus, self._just_opened = next(wanted, None), False
            elif self.focus not in fields:
                self.focus = None
        return self._top

    def beneath(self) -> list[Layer]:
        """What shows behind a dialog or sheet, from the bottom up."""
        base = max(i for i, entry in enumerate(self._stack) if not entry.screen.overlay)
        return [self._render(entry) for entry in self._stack[base:-1]]

    @property
    def focused_field(self) -> Item | None:
        return self.top.fields.get(self.focus or "")

    def find_app(self, name: str) -> App:
        wanted = " ".join(name.split()).casefold()
        apps = self.apps.values()
        known = {alias.casefold(): app for app in apps for alias in app.aliases}
        known |= {own.casefold(): app for app in apps for own in (app.id, app.name, app.package)}
        if wanted in known:
            return known[wanted]
        names = ", ".join(app.name for app in self.apps.values())
        raise InvalidAction(f"There is no app {name!r}. The apps are: {names}.")

    def open(self, app: App) -> None:
        """Brings an app to the front, where it was left."""
        self.app = app
        self._callers.pop(app.id, None)
        self._stacks[app.id] = self._stacks.pop(app.id, [self._entry(app.home)])
        self._invalidate(navigated=True)

    def stop(self, app: App) -> None:
        """Forgets an app's place, as a force-stop does."""
        self._forget(self._stacks.pop(app.id, []))
        if self.app is app:
            self.home()

    def home(self) -> None:
        self._stacks.pop(self.launcher.id)
        self.open(self.launcher)

    def recents(self) -> None:
        running = tuple(self.apps[key] for key in reversed(self._stacks) if key in self.apps)
        self.home()
        self.run(Go(Recents(running)))

    def back(self) -> None:
        """Closes the keyboard, else the top screen, else the app."""
        if self.focused_field is not None:
            self.focus = None
        else:
            self.run(Back())

    def tap(self, control: Item) -> None:
        props = control.node.props
        if control.role == "field":
            self.focus, self.selected = control.name, False
        elif (effect := props.get("on_tap")) is not None and not props.get("disabled"):
            self.focus = None
            self.run(effect)

    def long_press(self, control: Item) -> None:
        if control.role == "field":
            self.focus, self.selected = control.name, bool(control.node.content["value"])
        elif (effect := control.node.props.get("on_long_press")) is not None:
            self.run(effect)
        else:
            self.tap(control)

    def type(self, text: str) -> None:
        spec = self._focused_spec()
        enter = not spec["multiline"] and text.endswith("\n")
        text = text[:-1] if enter else text
        if "\n" in text and not spec["multiline"]:
            raise InvalidAction(f"The field {self.focus!r} takes one line; nothing was typed.")
        self.set_text(text if self.selected else spec["value"] + text)
        if enter:
            self.enter()

    def backspace(self) -> None:
        value = self._focused_spec()["value"]
        self.set_text("" if self.selected else value[:-1])

    def set_text(self, text: str) -> None:
        into = self._focused_spec()["into"]
        self.selected = False
        self.run(put(into, text))

    def enter(self) -> None:
        spec = self._focused_spec()
        if spec["multiline"]:
            self.type("\n")
            return
        self.focus = None
        if spec["on_submit"] is not None:
            self.run(spec["on_submit"])

    def focus_next(self) -> None:
        if names := list(self.top.fields):
            position = names.index(self.focus) + 1 if self.focus in names else 0
            self.focus, self.selected = names[position % len(names)], False

    def world_changed(self) -> None:
        self._invalidate()

    def __getstate__(self) -> dict[str, object]:
        """What was drawn follows from the rest."""
        return vars(self) | {"_top": None}

    def run(self, effect: Effect) -> None:
        if isinstance(effect, Back) and self._stack[-1].unsaved:
            effect = Go(DISCARD)
        stack, before, events = self._stack, list(self._stack), len(self.world.events)
        try:
            with self.world.transaction():
                self._apply(effect)
        except Refused as refusal:
            self.toast = str(refusal)
            self._invalidate()
        if len(self.world.events) > events:
            self._forget([entry for entry in before if not any(entry is e for e in stack)])

    def _entry(self, screen: Screen) -> _Entry:
        kept = self._kept.get(screen) if screen.kept else None
        return _Entry(replace(screen, **kept) if kept else screen, screen)

    def _forget(self, entries: list[_Entry]) -> None:
        for entry in entries:
            if entry.opened.kept:
                self._kept.pop(entry.opened, None)

    @property
    def _stack(self) -> list[_Entry]:
        return self._stacks[self.app.id]

    def _apply(self, effect: Effect) -> None:
        stack = self._stack
        match effect:
            case tuple():
                for part in effect:
                    self._apply(part)
            case Set():
                screen = stack[-1].screen = replace(stack[-1].screen, **effect.changes)
                if screen.kept:
                    self._kept[stack[-1].opened] = {n: getattr(screen, n) for n in screen.kept}
                self._invalidate()
            case Do():
                result = effect.run(self.world)
                self._invalidate()
                if effect.follow is not None:
                    self._apply(effect.follow(result))
            case Toast():
                self.toast = effect.text
            case Focus():
                self.focus, self.selected = effect.field, False
            case Go():
                self._push(effect.screen)
            case Swap():
                stack.pop()
                self._push(effect.screen)
            case Restart():
                if effect.screens == (stack[-1].opened,):  # A tap on the current tab resets it.
                    self._forget(stack)
                stack.clear()
                for screen in effect.screens:
                    self._push(screen)
            case Back():
                self._pop()
            case Launch():
                self._launch(effect)

    def _push(self, screen: Screen) -> None:
        screen.on_open(self.world)
        self._stack.append(self._entry(screen))
        self._invalidate(navigated=True)
        self._just_opened = True

    def _pop(self) -> None:
        stack, caller = self._stack, self._callers.get(self.app.id)
        if len(stack) > 1:
            stack.pop()
            self._invalidate(navigated=True)
            if caller is not None and len(stack) == 1:
                self.open(caller)
        elif not self.at_app_home:
            stack[0] = self._entry(self.app.home)
            self._invalidate(navigated=True)
        else:
            self.home()

    def _launch(self, launch: Launch) -> None:
        if (app := self.apps.get(launch.app)) is None:
            raise Refused("No app on this phone can open that.")
        caller = self.app
        linked = app.link(self.world, launch.link) if launch.link and app.link else None
        self.open(app)
        if linked is not None:
            self._apply(Restart(app.home, linked))
            self._callers[app.id] = caller

    def _invalidate(self, *, navigated: bool = False) -> None:
        self._top = None
        if navigated:
            self.focus, self.selected, self._just_opened = None, False, False

    def _focused_spec(self) -> FieldSpec:
        if (item := self.focused_field) is None:
            raise InvalidAction("No text field has the focus. Tap one first.")
        spec: FieldSpec = item.node.content
        return spec

    def _render(self, entry: _Entry) -> Layer:
        root: object = entry.screen.render(self.world)
        if not isinstance(root, Node):
            screen = type(entry.screen).__name__
            raise TypeError(f"{screen}.render must return one component, not {root!r:.40}.")
        root = with_tabs(self.app, entry.screen, root)
        return Layer(_over_scrim(root) if entry.screen.overlay else root, entry.offsets)


def _over_scrim(overlay: Node) -> Node:
    scrim = Column(at=(0, 0, 0, 0), bg="#00000066", label="Dismiss", on_tap=Back())
    return Column(scrim, overlay, justify="end")
