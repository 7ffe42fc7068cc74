"""Pieces that several of Circle's screens share."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from harness.sdk import ui
from harness_apps.contacts.catalogue import NO_YEAR
from harness_apps.contacts.screens import browse, card
from harness_apps.shared.people import Contact

WHITE = "#ffffff"


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("users", "Contacts", browse.Directory()),
        ("sparkles", "Highlights", browse.Highlights()),
        ("tags", "Labels", browse.Labels()),
        pill=True,
    )


def panel(*children: ui.Child) -> ui.Node:
    return ui.Column(*children, bg=WHITE, radius=20, pad=(4, 14))


def section(title: str, rows: Sequence[ui.Node]) -> ui.Child:
    return bool(rows) and (
        ui.Text(title, size=14, weight=800, color=ui.ACCENT, pad=(12, 6, 6, 6)),
        panel(rows),
    )


@lru_cache(maxsize=1024)
def person_row(person: Contact, note: str = "") -> ui.Node:
    return ui.ListRow(
        person.name,
        note or " · ".join(filter(None, (person.relation, person.company))),
        lead=ui.Avatar(person.name, 40),
        trail=ui.Row(ui.Badge(person.label), width=74, justify="end") if person.label else None,
        shows=person,
        on_tap=ui.Go(card.ContactCard(person.id)),
        pad=(8, 0),
        gap=12,
    )


def birthday_text(day: date) -> str:
    return ui.short_date(day) + f", {day.year}" * (day.year != NO_YEAR)
