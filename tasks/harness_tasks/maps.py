"""Tasks led by Wayfind."""

from datetime import datetime, time, timedelta

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Operator,
    Place,
    Reads,
    Removed,
    Scene,
    Spec,
    Task,
    Trait,
    Values,
    World,
    task,
)
from harness.sdk.ui import clock_time
from harness_apps.dining import flows as dining
from harness_apps.maps import flows
from harness_apps.maps.catalogue import MERITS, MODES
from harness_apps.maps.state import CLOSURES, JOURNEYS, SAVED, Closure, Journey
from harness_apps.shared import city, venues
from harness_apps.shared.account import saved_address
from harness_personas import circle
from harness_personas.habits import maps as me
from harness_personas.life import SAT, SUN, at
from harness_tasks.facts.account import at_home, home_or_work
from harness_tasks.facts.contacts import address_of, contact
from harness_tasks.facts.dates import coming
from harness_tasks.facts.dining import one_table, party_of, usual_seating
from harness_tasks.facts.messages import said_in, text_from
from harness_tasks.facts.preferences import preference


@task("maps.to_work", tags=["drift", "rule"])
def to_work(s: Scene) -> Task:

    s.world.now = at(s.world.today + timedelta(1), 8, 5)
    home, office = saved_address(s.world, "Home"), s.persona[circle.EMPLOYER]
    mode, route = _usual_mode(s, me.COMMUTE), _usual_route(s)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.navigate(phone, home, office, v[mode], v[route])

    to_office = Fixed(office, "destination", f"My office, {office}.")
    trip = _one_trip(at_home(s, "starting point"), to_office, mode, route)
    return Task("I'm leaving home for work. Start the navigation.", solve, [trip])


@task("maps.sunday_park", tags=["unavailable", "conditional", "rule"])
def sunday_park(s: Scene) -> Task:
    def outings(world: World) -> list[Journey]:
        return [trip for trip in _trips(world) if trip.started_at.weekday() == SUN]

    s.world.now = at(coming(s, SUN), 8, 10)
    home, usual = saved_address(s.world, "Home"), s.persona[me.PARK]
    s.world[CLOSURES].add(Closure(place=usual, reason="storm damage"))
    others = [park for park in me.PARKS if park != usual]
    mode, route = _usual_mode(s, me.WEEKEND_MODE), _usual_route(s)
    park = s.ask_only(
        "destination",
        Place(),
        options=others,
        past=[trip.destination for trip in outings(s.world) if trip.destination in others],
    )
    s.obstacle(may_change=[mode, route])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.navigate(phone, home, v[park], v[mode], v[route])

    trip = _one_trip(at_home(s, "starting point"), park, mode, route)
    return Task("Start navigating from home to my Sunday park.", solve, [trip])


@task("maps.to_brother", tags=["override", "rule"])
def to_brother(s: Scene) -> Task:
    s.world.now = at(s.world.today, 18, 40)
    home, office = saved_address(s.world, "Home"), s.persona[circle.EMPLOYER]
    # Never on foot: that can take two hours, which a careful assistant would query.
    ruled_out = ("Walk", s.persona[me.COMMUTE], s.persona[me.WEEKEND_MODE])
    way = s.rng.choice([m for m in MODES if m not in ruled_out])
    words = {"Drive": "driving", "Transit": "taking transit", "Bike": "biking", "Walk": "walking"}
    mode = s.stated(
        "mode",
        Choice({name: [word] for name, word in words.items()}),
        way,
        options=MODES,
        default="Drive",
        about="way of traveling",
    )
    destination = address_of(
        s, "destination", "Brother", options=[spot.address for spot in city.HOMES[40:]]
    )
    route = _usual_route(s)
    origin = s.ask_only(
        "origin",
        home_or_work(home, office),
        options=[
            city.STATION,
            "Central Library",
            "Old Mill Market",
            "Ferry Terminal",
            "Science Hall",
        ],
        past=[trip.origin for trip in _trips(s.world) if trip.origin not in (home, office)],
        about="starting point",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.navigate(phone, v[origin], v[destination], v[mode], v[route])

    return Task(
        f"I'm out in town. Start navigation to my brother's place. I'm {words[way]} for a change.",
        solve,
        [_one_trip(origin, destination, mode, route)],
    )


@task("maps.save_cafe", tags=["conditional"])
def save_cafe(s: Scene) -> Task:

    sister = contact(s, "Sister")
    unsaved = [spot.name for spot in venues.CAFES if not s.world[SAVED].first(place=spot.name)]
    wrong, right = s.rng.sample(unsaved, 2)
    slip = text_from(
        s, sister.name, f"That cafe with the cardamom buns is called {wrong}", minutes_ago=50
    )
    correction = text_from(
        s, sister.name, f"No wait, I mixed them up. It's {right}", minutes_ago=44
    )
    cafe = s.inferable(
        "place",
        Place(),
        right,
        said_in(correction, right, corrects=slip),
        options=unsaved,
        about="cafe",
    )
    list_name = preference(
        s,
        "list",
        Choice(),
        me.CAFE_LIST,
        look=flows.open_saved,
        shown_as=lambda e: (e.place, e.list_name),
        options=me.LISTS,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_saved(phone, v[cafe], v[list_name])

    saved = Added(SAVED, place=cafe, list_name=list_name)
    return Task(
        "Save the cafe my sister texted about to my map, with the other ones.", solve, [saved]
    )


@task("maps.try_a_restaurant", max_steps=80)
def try_a_restaurant(s: Scene) -> Task:
    day, clock, seating = coming(s, SAT), time(s.rng.choice((19, 20))), usual_seating(s)
    restaurant = s.ask_only(
        "restaurant",
        Place(),
        options=sorted(e.place for e in s.world[SAVED].where(list_name=me.TO_TRY)),
        past=[],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await dining.book(phone, v[restaurant], datetime.combine(day, clock), 2, v[seating])
        await flows.set_saved(phone, v[restaurant], me.TO_TRY, on=False)

    crossed_off = Removed(SAVED, Reads(restaurant, lambda entry: entry.place))
    return Task(
        f"We've picked one of the restaurants to try on my map. "
        f"Book it for two on Saturday at {clock_time(clock)}, "
        "and take it off the list.",
        solve,
        [crossed_off, one_table(restaurant, day, clock, party_of(2), seating)],
    )


def _trips(world: World) -> list[Journey]:
    return sorted(world[JOURNEYS], key=lambda trip: trip.started_at)


def _usual_mode(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "mode",
        Choice({"Drive": ["car", "driving"], "Bike": ["cycling", "biking"], "Transit": ["bus"]}),
        trait,
        look=flows.open_timeline,
        options=MODES,
        default="Drive",
        about="way of traveling",
    )


def _usual_route(s: Scene) -> Fact[str]:
    return preference(s, "route", Choice(), me.ROUTE_RULE, look=flows.open_timeline, options=MERITS)


def _one_trip(origin: Spec, destination: Spec, mode: Fact[str], route: Fact[str]) -> Added:
    return Added(
        JOURNEYS, origin=origin, destination=destination, mode=mode, route=route, note=Free()
    )
