"""Creating and editing a contact."""

from calendar import monthrange
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    MUTED,
    Back,
    Button,
    Chevron,
    Chips,
    Choose,
    Column,
    Divider,
    Do,
    Effect,
    Field,
    Go,
    Grid,
    Icon,
    List,
    ListRow,
    Node,
    Row,
    Screen,
    Set,
    Sheet,
    Swap,
    Text,
    TopBar,
)
from harness_apps.contacts import commands
from harness_apps.contacts.catalogue import LABELS, NO_YEAR, RINGTONES
from harness_apps.contacts.screens import card, parts
from harness_apps.shared.people import Contact


class Editor(Screen):
    draft: Contact

    def render(self, world: World) -> Node:
        draft = self.draft
        save = Do(commands.save_contact, draft).then(
            lambda person: Back() if draft.id else Swap(card.ContactCard(person.id))
        )
        born = draft.birthday or date(NO_YEAR, 1, 1)
        birthday = BirthdayPicker(
            born, lambda day: self._with(birthday=day), draft.birthday is not None
        )
        label = Choose(
            "Label",
            ("", *LABELS),
            draft.label,
            lambda name: self._with(label=name),
            lambda name: name or "No label",
        )
        ringtone = Choose(
            "Ringtone", RINGTONES, draft.ringtone, lambda name: self._with(ringtone=name)
        )
        return Column(
            TopBar(
                "Edit contact" if draft.id else "New contact",
                Button("Save", save, height=38, margin=(0, 8)),
            ),
            List(
                parts.panel(
                    self._field("user", "Name"),
                    self._field("phone", "Phone"),
                    self._field("mail", "Email"),
                ),
                parts.panel(
                    self._field("heart-handshake", "Relation"),
                    self._field("building", "Company"),
                    self._field("map-pin", "Address"),
                ),
                parts.panel(
                    _setting(
                        "cake",
                        "Birthday",
                        parts.birthday_text(born) if draft.birthday else "None",
                        birthday,
                    ),
                    _setting("tag", "Label", draft.label or "None", label),
                    _setting("bell-ring", "Ringtone", draft.ringtone, ringtone),
                ),
                parts.panel(self._field("sticky-note", "Notes")),
                pad=(4, 14, 16, 14),
                gap=10,
            ),
        )

    def _field(self, icon: str, name: str) -> Node:
        key = name.lower()
        field = Field(
            name,
            getattr(self.draft, key),
            lambda text: self._with(**{key: text}),
            multiline=key == "notes",
            numeric=key == "phone",
            grow=True,
            pad=(15, 0),
            size=16,
        )
        return Row(Icon(icon, size=20, color=ACCENT), field, gap=14)

    def _with(self, **changes: Any) -> Effect:
        return Set(draft=replace(self.draft, **changes))


class BirthdayPicker(Screen):
    """A month and a day. A year that is known is kept."""

    overlay = True
    value: date
    on_pick: Callable[[date | None], Effect]
    removable: bool

    def render(self, world: World) -> Node:
        value = self.value
        months = (self._in_month(month) for month in range(1, 13))
        days = (value.replace(day=n + 1) for n in range(monthrange(value.year, value.month)[1]))
        return Sheet(
            f"Birthday: {parts.birthday_text(value)}",
            Grid(6, Chips(months, value, "value", lambda day: f"{day:%b}", pad=0), gap=5),
            Divider(margin=(12, 0)),
            Grid(7, Chips(days, value, "value", lambda day: str(day.day), pad=0), gap=5),
            footer=(
                Button("Set birthday", (Back(), self.on_pick(value))),
                self.removable
                and Button("Remove birthday", (Back(), self.on_pick(None)), look="danger"),
            ),
        )

    def _in_month(self, month: int) -> date:
        year = self.value.year
        return date(year, month, min(self.value.day, monthrange(year, month)[1]))


def _setting(icon: str, name: str, value: str, picker: Screen) -> Node:
    return ListRow(
        name,
        lead=Icon(icon, size=20, color=ACCENT),
        trail=(Text(value, color=MUTED), Chevron()),
        on_tap=Go(picker),
        pad=(14, 0),
    )
