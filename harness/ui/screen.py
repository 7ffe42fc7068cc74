"""Screens, and the app that they belong to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Literal, dataclass_transform

from harness.ui.nodes import Font, Node
from harness.ui.offers import Distractions
from harness.world import Reaction, Record, World


@dataclass_transform(frozen_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Screen(_Frozen):
    """One entry of an app's back stack. Subclasses are frozen dataclasses.

    The fields are the screen's arguments and its drafts; `Set` replaces them.
    """

    overlay: ClassVar[bool] = False
    """A dialog or sheet: drawn over the screen beneath, and dismissed by a tap outside."""
    kept: ClassVar[tuple[str, ...]] = ()
    """Fields that come back when the screen is opened again, until a command closes it."""
    guarded: ClassVar[tuple[str, ...]] = ()
    """Fields that hold unsaved work. Once one has changed, Back asks before it drops them."""

    def render(self, world: World) -> Node:
        """A pure function of this screen and the world."""
        raise NotImplementedError

    def on_open(self, world: World) -> None:
        """Runs when navigation leads here, to set a read mark or the like."""


@dataclass(frozen=True, kw_only=True)
class Theme:
    """An app's look. Nodes refer to the colours through the constants in `harness.ui`."""

    accent: str
    on_accent: str = "#ffffff"
    tint: str = ""
    """A soft background for selected things; by default the accent, mostly transparent."""
    background: str = "#ffffff"
    surface: str = "#f3f4f6"
    ink: str = "#17181c"
    muted: str = "#666a73"
    line: str = "#e4e5e9"
    font: Font = "Roboto"
    heading_font: Font | None = None
    button_radius: int = 24
    dark: bool = False
    status_bar: str = ""
    """By default the background."""


@dataclass(frozen=True, kw_only=True)
class Hit:
    """One result of searching an app from outside it."""

    title: str
    snippet: str
    at: datetime | None
    """None for what has no date, such as a contact."""
    record: Record
    screen: Screen
    """Shows the record in context. It goes on top of the app's home."""


@dataclass(frozen=True, kw_only=True)
class Notification:
    """Something that came in lately and has not been dealt with."""

    title: str
    text: str
    at: datetime
    record: Record
    screen: Screen
    """Shows the record in context. It goes on top of the app's home."""


@dataclass(frozen=True, kw_only=True)
class App:
    id: str
    name: str
    """The brand, as the launcher shows it."""
    aliases: tuple[str, ...] = ()
    icon: str
    """A Lucide icon, drawn on the accent colour."""
    theme: Theme
    home: Screen
    tabs: tuple[tuple[str, str, Screen], ...] = ()
    """Each is an icon, a label and a screen. The phone draws the bar under these screens."""
    tab_look: Literal["plain", "pill", "icons"] = "plain"
    reactions: tuple[Reaction[Any], ...] = ()
    link: Callable[[World, str], Screen] | None = None
    """Turns another app's `Launch(app, link)` into a screen."""
    search: Callable[[World, str], Iterable[Hit]] | None = None
    """What holds every word of a query, newest first. It may be lazy: take only what you show."""
    notifications: Callable[[World], Iterable[Notification]] | None = None
    """What the app would notify of now, in any order."""
    distractions: Distractions | None = None
    launcher_seed: Callable[[World], int] | None = None
    """For the one app that knows the owner: it decides the order of their icons. 0 is A to Z."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def package(self) -> str:
        return f"dev.usual.{self.id}"


ACCENT = "var(--accent)"
ON_ACCENT = "var(--on-accent)"
TINT = "var(--tint)"
BACKGROUND = "var(--background)"
SURFACE = "var(--surface)"
INK = "var(--ink)"
MUTED = "var(--muted)"
LINE = "var(--line)"
DANGER = "var(--danger)"
SUCCESS = "var(--success)"
