"""The three tabs: everyone, highlights and labels."""

from itertools import groupby

from harness.sdk import World, ui
from harness_apps.contacts import commands
from harness_apps.contacts.catalogue import LABELS
from harness_apps.contacts.screens import card, editor, parts
from harness_apps.contacts.state import CALLS, VISITS
from harness_apps.shared.account import owner
from harness_apps.shared.people import PEOPLE, PEOPLE_PAGE, Contact, everyone


class Directory(ui.Screen):
    kept = ("query",)
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        people = [
            p
            for p in everyone(world)
            if ui.found(
                self.query, p.name, p.relation, p.company, p.label, p.phone, p.address, p.notes
            )
        ]
        content: ui.Child
        if not people:
            content = ui.Empty("user-search", "No contacts found")
        elif self.query.strip():
            content = parts.section(
                ui.plural(len(people), "result"), [card.person_row(p) for p in people[: self.shown]]
            )
        else:
            me = owner(world)
            letters = groupby(
                people[: self.shown], lambda p: p.name.removeprefix("Dr. ")[0].upper()
            )
            content = (
                parts.panel(
                    ui.ListRow(me.name, f"My card · {me.phone}", lead=ui.Avatar(me.name, 48))
                ),
                (
                    parts.section(letter, [card.person_row(p) for p in some])
                    for letter, some in letters
                ),
            )
        return ui.Column(
            ui.TopBar(
                "Contacts",
                ui.IconButton(
                    "user-plus",
                    "New contact",
                    ui.Go(editor.Editor(Contact(name=""))),
                    bg=ui.ACCENT,
                    color=ui.ON_ACCENT,
                    size=20,
                    radius=14,
                    margin=(0, 8),
                ),
                back=False,
            ),
            ui.SearchField("Search contacts", self.query, margin=(0, 14, 8, 14), radius=16),
            ui.List(
                content,
                ui.ShowMore(len(people), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 14, 16, 14),
            ),
        )


class Highlights(ui.Screen):
    def render(self, world: World) -> ui.Node:
        people, today = everyone(world), (world.today.month, world.today.day)
        favorites = [_favorite(person) for person in people if person.starred]
        birthdays = [
            ((p.birthday.month, p.birthday.day), p.birthday, p) for p in people if p.birthday
        ]
        birthdays.sort(key=lambda entry: (entry[0] < today, entry[0]))
        added = sorted(people, key=lambda person: person.added_at, reverse=True)[:5]
        visits = sorted(world[VISITS], key=lambda visit: visit.at)[::-1]
        viewed = [world[PEOPLE][v.contact_id] for v in visits if v.contact_id in world[PEOPLE]][:4]
        calls = [
            ui.ListRow(
                call.name, ui.day_and_time(call.at, world.today), lead="phone-outgoing", shows=call
            )
            for call in sorted(world[CALLS], key=lambda call: call.at)[::-1][:5]
        ]
        return ui.Column(
            ui.TopBar("Highlights", back=False),
            ui.List(
                parts.section(
                    "Favorites",
                    [
                        ui.Grid(3, favorites)
                        if favorites
                        else ui.Note("Star a contact to see them here.", pad=12)
                    ],
                ),
                parts.section(
                    "Birthdays ahead",
                    [card.person_row(p, f"🎂 {ui.short_date(day)}") for _, day, p in birthdays[:3]],
                ),
                parts.section("Recent calls", calls),
                parts.section("Recently viewed", [card.person_row(person) for person in viewed]),
                parts.section(
                    "Recently added",
                    [card.person_row(p, f"Added {ui.short_date(p.added_at)}") for p in added],
                ),
                pad=(0, 14, 16, 14),
            ),
        )


class Labels(ui.Screen):
    def render(self, world: World) -> ui.Node:
        tiles = (
            ui.Row(
                ui.Art(emoji, ui.hue_of(label), width=48, height=48, radius=16),
                ui.Column(
                    ui.Text(label, weight=800),
                    ui.Note(ui.plural(len(world[PEOPLE].where(label=label)), "contact"), size=12),
                ),
                bg=parts.WHITE,
                radius=20,
                pad=(16, 10),
                gap=10,
                on_tap=ui.Go(LabelPage(label)),
            )
            for label, emoji in LABELS.items()
        )
        return ui.Column(
            ui.TopBar("Labels", back=False),
            ui.List(ui.Grid(2, tiles, gap=10), pad=(4, 14, 16, 14)),
        )


class LabelPage(ui.Screen):
    label: str

    def render(self, world: World) -> ui.Node:
        people = everyone(world)
        rows = [card.person_row(person) for person in people if person.label == self.label]
        others = [person.name for person in people if person.label != self.label]
        add: ui.Choose[str] = ui.Choose(
            f"Add to {self.label}",
            others,
            None,
            lambda name: ui.Do(commands.set_label, [name], self.label),
        )
        return ui.Column(
            ui.TopBar(self.label, ui.IconButton("user-plus", "Add to label", ui.Go(add))),
            ui.List(
                ui.Art(LABELS[self.label], ui.hue_of(self.label), height=110, radius=20),
                parts.section(ui.plural(len(rows), "contact"), rows)
                or ui.Empty("tag", "No one has this label"),
                pad=(0, 14, 16, 14),
            ),
        )


def _favorite(person: Contact) -> ui.Node:
    return ui.Column(
        ui.Avatar(person.name, 62),
        ui.Text(person.name, size=13, weight=700, center=True, lines=2),
        label=person.name,
        shows=person,
        on_tap=ui.Go(card.ContactCard(person.id)),
        align="center",
        pad=(10, 2),
        gap=6,
    )
