"""Navigation in Wayfind, from home, and the places that it leads to."""

from functools import partial

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Fact,
    Fixed,
    Free,
    Operator,
    Place,
    Trait,
    Values,
    shown_in,
)
from harness_apps.contacts.flows import open_contact
from harness_apps.maps import flows
from harness_apps.maps.catalogue import MERITS, MODES, route_of
from harness_apps.maps.state import JOURNEYS
from harness_apps.shared import city
from harness_apps.shared.people import PEOPLE
from harness_personas import circle
from harness_personas.habits import maps as me
from harness_tasks.facts.account import at_home
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.calendar import dentists_visit
from harness_tasks.hard.parts.given import Given, value_of

_MODE = Choice({"Drive": ["car", "driving"], "Bike": ["cycling", "biking"], "Transit": ["bus"]})


def to_work(e: Errand) -> None:
    e.day(0)
    navigate(e, e.life[circle.EMPLOYER], _usual_mode(e, me.COMMUTE))


def to_the_park(e: Errand) -> None:
    """On a Sunday. Fills {park} and {by}, since some people's timeline has few such outings."""
    e.day(0)
    e.slots["park"] = name = e.life[me.PARK]
    asked = ["Which park are you going to?"]
    park = e.s.stated("park", Place(), name, options=me.PARKS, questions=asked)
    mode = stated_mode(e, e.life[me.WEEKEND_MODE])
    e.slots["by"] = {"Drive": "by car", "Bike": "by bike", "Transit": "by transit"}[mode.value]
    vias = {merit: [route_of(e.life.home, park.value, mode.value, merit).via] for merit in MERITS}
    route = preference(
        e.s,
        "route",
        Choice(vias),
        me.ROUTE_RULE,
        look=flows.open_timeline,
        questions=["Which route do you want to take?"],
    )
    navigate(e, park, mode, route)


def stated_mode(e: Errand, mode: str) -> Fact[str]:
    about, asked = "way of traveling", ["How are you getting there?"]
    return e.s.stated("travel_mode", _MODE, mode, options=MODES, about=about, questions=asked)


def navigate(e: Errand, to: Given[str], mode: Given[str], route: Fact[str] | None = None) -> None:
    """Without `route`, by any."""

    async def start(phone: Operator, v: Values) -> None:
        way = v[route] if route else MERITS[0]
        await flows.navigate(phone, e.life.home, value_of(v, to), value_of(v, mode), way)

    e.does(
        start,
        Added(
            JOURNEYS,
            origin=at_home(e.s, "starting point"),
            destination=to if isinstance(to, Fact) else Fixed(to, "destination", f"{to}."),
            mode=mode if isinstance(mode, Fact) else Fixed(mode, "way of traveling", f"{mode}."),
            route=route or Free("route"),
            note=Free(),
        ),
    )


def sisters_address(e: Errand) -> Fact[str]:
    """As a destination, so never the owner's own. If she has moved, her card may be put right."""
    event = e.event("sister-moves", "sister_address")
    name, place = event["sister"], event["instead" if event.live else "usual"]
    e.slots["sister"] = first = name.split()[0]
    card = e.s.world[PEOPLE].one(name=name)
    if event.live:
        evidence = told_by(e.s, event.id, place)
        e.allowed.append(Changed(PEOPLE, card, address=Fixed(place)))
    else:
        evidence = shown_in(card, place, look=partial(open_contact, name=name))
    return e.s.inferable(
        "sister_address",
        Place(),
        place,
        evidence,
        options=dict.fromkeys(event[key] for key in ("usual", "instead", "said")),
        about=f"{first}'s address",
        questions=[f"What is {first}'s address?", "Where does your sister live?"],
    )


def dentists_place(e: Errand) -> Fact[str]:
    """Where the visit on June 3 is. The practice goes by its street address too."""
    event = dentists_visit(e, "dentist_place")
    e.day(event["day"])
    practice, place = event["usual"], event["instead" if event.live else "usual"]
    return e.s.inferable(
        "dentist_place",
        Place({practice: [city.locate(practice).address]}),
        place,
        told_by(e.s, event.id, place),
        options=[practice, event["instead"]],
        about="place of the dentist appointment",
        questions=["Where is your dentist appointment?"],
    )


def _usual_mode(e: Errand, trait: Trait[str]) -> Fact[str]:
    return preference(
        e.s,
        "travel_mode",
        _MODE,
        trait,
        look=flows.open_timeline,
        options=MODES,
        default="Drive",
        about="way of traveling",
        questions=["How are you getting there?", "Are you driving, biking or taking transit?"],
    )
