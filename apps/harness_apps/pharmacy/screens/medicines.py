"""What can be ordered: prescriptions and the shelf."""

from harness.sdk import World, ui
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import (
    MEDICINES,
    SECTIONS,
    SHELF,
    SUPPLIES,
    Remedy,
)
from harness_apps.pharmacy.screens import orders, parts
from harness_apps.pharmacy.state import PRESCRIPTIONS, Prescription


class Prescriptions(ui.Screen):
    def render(self, world: World) -> ui.Node:
        scripts = sorted(world[PRESCRIPTIONS], key=lambda script: script.medicine)
        return ui.Column(
            ui.TopBar("Prescriptions"),
            ui.List(
                [self._card(world, script) for script in scripts]
                or ui.Empty("pill", "None on file"),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _card(self, world: World, script: Prescription) -> ui.Node:
        left, name = commands.refills_left(world, script), script.medicine
        meter = ui.Row(
            (
                ui.Column(width=14, height=7, radius=4, bg=ui.ACCENT if n < left else ui.LINE)
                for n in range(script.refills)
            ),
            gap=3,
        )
        return parts.panel(
            ui.ListRow(
                name, f"{MEDICINES[name]} · {script.doctor}", lead=parts.bottle(name), pad=0
            ),
            ui.Row(
                ui.Column(ui.Note(f"{ui.plural(left, 'refill')} left"), meter, grow=True, gap=4),
                ui.Button(
                    "Refill",
                    ui.Go(orders.OrderForm(name, SUPPLIES[0])),
                    label=f"Refill {name}",
                    height=38,
                    disabled=left < 1,
                ),
            ),
            shows=script,
        )


class Shelf(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        shelves = {
            name: [
                r
                for r in SHELF.values()
                if r.section == name and ui.found(self.query, r.name, name)
            ]
            for name in SECTIONS
        }
        panels = [
            parts.panel(
                ui.Row(ui.Emoji(SECTIONS[name], size=22), ui.Heading(name, size=17), gap=8),
                (self._row(world, remedy) for remedy in remedies),
            )
            for name, remedies in shelves.items()
            if remedies
        ]
        return ui.Column(
            ui.TopBar("Over the counter"),
            ui.SearchField("Search the shelf", self.query, margin=(0, 14, 10, 14)),
            ui.List(
                panels or ui.Empty("search-x", "Nothing found"),
                key=self.query,
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _row(self, world: World, remedy: Remedy) -> ui.Node:
        out = commands.is_out(world, remedy.name)
        trail = (
            ui.Note("Out of stock", color=ui.DANGER)
            if out
            else ui.Text(ui.money(remedy.cents), weight=600)
        )
        return ui.ListRow(
            remedy.name,
            remedy.pack,
            lead=parts.bottle(remedy.name),
            trail=trail,
            on_tap=ui.Go(orders.OrderForm(remedy.name)),
            pad=0,
            gap=10,
        )
