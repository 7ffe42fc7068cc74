"""The Pour Card and its top-ups."""

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import POUR_CARD, RELOADS
from harness_apps.coffee.screens import parts
from harness_apps.coffee.state import TOP_UPS
from harness_apps.shared.account import cards


class Wallet(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                ui.day_name(added.at),
                added.card,
                lead="circle-plus",
                trail=ui.Text(ui.money(added.cents), weight=600),
                shows=added,
                pad=(8, 0),
            )
            for added in sorted(world[TOP_UPS], key=lambda added: added.at, reverse=True)[
                : self.shown
            ]
        ]
        rings = "".join(
            f'<circle cx="290" cy="40" r="{r}" fill="#ffffff12"/>' for r in (50, 90, 130)
        )
        card = ui.Column(
            ui.Drawing((328, 170), lambda: rings, at=(0, 0, 0, 0)),
            ui.Row(
                ui.Heading("Daily Pour", grow=True), ui.Icon("coffee", size=28, color=parts.GOLD)
            ),
            ui.Spacer(),
            ui.Text("Balance", size=13),
            ui.Heading(ui.money(commands.balance(world)), size=34),
            height=170,
            pad=18,
            radius=22,
            bg=ui.ACCENT,
            color=parts.CREAM,
            clip=True,
        )
        return ui.Column(
            ui.TopBar(POUR_CARD, back=False),
            ui.List(
                card,
                ui.Button("Add money", ui.Go(TopUp()), icon="plus"),
                ui.Heading("Top-ups", size=17),
                ui.Column(rows or ui.Note("None yet.")),
                ui.ShowMore(len(world[TOP_UPS]), self.shown, ui.PAGE),
                pad=(0, 16),
                gap=14,
            ),
        )


class TopUp(ui.Screen):
    overlay = True
    cents: int = RELOADS[0]
    card: str = ""

    def render(self, world: World) -> ui.Node:
        card = self.card or cards(world)[0]
        pay = (
            ui.Do(commands.top_up, self.cents, card),
            ui.Back(),
            ui.Toast(f"{ui.short_money(self.cents)} added"),
        )
        return ui.Sheet(
            "Add money",
            ui.Grid(
                4,
                ui.Chips(RELOADS, self.cents, "cents", ui.short_money, radius=10),
                gap=8,
                pad=(4, 0, 8, 0),
            ),
            (ui.Option(label, ui.Set(card=label), label == card) for label in cards(world)),
            footer=ui.Button("Top up", pay, detail=ui.money(self.cents)),
        )
