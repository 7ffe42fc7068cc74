"""Accounts and their transactions."""

from collections.abc import Sequence

from harness.sdk import World, ui
from harness_apps.bank import ledger
from harness_apps.bank.catalogue import (
    CASH_ACCOUNTS,
    CHECKING,
    CREDIT,
    CREDIT_LINES,
    SAVINGS,
)
from harness_apps.bank.screens import cards, moving, parts, travel
from harness_apps.shared.account import owner

_SEARCH = "Search transactions"
_GROUPS = (
    ("Checking", "wallet", CHECKING),
    ("Savings", "piggy-bank", SAVINGS),
    ("Credit", "credit-card", tuple(CREDIT_LINES)),
)
_WAVES = (
    '<g fill="#fff" opacity=".07"><path d="M0 70Q90 30 180 62T360 40V100H0z"/>'
    '<path d="M0 88Q120 56 220 80T360 66V100H0z"/></g>'
)


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        balances = {name: ledger.balance(world, name) for name in (*CASH_ACCOUNTS, *CREDIT_LINES)}
        summary = ui.Column(
            ui.Drawing((360, 100), lambda: _WAVES, width=328, height=92, at=(None, 0, 0, 0)),
            ui.Text(f"Hello, {owner(world).name.split()[0]}", size=14),
            ui.Heading(ui.money(sum(balances[name] for name in CASH_ACCOUNTS)), size=32),
            ui.Text("Across checking and savings", size=12.5, color="#cfe0f2"),
            pad=18,
            gap=3,
            radius=14,
            clip=True,
            bg=ui.ACCENT,
            color="#ffffff",
        )
        shortcuts = (
            ui.Center(
                ui.Icon(icon, color=ui.ACCENT),
                ui.Text(name, size=13, weight=600),
                on_tap=ui.Go(to),
                grow=True,
                height=66,
                gap=5,
                radius=10,
                bg=ui.TINT,
            )
            for icon, name, to in (
                ("arrow-left-right", "Transfer", moving.Transfers()),
                ("credit-card", "Pay card", cards.Repay()),
                ("plane", "Travel", travel.Notices()),
            )
        )
        groups = (
            (
                parts.section(title),
                ui.Card(
                    (_account(name, icon, balances[name]) for name in names),
                    pad=(0, 12),
                    gap=0,
                    radius=10,
                ),
            )
            for title, icon, names in _GROUPS
        )
        return ui.Column(
            ui.TopBar(
                "Keel Bank",
                ui.IconButton("search", _SEARCH, ui.Go(Search())),
                back=False,
                color=ui.ACCENT,
            ),
            ui.List(
                summary, ui.Row(shortcuts, gap=8, margin=(12, 0, 0, 0)), groups, pad=(0, 16, 16, 16)
            ),
        )


class AccountPage(ui.Screen):
    name: str
    shown: int = 30

    def render(self, world: World) -> ui.Node:
        balance, line = ledger.balance(world, self.name), CREDIT_LINES.get(self.name)
        head = ui.Column(
            ui.Text("You owe" if line else "Available balance", size=13),
            ui.Heading(ui.money(-balance if line else balance), size=30),
            ui.Text(f"{ui.money(line + balance)} of credit left", size=13) if line else None,
            pad=18,
            radius=14,
            bg=ui.ACCENT,
            color="#ffffff",
        )
        entries = [entry for entry in ledger.entries(world) if entry.account == self.name]
        return ui.Column(
            ui.TopBar(self.name, ui.IconButton("search", _SEARCH, ui.Go(Search()))),
            ui.List(head, statement_rows(entries, self.shown), pad=(0, 16, 12, 16)),
            self.name == CREDIT and ui.BottomBar(ui.Button("Pay card", ui.Go(cards.Repay()))),
        )


class Search(ui.Screen):
    query: str = ""
    direction: str = "All"
    shown: int = 30

    def render(self, world: World) -> ui.Node:
        entries = [
            e
            for e in ledger.matching(world, self.query)
            if self.direction in ("All", "Money in" if e.cents > 0 else "Money out")
        ]
        field = ui.SearchField(_SEARCH, self.query, autofocus=not self.query, grow=True, radius=8)
        return ui.Column(
            ui.Row(ui.BackButton(), field, pad=(6, 16, 6, 4)),
            ui.Segments(
                ("All", "Money out", "Money in"), self.direction, "direction", margin=(2, 16)
            ),
            ui.List(
                statement_rows(entries, self.shown),
                key=f"{self.query}/{self.direction}",
                pad=(0, 16, 12, 16),
            ),
        )


class EntryPage(ui.Screen):
    entry: ledger.Entry

    def render(self, world: World) -> ui.Node:
        entry = self.entry
        details = {
            "Date": ui.day_and_time(entry.at, world.today),
            "Account": entry.account,
            "Category": entry.category,
            "Details": entry.note,
        }
        return ui.Column(
            ui.TopBar("Transaction"),
            ui.List(
                ui.Center(
                    parts.tile(entry.category),
                    ui.Heading(parts.signed(entry.cents), size=34),
                    ui.Text(entry.title, weight=600, center=True),
                    gap=6,
                    pad=12,
                ),
                ui.Card(
                    (
                        ui.Column(ui.Note(name), ui.Text(value, weight=500))
                        for name, value in details.items()
                        if value
                    ),
                    gap=12,
                    radius=10,
                ),
                ui.Button("See similar transactions", ui.Go(Search(entry.title)), look="outline"),
                shows=entry.record,
                pad=(0, 16),
                gap=14,
            ),
        )


def _account(name: str, icon: str, balance: int) -> ui.Node:
    return ui.Row(
        ui.Icon(icon, size=19, color=ui.MUTED),
        ui.Text(name, size=14, weight=500, grow=True),
        ui.Text(ui.money(balance), size=14, weight=700),
        on_tap=ui.Go(AccountPage(name)),
        height=48,
        gap=10,
    )


def statement_rows(entries: Sequence[ledger.Entry], shown: int) -> list[ui.Node]:
    rows, month = [], ""
    for entry in entries[:shown]:
        if month != (month := f"{entry.at:%B %Y}"):
            rows.append(parts.section(month))
        note = f"{ui.short_date(entry.at)} · {entry.note if '••' in entry.note else entry.account}"
        page = ui.Go(EntryPage(entry))
        rows.append(
            parts.money_row(
                entry.category, entry.title, [note], parts.signed(entry.cents), entry.record, page
            )
        )
    if more := ui.ShowMore(len(entries), shown, parts.PAGE):
        rows.append(more)
    return rows or [ui.Empty("search-x", "No transactions")]
