"""Runs, walks and rides."""

from datetime import date

from harness.sdk import World, ui
from harness_apps.fitness import commands
from harness_apps.fitness.catalogue import ACTIVITIES, NO_GEAR, ROUTES, SHOES
from harness_apps.fitness.state import WORKOUTS, Workout
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class Workouts(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        newest = sorted(world[WORKOUTS], key=lambda workout: workout.day, reverse=True)
        rows = ui.Paged(newest, _row, self.shown)
        content = ui.List(rows or ui.Empty("route", "No workouts yet"), gap=8, pad=(0, 14, 88, 14))
        add = ui.Fab("plus", "Log a workout", ui.Go(LogWorkout()))
        return ui.Column(ui.TopBar("WORKOUTS", back=False), ui.Column(content, add, grow=True))


class WorkoutPage(ui.Screen):
    workout_id: str

    def render(self, world: World) -> ui.Node:
        workout = world[WORKOUTS][self.workout_id]
        miles, stops = ROUTES[workout.route]
        figures = {
            "miles": f"{miles}",
            "minutes": f"{workout.minutes}",
            "min per mile": f"{workout.minutes / miles:.1f}",
        }
        delete = ui.Confirm(
            "Delete this workout?",
            "This cannot be undone.",
            "Delete",
            (ui.Back(), ui.Do(commands.delete_workout, workout.id)),
        )
        return ui.Column(
            ui.TopBar(
                workout.route.upper(), ui.IconButton("trash", "Delete workout", ui.Go(delete))
            ),
            ui.List(
                CityMap(
                    [city.locate(stop) for stop in stops],
                    route=True,
                    dark=True,
                    height=260,
                    radius=12,
                ),
                ui.Row(
                    (
                        ui.Center(ui.Heading(v, size=32, color=ui.ACCENT), ui.Note(k), grow=True)
                        for k, v in figures.items()
                    ),
                    pad=(16, 0),
                ),
                ui.ListRow(ui.day_name(workout.day), workout.activity, lead="calendar"),
                ui.ListRow(workout.shoes, "Shoes", lead="footprints"),
                pad=(0, 14),
            ),
            shows=workout,
        )


class LogWorkout(ui.Screen):
    guarded = ("activity", "day", "minutes", "route", "shoes")
    activity: str = "Run"
    day: date | None = None
    minutes: str = ""
    route: str = ""
    shoes: str = NO_GEAR

    def render(self, world: World) -> ui.Node:
        day, typed = self.day or world.today, self.minutes.strip()
        minutes = int(typed) if typed.isdecimal() and len(typed) < 5 else 0
        workout = Workout(
            activity=self.activity, day=day, minutes=minutes, route=self.route, shoes=self.shoes
        )
        rows = (
            (
                "calendar",
                "Date",
                ui.relative_day(day, world.today),
                ui.DatePicker(day, "day", latest=world.today),
            ),
            (
                "route",
                "Route",
                self.route or "Choose",
                ui.Choose("Route", list(ROUTES), self.route, "route"),
            ),
            (
                "footprints",
                "Shoes",
                self.shoes,
                ui.Choose("Shoes", SHOES, self.shoes, "shoes"),
            ),
        )
        return ui.Column(
            ui.TopBar("LOG A WORKOUT"),
            ui.List(
                ui.Segments(ACTIVITIES, self.activity, "activity", margin=(0, 0, 8, 0)),
                (ui.LinkRow(name, value, lead=icon, to=to) for icon, name, value, to in rows),
                ui.Input("Minutes", self.minutes, "minutes", hint="How long it took", numeric=True),
                pad=(0, 14, 14, 14),
            ),
            ui.BottomBar(
                ui.Button(
                    "Save workout",
                    (ui.Do(commands.log_workout, workout), ui.Back(), ui.Toast("Workout saved")),
                )
            ),
        )


def _row(workout: Workout) -> ui.Node:
    return ui.Row(
        ui.Center(
            ui.Icon(ACTIVITIES[workout.activity], color=ui.ACCENT),
            width=44,
            height=44,
            radius=22,
            bg=ui.TINT,
        ),
        ui.Column(
            ui.Text(f"{workout.activity} · {workout.route}", weight=700),
            ui.Note(
                f"{ui.day_name(workout.day)} · {ui.duration(workout.minutes)} · {workout.shoes}"
            ),
            grow=True,
        ),
        on_tap=ui.Go(WorkoutPage(workout.id)),
        shows=workout,
        gap=12,
        pad=12,
        radius=10,
        bg=ui.SURFACE,
    )
