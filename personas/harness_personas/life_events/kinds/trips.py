"""Flights, hotels and trains. Three kinds bear on a work trip in July that is not booked yet."""

from datetime import date, time

from harness_apps.shared.city import FLIGHT_CITIES
from harness_apps.trains.catalogue import HUB, LINES, journey
from harness_personas import circle
from harness_personas.life import NOW, Trip
from harness_personas.life_events.draft import EARLY, LONG_AGO, Draft, kind
from harness_personas.life_events.elsewhere import may_go_on_in, may_go_on_with
from harness_personas.life_events.patterns import back_and_forth, entry, told_twice, toss_up

JULY_TRIP = date(2026, 7, 14), date(2026, 7, 16)
_NEEDS = {
    "Feather-free bedding": "down pillows make me wheeze",
    "Blackout curtains": "the least bit of morning light sets off my migraines",
}


def _next_trip(d: Draft, purpose: str) -> Trip:
    return next(t for t in d.life.trips if t.purpose == purpose and t.leave > NOW.date())


def _leaves(origin: str, destination: str, hour: int) -> time:
    return journey(origin, destination, NOW.date(), hour).departs.time()


def _july(d: Draft) -> None:
    d.note(city=d.life[circle.CLIENT_CITY], day=JULY_TRIP[0], back=JULY_TRIP[1])


@kind("circumstance", "about-another")
def demo_kit(d: Draft) -> None:
    d.swap("travel.work_bags", [d.usual("travel.work_bags") + 1])
    _july(d)
    d.one_of("Colleague", 2)
    d.say("first", "team", d["colleague"], LONG_AGO)
    entry(d, "trip", d["day"], days=3, deciding=True, ago=EARLY)
    d.search("demo kit")
    d.changes(days=[d["day"], d["back"]])


@kind("clash", "taken-back")
def needed_on_flying_day(d: Draft) -> None:
    late = d.usual("travel.work_departure") == "Evening"
    d.swap("travel.work_departure", ["Morning" if late else "Evening"])
    _july(d)
    d.note(why="the client wants you there by 4" if late else "I need you here until 3:30")
    d.first = d.last = d["day"]
    back_and_forth(d, "team", d.who("Manager"))
    d.search(d["city"])
    d.changes()
    may_go_on_in(d, "mail")


@kind("superseded", "about-another")
def fare_policy(d: Draft) -> None:
    thrifty = d.usual("travel.work_fare") != "Main"
    d.swap("travel.work_fare", ["Main" if thrifty else "Flex"])
    d.note(why="the travel budget is shot" if thrifty else "canceled trips cost too much")
    d.starts(0)
    d.say("first", "team", "#general", EARLY, d.who("Manager"), d.one_of("Colleague", 3))
    d.search("flight")
    d.changes()


@kind("superseded", "taken-back")
def hotel_deal(d: Draft) -> None:
    d.swap("travel.work_hotel_chain")
    d.starts(19)
    told_twice(d, "mail", d.handles_expenses())
    d.search(d["usual"])
    d.changes()
    may_go_on_in(d, "team")


@kind("split", "settled")
def either_seat(d: Draft) -> None:
    d.swap("travel.plane_seat")
    toss_up(d, "text", d.who("Brother"))
    d.search("seat")


@kind("someone-else", "about-another")
def partner_in_hotels(d: Draft) -> None:
    d.note(why=_NEEDS[d.swap("travel.room_request", _NEEDS)])
    d.note(her_why=d["why"].replace(" me ", " her ").replace(" my ", " her "))
    partner = d.who("Partner")
    d.say("first", "text", partner, EARLY)
    d.concerns(partner)
    d.search("hotel")
    d.changes(company=partner)


@kind("moot", "about-another")
def bed_for_the_wedding(d: Draft) -> None:
    cities = [name for name in FLIGHT_CITIES if name != d.life[circle.CLIENT_CITY]]
    d.only_on(72)
    d.note(city=d.rng.choice(cities), back=d.day(74))
    back_and_forth(d, "text", d.one_of("Friend", 3))
    entry(d, "wedding", d["day"], days=3)
    d.search(d["city"])
    may_go_on_in(d, "mail")


@kind("moot", "taken-back")
def lift_to_the_airport(d: Draft) -> None:
    trip = _next_trip(d, "leisure")
    d.first = d.last = trip.leave
    d.note(day=trip.leave, city=trip.city)
    back_and_forth(d, "text", d.who("Neighbor"))
    d.search("airport")
    may_go_on_with(d, "Partner")


@kind("circumstance", "look-alike")
def billed_to_client(d: Draft) -> None:
    company = d.usual("transport.airport_card") == "Company"
    d.swap("transport.airport_card", ["Credit" if company else "Company"])
    d.note(card="your own credit card" if company else "the company card")
    d.note(day=_next_trip(d, "work").leave)
    d.say("first", "team", d.handles_expenses(), LONG_AGO)
    entry(d, "cue", d["day"], deciding=True, ago=(8, 3))
    d.search("billable")
    d.changes(days=[d["day"]])


@kind("superseded", "taken-back")
def station_forecourt(d: Draft) -> None:
    town = d.life[circle.HOMETOWN]
    stops = next(stops for stops in LINES.values() if town in stops)
    d.note(usual=town, instead=stops[-2])  # Parents live next to the last stop but one.
    d.starts(1)
    d.last = d.day(d.rng.randint(27, 35))  # Before the visit that is already booked.
    d.note(until=d.last)
    back_and_forth(d, "text", d.who("Father"))
    d.search(town)
    may_go_on_with(d, "Mother")


@kind("clash", "about-another")
def fun_run(d: Draft) -> None:
    d.swap("travel.train_out_hour", (13, 14))
    d.only_on(17)
    d.note(train=_leaves(HUB, d.life[circle.HOMETOWN], d["instead"]))
    d.who("Partner")
    d.say("first", "text", d.who("Mother"), (20, 12))
    entry(d, "run", d["day"], time(7), 300, deciding=True)
    d.concerns(d["mother"])
    d.changes()


@kind("split", "settled")
def train_home(d: Draft) -> None:
    d.swap("travel.train_back_hour")
    town = d.life[circle.HOMETOWN]
    d.note(one=_leaves(town, HUB, d["usual"]), other=_leaves(town, HUB, d["instead"]))
    toss_up(d, "text", d.who("Mother"))
    d.concerns(d["mother"])
    d.search("train")
