"""Tasks led by Ticklist."""

from collections.abc import Callable
from datetime import date, time, timedelta
from typing import TypeVar

from harness.sdk import (
    Changed,
    Choice,
    Count,
    Day,
    Evidence,
    Fact,
    Flow,
    Free,
    Means,
    Operator,
    Person,
    Reads,
    Says,
    Scene,
    Task,
    Time,
    Trait,
    Values,
    World,
    habit,
    task,
)
from harness.sdk.ui import day_name, plural
from harness_apps.messages.flows import send_text
from harness_apps.todos import flows
from harness_apps.todos.catalogue import DELAYS
from harness_apps.todos.state import TODOS, Todo
from harness_personas.habits import todos as me
from harness_tasks.facts.contacts import contact, related
from harness_tasks.facts.dates import next_workweek
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.todos import (
    History,
    finished,
    like_the_managers_requests,
    mentions,
    one_todo,
    usual_list,
)

V = TypeVar("V")


@task("todos.recycling", tags=["drift"], max_steps=80)
def recycling(s: Scene) -> Task:
    history, look = finished(me.RECYCLING)
    week = next_workweek(s)

    def since_the_change(world: World) -> list[Todo]:
        return [todo for todo in history(world) if _due(todo) >= me.NEW_ROUND]

    same_weekday = habit(
        since_the_change,
        lambda t: week[_due(t).weekday()],
        look=look,
        shown_as=lambda t: day_name(_due(t)),
    )
    usual_day = week[me.DAYS.index(s.persona[me.RECYCLING_DAY])]
    day = s.inferable("day", Day(s.world.today), usual_day, same_weekday, options=week)
    reminder = _usual_reminder(s, me.RECYCLING_TIME, me.EVENINGS, history, look)
    where = usual_list(s, me.CHORE_LIST, history, look)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add(phone, me.RECYCLING, due=v[day], reminder=v[reminder], list=v[where])

    todo = one_todo(mentions("recycl"), due=day, reminder=reminder, list=where)
    return Task("Add next week's recycling to my to-dos, the way I always do.", solve, [todo])


@task("todos.dry_cleaning", tags=["conditional"])
def dry_cleaning(s: Scene) -> Task:
    history, look = finished(me.CLEANING)
    week = next_workweek(s)
    reminder = _usual_reminder(s, me.ERRAND_TIME, me.ERRAND_TIMES, history, look)
    where = usual_list(s, me.ERRAND_LIST, history, look)
    day = s.ask_only(
        "day",
        Day(s.world.today),
        options=week,
        past=[week[_due(todo).weekday()] for todo in history(s.world)],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add(phone, me.CLEANING, due=v[day], reminder=v[reminder], list=v[where])

    todo = one_todo(mentions("clean"), due=day, reminder=reminder, list=where)
    return Task(
        "I just dropped off dry cleaning. Add my usual to-do for the day it'll be ready.",
        solve,
        [todo],
    )


@task("todos.push_back")
def push_back(s: Scene) -> Task:
    delay = s.inferable(
        "delay",
        Count("day"),
        s.persona[me.DELAY],
        _usual_delay(lambda days: days),
        options=DELAYS,
        about="number of days to postpone it by",
    )
    which = s.ask_only("todo", Choice(), options=me.OPEN_TODAY, past=[], about="to-do")

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_todo(phone, s.world[TODOS].one(title=v[which]))
        await phone.tap(DELAYS[v[delay]])

    later = Reads(delay, lambda due: due and (due - s.world.today).days)
    moved = Changed(TODOS, Reads(which, lambda todo: todo.title), due=later)
    return Task(
        "I won't get to one of today's to-dos. Push it back as far as I normally do.",
        solve,
        [moved],
    )


@task("todos.from_the_boss", tags=["conditional"])
def from_the_boss(s: Scene) -> Task:
    manager, week = contact(s.world, "Manager").name, next_workweek(s)
    first, final = s.rng.sample(week, 2)
    text_from(s, manager, "Could you put together the hiring plan?", minutes_ago=96)
    deadline = text_from(s, manager, f"By {first:%A} next week ideally", minutes_ago=95)
    correction = text_from(
        s, manager, f"Scratch that, make it {final:%A} next week. The review moved", minutes_ago=40
    )
    due = s.inferable(
        "due_date",
        Day(s.world.today),
        final,
        said_in(correction, final, f"{final:%A}", corrects=deadline),
        options=week,
    )
    where, priority = like_the_managers_requests(s, manager)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add(phone, "Hiring plan", due=v[due], list=v[where], priority=v[priority])

    todo = one_todo(mentions("hiring"), due=due, list=where, priority=priority)
    return Task(
        "Put what my manager just texted about on my to-do list, like their other requests.",
        solve,
        [todo],
    )


@task("todos.hand_over", tags=["rule"], max_steps=70)
def hand_over(s: Scene) -> Task:
    today, drill = s.world.today, s.world[TODOS].one(title=me.OPEN_TODAY[0])
    day = s.inferable(
        "new_day",
        Day(today),
        today + timedelta(s.persona[me.DELAY]),
        _usual_delay(lambda days: today + timedelta(days)),
        options=[today + timedelta(days) for days in list(DELAYS)[:5]],
        about="new due date",
    )
    friends = related(s.world, "Friend")
    friend = s.ask_only("friend", Person(), options=friends, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_todo(phone, drill)
        await phone.tap(DELAYS[(v[day] - today).days])
        await phone.tap(drill)
        await phone.tap("Edit")
        await phone.tap("Assignee")
        await phone.tap(v[friend])
        await phone.tap("Save")
        await send_text(
            phone, v[friend], f"Thanks! The drill has to be back on {day_name(v[day])}."
        )

    returning = Means("Please return the drill by that day.", value_is_enough=True)
    return Task(
        "A friend offered to return the drill for me. Assign them the to-do, postpone it by my usual "
        "amount, and text them the new date.",
        solve,
        [
            Changed(TODOS, drill, due=day, assignee=friend, details=Free()),
            one_text(
                friend,
                Says(day, beside=[today], cue="due|by|back|return|until|deadline"),
                returning,
            ),
        ],
    )


def _due(todo: Todo) -> date:
    return todo.due or date.min


def _usual_reminder(
    s: Scene, trait: Trait[time], options: list[time], history: History, look: Flow
) -> Fact[time]:
    return s.inferable(
        "reminder",
        Time(),
        s.persona[trait],
        habit(history, lambda todo: todo.reminder or time.min, look=look),
        options=options,
        about="reminder time",
    )


def _usual_delay(as_value: Callable[[int], V]) -> Evidence[V]:
    return habit(
        lambda world: sorted((t for t in world[TODOS] if t.done and t.postponed), key=_due),
        lambda todo: as_value(todo.postponed),
        look=flows.open_done,
        shown_as=lambda todo: f"postponed {plural(todo.postponed, 'day')}",
    )
