"""Vaccination appointments."""

from datetime import date, datetime, time, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    MUTED,
    ON_ACCENT,
    SURFACE,
    Back,
    Badge,
    BottomBar,
    Button,
    Carousel,
    Center,
    Chips,
    Column,
    Confirm,
    Do,
    Go,
    Grid,
    Heading,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Text,
    Toast,
    TopBar,
    clock_time,
    day_and_time,
    day_name,
)
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import VACCINE_TIMES, VACCINES
from harness_apps.pharmacy.screens import parts
from harness_apps.pharmacy.state import APPOINTMENTS, Appointment


class Vaccines(Screen):
    def render(self, world: World) -> Node:
        visits = [
            self._visit(world, visit)
            for visit in sorted(world[APPOINTMENTS], key=lambda visit: visit.start, reverse=True)
        ]
        offers = (
            ListRow(
                name,
                note,
                lead="syringe",
                trail=Button(
                    "Book", Go(BookVaccine(name)), look="tonal", label=f"Book {name}", height=36
                ),
                pad=(3, 0),
            )
            for name, note in VACCINES.items()
        )
        return Column(
            TopBar("Vaccines"),
            List(
                visits,
                parts.panel(Heading("No cost with insurance", size=17), offers),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _visit(self, world: World, visit: Appointment) -> Node:
        status = (
            "Canceled" if visit.cancelled else "Upcoming" if visit.start > world.now else "Given"
        )
        cancel = Confirm(
            "Cancel this appointment?",
            "You can book again at any time.",
            "Yes, cancel",
            Do(commands.cancel_vaccine, visit.id),
            refusal="Keep it",
        )
        return parts.panel(
            Row(Heading(visit.vaccine, size=17, grow=True), Badge(status)),
            Note(f"{day_and_time(visit.start, world.today)} · {visit.branch}"),
            status == "Upcoming"
            and Button("Cancel appointment", Go(cancel), look="outline", height=38),
            shows=visit,
        )


class BookVaccine(Screen):
    vaccine: str
    branch: str = ""
    day: date | None = None
    at: time | None = None

    def render(self, world: World) -> Node:
        days = [world.today + timedelta(ahead) for ahead in range(1, 15)]
        start = datetime.combine(self.day, self.at) if self.day and self.at else None
        book = (
            Do(commands.book_vaccine, self.vaccine, self.branch, start),
            Back(),
            Toast("Appointment booked"),
        )
        return Column(
            TopBar(self.vaccine),
            List(
                parts.step(1, "Where", parts.branch_row(self.branch)),
                parts.step(2, "Day", Carousel(map(self._day, days), key="Days", gap=6)),
                parts.step(
                    3,
                    "Time",
                    Grid(3, Chips(VACCINE_TIMES, self.at, "at", clock_time, pad=0), gap=6),
                ),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            BottomBar(Button("Book appointment", book)),
        )

    def _day(self, day: date) -> Node:
        on, closed = day == self.day, day.weekday() == 6
        return Center(
            Text(f"{day:%a}", size=12),
            Heading(str(day.day)),
            label=day_name(day),
            on_tap=Set(day=day),
            selected=on,
            disabled=closed,
            width=48,
            height=62,
            radius=24,
            bg=ACCENT if on else "" if closed else SURFACE,
            color=ON_ACCENT if on else MUTED if closed else INK,
        )
