"""Pieces that several screens share."""

from harness.sdk import Record, World, ui
from harness_apps.video import commands
from harness_apps.video.catalogue import (
    TITLES,
    Title,
)
from harness_apps.video.screens import browse, details, mine
from harness_apps.video.screens.artwork import poster, still
from harness_apps.video.state import (
    WATCHLIST,
)

_KINDS = {"movie": "Movie", "rental": "Rental", "upcoming": "Coming soon", "series": "Series"}


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("tv", "Home", browse.Home()),
        ("compass", "Explore", browse.Explore()),
        ("bookmark", "My stuff", mine.MyStuff()),
        ("clock", "History", mine.History()),
        pill=True,
    )


def summary(title: Title) -> str:
    return " · ".join([_KINDS[title.kind], title.genre, *[f"In {title.language}"] * title.foreign])


def title_row(
    name: str, *notes: str, trail: ui.Child = None, shows: Record | None = None
) -> ui.Node:
    return ui.Row(
        still(TITLES[name], 60, width=92),
        ui.Column(
            ui.Text(name, weight=600, size=14.5, lines=1),
            [ui.Note(note, size=12, lines=2) for note in notes],
            grow=True,
            gap=1,
        ),
        trail,
        gap=12,
        pad=(7, 0),
        label=name,
        shows=shows,
        on_tap=ui.Go(details.Details(name)),
    )


def tile(title: Title) -> ui.Node:
    return poster(title, width=104, on_tap=ui.Go(details.Details(title.name)))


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
