"""Sharing a note, and what has been shared."""

from harness.sdk import World, ui
from harness_apps.notes import commands
from harness_apps.notes.screens import page
from harness_apps.notes.state import SHARES
from harness_apps.shared.people import PEOPLE_PAGE, everyone


class ShareNote(ui.Screen):
    note_id: str
    query: str = ""
    access: str = "Can view"
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                person.name,
                person.email,
                lead=ui.Avatar(person.name, 38),
                on_tap=(
                    ui.Do(
                        commands.share_note, self.note_id, person.name, self.access == "Can edit"
                    ),
                    ui.Back(),
                    ui.Toast(f"Shared with {person.name}"),
                ),
            )
            for person in everyone(world)
            if person.email and ui.found(self.query, person.name)
        ]
        return ui.Column(
            ui.TopBar("Tap a name to share"),
            ui.Segments(("Can view", "Can edit"), self.access, "access", margin=(0, 14, 10, 14)),
            ui.SearchField("Search people", self.query, margin=(0, 14, 4, 14), radius=14),
            ui.List(
                rows[: self.shown] or ui.Empty("user-search", "Nobody by that name"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )


class Shared(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                share.title or "Untitled",
                f"{share.person} · {ui.short_date(share.at)}",
                lead=ui.Avatar(share.person, 38),
                trail=ui.Badge(commands.access_text(share.can_edit)),
                on_tap=ui.Go(page.NotePage(share.note)),
                shows=share,
            )
            for share in sorted(world[SHARES], key=lambda share: share.at, reverse=True)[
                : self.shown
            ]
        ]
        return ui.Column(
            ui.TopBar("Shared by you"),
            ui.List(
                rows or ui.Empty("users", "Nothing shared"),
                ui.ShowMore(len(world[SHARES]), self.shown, ui.PAGE),
                pad=(0, 16),
            ),
        )
