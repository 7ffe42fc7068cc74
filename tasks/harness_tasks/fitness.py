"""Tasks led by Fettle."""

from datetime import datetime, timedelta

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Day,
    Fact,
    Fixed,
    Free,
    Means,
    Minutes,
    Operator,
    Place,
    Reads,
    Says,
    Scene,
    Spec,
    Task,
    Time,
    Values,
    World,
    task,
)
from harness.sdk.ui import clock_time, day_name
from harness_apps.fitness import commands, flows
from harness_apps.fitness.catalogue import (
    CLASS_TIMES,
    CLASSES,
    GOAL_STEP,
    NO_GEAR,
    ROUTES,
    ROWS,
    SHOES,
    STUDIOS,
)
from harness_apps.fitness.state import GOALS, RESERVATIONS, WORKOUTS, Reservation, Workout
from harness_apps.messages.flows import send_text
from harness_personas.habits import fitness as me
from harness_personas.life import SAT
from harness_tasks.facts.contacts import contact, my_relation
from harness_tasks.facts.dates import coming, next_workweek
from harness_tasks.facts.fields import at_time, falls_on, on_day
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference


@task("fitness.next_class", tags=["drift"])
def next_class(s: Scene) -> Task:
    today = s.world.today

    kind = preference(s, "class", Choice(), me.CLASS, look=flows.open_bookings, options=CLASSES)
    at = preference(s, "time", Time(), me.CLASS_TIME, look=flows.open_bookings, options=CLASS_TIMES)
    studio, row, week = _usual_studio(s), _usual_row(s), next_workweek(s)
    past = [week[held.start.weekday()] for held in _attended(s.world)]
    day = s.ask_only("day", Day(today), options=week, past=past)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[kind], v[studio], datetime.combine(v[day], v[at]), v[row], today)

    start = (on_day(day), at_time(at))
    booked = _one_class(kind, studio, start, row)
    return Task(
        "I've only got one free evening next week. Book my regular class for it.", solve, [booked]
    )


@task("fitness.log_run", tags=["conditional"])
def log_run(s: Scene) -> Task:
    def weekday_runs(world: World) -> list[Workout]:
        return [run for run in world[WORKOUTS] if run.day.weekday() < SAT]

    route = preference(
        s, "route", Place(), me.WEEKDAY_ROUTE, look=flows.open_workouts, options=ROUTES
    )
    shoes = preference(
        s,
        "shoes",
        Choice(),
        me.RUNNING_SHOES,
        look=flows.open_workouts,
        options=SHOES,
        default=NO_GEAR,
    )
    past = [run.minutes for run in weekday_runs(s.world)]
    minutes = s.ask_only("duration", Minutes(), options=me.RUN_MINUTES, past=past)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_workouts(phone)
        await phone.tap("Log a workout")
        for row, choice in (("Route", v[route]), ("Shoes", v[shoes])):
            await phone.tap(row)
            await phone.tap(choice)
        await phone.fill("Minutes", str(v[minutes]))
        await phone.tap("Save workout")

    run = Added(
        WORKOUTS,
        activity=Fixed("Run"),
        day=Fixed(s.world.today),
        minutes=minutes,
        route=route,
        shoes=shoes,
    )
    return Task("Log this morning's run. Same route and shoes as on any workday.", solve, [run])


@task("fitness.join_a_friend", tags=["override"])
def join_a_friend(s: Scene) -> Task:
    today = s.world.today
    friend = contact(s, s.rng.choice(("Best friend", "Cousin"))).name
    saturday, mornings = coming(s, SAT), CLASS_TIMES[:4]
    idea = s.other_than(me.CLASS, CLASSES)
    hour = s.rng.choice(mornings)
    invite = text_from(
        s, friend, f"Try {idea} with me Saturday? {clock_time(hour)}, at whichever gym you go to"
    )
    kind = s.inferable("class", Choice(), idea, said_in(invite, idea), options=CLASSES)
    at = s.inferable("time", Time(), hour, said_in(invite, hour), options=CLASS_TIMES)
    studio = _usual_studio(s)
    elsewhere = s.other_than(me.ROW, ROWS)
    row = s.stated("row", Choice(), elsewhere, options=ROWS)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(
            phone, v[kind], v[studio], datetime.combine(saturday, v[at]), v[row], today
        )

    start = (at_time(at), falls_on(saturday, "This Saturday."))
    booked = _one_class(kind, studio, start, row)
    name, where = friend.split()[0], elsewhere.lower()
    ask = f"Book me into the class {name} just texted about, in the {where} this time."
    return Task(ask, solve, [booked])


@task("fitness.raise_goal", tags=["rule"])
def raise_goal(s: Scene) -> Task:
    goal = preference(
        s,
        "increase",
        Minutes(),
        me.GOAL_RAISE,
        look=flows.open_goal,
        shown_as=lambda g: f"{g.raised_by} min",
        options=me.RAISES,
        about="increase in the goal",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_goal(phone)
        for _ in range(v[goal] // GOAL_STEP):
            await phone.tap("Raise goal")
        await phone.tap("Save goal")

    raised = Added(GOALS, Reads(goal, lambda new: new.raised_by), minutes=Free())
    return Task(
        "My weekly exercise goal has gotten easy. Bump it up like I usually do.", solve, [raised]
    )


@task("fitness.skip_class")
def skip_class(s: Scene) -> Task:
    today, person = s.world.today, s.persona
    start = datetime.combine(today + timedelta(1), person[me.CLASS_TIME])
    with s.ago(days=2):
        held = commands.reserve(s.world, person[me.CLASS], person[me.STUDIO], start, person[me.ROW])
    trainer = my_relation(s, "recipient", "Trainer")
    day = s.ask_only("day", Day(today), options=next_workweek(s), past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_bookings(phone)
        await phone.tap(held)
        await phone.tap("Cancel class")
        await phone.tap("Yes, cancel")
        await send_text(
            phone, v[trainer], f"Tweaked my back, so I'm resting. Back on {day_name(v[day])}."
        )

    back_on = Says(day, beside=[today, start.date()], cue="(?<!my )back|return|again|see y")
    resting = Means("I hurt my back and will return to training on that day.", value_is_enough=True)
    expect = [
        Changed(RESERVATIONS, held, cancelled=Fixed(True)),
        one_text(trainer, back_on, resting),
    ]
    return Task(
        "I tweaked my back. Cancel my next class and text my trainer which day I'll be back.",
        solve,
        expect,
    )


def _attended(world: World) -> list[Reservation]:
    return [held for held in world[RESERVATIONS] if not held.cancelled and held.start < world.now]


def _usual_studio(s: Scene) -> Fact[str]:
    return preference(
        s,
        "studio",
        Place(),
        me.STUDIO,
        look=flows.open_bookings,
        options=STUDIOS,
        default=STUDIOS[0],
    )


def _usual_row(s: Scene) -> Fact[str]:
    return preference(s, "row", Choice(), me.ROW, look=flows.open_bookings, options=ROWS)


def _one_class(kind: Spec, studio: Spec, start: tuple[Spec, ...], row: Spec) -> Added:
    return Added(
        RESERVATIONS,
        kind=kind,
        studio=studio,
        start=start,
        row=row,
        spot=Free("spot number"),
        cancelled=Fixed(False),
    )
