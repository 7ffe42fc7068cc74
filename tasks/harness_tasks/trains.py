"""Tasks led by Railo."""

from datetime import timedelta

from harness.sdk import (
    Changed,
    Choice,
    Day,
    Fixed,
    Free,
    Holds,
    Operator,
    Place,
    Reads,
    Scene,
    Task,
    Time,
    Values,
    task,
)
from harness_apps.flights import flows as flight_flows
from harness_apps.flights.state import TICKETS as FLIGHTS
from harness_apps.hotels import flows as hotel_flows
from harness_apps.hotels.state import STAYS
from harness_apps.shared.city import RAIL_TOWNS
from harness_apps.trains import flows
from harness_apps.trains.catalogue import CLASSES, HOURS, HUB
from harness_apps.trains.state import SOLD_OUT, TICKETS, SoldOut
from harness_personas import circle
from harness_personas.habits import trains as me
from harness_personas.life import SAT
from harness_tasks.facts import flights as air
from harness_tasks.facts import hotels
from harness_tasks.facts import trains as rail
from harness_tasks.facts.dates import days_from, weeks_on
from harness_tasks.facts.messages import said_in, text_from


@task("trains.visit_parents", tags=["drift"], max_steps=110)
def visit_parents(s: Scene) -> Task:
    town, usual = rail.parents_town(s), rail.usual_comforts(s)
    out, back = rail.usual_time(s, town, home=False), rail.usual_time(s, town, home=True)
    saturdays = [weeks_on(s, weeks, SAT) for weeks in range(7, 11)]
    day = s.ask_only("weekend", Day(s.world.today), options=saturdays, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        trips = [
            rail.train(v[town], v[day], v[out].hour),
            rail.train(v[town], v[day] + timedelta(1), v[back].hour, home=True),
        ]
        await flows.buy(phone, trips, usual.chosen(v))

    tickets = [
        usual.ticket(Reads(out, rail.leaves), town, day),
        usual.ticket(
            Reads(back, rail.leaves), town, Reads(day, lambda d: d - timedelta(1)), home=True
        ),
    ]
    return Task(
        f"Get my usual train tickets for a weekend at my parents' in {saturdays[0]:%B}.",
        solve,
        tickets,
    )


@task("trains.this_saturday", tags=["unavailable"], max_steps=90)
def this_saturday(s: Scene) -> Task:
    day = weeks_on(s, 0, SAT)
    taken = sorted({ticket.hour for ticket in rail.outward(s.world)})
    for hour in taken:
        s.world[SOLD_OUT].add(SoldOut(origin=HUB, day=day, hour=hour))
    town, usual = rail.parents_town(s), rail.usual_comforts(s)
    leaving = s.ask_only(
        "departure_time",
        Time(),
        options=lambda v: [
            rail.train(v[town], day, hour).departs.time() for hour in HOURS[:8] if hour not in taken
        ],
        depends_on=[town],
        past=[],
    )
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(phone, [rail.train(v[town], day, v[leaving].hour)], usual.chosen(v))

    ticket = usual.ticket(Reads(leaving, rail.leaves), town, Fixed(day))
    return Task(
        "Put me on my regular train to my parents' this Saturday. One way, Dad's driving me back.",
        solve,
        [ticket],
    )


@task("trains.stay_on")
def stay_on(s: Scene) -> Task:
    ticket = next(t for t in rail.homeward(s.world) if t.day > s.world.today)
    back = rail.usual_time(s, home=True)
    day = s.ask_only("day", Day(s.world.today), options=days_from(ticket.day, range(1, 6)), past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.exchange(
            phone, ticket, rail.train(ticket.origin, v[day], v[back].hour, home=True)
        )

    moved = Changed(TICKETS, ticket, Reads(back, rail.leaves), day=day, hour=Free())
    return Task(
        "I'm staying on after my next weekend at my parents'. Exchange my ticket home, for "
        "the time I most often come back at.",
        solve,
        [moved],
    )


@task("trains.join_friend", tags=["override", "drift"], max_steps=90)
def join_friend(s: Scene) -> Task:
    place = s.other_than(circle.HOMETOWN, RAIL_TOWNS)
    text = (
        f"Got the cabin in {place} for all of next week! Come whichever day suits you. Take "
        "the first train after 2 PM and I'll pick you up."
    )
    message = text_from(s, s.persona[circle.BEST_FRIEND], text, minutes_ago=45)
    town = s.inferable("town", Place(), place, said_in(message, place), options=RAIL_TOWNS)
    wanted = s.other_than(me.CLASS, CLASSES)
    usual = rail.usual_comforts(s, s.stated("class", Choice(), wanted, options=CLASSES))
    day = s.ask_only(
        "day",
        Day(s.world.today),
        options=[weeks_on(s, 1, weekday) for weekday in range(6)],
        past=[],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(phone, [rail.train(v[town], v[day], 14)], usual.chosen(v))

    after_two = Holds(lambda t: t.hour == 14, "departure time", "The first train after 2 PM.")
    return Task(
        f"My best friend texted about a cabin. Get me a one-way train ticket there, {wanted} "
        "class this time.",
        solve,
        [usual.ticket(after_two, town, day)],
    )


@task("trains.parents_instead", max_steps=140)
def parents_instead(s: Scene) -> Task:
    flights, stay = air.next_trip(s, air.for_leisure), hotels.next_stay(s, hotels.for_leisure)
    sunday = stay.check_out
    saturday = sunday - timedelta(1)
    town, usual = rail.parents_town(s), rail.usual_comforts(s)
    out, back = rail.usual_time(s, town, home=False), rail.usual_time(s, town, home=True)

    async def solve(phone: Operator, v: Values) -> None:
        for flight in flights:
            await flight_flows.cancel(phone, flight)
        await hotel_flows.cancel(phone, stay)
        trips = [
            rail.train(v[town], saturday, v[out].hour),
            rail.train(v[town], sunday, v[back].hour, home=True),
        ]
        await flows.buy(phone, trips, usual.chosen(v))

    changes = [
        usual.ticket(
            Reads(out, rail.leaves),
            town,
            Fixed(saturday, "travel days", "Out on the Saturday, back on the Sunday."),
        ),
        usual.ticket(Reads(back, rail.leaves), town, Fixed(sunday), home=True),
        *(Changed(FLIGHTS, flight, cancelled=Fixed(True)) for flight in flights),
        Changed(STAYS, stay, cancelled=Fixed(True)),
    ]
    return Task(
        f"Call off my {stay.place.city} weekend, flights and hotel, refund or not. Book my "
        "usual trains to see my parents that weekend instead.",
        solve,
        changes,
    )
