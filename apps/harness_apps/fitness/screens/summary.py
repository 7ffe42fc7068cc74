"""The week at a glance, and the goal."""

import math
from collections import Counter
from datetime import date, timedelta

from harness.sdk import World, ui
from harness_apps.fitness import commands
from harness_apps.fitness.catalogue import CLASSES, GOAL_STEP
from harness_apps.fitness.screens import classes, parts, workouts
from harness_apps.fitness.state import GOALS, RESERVATIONS, WORKOUTS


class Summary(ui.Screen):
    def render(self, world: World) -> ui.Node:
        monday = world.today - timedelta(world.today.weekday())
        weeks = [monday - timedelta(weeks=back) for back in range(7, -1, -1)]
        active, goal = _minutes_by_week(world), commands.weekly_goal(world)
        tallest = max(*(active[week] for week in weeks), 1)
        bars = (
            ui.Center(
                ui.Note(str(active[week]), size=11),
                ui.Column(
                    width=22,
                    height=3 + 80 * active[week] // tallest,
                    radius=3,
                    bg=ui.ACCENT if week == monday else "#4d7c0f",
                ),
                ui.Note(f"{week.month}/{week.day}", size=10.5),
                gap=4,
                grow=True,
            )
            for week in weeks
        )
        ahead = [
            held for held in world[RESERVATIONS].where(cancelled=False) if held.start > world.now
        ]
        return ui.Column(
            ui.TopBar("THIS WEEK", back=False),
            ui.List(
                ui.Row(
                    _ring(active[monday] / goal),
                    self._goal(active[monday], goal),
                    gap=18,
                    pad=16,
                    radius=12,
                    bg=ui.SURFACE,
                ),
                parts.title("Active minutes"),
                ui.Row(bars, align="end", pad=12, radius=12, bg=ui.SURFACE),
                parts.title("Coming up"),
                ui.Column(
                    [classes.reservation_row(world, held) for held in ahead]
                    or ui.Note("No classes booked."),
                    gap=8,
                ),
                ui.Button(
                    "Log a workout", ui.Go(workouts.LogWorkout()), icon="plus", margin=(16, 0)
                ),
                pad=(0, 14),
            ),
        )

    def _goal(self, done: int, goal: int) -> ui.Node:
        return ui.Column(
            ui.Heading(f"{done} MIN", size=32),
            ui.Note(f"of your {goal}-minute goal"),
            ui.Button(
                "Change goal", ui.Go(GoalPage()), look="tonal", height=38, margin=(8, 0, 0, 0)
            ),
            grow=True,
        )


class GoalPage(ui.Screen):
    change: int = 0

    def render(self, world: World) -> ui.Node:
        goal = commands.weekly_goal(world) + self.change
        dial = ui.Row(
            ui.IconButton(
                "minus",
                "Lower goal",
                ui.Set(change=self.change - GOAL_STEP),
                disabled=goal <= 30,
                bg=ui.LINE,
            ),
            ui.Center(ui.Heading(str(goal), size=60, color=ui.ACCENT), ui.Note("minutes a week")),
            ui.IconButton("plus", "Raise goal", ui.Set(change=self.change + GOAL_STEP), bg=ui.LINE),
            justify="between",
            pad=(20, 28),
            radius=12,
            bg=ui.SURFACE,
        )
        earlier = (
            ui.ListRow(
                f"{g.minutes} minutes",
                ui.day_name(g.set_on),
                trail=ui.Text(f"{g.raised_by:+} min", color=ui.ACCENT),
                shows=g,
                pad=(7, 0),
            )
            for g in reversed(list(world[GOALS]))
        )
        save = (
            ui.Do(commands.change_goal, self.change),
            ui.Back(),
            ui.Toast(f"Goal set on {ui.short_date(world.today)}"),
        )
        return ui.Column(
            ui.TopBar("WEEKLY GOAL"),
            ui.List(dial, parts.title("Earlier goals"), earlier, pad=(0, 14)),
            ui.BottomBar(ui.Button("Save goal", save)),
        )


def _minutes_by_week(world: World) -> Counter[date]:
    done = [(workout.day, workout.minutes) for workout in world[WORKOUTS]]
    attended = (
        held for held in world[RESERVATIONS].where(cancelled=False) if held.start < world.now
    )
    totals = Counter[date]()
    for day, minutes in (
        *done,
        *((held.start.date(), CLASSES[held.kind].minutes) for held in attended),
    ):
        totals[day - timedelta(day.weekday())] += minutes
    return totals


def _ring(share: float) -> ui.Node:
    shapes = (
        f'<g fill="none" stroke-width="13"><circle cx="55" cy="55" r="47" stroke="{ui.LINE}"/>'
        f'<circle cx="55" cy="55" r="47" stroke="{ui.ACCENT}" stroke-linecap="round" '
        f'stroke-dasharray="{math.tau * 47 * min(share, 1):.1f} 999" transform="rotate(-90 55 55)"/></g>'
    )
    ring = ui.Drawing((110, 110), lambda: shapes, at=(0, 0, 0, 0))
    return ui.Center(ring, ui.Text(f"{share:.0%}", size=20, weight=700), width=110, height=110)
