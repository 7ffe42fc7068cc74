"""Searching all mail by word, person, folder and date."""

from datetime import date

from harness.sdk import World, ui
from harness_apps.mail import commands, queries
from harness_apps.mail.catalogue import VIEWS
from harness_apps.mail.screens import listing


class Search(ui.Screen):
    query: str = ""
    person: str = ""
    folder: str = ""
    only_unread: bool = False
    since: date | None = None
    until: date | None = None
    shown: int = listing.PAGE

    def render(self, world: World) -> ui.Node:
        filters = (
            self.query.strip(),
            self.person,
            self.folder,
            self.only_unread,
            self.since,
            self.until,
        )
        folders = [name for name in (*VIEWS, *commands.folders(world)) if name != "Drafts"]
        idle = ui.Empty("mail-search", "Search every folder", "By person, subject or any word.")
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.SearchField(listing.SEARCH, self.query, autofocus=True, grow=True),
                pad=(6, 12, 6, 4),
            ),
            ui.Row(
                ui.NameFilter("Person", queries.correspondents(world), self.person, "person"),
                ui.NameFilter("Folder", folders, self.folder, "folder"),
                ui.DateFilters(self.since, self.until, world.today),
                listing.unread_chip(self.only_unread),
                wrap=True,
                gap=6,
                pad=(2, 12, 6, 16),
            ),
            ui.List(self._results(world) if any(filters) else idle, key=str(filters)),
        )

    def _results(self, world: World) -> ui.Child:
        hits, unread = queries.index(world).find(self.query), commands.unread_ids(world)
        if self.folder:
            filed = {mail.id for mail in queries.by_folder(world).get((self.folder, ""), [])}
            hits = [mail for mail in hits if mail.id in filed]
        if self.person:
            hits = [mail for mail in hits if self.person in queries.people(mail)]
        if self.only_unread:
            hits = [mail for mail in hits if mail.id in unread]
        if not (hits := ui.within(hits, listing.day, self.since, self.until)):
            return ui.Empty("search-x", "No matches", "Try fewer words or filters.")
        return ui.Note(ui.plural(len(hits), "mail"), pad=(4, 16)), listing.mail_rows(
            world, hits, self.shown, unread, with_folder=True, query=self.query.strip()
        )
