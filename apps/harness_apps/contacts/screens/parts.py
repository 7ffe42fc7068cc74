"""Pieces that several of Circle's screens share."""

from collections.abc import Sequence
from datetime import date

from harness.sdk.ui import (
    ACCENT,
    Avatar,
    Badge,
    BottomNav,
    Child,
    Column,
    Go,
    ListRow,
    Node,
    Row,
    Screen,
    Text,
    short_date,
)
from harness_apps.contacts.catalogue import NO_YEAR
from harness_apps.contacts.screens import browse, card
from harness_apps.shared.people import Contact

WHITE = "#ffffff"


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("users", "Contacts", browse.Directory()),
        ("sparkles", "Highlights", browse.Highlights()),
        ("tags", "Labels", browse.Labels()),
        pill=True,
    )


def panel(*children: Child) -> Node:
    return Column(*children, bg=WHITE, radius=20, pad=(4, 14))


def section(title: str, rows: Sequence[Node]) -> Child:
    return bool(rows) and (
        Text(title, size=14, weight=800, color=ACCENT, pad=(12, 6, 6, 6)),
        panel(rows),
    )


def person_row(person: Contact, note: str = "") -> Node:
    return ListRow(
        person.name,
        note or " · ".join(filter(None, (person.relation, person.company))),
        lead=Avatar(person.name, 40),
        trail=Row(Badge(person.label), width=74, justify="end") if person.label else None,
        shows=person,
        on_tap=Go(card.ContactCard(person.id)),
        pad=(8, 0),
        gap=12,
    )


def birthday_text(day: date) -> str:
    return short_date(day) + f", {day.year}" * (day.year != NO_YEAR)
