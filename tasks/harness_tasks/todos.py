"""Tasks led by Ticklist."""

from datetime import date, time, timedelta

from harness.sdk import (
    Changed,
    Choice,
    Count,
    Day,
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
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.todos import (
    finished,
    like_the_managers_requests,
    mentions,
    one_todo,
    usual_list,
)


@task("todos.recycling", tags=["drift"], max_steps=80)
def recycling(s: Scene) -> Task:
    _, look = finished(me.RECYCLING)
    week = next_workweek(s)

    day = preference(
        s,
        "day",
        Day(s.world.today),
        me.RECYCLING_DAY,
        to=lambda name: week[me.DAYS.index(name)],
        look=look,
        shown_as=lambda t: day_name(_due(t)),
        options=week,
    )
    reminder = _usual_reminder(s, me.RECYCLING_TIME, me.EVENINGS, look)
    where = usual_list(s, me.CHORE_LIST, look)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add(phone, me.RECYCLING, due=v[day], reminder=v[reminder], list=v[where])

    todo = one_todo(mentions("recycl"), due=day, reminder=reminder, list=where)
    return Task("Add next week's recycling to my to-dos, the way I always do.", solve, [todo])


@task("todos.dry_cleaning", tags=["conditional"])
def dry_cleaning(s: Scene) -> Task:
    history, look = finished(me.CLEANING)
    week = next_workweek(s)
    reminder = _usual_reminder(s, me.ERRAND_TIME, me.ERRAND_TIMES, look)
    where = usual_list(s, me.ERRAND_LIST, look)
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
    delay = preference(
        s,
        "delay",
        Count("day"),
        me.DELAY,
        look=flows.open_done,
        shown_as=_postponed,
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
    manager, week = contact(s, "Manager").name, next_workweek(s)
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
    day = preference(
        s,
        "new_day",
        Day(today),
        me.DELAY,
        to=lambda days: today + timedelta(days),
        look=flows.open_done,
        shown_as=_postponed,
        options=[today + timedelta(days) for days in list(DELAYS)[:5]],
        about="new due date",
    )
    friends = related(s, "Friend")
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


def _usual_reminder(s: Scene, trait: Trait[time], options: list[time], look: Flow) -> Fact[time]:
    return preference(
        s, "reminder", Time(), trait, look=look, options=options, about="reminder time"
    )


def _postponed(todo: Todo) -> str:
    return f"postponed {plural(todo.postponed, 'day')}"
