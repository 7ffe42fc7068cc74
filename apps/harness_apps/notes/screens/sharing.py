"""Sharing a note, and what has been shared."""

from harness.sdk import World
from harness.sdk.ui import (
    Avatar,
    Back,
    Badge,
    Column,
    Do,
    Empty,
    Go,
    List,
    ListRow,
    Node,
    Screen,
    SearchField,
    Segments,
    Toast,
    TopBar,
    found,
    short_date,
)
from harness_apps.notes import commands
from harness_apps.notes.screens import page
from harness_apps.notes.state import SHARES
from harness_apps.shared.people import everyone


class ShareNote(Screen):
    note_id: str
    query: str = ""
    access: str = "Can view"

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                person.name,
                person.email,
                lead=Avatar(person.name, 38),
                on_tap=(
                    Do(commands.share_note, self.note_id, person.name, self.access == "Can edit"),
                    Back(),
                    Toast(f"Shared with {person.name}"),
                ),
            )
            for person in everyone(world)
            if person.email and found(self.query, person.name)
        ]
        return Column(
            TopBar("Tap a name to share"),
            Segments(("Can view", "Can edit"), self.access, "access", margin=(0, 14, 10, 14)),
            SearchField("Search people", self.query, margin=(0, 14, 4, 14), radius=14),
            List(rows or Empty("user-search", "Nobody by that name"), key=self.query, pad=(0, 16)),
        )


class Shared(Screen):
    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                share.title or "Untitled",
                f"{share.person} · {short_date(share.at)}",
                lead=Avatar(share.person, 38),
                trail=Badge(commands.access_text(share.can_edit)),
                on_tap=Go(page.NotePage(share.note)),
                shows=share,
            )
            for share in sorted(world[SHARES], key=lambda share: share.at, reverse=True)
        ]
        return Column(
            TopBar("Shared by you"), List(rows or Empty("users", "Nothing shared"), pad=(0, 16))
        )
