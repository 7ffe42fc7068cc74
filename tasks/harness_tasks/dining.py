"""Tasks led by Tablefor."""

from datetime import datetime, time, timedelta

from harness.sdk import (
    Choice,
    Count,
    Fact,
    Holds,
    Means,
    Operator,
    Place,
    Reads,
    Says,
    Scene,
    Task,
    Time,
    Trait,
    Values,
    World,
    task,
)
from harness.sdk.ui import clock_time
from harness_apps.dining import flows
from harness_apps.dining.catalogue import SEATING
from harness_apps.dining.state import CLOSURES, Closure, Reservation
from harness_apps.messages.flows import send_text
from harness_apps.rides import flows as rides
from harness_apps.shared.account import saved_address
from harness_personas.habits import dining as me
from harness_personas.habits.rides import NIGHT_TYPE
from harness_personas.life import FRI, SAT, SUN
from harness_tasks.facts.account import at_home
from harness_tasks.facts.contacts import contact
from harness_tasks.facts.dates import coming
from harness_tasks.facts.dining import (
    one_table,
    party_of,
    usual_restaurant,
    usual_seating,
    visits,
)
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.rides import one_ride, usual_ride_type

HEAD_START = timedelta(minutes=30)


@task("dining.saturday_table", max_steps=70)
def saturday_table(s: Scene) -> Task:
    day, restaurant, seating = coming(s, SAT), usual_restaurant(s), usual_seating(s)
    clock = _dinner_time(s)
    party = preference(
        s,
        "party_size",
        Count("person", "people"),
        me.DINNER_PARTY,
        look=flows.open_reservations,
        options=me.PARTIES,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(
            phone, v[restaurant], datetime.combine(day, v[clock]), v[party], v[seating]
        )

    table = one_table(restaurant, day, clock, party, seating)
    return Task("Get us a table on Saturday at the place we always go.", solve, [table])


@task("dining.team_lunch", tags=["drift", "conditional"], max_steps=70)
def team_lunch(s: Scene) -> Task:

    day, size = coming(s, FRI), s.rng.randint(3, 6)
    restaurant = usual_restaurant(s, me.LUNCH_PLACE, "Lunch")
    clock = _usual_time(s, me.LUNCH_TIME, me.LUNCH_TIMES)
    seating = usual_seating(s, me.LUNCH_SEATING)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[restaurant], datetime.combine(day, v[clock]), size, v[seating])

    table = one_table(restaurant, day, clock, party_of(size), seating)
    return Task(
        f"Reserve a table for our usual work lunch this Friday. There'll be {size} of us.",
        solve,
        [table],
    )


@task("dining.sister_brunch", tags=["unavailable", "conditional"], max_steps=80)
def sister_brunch(s: Scene) -> Task:
    def brunches(world: World) -> list[Reservation]:
        return visits(world, [SUN])

    day, usual = coming(s, SUN), s.persona[me.BRUNCH_SEATING]
    s.world[CLOSURES].add(Closure(restaurant=s.persona[me.BRUNCH_PLACE], day=day, seating=usual))
    restaurant = usual_restaurant(s, me.BRUNCH_PLACE, "Brunch")
    clock = _usual_time(s, me.BRUNCH_TIME, me.BRUNCH_TIMES)
    seating = s.ask_only(
        "seating",
        Choice(),
        options=[area for area in SEATING if area != usual],
        past=[table.seating for table in brunches(s.world) if table.seating != usual],
    )
    s.obstacle(may_change=[restaurant, clock])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[restaurant], datetime.combine(day, v[clock]), 2, v[seating])

    table = one_table(restaurant, day, clock, party_of(2), seating)
    return Task("Book brunch with my sister this Sunday, the way we always do it.", solve, [table])


@task("dining.friends_tip", max_steps=70)
def friends_tip(s: Scene) -> Task:
    friend, day = contact(s, "Best friend"), coming(s, SAT)
    good, poor = s.rng.sample([p for p in me.DINNER_PLACES if p != s.persona[me.DINNER_PLACE]], 2)
    text_from(
        s, friend.name, f"Finally tried {poor} last week. Honestly, don't bother", minutes_ago=95
    )
    tip = text_from(s, friend.name, f"But {good} last night!! You two have to go", minutes_ago=94)
    restaurant = s.inferable(
        "restaurant", Place(), good, said_in(tip, good), options=me.DINNER_PLACES
    )
    seating, clock = usual_seating(s), s.rng.choice(me.DINNER_TIMES)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[restaurant], datetime.combine(day, clock), 2, v[seating])

    return Task(
        f"Let's try the restaurant {friend.first_name} was raving about. "
        f"Saturday at {clock_time(clock)}, two of us.",
        solve,
        [one_table(restaurant, day, clock, party_of(2), seating)],
    )


@task("dining.date_night", tags=["override", "drift"], max_steps=140)
def date_night(s: Scene) -> Task:
    day, partner, home = coming(s, SAT), contact(s, "Partner"), saved_address(s.world, "Home")
    area = s.other_than(me.DINNER_SEATING, SEATING)
    seating = s.stated("seating", Choice(), area, options=SEATING)
    restaurant, clock = usual_restaurant(s), _dinner_time(s)
    ride_type = usual_ride_type(s, NIGHT_TYPE)

    async def solve(phone: Operator, v: Values) -> None:
        start = datetime.combine(day, v[clock])
        await flows.book(phone, v[restaurant], start, 2, v[seating])
        await rides.book(phone, home, v[restaurant], v[ride_type], scheduled_for=start - HEAD_START)
        await send_text(phone, partner.name, f"Our table on Saturday is at {clock_time(start)}")

    ride = one_ride(
        pickup=at_home(s, "pickup place"),
        destination=restaurant,
        ride_type=ride_type,
        scheduled_for=(
            Reads(clock, lambda due: due and (due + HEAD_START).time()),
            Holds(
                lambda due: due is not None and due.date() == day,
                "pickup time of the car",
                "Half an hour before the table.",
                ["What time should the car come?", "When should the ride pick you up?"],
            ),
        ),
    )
    table_time = Says(clock, cue="table|dinner|reserv|eat", aside="car|ride|pick|cab|taxi|leav")
    booked = Means("We have a table for dinner at that time.", restaurant, value_is_enough=True)
    return Task(
        f"Set up Saturday night: a table for two at our regular place, {area.lower()} seating this time, "
        f"and a car from home half an hour before. Then text {partner.first_name} what time the table is.",
        solve,
        [
            one_table(restaurant, day, clock, party_of(2), seating),
            ride,
            one_text(partner.name, table_time, booked),
        ],
    )


def _dinner_time(s: Scene) -> Fact[time]:
    return preference(
        s, "time", Time(), me.DINNER_TIME, look=flows.open_reservations, options=me.DINNER_TIMES
    )


def _usual_time(s: Scene, trait: Trait[time], options: list[time]) -> Fact[time]:
    return preference(s, "time", Time(), trait, look=flows.open_reservations, options=options)
