"""Vaccination appointments."""

from datetime import date, datetime, time, timedelta

from harness.sdk import World, ui
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import VACCINE_TIMES, VACCINES
from harness_apps.pharmacy.screens import parts
from harness_apps.pharmacy.state import APPOINTMENTS, Appointment


class Vaccines(ui.Screen):
    def render(self, world: World) -> ui.Node:
        visits = [
            self._visit(world, visit)
            for visit in sorted(world[APPOINTMENTS], key=lambda visit: visit.start, reverse=True)
        ]
        offers = (
            ui.ListRow(
                name,
                note,
                lead="syringe",
                trail=ui.Button(
                    "Book", ui.Go(BookVaccine(name)), look="tonal", label=f"Book {name}", height=36
                ),
                pad=(3, 0),
            )
            for name, note in VACCINES.items()
        )
        return ui.Column(
            ui.TopBar("Vaccines"),
            ui.List(
                visits,
                parts.panel(ui.Heading("No cost with insurance", size=17), offers),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _visit(self, world: World, visit: Appointment) -> ui.Node:
        status = (
            "Canceled" if visit.cancelled else "Upcoming" if visit.start > world.now else "Given"
        )
        cancel = ui.Confirm(
            "Cancel this appointment?",
            "You can book again at any time.",
            "Yes, cancel",
            ui.Do(commands.cancel_vaccine, visit.id),
            dismiss="Keep it",
        )
        return parts.panel(
            ui.Row(ui.Heading(visit.vaccine, size=17, grow=True), ui.Badge(status)),
            ui.Note(f"{ui.day_and_time(visit.start, world.today)} · {visit.branch}"),
            status == "Upcoming"
            and ui.Button("Cancel appointment", ui.Go(cancel), look="outline", height=38),
            shows=visit,
        )


class BookVaccine(ui.Screen):
    vaccine: str
    branch: str = ""
    day: date | None = None
    at: time | None = None

    def render(self, world: World) -> ui.Node:
        days = [world.today + timedelta(ahead) for ahead in range(1, 15)]
        start = datetime.combine(self.day, self.at) if self.day and self.at else None
        book = (
            ui.Do(commands.book_vaccine, self.vaccine, self.branch, start),
            ui.Back(),
            ui.Toast("Appointment booked"),
        )
        return ui.Column(
            ui.TopBar(self.vaccine),
            ui.List(
                parts.step(1, "Where", parts.branch_row(self.branch)),
                parts.step(2, "Day", ui.Carousel(map(self._day, days), key="Days", gap=6)),
                parts.step(
                    3,
                    "Time",
                    ui.Grid(3, ui.Chips(VACCINE_TIMES, self.at, "at", ui.clock_time, pad=0), gap=6),
                ),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            ui.BottomBar(
                bool(self.branch and start) and ui.Obstacle(world, book[0]),
                ui.Button("Book appointment", book),
            ),
        )

    def _day(self, day: date) -> ui.Node:
        on, closed = day == self.day, day.weekday() == 6
        return ui.Center(
            ui.Text(f"{day:%a}", size=12),
            ui.Heading(str(day.day)),
            label=ui.day_name(day),
            on_tap=ui.Set(day=day),
            selected=on,
            disabled=closed,
            width=48,
            height=62,
            radius=24,
            bg=ui.ACCENT if on else "" if closed else ui.SURFACE,
            color=ui.ON_ACCENT if on else ui.MUTED if closed else ui.INK,
        )
