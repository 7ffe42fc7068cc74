"""The rides that life calls for: to the airport and the dentist, and for relatives."""

from dataclasses import replace
from datetime import date, datetime, time
from functools import partial

from harness.sdk import Choice, Fact, Holds, Place, Time
from harness.sdk.ui import short_date
from harness_apps.flights.flows import open_trips
from harness_apps.flights.state import TICKETS
from harness_apps.rides import flows
from harness_apps.shared import city
from harness_apps.shared.people import PEOPLE
from harness_personas.habits import rides as me
from harness_tasks.facts import trails
from harness_tasks.facts.account import PERSONAL_CARD
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import contacts, messages
from harness_tasks.hard.parts.calendar import dentists_visit
from harness_tasks.hard.parts.rides import arriving, car, leaving, ride

_ARRIVALS = (time(10, 40), time(11, 40), time(13, 40), time(14, 40), time(15, 40))


def to_the_work_flight(e: Errand) -> None:
    """For the booked trip to {work_city} on {work_day}."""
    day = e.day(e.details("billed-to-client")["day"])
    e.slots |= {"work_city": e.s.world[TICKETS].one(day=day).city, "work_day": short_date(day)}
    e.dismiss("plant-sitter-away")
    card = preference(
        e.s,
        "airport_card",
        Choice(),
        me.AIRPORT_CARD,
        look=flows.open_activity,
        day=day,
        about="card for the work trip's airport ride",
        questions=["Which card should the ride for the work trip go on?"],
    )
    _to_the_airport(e, "ride for the work trip", day, card)


def to_the_weekend_flight(e: Errand) -> date:
    """For the booked weekend in {weekend_city}, unless there is a lift. Returns its Friday."""
    lift = e.details("lift-to-the-airport")
    day, neighbor = e.day(lift["day"]), lift["neighbor"].split()[0]
    e.slots |= {"weekend_city": lift["city"], "friday": short_date(day)}
    why = f"I did not book a car for {short_date(day)}, since {neighbor} is driving you."
    if e.unless_moot(lift.id, "whether the weekend still needs an airport ride", why, neighbor):
        card = replace(PERSONAL_CARD, about="card for the weekend's airport ride", questions=())
        _to_the_airport(e, "ride for the weekend away", day, card)
    return day


def _to_the_airport(e: Errand, about: str, day: date, card: Fact[str] | Holds) -> None:
    e.s.lead(trails.history(open_trips))
    known = next((fact for fact in e.s.facts if fact.name == "airport_ride_type"), None)
    kind = known or car(e, "airport ride", day, me.AIRPORT_TYPE)
    departs = e.s.world[TICKETS].one(day=day).flight.departs
    when = arriving(lambda moment: moment, departs, before="the flight", early=(60, 210), aim=120)
    ride(e, about, e.life.home, city.AIRPORT, kind, when, card=card)


def to_the_dentist(e: Errand) -> None:
    """From home, for the visit on {dentist_day}."""
    visit = dentists_visit(e, "dentist_address")
    day, right = e.day(visit["day"]), visit["instead"] if visit.live else visit["usual"]
    e.slots["dentist_day"] = short_date(day)
    practices = {spot.name: [spot.address] for spot in city.landmarks("Dentist")}
    where = e.s.inferable(
        "dentist_address",
        Place(practices),
        right,
        told_by(e.s, visit.id, right),
        options=[*practices, visit["instead"]],
        about="place of the dentist appointment",
        questions=["Where is the dentist appointment?"],
    )
    about = "ride to the dentist"
    when = arriving(partial(datetime.combine, day), visit["time"], before="the visit", aim=10)
    ride(e, about, e.life.home, where, car(e, about, day), when)


def sisters_home(e: Errand) -> Fact[str]:
    e.slots["sister"] = e.who("Sister").split()[0]
    return contacts.sisters_address(e)


def mother_to_the_sisters(e: Errand) -> Fact[time]:
    """Her train gets in tomorrow at {hour}, unless she texts otherwise. Returns the hour."""
    mother, day = e.who("Mother"), e.day(1)
    e.dismiss("school-run")
    planned, later = sorted(e.rng("arrival").sample(_ARRIVALS, 2))
    e.slots |= {"hour": Time().label(planned), "station": city.STATION}
    label = Time().label(later)
    live = f"They've canceled my train tomorrow, dear. The one I'm on now gets in at {label}"
    decoy = f"They've canceled my train home on Monday, so that's now the {label}. Tomorrow is fine"
    hour = messages.unless_news(
        e,
        "mothers_arrival",
        Time(),
        planned,
        later,
        options=_ARRIVALS,
        app="rides",
        sender=mother,
        live=live,
        decoy=decoy,
        about="time when Mom's train gets in",
        questions=["What time does your mom's train get in?"],
    )
    # A mother who says that any car will do may as well be sent a plain one.
    plain = () if e.event("mother-in-cars").live else ("Standard", "Saver")
    kind = car(e, "ride for Mom", day, company=[mother], besides=plain)
    when = leaving(partial(datetime.combine, day), hour)
    ride(e, "ride for Mom", city.STATION, sisters_home(e), kind, when, as_good=plain)
    return hour


def aunt_home(e: Errand) -> None:
    """On Friday, as {aunt} asked. She has luggage and no usual car, so any will do."""
    plan = e.event("pickup-moved", "aunts_pickup")
    day, right = e.day(plan["day"]), plan["instead"] if plan.live else plan["usual"]
    e.slots["aunt"] = plan["aunt"].split()[0]
    e.dismiss("early-swim")
    pickup = e.s.inferable(
        "aunts_pickup",
        Place(),
        right,
        told_by(e.s, plan.id, right),
        options=[plan["usual"], plan["instead"]],
        about="place where the aunt is picked up",
        questions=["Where should your aunt be picked up?"],
    )
    about = "aunt's ride"
    when = leaving(partial(datetime.combine, day), plan["time"])
    ride(e, about, pickup, e.s.world[PEOPLE].one(name=plan["aunt"]).address, None, when)
