"""Runs, walks and rides."""

from datetime import date

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    SURFACE,
    TINT,
    Back,
    BottomBar,
    Button,
    Center,
    Chevron,
    Choose,
    Column,
    Confirm,
    DatePicker,
    Do,
    Empty,
    Fab,
    Go,
    Heading,
    Icon,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Segments,
    Set,
    Text,
    Toast,
    TopBar,
    day_name,
    duration,
    relative_day,
)
from harness_apps.fitness import commands
from harness_apps.fitness.catalogue import ACTIVITIES, NO_GEAR, ROUTES, SHOES
from harness_apps.fitness.screens import parts
from harness_apps.fitness.state import WORKOUTS, Workout
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class Workouts(Screen):
    def render(self, world: World) -> Node:
        rows = [
            _row(w) for w in sorted(world[WORKOUTS], key=lambda workout: workout.day, reverse=True)
        ]
        content = List(rows or Empty("route", "No workouts yet"), gap=8, pad=(0, 14, 88, 14))
        add = Fab("plus", "Log a workout", Go(LogWorkout()))
        return Column(
            TopBar("WORKOUTS", back=False), Column(content, add, grow=True), parts.tabs(self)
        )


class WorkoutPage(Screen):
    workout_id: str

    def render(self, world: World) -> Node:
        workout = world[WORKOUTS][self.workout_id]
        miles, stops = ROUTES[workout.route]
        figures = {
            "miles": f"{miles}",
            "minutes": f"{workout.minutes}",
            "min per mile": f"{workout.minutes / miles:.1f}",
        }
        delete = Confirm(
            "Delete this workout?",
            "This cannot be undone.",
            "Delete",
            (Back(), Do(commands.delete_workout, workout.id)),
        )
        return Column(
            TopBar(workout.route.upper(), IconButton("trash", "Delete workout", Go(delete))),
            List(
                CityMap(
                    [city.locate(stop) for stop in stops],
                    route=True,
                    dark=True,
                    height=260,
                    radius=12,
                ),
                Row(
                    (
                        Center(Heading(v, size=32, color=ACCENT), Note(k), grow=True)
                        for k, v in figures.items()
                    ),
                    pad=(16, 0),
                ),
                ListRow(day_name(workout.day), workout.activity, lead="calendar"),
                ListRow(workout.shoes, "Shoes", lead="footprints"),
                pad=(0, 14),
            ),
            shows=workout,
        )


class LogWorkout(Screen):
    activity: str = "Run"
    day: date | None = None
    minutes: str = ""
    route: str = ""
    shoes: str = NO_GEAR

    def render(self, world: World) -> Node:
        day, typed = self.day or world.today, self.minutes.strip()
        minutes = int(typed) if typed.isdecimal() and len(typed) < 5 else 0
        workout = Workout(
            activity=self.activity, day=day, minutes=minutes, route=self.route, shoes=self.shoes
        )
        rows = (
            (
                "calendar",
                "Date",
                relative_day(day, world.today),
                DatePicker(day, lambda d: Set(day=d), latest=world.today),
            ),
            (
                "route",
                "Route",
                self.route or "Choose",
                Choose("Route", list(ROUTES), self.route, lambda r: Set(route=r)),
            ),
            (
                "footprints",
                "Shoes",
                self.shoes,
                Choose("Shoes", SHOES, self.shoes, lambda s: Set(shoes=s)),
            ),
        )
        return Column(
            TopBar("LOG A WORKOUT"),
            List(
                Segments(ACTIVITIES, self.activity, "activity", margin=(0, 0, 8, 0)),
                (
                    ListRow(name, value, lead=icon, trail=Chevron(), on_tap=Go(to))
                    for icon, name, value, to in rows
                ),
                Input("Minutes", self.minutes, "minutes", hint="How long it took", numeric=True),
                pad=(0, 14, 14, 14),
            ),
            BottomBar(
                Button(
                    "Save workout",
                    (Do(commands.log_workout, workout), Back(), Toast("Workout saved")),
                )
            ),
        )


def _row(workout: Workout) -> Node:
    return Row(
        Center(
            Icon(ACTIVITIES[workout.activity], color=ACCENT),
            width=44,
            height=44,
            radius=22,
            bg=TINT,
        ),
        Column(
            Text(f"{workout.activity} · {workout.route}", weight=700),
            Note(f"{day_name(workout.day)} · {duration(workout.minutes)} · {workout.shoes}"),
            grow=True,
        ),
        on_tap=Go(WorkoutPage(workout.id)),
        shows=workout,
        gap=12,
        pad=12,
        radius=10,
        bg=SURFACE,
    )
