"""One contact, and a call to them."""

from collections.abc import Iterable
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.contacts import commands
from harness_apps.contacts.screens import editor, parts
from harness_apps.shared.people import PEOPLE, Contact


class ContactCard(ui.Screen):
    contact_id: str

    def on_open(self, world: World) -> None:
        commands.note_visit(world, self.contact_id)

    def render(self, world: World) -> ui.Node:
        person = world[PEOPLE][self.contact_id]
        name, hue = person.name, ui.hue_of(person.name)
        star = ui.Do(commands.set_starred, [name], not person.starred)
        remove = (ui.Back(), ui.Do(commands.delete_contact, person.id), ui.Toast(f"{name} deleted"))
        delete = ui.Confirm(
            f"Delete {name}?", "The contact is removed from this phone.", "Delete", remove
        )
        hero = ui.Center(
            ui.Column(ui.Avatar(name, 88), radius=60, pad=4, bg=parts.WHITE, shadow=True),
            ui.Heading(name, size=25, weight=800, center=True, lines=3),
            ui.Badge(person.relation, size=13, bg=parts.WHITE, radius=12, pad=(4, 12))
            if person.relation
            else None,
            bg=f"hsl({hue},70%,90%)",
            radius=26,
            pad=16,
            gap=6,
        )
        actions = [
            _action(
                "phone",
                "Call",
                (ui.Do(commands.call, name), ui.Go(InCall(name, person.phone))),
                person,
            ),
            _action("message-circle", "Message", ui.Launch("messages", name), person),
            _action(
                "share-2", "Share", ui.Launch("messages", f"share:{name}: {person.phone}"), person
            ),
        ]
        reach = (
            ("phone", "Phone", person.phone),
            ("mail", "Email", person.email),
            ("map-pin", "Address", person.address),
        )
        about = (
            ("building", "Company", person.company),
            ("cake", "Birthday", parts.birthday_text(person.birthday) if person.birthday else ""),
            ("tag", "Label", person.label),
            ("bell-ring", "Ringtone", person.ringtone),
            ("sticky-note", "Notes", person.notes),
        )
        return ui.Column(
            ui.TopBar(
                "",
                ui.IconButton(
                    "star",
                    "Favorite",
                    star,
                    filled=person.starred,
                    role="switch",
                    selected=person.starred,
                    color="#e8a100" if person.starred else ui.INK,
                ),
                ui.IconButton("pencil", "Edit", ui.Go(editor.Editor(person))),
                ui.IconButton("trash", "Delete contact", ui.Go(delete)),
            ),
            ui.List(
                hero,
                ui.Row(actions, gap=8),
                _details(reach),
                _details(about),
                pad=(0, 14, 16, 14),
                gap=10,
            ),
            shows=person,
        )


class InCall(ui.Screen):
    name: str
    number: str

    def render(self, world: World) -> ui.Node:
        return ui.Center(
            ui.Spacer(),
            ui.Avatar(self.name, 120),
            ui.Heading(self.name, size=27, center=True, lines=3),
            ui.Text(f"Calling {self.number}…"),
            ui.Spacer(),
            ui.IconButton(
                "phone-off",
                "End call",
                ui.Back(),
                width=68,
                height=68,
                radius=34,
                size=28,
                bg="#e5484d",
            ),
            bg="#32347a",
            color=parts.WHITE,
            pad=(24, 24, 64, 24),
            gap=12,
        )


def _action(icon: str, name: str, action: ui.Effect, person: Contact) -> ui.Node:
    return ui.Center(
        ui.Icon(icon, size=20),
        ui.Text(name, size=13, weight=700),
        on_tap=action,
        disabled=not person.phone,
        color=ui.ACCENT if person.phone else ui.MUTED,
        bg=ui.TINT,
        radius=18,
        height=60,
        grow=True,
        gap=2,
    )


def _details(entries: Iterable[tuple[str, str, str]]) -> ui.Node:
    return parts.panel(
        ui.Row(
            ui.Icon(icon, size=20, color=ui.ACCENT),
            ui.Column(ui.Note(name, size=12), ui.Text(value, weight=600), grow=True),
            gap=14,
            pad=(7, 0),
        )
        for icon, name, value in entries
        if value
    )


@lru_cache(maxsize=1024)
def person_row(person: Contact, note: str = "") -> ui.Node:
    return ui.ListRow(
        person.name,
        note or " · ".join(filter(None, (person.relation, person.company))),
        lead=ui.Avatar(person.name, 40),
        trail=ui.Row(ui.Badge(person.label), width=74, justify="end") if person.label else None,
        shows=person,
        on_tap=ui.Go(ContactCard(person.id)),
        pad=(8, 0),
        gap=12,
    )
