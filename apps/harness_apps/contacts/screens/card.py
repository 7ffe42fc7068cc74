"""One contact, and a call to them."""

from collections.abc import Iterable

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    MUTED,
    TINT,
    Avatar,
    Back,
    Badge,
    Center,
    Column,
    Confirm,
    Do,
    Effect,
    Go,
    Heading,
    Icon,
    IconButton,
    Launch,
    List,
    Node,
    Note,
    Row,
    Screen,
    Spacer,
    Text,
    Toast,
    TopBar,
    hue_of,
)
from harness_apps.contacts import commands
from harness_apps.contacts.screens import editor, parts
from harness_apps.shared.people import PEOPLE, Contact


class ContactCard(Screen):
    contact_id: str

    def on_open(self, world: World) -> None:
        commands.note_visit(world, self.contact_id)

    def render(self, world: World) -> Node:
        person = world[PEOPLE][self.contact_id]
        name, hue = person.name, hue_of(person.name)
        star = Do(commands.set_starred, [name], not person.starred)
        remove = (Back(), Do(commands.delete_contact, person.id), Toast(f"{name} deleted"))
        delete = Confirm(
            f"Delete {name}?", "The contact is removed from this phone.", "Delete", remove
        )
        hero = Center(
            Column(Avatar(name, 88), radius=60, pad=4, bg=parts.WHITE, shadow=True),
            Heading(name, size=25, weight=800, center=True),
            Badge(person.relation, size=13, bg=parts.WHITE, radius=12, pad=(4, 12))
            if person.relation
            else None,
            bg=f"hsl({hue},70%,90%)",
            radius=26,
            pad=16,
            gap=6,
        )
        actions = [
            _action(
                "phone", "Call", (Do(commands.call, name), Go(InCall(name, person.phone))), person
            ),
            _action("message-circle", "Message", Launch("messages", name), person),
            _action(
                "share-2", "Share", Launch("messages", f"share:{name}: {person.phone}"), person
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
        return Column(
            TopBar(
                "",
                IconButton(
                    "star",
                    "Favorite",
                    star,
                    filled=person.starred,
                    role="switch",
                    selected=person.starred,
                    color="#e8a100" if person.starred else INK,
                ),
                IconButton("pencil", "Edit", Go(editor.Editor(person))),
                IconButton("trash", "Delete contact", Go(delete)),
            ),
            List(
                hero,
                Row(actions, gap=8),
                _details(reach),
                _details(about),
                pad=(0, 14, 16, 14),
                gap=10,
            ),
            shows=person,
        )


class InCall(Screen):
    name: str
    number: str

    def render(self, world: World) -> Node:
        return Center(
            Spacer(),
            Avatar(self.name, 120),
            Heading(self.name, size=27, center=True),
            Text(f"Calling {self.number}…"),
            Spacer(),
            IconButton(
                "phone-off",
                "End call",
                Back(),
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


def _action(icon: str, name: str, action: Effect, person: Contact) -> Node:
    return Center(
        Icon(icon, size=20),
        Text(name, size=13, weight=700),
        on_tap=action,
        disabled=not person.phone,
        color=ACCENT if person.phone else MUTED,
        bg=TINT,
        radius=18,
        height=60,
        grow=True,
        gap=2,
    )


def _details(entries: Iterable[tuple[str, str, str]]) -> Node:
    return parts.panel(
        Row(
            Icon(icon, size=20, color=ACCENT),
            Column(Note(name, size=12), Text(value, weight=600), grow=True),
            gap=14,
            pad=(7, 0),
        )
        for icon, name, value in entries
        if value
    )
