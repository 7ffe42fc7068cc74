"""The balance, one's own activity, and cashing out."""

from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.pay import commands
from harness_apps.pay.catalogue import SPEEDS
from harness_apps.pay.screens import feed
from harness_apps.pay.state import CASH_OUTS, PAYMENTS, REQUESTS, CashOut, Paid, Request
from harness_apps.shared.account import cards
from harness_apps.shared.amounts import parse_cents

Activity = Paid | Request | CashOut


class Wallet(ui.Screen):
    kept = ("query",)
    query: str = ""
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        everything: list[Activity] = [*world[PAYMENTS], *world[REQUESTS], *world[CASH_OUTS]]
        newest = sorted(everything, key=lambda item: item.at)[::-1]
        if self.query:
            newest = [item for item in newest if ui.found(self.query, *_describe(item))]
        rows = ui.Paged(newest, _row, self.shown)
        head = ui.Row(
            ui.Column(
                ui.Text("Splitsy balance", size=13),
                ui.Text(ui.money(commands.balance(world)), size=28, weight=900),
                grow=True,
            ),
            ui.Button(
                "Cash out", ui.Go(CashOutForm()), bg=ui.BACKGROUND, color=ui.ACCENT, weight=800
            ),
            margin=(10, 16),
            pad=16,
            radius=24,
            bg=ui.ACCENT,
            color=ui.ON_ACCENT,
        )
        return ui.Column(
            head,
            ui.SearchField("Search activity", self.query, margin=(0, 16, 4, 16)),
            ui.List(rows or ui.Empty("search-x", "No activity"), key=self.query, pad=(0, 16)),
        )


class CashOutForm(ui.Screen):
    amount: str = ""
    speed: str = "Standard"

    def render(self, world: World) -> ui.Node:
        speeds = (
            ui.Option(
                name,
                ui.Set(speed=name),
                name == self.speed,
                note=arrives,
                detail=f"{ui.money(fee)} fee" if fee else "Free",
            )
            for name, (arrives, fee) in SPEEDS.items()
        )
        return ui.Column(
            ui.TopBar("Cash out"),
            ui.List(
                ui.Art("🏦", 265, height=92, radius=20),
                ui.Input(
                    "Amount",
                    self.amount,
                    "amount",
                    hint=f"Up to {ui.money(commands.balance(world))}",
                    numeric=True,
                ),
                ui.Column(speeds),
                ui.Note(
                    f"Goes to the checking account behind {cards(world)[0]}. Fees come out of your balance."
                ),
                pad=(0, 16, 12, 16),
                gap=12,
            ),
            ui.BottomBar(
                bool(self.amount) and ui.Obstacle(world, ui.Do(self._cash_out)),
                ui.Button(
                    "Transfer to bank", (ui.Do(self._cash_out), ui.Back(), ui.Toast("On its way"))
                ),
            ),
        )

    def _cash_out(self, world: World) -> None:
        commands.cash_out(world, parse_cents(self.amount), self.speed)


@lru_cache(maxsize=1024)
def _describe(item: Activity) -> tuple[str, str, str, str]:
    """Its title, note, details and amount."""
    if isinstance(item, Paid):
        return (
            f"You paid {item.to}",
            item.note,
            f"{item.audience} · {item.source}",
            f"−{ui.money(item.cents)}",
        )
    if isinstance(item, CashOut):
        return "Cash-out", "To your bank", item.speed, f"−{ui.money(item.cents)}"
    status = "Canceled" if item.cancelled else "Paid" if item.settled else "Pending"
    amount = ui.money(item.each) + " each" * (len(item.people) > 1)
    return f"You asked {commands.names(item)}", item.note, f"{item.audience} · {status}", amount


@lru_cache(maxsize=1024)
def _row(item: Activity) -> ui.Node:
    title, note, details, amount = _describe(item)
    return ui.Row(
        feed.sticker(note, 42),
        ui.Column(
            ui.Text(title, size=14.5, weight=700),
            ui.Text(note, size=14),
            ui.Note(f"{ui.short_date(item.at)} · {details}", size=12.5),
            grow=True,
        ),
        ui.Text(
            amount,
            size=14,
            weight=800,
            color=ui.SUCCESS if isinstance(item, Request) and item.settled else "",
        ),
        shows=item,
        align="start",
        pad=(9, 0),
        gap=10,
    )
