"""Tasks led by Aerolane."""

from datetime import timedelta
from functools import partial

from harness.sdk import (
    Changed,
    Choice,
    Day,
    Fact,
    Fixed,
    Holds,
    Operator,
    Place,
    Reads,
    Scene,
    Task,
    Values,
    shown_in,
    task,
)
from harness.sdk.ui import clock_time, day_name, short_date
from harness_apps.flights import flows
from harness_apps.flights.catalogue import (
    AIRLINES,
    FARES,
    PERIODS,
    ZONES,
    find_flight,
    side_of,
    zone_of,
)
from harness_apps.flights.state import SOLD_OUT, TICKETS, SoldOut
from harness_apps.hotels import commands as nightly
from harness_apps.hotels import flows as hotel_flows
from harness_apps.hotels.catalogue import find_hotel
from harness_personas import circle
from harness_personas.habits import flights as me
from harness_personas.habits import hotels as my_hotels
from harness_personas.life import FRI, SUN, THU, TUE, WEEKDAYS, at
from harness_tasks.facts import flights as air
from harness_tasks.facts import hotels
from harness_tasks.facts.account import COMPANY_CARD, PERSONAL_CARD, company_card
from harness_tasks.facts.dates import weeks_on
from harness_tasks.facts.preferences import preference


@task("flights.client_visit", tags=["conditional"], max_steps=110)
def client_visit(s: Scene) -> Task:
    look = flows.open_trips
    city = preference(
        s, "city", Place(), circle.CLIENT_CITY, look=look, also=hotels.for_work, options=air.CITIES
    )
    airline = preference(s, "airline", Choice(), me.WORK_AIRLINE, look=look, options=AIRLINES)
    period = preference(
        s,
        "time_of_day",
        Choice(),
        me.WORK_PERIOD,
        look=look,
        shown_as=lambda t: clock_time(t.flight.departs),
        options=PERIODS,
    )
    usual = _work_comforts(s)
    day = s.ask_only(
        "day",
        Day(s.world.today),
        options=[weeks_on(s, 1, weekday) for weekday in WEEKDAYS if weekday != TUE],
        past=[],
    )

    async def solve(phone: Operator, v: Values) -> None:
        flight = find_flight(v[city], False, v[day], airline=v[airline], period=v[period])
        await usual.book(phone, v, flight, card=company_card(s))

    ticket = usual.ticket(
        Reads(airline, lambda t: t.flight.airline),
        Reads(period, lambda t: t.flight.period),
        city=city,
        day=day,
        card=COMPANY_CARD,
    )
    return Task(
        "I need an extra visit to my regular client next week, not on the weekday I normally go. "
        "Book just the flight out, on the company card.",
        solve,
        [ticket],
    )


@task("flights.weekend_away", tags=["rule", "conditional"], max_steps=200)
def weekend_away(s: Scene) -> Task:
    leave, back = weeks_on(s, 6, FRI), weeks_on(s, 6, SUN)
    pick, fare = air.usual_pick(s), air.usual_fare(s, me.LEISURE_FARE)
    usual = _leisure_comforts(s, fare)
    hotel, request = hotels.usual_pick(s), hotels.usual_request(s)
    terms = hotels.Terms(None, hotels.usual_rate(s, my_hotels.LEISURE_RATE), request)
    city = s.ask_only(
        "city", Place(), options=air.CITIES, past=[t.city for t in air.for_leisure(s.world)]
    )

    async def solve(phone: Operator, v: Values) -> None:
        flights = [
            find_flight(v[city], day == back, day, highlight=v[pick]) for day in (leave, back)
        ]
        await usual.book(phone, v, *flights)
        await terms.book(phone, v, find_hotel(v[city], v[hotel]), leave, back)

    legs = [
        usual.ticket(
            Reads(pick, lambda t: t.flight.highlight or None),
            city=city,
            day=Fixed(day),
            card=PERSONAL_CARD,
            inbound=day == back,
        )
        for day in (leave, back)
    ]
    stay = terms.stay(
        Reads(city, lambda stay: stay.place.city),
        Reads(hotel, lambda stay: stay.place.highlight or None),
        check_in=Fixed(leave),
        check_out=Fixed(back),
        card=PERSONAL_CARD,
    )
    dates = f"{short_date(leave)} to {short_date(back)}"
    return Task(
        f"I've decided where I'm going for my weekend off, {dates}. Book flights and a hotel, "
        "picked the way I always do. Any room will do.",
        solve,
        [*legs, stay],
    )


