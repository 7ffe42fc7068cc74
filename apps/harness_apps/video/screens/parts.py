"""Pieces that several screens share."""

from harness.sdk import World, ui
from harness_apps.video import commands
from harness_apps.video.catalogue import (
    Title,
)
from harness_apps.video.state import (
    WATCHLIST,
)

_KINDS = {"movie": "Movie", "rental": "Rental", "upcoming": "Coming soon", "series": "Series"}


def summary(title: Title) -> str:
    return " · ".join([_KINDS[title.kind], title.genre, *[f"In {title.language}"] * title.foreign])


def watchlist_button(world: World, name: str) -> ui.Node:
    listed = bool(world[WATCHLIST].first(title=name))
    return ui.Button(
        "Watchlist",
        ui.Do(commands.toggle_watchlist, name),
        icon="check" if listed else "plus",
        bg=ui.SURFACE,
        role="checkbox",
        selected=listed,
        grow=True,
        pad=(0, 8),
    )
