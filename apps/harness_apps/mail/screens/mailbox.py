"""Lists of mail: folders, and the inbox's categories."""

from datetime import date

from harness.sdk import World, ui
from harness_apps.mail import commands, queries
from harness_apps.mail.catalogue import CATEGORIES, INBOX, VIEWS
from harness_apps.mail.screens import away, compose, listing, search
from harness_apps.mail.state import DRAFTS, RECEIVED, Mail
from harness_apps.shared.account import owner


class Mailbox(ui.Screen):
    folder: str = INBOX
    category: str = "Primary"
    shown: int = listing.PAGE
    only_unread: bool = False
    until: date | None = None
    """The day that was jumped to."""

    def render(self, world: World) -> ui.Node:
        unread = commands.unread_ids(world)
        if self.folder == "Drafts":
            rows = [listing.draft_row(draft) for draft in world[DRAFTS]]
        else:
            rows = listing.mail_rows(
                world,
                self._mail(world, unread),
                self.shown,
                unread,
                with_folder=self.folder == "Starred",
            )
        return ui.Column(
            ui.Row(
                ui.IconButton("menu", "Folders", ui.Go(Folders(self.folder))),
                ui.Row(
                    ui.Note(listing.SEARCH, size=16),
                    on_tap=ui.Go(search.Search()),
                    height=48,
                    grow=True,
                ),
                ui.IconButton("tree-palm", "Auto-reply", ui.Go(away.AutoReplies())),
                margin=(6, 12),
                pad=(0, 4),
                gap=4,
                radius=26,
                bg=ui.SURFACE,
            ),
            self._heading(world),
            self.folder == INBOX and self._categories(world, unread),
            ui.List(
                rows or ui.Empty("mail-open", "Nothing here"),
                key=f"{self.folder}/{self.category}/{self.only_unread}/{self.until}",
                pad=(0, 0, 84, 0),
            ),
            ui.Fab("pencil", "Compose", ui.Go(compose.Compose()), extended=True),
        )

    def _mail(self, world: World, unread: set[str]) -> list[Mail]:
        category = self.category if self.folder == INBOX else ""
        mail = queries.by_folder(world).get((self.folder, category), [])
        if self.only_unread:
            mail = [m for m in mail if m.id in unread]
        return ui.within(mail, listing.day, None, self.until)

    def _heading(self, world: World) -> ui.Node:
        jump = ui.DatePicker(self.until or world.today, "until", latest=world.today)
        back = ui.Set(until=None)
        return ui.Row(
            ui.Row(ui.Heading(self.folder, size=22, lines=1), label="Current folder", grow=True),
            self.folder not in ("Drafts", "Sent") and listing.unread_chip(self.only_unread),
            self.folder != "Drafts"
            and (
                ui.Chip(
                    ui.short_date(self.until),
                    back,
                    icon="x",
                    **listing.CHIP | ui.Props(label="Jump to latest", selected=True),
                )
                if self.until
                else ui.IconButton(
                    "calendar-search", "Jump to date", ui.Go(jump), size=20, height=36
                )
            ),
            height=40,
            pad=(0, 12, 0, 16),
            gap=6,
        )

    def _categories(self, world: World, unread: set[str]) -> ui.Node:
        waiting = (world[RECEIVED][key] for key in unread)
        fresh = {mail.category for mail in waiting if mail.folder == INBOX}

        def tab(name: str, icon: str) -> ui.Node:
            on = name == self.category
            dot = ui.Column(width=8, height=8, radius=4, bg=ui.ACCENT, at=(0, -6, None, None))
            return ui.Center(
                ui.Column(ui.Icon(icon, size=20), name in fresh and dot),
                ui.Text(name, size=12.5, weight=600),
                color=ui.ACCENT if on else ui.MUTED,
                css=f"border-bottom:{f'3px solid {ui.ACCENT}' if on else f'1px solid {ui.LINE}'}",
                height=54,
                gap=2,
                grow=True,
                role="tab",
                selected=on,
                on_tap=ui.Set(category=name, shown=listing.PAGE),
            )

        return ui.Row(tab(*entry) for entry in CATEGORIES.items())


class Folders(ui.Screen):
    overlay = True
    current: str

    def render(self, world: World) -> ui.Node:
        def entry(name: str, icon: str) -> ui.Node:
            on = name == self.current
            return ui.Row(
                ui.Icon(icon, size=20),
                ui.Text(name, weight=600 if on else 500, lines=1),
                selected=on,
                on_tap=(
                    ui.Back(),
                    ui.Set(folder=name, shown=listing.PAGE, only_unread=False, until=None),
                ),
                height=42,
                pad=(0, 16),
                gap=16,
                radius=21,
                bg=ui.TINT if on else "",
                color=ui.ACCENT if on else "",
            )

        return ui.Column(
            ui.Column(
                ui.Heading("Postly", size=24, color=ui.ACCENT),
                ui.Note(owner(world).email),
                pad=(16, 24, 10, 24),
            ),
            ui.List(
                (entry(*view) for view in VIEWS.items()),
                ui.Divider(margin=(6, 0)),
                (entry(name, "folder") for name in commands.folders(world)),
                ui.Button("New folder", ui.Swap(NewFolder()), look="text", icon="plus"),
                pad=(0, 8),
            ),
            width=280,
            height="100%",
            bg=ui.BACKGROUND,
            radius=(0, 18, 18, 0),
        )


class NewFolder(ui.Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> ui.Node:
        create = (ui.Do(commands.create_folders, self.name), ui.Back(), ui.Toast("Folder created"))
        return ui.Dialog(
            "New folder", ui.Input("Name", self.name, "name"), verb="Create", then=create
        )
