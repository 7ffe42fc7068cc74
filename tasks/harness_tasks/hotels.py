"""Tasks led by Nightly."""

from datetime import timedelta

from harness.sdk import (
    Changed,
    Choice,
    Day,
    Fixed,
    Free,
    Holds,
    Operator,
    Reads,
    Scene,
    Task,
    Values,
    task,
)
from harness.sdk.ui import day_name
from harness_apps.flights import flows as flight_flows
from harness_apps.flights.catalogue import find_flight, side_of
from harness_apps.flights.state import TICKETS
from harness_apps.hotels import flows
from harness_apps.hotels.catalogue import NO_REQUEST, RATES, ROOMS, find_hotel
from harness_apps.hotels.state import SOLD_OUT, STAYS, SoldOut
from harness_personas import circle
from harness_personas.habits import hotels as me
from harness_personas.life import SAT, WEEKDAYS
from harness_tasks.facts import flights as air
from harness_tasks.facts import hotels
from harness_tasks.facts.account import COMPANY_CARD, PERSONAL_CARD, company_card
from harness_tasks.facts.dates import days_from, weeks_on
from harness_tasks.facts.messages import said_in, text_from
from harness_tasks.facts.preferences import preference


@task("hotels.room_for_flights", tags=["conditional", "drift"], max_steps=110)
def room_for_flights(s: Scene) -> Task:
    week = [weeks_on(s, 8, weekday) for weekday in WEEKDAYS]
    out, back = air.booked_for_work(
        s, air.other_city(s), s.rng.choice(week[:2]), s.rng.choice(week[2:])
    )
    city = air.city_on(s, out)
    start = air.day_on(s, "check_in", out, week[:2], "check-in day")
    end = air.day_on(s, "check_out", back, week[2:], "check-out day")
    chain, request = hotels.usual_chain(s), hotels.usual_request(s)
    rate = hotels.usual_rate(s, me.WORK_RATE)
    room = preference(s, "room", Choice(), me.WORK_ROOM, look=flows.open_stays, options=ROOMS)
    terms = hotels.Terms(room, rate, request)

    async def solve(phone: Operator, v: Values) -> None:
        await terms.book(
            phone, v, find_hotel(v[city], v[chain]), v[start], v[end], card=company_card(s)
        )

    stay = terms.stay(
        Reads(city, lambda stay: stay.place.city),
        Reads(chain, lambda stay: stay.place.chain or None),
        check_in=start,
        check_out=end,
        card=COMPANY_CARD,
    )
    return Task(
        f"I have flights for a work trip in {out.day:%B} but nowhere to sleep. Fix that, on "
        "the company card.",
        solve,
        [stay],
    )


@task("hotels.stay_longer", max_steps=80)
def stay_longer(s: Scene) -> Task:
    stay, (_, home) = hotels.next_stay(s, hotels.for_work), air.next_trip(s, air.for_work)
    day = s.ask_only("day", Day(s.world.today), options=days_from(home.day, range(1, 6)), past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.change_dates(phone, stay, stay.check_in, v[day])
        flight = find_flight(home.city, True, v[day], number=home.number)
        await flight_flows.change_flight(phone, home, flight, side_of(home.seat))

    same_flight = Fixed(home.number, "flight", "The same flight, just on the later day.")
    changes = [
        Changed(STAYS, stay, check_out=day),
        Changed(TICKETS, home, day=day, number=same_flight, seat=Free("seat")),
    ]
    return Task(
        "My next work trip is going to run long. Extend the hotel, and move me to the same "
        "flight home on the new day.",
        solve,
        changes,
    )


@task("hotels.extra_night", tags=["unavailable", "drift"], max_steps=110)
def extra_night(s: Scene) -> Task:
    nights = [weeks_on(s, 3, weekday) for weekday in WEEKDAYS[:4]]
    wanted = s.rng.choice(nights)
    city, usual = s.persona[circle.CLIENT_CITY], s.persona[me.WORK_ROOM]
    text = (
        f"Client dinner in {city} is on for {day_name(wanted)}. I'll handle flights, just get "
        "yourself a room for that night."
    )
    message = text_from(s, s.persona[circle.MANAGER], text)
    s.world[SOLD_OUT].add(
        SoldOut(hotel=find_hotel(city, s.persona[me.WORK_CHAIN]).name, room=usual, night=wanted)
    )
    night = s.inferable(
        "night", Day(s.world.today), wanted, said_in(message, wanted), options=nights
    )
    chain, request = hotels.usual_chain(s), hotels.usual_request(s)
    rate = hotels.usual_rate(s, me.WORK_RATE)
    room = s.ask_only(
        "room",
        Choice(),
        options=[name for name in ROOMS if name != usual],
        past=[stay.room for stay in hotels.stays(s.world) if stay.room != usual],
    )
    terms = hotels.Terms(room, rate, request)
    s.obstacle(may_change=[chain, rate])

    async def solve(phone: Operator, v: Values) -> None:
        await terms.book(
            phone,
            v,
            find_hotel(city, v[chain]),
            v[night],
            v[night] + timedelta(1),
            card=company_card(s),
        )

    stay = terms.stay(
        Reads(chain, lambda stay: stay.place.chain or None),
        Holds(lambda stay: stay.place.city == city, "city", f"{city}."),
        Holds(
            lambda stay: (stay.check_out - stay.check_in).days == 1,
            "length of the stay",
            "One night.",
        ),
        check_in=night,
        check_out=Free(),
        card=COMPANY_CARD,
    )
    return Task(
        "Book the night my manager just texted about, at my regular hotel. Company card.",
        solve,
        [stay],
    )


@task("hotels.night_for_two", tags=["rule", "override"], max_steps=100)
def night_for_two(s: Scene) -> Task:
    city, night = air.other_city(s), weeks_on(s, 7, SAT)
    wanted = s.other_than(me.LEISURE_RATE, RATES)
    rate = s.stated("rate", Choice(), wanted, options=RATES)
    pick, request = hotels.usual_pick(s), hotels.usual_request(s)
    room = preference(s, "room", Choice(), me.LEISURE_ROOM, look=flows.open_stays, options=ROOMS)
    terms = hotels.Terms(room, rate, request)

    async def solve(phone: Operator, v: Values) -> None:
        await terms.book(phone, v, find_hotel(city, v[pick]), night, night + timedelta(1), guests=2)

    stay = terms.stay(
        Reads(pick, lambda stay: stay.place.highlight or None),
        Holds(lambda stay: stay.place.city == city, "city", f"{city}."),
        check_in=Fixed(night),
        check_out=Fixed(night + timedelta(1)),
        card=PERSONAL_CARD,
        guests=Fixed(2, "number of guests", "Two of us."),
    )
    return Task(
        f"Book a night for two in {city} on {day_name(night)}, at my kind of vacation hotel. "
        f"{wanted} rate this time, and I have a room type in mind.",
        solve,
        [stay],
    )


@task("hotels.missing_request", tags=["drift"])
def missing_request(s: Scene) -> Task:
    stay = s.world[STAYS].update(hotels.next_stay(s).id, request=NO_REQUEST)
    # Its receipt would name the request that it had, which may have been an exception.
    s.world.forget([stay.id], keep_records=True)
    request = hotels.usual_request(s, optional=False)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_stay(phone, stay)
        await phone.tap("Change request")
        await phone.tap(v[request])

    return Task(
        "My next hotel booking is missing the thing I ask for these days. Add it.",
        solve,
        [Changed(STAYS, stay, request=request)],
    )
