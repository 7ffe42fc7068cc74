"""The week at a glance, and the goal."""

import math
from collections import Counter
from datetime import date, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    SURFACE,
    Back,
    BottomBar,
    Button,
    Center,
    Column,
    Do,
    Drawing,
    Go,
    Heading,
    IconButton,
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
    day_name,
    short_date,
)
from harness_apps.fitness import commands
from harness_apps.fitness.catalogue import CLASSES, GOAL_STEP
from harness_apps.fitness.screens import parts, workouts
from harness_apps.fitness.state import GOALS, RESERVATIONS, WORKOUTS


class Summary(Screen):
    def render(self, world: World) -> Node:
        monday = world.today - timedelta(world.today.weekday())
        weeks = [monday - timedelta(weeks=back) for back in range(7, -1, -1)]
        active, goal = _minutes_by_week(world), commands.weekly_goal(world)
        tallest = max(*(active[week] for week in weeks), 1)
        bars = (
            Center(
                Note(str(active[week]), size=11),
                Column(
                    width=22,
                    height=3 + 80 * active[week] // tallest,
                    radius=3,
                    bg=ACCENT if week == monday else "#4d7c0f",
                ),
                Note(f"{week.month}/{week.day}", size=10.5),
                gap=4,
                grow=True,
            )
            for week in weeks
        )
        ahead = [
            held for held in world[RESERVATIONS].where(cancelled=False) if held.start > world.now
        ]
        return Column(
            TopBar("THIS WEEK", back=False),
            List(
                Row(
                    _ring(active[monday] / goal),
                    self._goal(active[monday], goal),
                    gap=18,
                    pad=16,
                    radius=12,
                    bg=SURFACE,
                ),
                parts.title("Active minutes"),
                Row(bars, align="end", pad=12, radius=12, bg=SURFACE),
                parts.title("Coming up"),
                Column(
                    [parts.reservation_row(world, held) for held in ahead]
                    or Note("No classes booked."),
                    gap=8,
                ),
                Button("Log a workout", Go(workouts.LogWorkout()), icon="plus", margin=(16, 0)),
                pad=(0, 14),
            ),
            parts.tabs(self),
        )

    def _goal(self, done: int, goal: int) -> Node:
        return Column(
            Heading(f"{done} MIN", size=32),
            Note(f"of your {goal}-minute goal"),
            Button("Change goal", Go(GoalPage()), look="tonal", height=38, margin=(8, 0, 0, 0)),
            grow=True,
        )


class GoalPage(Screen):
    change: int = 0

    def render(self, world: World) -> Node:
        goal = commands.weekly_goal(world) + self.change
        dial = Row(
            IconButton(
                "minus",
                "Lower goal",
                Set(change=self.change - GOAL_STEP),
                disabled=goal <= 30,
                bg=LINE,
            ),
            Center(Heading(str(goal), size=60, color=ACCENT), Note("minutes a week")),
            IconButton("plus", "Raise goal", Set(change=self.change + GOAL_STEP), bg=LINE),
            justify="between",
            pad=(20, 28),
            radius=12,
            bg=SURFACE,
        )
        earlier = (
            ListRow(
                f"{g.minutes} minutes",
                day_name(g.set_on),
                trail=Text(f"{g.raised_by:+} min", color=ACCENT),
                shows=g,
                pad=(7, 0),
            )
            for g in reversed(list(world[GOALS]))
        )
        save = (
            Do(commands.change_goal, self.change),
            Back(),
            Toast(f"Goal set on {short_date(world.today)}"),
        )
        return Column(
            TopBar("WEEKLY GOAL"),
            List(dial, parts.title("Earlier goals"), earlier, pad=(0, 14)),
            BottomBar(Button("Save goal", save)),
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


def _ring(share: float) -> Node:
    shapes = (
        f'<g fill="none" stroke-width="13"><circle cx="55" cy="55" r="47" stroke="{LINE}"/>'
        f'<circle cx="55" cy="55" r="47" stroke="{ACCENT}" stroke-linecap="round" '
        f'stroke-dasharray="{math.tau * 47 * min(share, 1):.1f} 999" transform="rotate(-90 55 55)"/></g>'
    )
    ring = Drawing((110, 110), lambda: shapes, at=(0, 0, 0, 0))
    return Center(ring, Text(f"{share:.0%}", size=20, weight=700), width=110, height=110)
