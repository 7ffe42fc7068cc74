"""Pieces that several of Circle's screens share."""

from collections.abc import Sequence
from datetime import date

from harness.sdk import ui
from harness_apps.contacts.catalogue import NO_YEAR

WHITE = "#ffffff"


def panel(*children: ui.Child) -> ui.Node:
    return ui.Column(*children, bg=WHITE, radius=20, pad=(4, 14))


def section(title: str, rows: Sequence[ui.Node]) -> ui.Child:
    return bool(rows) and (
        ui.Text(title, size=14, weight=800, color=ui.ACCENT, pad=(12, 6, 6, 6)),
        panel(rows),
    )


def birthday_text(day: date) -> str:
    return ui.short_date(day) + f", {day.year}" * (day.year != NO_YEAR)
