"""What Jotter gives to the phone's search."""

from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.notes.screens.page import NotePage
from harness_apps.notes.state import NOTES


def search(world: World, query: str) -> Iterator[ui.Hit]:
    for note in sorted(world[NOTES].where(trashed=False), key=lambda n: n.created_at, reverse=True):
        if ui.found(query, note.text, note.notebook):
            yield ui.Hit(
                title=note.title or "Untitled",
                snippet=ui.excerpt(note.text.removeprefix(note.title), query),
                at=note.created_at,
                record=note,
                screen=NotePage(note.id),
            )
