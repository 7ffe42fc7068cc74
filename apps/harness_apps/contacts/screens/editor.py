"""Creating and editing a contact."""

from calendar import monthrange
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from harness.sdk import World, ui
from harness_apps.contacts import commands
from harness_apps.contacts.catalogue import LABELS, NO_YEAR, RINGTONES
from harness_apps.contacts.screens import card, parts
from harness_apps.shared.people import Contact


class Editor(ui.Screen):
    guarded = ("draft",)
    draft: Contact

    def render(self, world: World) -> ui.Node:
        draft = self.draft
        save = ui.Do(commands.save_contact, draft).then(
            lambda person: ui.Back() if draft.id else ui.Swap(card.ContactCard(person.id))
        )
        born = draft.birthday or date(NO_YEAR, 1, 1)
        birthday = BirthdayPicker(
            born, lambda day: self._with(birthday=day), draft.birthday is not None
        )
        label = ui.Choose(
            "Label",
            ("", *LABELS),
            draft.label,
            lambda name: self._with(label=name),
            lambda name: name or "No label",
        )
        ringtone = ui.Choose(
            "Ringtone", RINGTONES, draft.ringtone, lambda name: self._with(ringtone=name)
        )
        return ui.Column(
            ui.TopBar(
                "Edit contact" if draft.id else "New contact",
                ui.Button("Save", save, height=38, margin=(0, 8)),
            ),
            ui.List(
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

    def _field(self, icon: str, name: str) -> ui.Node:
        key = name.lower()
        field = ui.Field(
            name,
            getattr(self.draft, key),
            lambda text: self._with(**{key: text}),
            multiline=key == "notes",
            numeric=key == "phone",
            grow=True,
            pad=(15, 0),
            size=16,
        )
        return ui.Row(ui.Icon(icon, size=20, color=ui.ACCENT), field, gap=14)

    def _with(self, **changes: Any) -> ui.Effect:
        return ui.Set(draft=replace(self.draft, **changes))


class BirthdayPicker(ui.Screen):
    """A month and a day. A year that is known is kept."""

    overlay = True
    value: date
    on_pick: Callable[[date | None], ui.Effect]
    removable: bool

    def render(self, world: World) -> ui.Node:
        value = self.value
        months = (self._in_month(month) for month in range(1, 13))
        days = (value.replace(day=n + 1) for n in range(monthrange(value.year, value.month)[1]))
        return ui.Sheet(
            f"Birthday: {parts.birthday_text(value)}",
            ui.Grid(6, ui.Chips(months, value, "value", lambda day: f"{day:%b}", pad=0), gap=5),
            ui.Divider(margin=(12, 0)),
            ui.Grid(7, ui.Chips(days, value, "value", lambda day: str(day.day), pad=0), gap=5),
            footer=(
                ui.Button("Set birthday", (ui.Back(), self.on_pick(value))),
                self.removable
                and ui.Button("Remove birthday", (ui.Back(), self.on_pick(None)), look="danger"),
            ),
        )

    def _in_month(self, month: int) -> date:
        year = self.value.year
        return date(year, month, min(self.value.day, monthrange(year, month)[1]))


def _setting(icon: str, name: str, value: str, picker: ui.Screen) -> ui.Node:
    return ui.ListRow(
        name,
        lead=ui.Icon(icon, size=20, color=ui.ACCENT),
        trail=(ui.Text(value, color=ui.MUTED), ui.Chevron()),
        on_tap=ui.Go(picker),
        pad=(14, 0),
    )
