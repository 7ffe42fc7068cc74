"""Pieces that several of Daybook's screens share."""

from datetime import date
from functools import lru_cache

from harness.sdk import ui


@lru_cache(maxsize=1024)
def day_badge(day: date, today: date, *, on: bool) -> ui.Node:
    return ui.Column(
        ui.Text(f"{day:%a}", size=11.5, weight=600, color=ui.ACCENT if day == today else ui.MUTED),
        ui.Center(
            ui.Text(str(day.day), size=17, weight=500),
            width=34,
            height=34,
            radius=17,
            bg=ui.ACCENT if on else "",
            color=ui.ON_ACCENT if on else ui.INK,
        ),
        align="center",
        width=42,
        gap=2,
    )
