"""Pieces that several of Keel Bank's screens show."""

from collections.abc import Sequence

from harness.sdk import Record, World, ui
from harness_apps.bank import ledger
from harness_apps.bank.catalogue import CATEGORIES

PAGE = 30


class AccountPicker(ui.Screen):
    overlay = True
    title: str
    options: Sequence[str]
    chosen: str
    into: str

    def render(self, world: World) -> ui.Node:
        rows = (
            ui.Option(
                name,
                (ui.Back(), ui.Set(**{self.into: name})),
                name == self.chosen,
                detail=ui.money(ledger.balance(world, name)),
            )
            for name in self.options
        )
        return ui.Sheet(self.title, rows)


def tile(category: str) -> ui.Node:
    icon, color = CATEGORIES[category]
    return ui.Center(
        ui.Icon(icon, size=19, color=color), width=38, height=38, radius=9, bg=f"{color}1c"
    )


def section(title: str) -> ui.Node:
    return ui.Note(
        title.upper(), size=11.5, weight=700, pad=(16, 0, 4, 0), css="letter-spacing:.08em"
    )


def form_row(name: str, value: str, picker: ui.Screen) -> ui.Node:
    return ui.Row(
        ui.Note(name, size=14, grow=True),
        ui.Text(value or "Choose", weight=600, color="" if value else ui.MUTED),
        ui.Chevron(),
        on_tap=ui.Go(picker),
        height=52,
        gap=6,
        css=f"border-bottom:1px solid {ui.LINE}",
    )


def account_row(name: str, options: Sequence[str], chosen: str, into: str) -> ui.Node:
    return form_row(name, chosen, AccountPicker(name, options, chosen, into))


def amount_field(amount: str) -> ui.Node:
    field = ui.Field(
        "Amount", amount, "amount", hint="0.00", numeric=True, size=32, weight=600, grow=True
    )
    return ui.Row(
        ui.Heading("$", size=30),
        field,
        pad=(12, 16),
        margin=(14, 0),
        gap=6,
        radius=10,
        bg=ui.SURFACE,
    )


def money_row(
    category: str,
    title: str,
    notes: Sequence[str],
    amount: str,
    record: Record,
    action: ui.Effect | None = None,
) -> ui.Node:
    return ui.Row(
        tile(category),
        ui.Column(
            ui.Text(title, size=14.5, weight=600, lines=2),
            (ui.Note(note, size=12.5) for note in notes if note),
            grow=True,
        ),
        ui.Text(amount, size=14.5, weight=600, color=ui.SUCCESS if amount.startswith("+") else ""),
        shows=record,
        on_tap=action,
        pad=(9, 0),
        gap=11,
    )


def signed(cents: int) -> str:
    return f"{'+' if cents > 0 else '−'}{ui.money(abs(cents))}"
