"""Which app is in front, each app's back stack, and how effects change them."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from harness.phone.back_stack import Entry, Render
from harness.phone.distractions import Interrupted, distractor
from harness.phone.launcher import Recents, launcher_app
from harness.phone.notifications import Arrivals, Posted
from harness.phone.panels import SEARCH, SHADE, OpenPanel, OpenRecord
from harness.phone.search import search_app
from harness.phone.shade import shade_app
from harness.phone.view import Layer
from harness.ui.effects import Back, Do, Effect, Focus, Go, Launch, Restart, Set, Swap, Toast
from harness.ui.overlays import DISCARD
from harness.ui.screen import App, Screen
from harness.world import Missing, Refused, World


def new_minute(before: datetime, now: datetime) -> bool:
    return now.minute != before.minute or (now - before).total_seconds() >= 60


class Navigation:
    def __init__(
        self, world: World, apps: Mapping[str, App], render: Render = Entry.render
    ) -> None:
        self.world, self.apps, self._render_entry = world, apps, render
        every = tuple(apps.values())
        self.launcher = self.app = launcher_app(every)
        self._panels = {SHADE: shade_app(every), SEARCH: search_app(every)}
        self._arrivals = Arrivals(world.now) if any(a.notifications for a in every) else None
        self._distractor = distractor(world)
        self.shown_at, self._writes = world.now, len(world.journal)
        """The time that screens show. It follows the clock at each tap, and at each new minute."""
        self.focus: str | None = None
        """The name of the field that the keyboard writes to."""
        self.selected = False
        self.toast = ""
        self._kept: dict[Screen, dict[str, object]] = {}
        """The `kept` fields of screens, by how each was opened."""
        self._stacks = {self.app.id: [self._entry(self.app.home)]}
        self._callers: dict[str, tuple[App, int]] = {}
        """Where Back leads, once an app's stack is down to that depth."""
        self._top: Layer | None = None
        self._just_opened = False

    @property
    def screen(self) -> Screen:
        return self._stack[-1].screen

    @property
    def screens(self) -> list[Screen]:
        return [entry.screen for entry in self._stack]

    @property
    def at_app_home(self) -> bool:
        return len(self._stack) == 1 and type(self.screen) is type(self.app.home)

    @property
    def back_leaves(self) -> bool:
        """Whether Back would lead to the launcher."""
        returns = self.app.id in self._panels and self.app.id in self._callers
        return self.at_app_home and self.focus is None and not returns

    @property
    def announced(self) -> tuple[Posted, ...] | None:
        """What the banner is about. None where no app notifies, and so the status bar is bare."""
        return self._arrivals.waiting if self._arrivals else None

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

    def open(self, app: App) -> None:
        """Brings an app to the front, where it was left."""
        self._callers.pop(app.id, None)
        self._raise(app)
        if self._distractor and (greeting := self._distractor.greeting(app)):
            self._push(greeting)

    def open_shade(self) -> None:
        self.run(OpenPanel(SHADE))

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

    def catch_up(self, *, fully: bool = False) -> None:
        """Takes in a new minute and what others have written. With `fully`, new seconds too."""
        world, shown = self.world, self.shown_at
        news = len(world.journal) != self._writes or new_minute(shown, world.now)
        if news and self._arrivals:
            self._arrivals.update(world, self.apps.values())
        if news or fully:
            self._writes, self.shown_at, self._top = len(world.journal), world.now, None

    def __getstate__(self) -> dict[str, object]:
        """What was drawn follows from the rest."""
        return vars(self) | {"_top": None}

    def run(self, effect: Effect) -> None:
        if isinstance(effect, Back) and self._stack[-1].unsaved:
            effect = Go(DISCARD)
        self.catch_up(fully=True)
        stack, before, events = self._stack, list(self._stack), len(self.world.events)
        try:
            with self.world.transaction():
                try:
                    self._apply(effect)
                except Interrupted as interruption:
                    self._apply(interruption.instead)
        except Refused as refusal:
            self.toast = str(refusal)
        if self._arrivals and self._arrivals.waiting:  # It may have been read just now.
            self._arrivals.update(self.world, self.apps.values())
        self._writes = len(self.world.journal)
        if len(self.world.events) > events:
            self._forget([entry for entry in before if not any(entry is e for e in stack)])

    def _entry(self, screen: Screen) -> Entry:
        kept = self._kept.get(screen) if screen.kept else None
        return Entry(replace(screen, **kept) if kept else screen, screen)

    def _forget(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry.opened.kept:
                self._kept.pop(entry.opened, None)

    @property
    def _stack(self) -> list[Entry]:
        return self._stacks[self.app.id]

    def _apply(self, effect: Effect, rest: Effect = ()) -> None:
        """`rest` is what will follow, which an interruption has to put off too."""
        stack = self._stack
        match effect:
            case tuple():
                for position, part in enumerate(effect, 1):
                    self._apply(part, (effect[position:], rest))
            case Set():
                screen = stack[-1].screen = replace(stack[-1].screen, **effect.changes)
                if screen.kept:
                    self._kept[stack[-1].opened] = {n: getattr(screen, n) for n in screen.kept}
                self._invalidate()
            case Do():
                result = self._command(effect, rest)
                self._invalidate()
                if effect.follow is not None:
                    self._apply(effect.follow(result), rest)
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
                self._callers.pop(self.app.id, None)
                for screen in effect.screens:
                    self._push(screen)
            case Back():
                self._pop()
            case OpenPanel():
                self._open_panel(self._panels[effect.app])
            case OpenRecord():
                self._open_record(effect)
            case Launch():
                self._launch(effect)

    def _command(self, command: Do[Any], rest: Effect) -> Any:
        if self._distractor is None:
            return command.run(self.world)
        return self._distractor.run(self.world, self.app, command, rest)

    def _raise(self, app: App) -> None:
        self.app = app
        self._stacks[app.id] = self._stacks.pop(app.id, [self._entry(app.home)])
        self._invalidate(navigated=True)

    def _push(self, screen: Screen) -> None:
        screen.on_open(self.world)
        self._stack.append(self._entry(screen))
        self._invalidate(navigated=True)
        self._just_opened = True

    def _pop(self) -> None:
        stack, (caller, depth) = self._stack, self._callers.get(self.app.id, (None, 0))
        if len(stack) > 1 or (caller is not None and depth == 0):
            stack[1:] = stack[1:-1]
            self._invalidate(navigated=True)
            if caller is not None and len(stack) <= max(depth, 1):
                del self._callers[self.app.id]
                self._raise(caller)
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
        if linked is None:
            self.open(app)
        else:
            self._raise(app)
            self._apply(Restart(app.home, linked))
            self._callers[app.id] = caller, 1

    def _open_panel(self, panel: App) -> None:
        if self._arrivals and panel.id == SHADE:
            self._arrivals.notice()
        if self.app is not panel:
            if (caller := self._beneath_shade()) is not panel:
                self._callers[panel.id] = caller, 0
            self._stacks.pop(panel.id, None)
            self._raise(panel)
            self._just_opened = True

    def _open_record(self, effect: OpenRecord) -> None:
        if self._arrivals:
            self._arrivals.notice(effect.record_id)
        caller = self._beneath_shade()
        self._raise(app := self.apps[effect.app])
        if self._stack[-1].opened == effect.screen and len(self._stack) > 1:
            effect.screen.on_open(self.world)
        else:
            self._push(effect.screen)
        if caller is not app:
            self._callers[app.id] = caller, len(self._stack) - 1

    def _beneath_shade(self) -> App:
        """The shade closes behind whatever is opened from it."""
        if self.app.id != SHADE:
            return self.app
        return self._callers.pop(SHADE, (self.launcher, 0))[0]

    def _invalidate(self, *, navigated: bool = False) -> None:
        self._top = None
        if navigated:
            self.focus, self.selected, self._just_opened = None, False, False

    def _render(self, entry: Entry) -> Layer:
        if self.shown_at == self.world.now:
            return self._render_entry(entry, self.app, self.world)
        with self.world.at(self.shown_at):
            return self._render_entry(entry, self.app, self.world)
