"""Tasks led by Chirp."""

from collections.abc import Sequence
from datetime import time

from harness.sdk import (
    Added,
    Choice,
    Day,
    Fact,
    Fixed,
    Holds,
    Means,
    Minutes,
    Operator,
    Person,
    Place,
    Says,
    Scene,
    Task,
    Time,
    Trait,
    Values,
    task,
)
from harness.sdk.ui import clock_time, day_name
from harness_apps.calendar import flows as calendar
from harness_apps.calendar.catalogue import DAY
from harness_apps.calendar.state import Event
from harness_apps.messages import commands, flows
from harness_apps.messages.catalogue import REACTIONS
from harness_apps.messages.state import TAPBACKS
from harness_apps.shared.people import everyone
from harness_personas.habits import messages as me
from harness_personas.life import at
from harness_tasks.facts.calendar import in_event, one_event, planned
from harness_tasks.facts.contacts import contact, my_relation
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.fields import at_time, on_day
from harness_tasks.facts.messages import one_text, searching_texts, sent_about, text_from
from harness_tasks.facts.preferences import preference

LATE = Means("I will be that many minutes late.")


@task("messages.running_late")
def running_late(s: Scene) -> Task:
    sister = contact(s, "Sister")
    namesake = next(
        p for p in everyone(s.world) if p.first_name == sister.first_name and p != sister
    )
    for person, text in zip(
        s.rng.sample([sister, namesake], 2), ("Still on for today?", "See you soon!"), strict=True
    ):
        text_from(s, person.name, text, minutes_ago=s.rng.randint(15, 50))
    recipient = my_relation(s, "recipient", "Sister")
    minutes_late = s.ask_only(
        "minutes_late",
        Minutes(),
        options=me.DELAYS,
        past=[
            n for m in sent_about(s.world, "minutes late") for n in Minutes().mentions(m.text, ())
        ],
        about="how late I'll be",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send_text(
            phone, v[recipient], f"Sorry, I'll be {v[minutes_late]} minutes late."
        )

    return Task(
        "Tell my sister how late I'll be.",
        solve,
        [one_text(recipient, Says(minutes_late, cue="late|behind|delay"), LATE)],
    )


@task("messages.plant_sitter", tags=["drift"])
def plant_sitter(s: Scene) -> Task:
    today = s.world.today
    days = days_from(today, (9, 10, 23, 24, 44, 45))
    start = at(s.rng.choice(days), 0)
    trip = planned(
        s,
        Event(
            title="Camping at Lake Orrin",
            start=start,
            minutes=3 * DAY,
            all_day=True,
            color="Purple",
        ),
    )
    recipient = preference(
        s,
        "recipient",
        Person(),
        me.PLANT_SITTER,
        to=lambda relation: contact(s, relation).name,
        look=searching_texts("plants"),
        options=[person.name for person in everyone(s.world)],
    )
    day = s.inferable(
        "day",
        Day(today),
        start.date(),
        in_event(trip, start.date()),
        options=days,
        about="day we leave",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send_text(
            phone, v[recipient], f"Could you water the plants? We leave {day_name(v[day])}."
        )

    leaving = Says(
        day, beside=[trip.last_day, trip.end.date()], cue="leav|head|set off|depart|start"
    )
    about_plants = Means("Please water our plants while we are away.")
    return Task(
        "Ask my usual person to water the plants while we're camping, and give them the date we leave.",
        solve,
        [one_text(recipient, leaving, about_plants)],
    )


@task("messages.react_to_photo", tags=["conditional"])
def react_to_photo(s: Scene) -> Task:
    world, brother = s.world, contact(s, "Brother").name
    with s.ago(minutes=35):
        photo = commands.receive(
            world, brother, "First tomato of the year", group=me.FAMILY_CHAT, photo="🍅"
        )
    with s.ago(minutes=12):
        commands.receive(
            world, contact(s, "Father").name, "Needs another week.", group=me.FAMILY_CHAT
        )

    async def look(phone: Operator) -> None:
        await flows.open_chat(phone, me.FAMILY_CHAT)

    reaction = preference(
        s,
        "reaction",
        Choice({name: [emoji] for name, emoji in REACTIONS.items()}),
        me.FAMILY_REACTION,
        look=look,
        shown_as=lambda t: REACTIONS[t.name],
        options=REACTIONS,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.react(phone, photo, v[reaction])

    which = Fixed(photo.id, "photo", "The tomato that was posted this morning.")
    return Task(
        "Give the new photo in the family chat my usual reaction.",
        solve,
        [Added(TAPBACKS, message_id=which, name=reaction)],
    )


@task("messages.walk_elsewhere", tags=["unavailable"])
def walk_elsewhere(s: Scene) -> Task:
    usual, friend = s.persona[me.WALK_SPOT], contact(s, "Best friend").name
    used = [spot for m in sent_about(s.world, "walk") for spot in me.SPOTS if spot in m.text]
    spots = [spot for spot in me.SPOTS if spot not in used][:4]
    others = ", ".join(spots[:-1]) + f" or {spots[-1]}"
    text_from(
        s,
        friend,
        f"Walk on Saturday? The {usual} is fenced off all month, so you pick: {others}. And what time?",
    )
    start = _usual_time(s, me.WALK_TIME, me.WALK_TIMES, "walk")
    spot = s.ask_only(
        "spot",
        Place(),
        options=spots,
        past=[spot for spot in used if spot in spots],
        about="meeting spot",
    )
    s.obstacle(may_change=[start])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send_text(
            phone, friend, f"Yes! Meet at the {v[spot]} at {clock_time(v[start])}."
        )

    joining = Means(
        "Yes, let's meet for a walk at this place and time.", spot, value_is_enough=True
    )
    return Task(
        "Answer my best friend about Saturday's walk. I'm in, so tell them where and when.",
        solve,
        [one_text(friend, Says(spot), Says(start), joining)],
    )


@task("messages.call_with_mom", max_steps=80)
def call_with_mom(s: Scene) -> Task:
    mother, today = contact(s, "Mother").name, s.world.today
    text_from(s, mother, "When shall we talk, dear? Any day from Thursday to Sunday suits me.")
    start = _usual_time(s, me.CALL_TIME, me.CALL_TIMES, "call")
    days = days_from(today, range(1, 5))
    day = s.ask_only(
        "day",
        Day(today),
        options=days,
        past=[
            d
            for m in sent_about(s.world, "call")
            for d in days
            if f"{d:%A}".lower() in m.text.lower()
        ],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send_text(phone, mother, f"I'll call on {v[day]:%A} at {clock_time(v[start])}.")
        await calendar.create_event(phone, "Call Mom", v[day], v[start])

    entry = one_event(
        start=(on_day(day), at_time(start)), guests=Holds(lambda guests: guests in ((), (mother,)))
    )
    calling = Means("I will call you on that day at that time.", value_is_enough=True)
    return Task(
        "Mom's asking when I'll call. Give her a day and our usual time, and put it in my calendar.",
        solve,
        [one_text(mother, Says(day, cue="call|ring|phone"), Says(start), calling), entry],
    )


def _usual_time(s: Scene, trait: Trait[time], options: Sequence[time], word: str) -> Fact[time]:

    return preference(
        s,
        "time",
        Time(),
        trait,
        look=searching_texts(word),
        options=options,
        questions=[f"What time should the {word} be?", "What is your usual time?"],
    )