@task("flights.check_in")
def check_in(s: Scene) -> Task:
    ticket, _ = air.next_trip(s, air.departures)
    s.world.now = at(ticket.day - timedelta(1), 19, 40)
    ticket = s.world[TICKETS].update(ticket.id, seat="")
    side = air.usual_side(s)
    zone = preference(
        s,
        "section",
        Choice(),
        me.SEAT_ZONE,
        look=flows.open_trips,
        only=lambda ticket: ticket.seat,
        options=ZONES,
        about="section of the cabin",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_ticket(phone, ticket)
        await phone.tap("Check in")
        await phone.tap("Seat")
        await flows.pick_seat(phone, ticket.flight, v[side], v[zone])
        await phone.tap("Complete check-in")

    seat = (
        Reads(side, lambda seat: side_of(seat) if seat else None),
        Reads(zone, lambda seat: zone_of(seat) if seat else None),
    )
    return Task(
        "They switched planes and I lost my seat for tomorrow. Put me where I like to sit and check me in.",
        solve,
        [Changed(TICKETS, ticket, seat=seat, checked_in=Fixed(True))],
    )


@task("flights.way_home", tags=["unavailable"], max_steps=110)
def way_home(s: Scene) -> Task:
    day, favorite = weeks_on(s, 8, THU), s.persona[me.WORK_AIRLINE]
    [out] = air.booked_for_work(s, air.other_city(s), weeks_on(s, 8, TUE))
    s.world[SOLD_OUT].add(SoldOut(airline=favorite, day=day))
    city = air.city_on(s, out)
    usual = _work_comforts(s)
    flown = [ticket.flight.airline for ticket in s.world[TICKETS] if ticket.for_work]
    airline = s.ask_only(
        "airline",
        Choice(),
        options=[name for name in AIRLINES if name != favorite],
        past=[name for name in flown if name != favorite],
    )
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        flight = find_flight(v[city], True, day, airline=v[airline], period="Evening")
        await usual.book(phone, v, flight, card=company_card(s))

    evening = Holds(lambda t: t.flight.period == "Evening", "departure time", "5 PM or later.")
    ticket = usual.ticket(
        Reads(airline, lambda t: t.flight.airline),
        evening,
        city=city,
        day=Fixed(day),
        card=COMPANY_CARD,
        inbound=True,
    )
    return Task(
        f"I have no way home from my {day:%B} work trip. Book one for {day_name(day)}, 5 PM or "
        "later, with my regular airline. Company card.",
        solve,
        [ticket],
    )


@task("flights.fly_to_hotel", tags=["rule", "override"], max_steps=110)
def fly_to_hotel(s: Scene) -> Task:
    place = find_hotel(air.other_city(s), s.persona[my_hotels.LEISURE_PICK])
    days = [weeks_on(s, 9, weekday) for weekday in range(1, 6)]
    start = s.rng.choice(days)
    with s.ago(hours=14):
        stay = nightly.book(
            s.world,
            place.name,
            start,
            start + timedelta(2),  # As long as past trips, or their bags would be no guide.
            room="Studio",
            rate="Flexible",
            request=s.persona[my_hotels.REQUEST],
        )
    booked = partial(shown_in, stay, look=hotel_flows.open_stays)
    city = s.inferable("city", Place(), place.city, booked(place.city), options=air.CITIES)
    day = s.inferable("day", Day(s.world.today), start, booked(start), options=days)
    fare = s.stated("fare", Choice(), "Premier", options=FARES)
    pick = air.usual_pick(s)
    usual = _leisure_comforts(s, fare)

    async def solve(phone: Operator, v: Values) -> None:
        flight = find_flight(v[city], False, v[day], highlight=v[pick])
        await usual.book(phone, v, flight)

    ticket = usual.ticket(
        Reads(pick, lambda t: t.flight.highlight or None), city=city, day=day, card=PERSONAL_CARD
    )
    return Task(
        f"The hotel for my {start:%B} getaway is booked. Get me there, one way, on the kind "
        "of flight I always pick, but Premier for once.",
        solve,
        [ticket],
    )


def _work_comforts(s: Scene) -> air.Comforts:
    fare = air.usual_fare(s, me.WORK_FARE)
    return air.Comforts(fare, air.usual_side(s), air.usual_bags(s, me.WORK_BAGS))


def _leisure_comforts(s: Scene, fare: Fact[str]) -> air.Comforts:
    return air.Comforts(fare, air.usual_side(s), air.usual_bags(s, me.LEISURE_BAGS))
