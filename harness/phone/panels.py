"""What the notification shade and the phone's search share: their look, and how they open."""

from dataclasses import dataclass
from datetime import date, datetime

from harness.ui.effects import Launch
from harness.ui.nodes import Center, Icon, Node
from harness.ui.screen import App, Screen, Theme
from harness.ui.wording import clock_time, short_date

SHADE, SEARCH = "phone.shade", "phone.search"
"""The panels' ids. Each runs as an app that is on no launcher, and returns to what it covered."""

THEME = Theme(
    accent="#b4c5ff",
    on_accent="#1a2350",
    background="#171a2b",
    surface="#282c42",
    ink="#eceefa",
    muted="#b0b4cc",
    line="#3b405a",
    dark=True,
)


@dataclass(slots=True)
class OpenPanel(Launch):
    """Opens the shade or the search over whatever is on screen."""


@dataclass(slots=True, kw_only=True)
class OpenRecord(Launch):
    """Puts a screen on top of its app, so that no draft there is lost. Back returns here."""

    screen: Screen
    record_id: str


def app_icon(app: App, size: int = 52) -> Node:
    theme = app.theme
    return Center(
        Icon(app.icon, size=size * (0.5 if size > 30 else 0.6), color=theme.on_accent),
        width=size,
        height=size,
        radius=size // 2,
        bg=theme.accent,
    )


def when(moment: datetime, today: date) -> str:
    """9:05 AM, Yesterday, May 3, or Dec 19, 2025"""
    if moment.date() == today:
        return clock_time(moment)
    if (today - moment.date()).days == 1:
        return "Yesterday"
    return short_date(moment) + f", {moment.year}" * (moment.year != today.year)
