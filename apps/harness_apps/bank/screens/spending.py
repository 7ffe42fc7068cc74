"""Where the money went, by month and by category."""

from collections import Counter, defaultdict
from datetime import date

from harness.sdk import World, ui
from harness_apps.bank import ledger
from harness_apps.bank.catalogue import CATEGORIES
from harness_apps.bank.screens import accounts, parts


class Spending(ui.Screen):
    month: date | None = None

    def render(self, world: World) -> ui.Node:
        month = self.month or world.today.replace(day=1)
        spent = defaultdict[tuple[int, int], Counter[str]](Counter)
        for entry in ledger.entries(world):
            if entry.category not in ("Income", "Transfers"):
                spent[entry.at.year, entry.at.month][entry.category] -= entry.cents
        months = {month: Counter[str]()} | {date(*key, 1): sums for key, sums in spent.items()}
        totals = {key: (+months[key]).total() for key in sorted(months)[-7:]}
        shares, peak = (+months[month]).most_common(), max(1, *totals.values())
        total = sum(cents for _, cents in shares)
        ring = ui.Center(
            ui.Drawing(
                (42, 42), lambda: _ring(shares, total), width=170, height=170, at=(0, 0, 0, 0)
            ),
            ui.Note(f"{month:%B}"),
            ui.Heading(ui.money(total), size=19),
            width=170,
            height=170,
        )
        rows = (
            ui.ListRow(
                name,
                f"{cents / total:.0%} of spending",
                lead=parts.tile(name),
                trail=ui.Text(ui.money(cents), weight=600),
                on_tap=ui.Go(accounts.Search(f"{name} {month:%B}")),
                pad=(8, 0),
            )
            for name, cents in shares
        )
        bars = (_bar(key, cents / peak, key == month) for key, cents in totals.items())
        return ui.Column(
            ui.TopBar("Spending", back=False),
            ui.List(
                ui.Row(bars, align="end"),
                ui.Row(ring, justify="center", pad=(16, 0, 6, 0)),
                rows,
                pad=(0, 16, 12, 16),
            ),
        )


def _bar(month: date, share: float, on: bool) -> ui.Node:
    return ui.Column(
        ui.Column(
            width=26,
            height=4 + round(share * 72),
            radius=(5, 5, 0, 0),
            bg=ui.ACCENT if on else "#c3d3e6",
        ),
        ui.Note(f"{month:%b}", size=12, weight=700 if on else 400),
        selected=on,
        on_tap=ui.Set(month=month),
        align="center",
        justify="end",
        height=100,
        grow=True,
        gap=4,
    )


def _ring(shares: list[tuple[str, int]], total: int) -> str:
    arcs, start = [], 0.0
    for name, cents in shares:
        arcs.append(
            f'<circle cx="21" cy="21" r="18" pathLength="100" stroke="{CATEGORIES[name][1]}" '
            f'stroke-dasharray="{cents / total * 100:.2f} 100" stroke-dashoffset="{-start:.2f}"/>'
        )
        start += cents / total * 100
    return f'<g fill="none" stroke-width="5" transform="rotate(-90 21 21)">{"".join(arcs)}</g>'
