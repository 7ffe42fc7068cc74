"""Stays through Nightly."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from functools import partial

from harness.sdk import Choice, Fact, Fixed, Holds, Operator, Reads, Trait, Values
from harness_apps.hotels import flows
from harness_apps.hotels.catalogue import NO_REQUEST, REQUESTS, find_hotel
from harness_personas.habits import hotels as me
from harness_tasks.facts.account import COMPANY_CARD, PERSONAL_CARD, company_card
from harness_tasks.facts.hotels import Terms
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, spec_of, value_of


def for_work(e: Errand, city: str, first: date, last: Given[date]) -> Fact[str]:
    """Returns the chain."""
    usual = partial(preference, e.s, look=flows.open_stays, day=first)
    chain = usual(
        "work_hotel",
        Choice(),
        me.WORK_CHAIN,
        about="hotel for the work trip",
        questions=["Which hotel should I book for the work trip?", "Which chain do you use?"],
    )
    room = usual(
        "work_room",
        Choice(),
        me.WORK_ROOM,
        about="room type for the work trip",
        questions=["Which room type for the work trip?"],
    )
    terms = Terms(room, _rate(e, "work trip", me.WORK_RATE, first), _request(e, first))
    _stay(e, "work trip", city, (first, last), chain, terms, on_business=True)
    return chain


def for_leisure(
    e: Errand, about: str, city: Given[str], first: date, last: date, company: Collection[str] = ()
) -> None:
    """Any room will do, since none is usual."""
    pick = preference(
        e.s,
        "leisure_hotel",
        Choice(),
        me.LEISURE_PICK,
        look=flows.open_stays,
        day=first,
        about=f"hotel for the {about}",
        questions=[f"Which hotel should I book for the {about}?", "How do you choose a hotel?"],
    )
    e.s.unsettled("room type", f"Any room will do for the {about}.")
    terms = Terms(None, _rate(e, about, me.LEISURE_RATE, first), _request(e, first, company))
    _stay(e, about, city, (first, last), pick, terms, guests=1 + len(company))


def for_the_wedding(e: Errand) -> None:
    wedding = e.details("bed-for-the-wedding")
    friend = wedding["friend"].split()[0]
    why = f"I booked no hotel for the wedding, since {friend} already has a bed for you."
    if e.unless_moot(wedding.id, "whether the wedding still needs a hotel", why, "staying", "bed"):
        for_leisure(e, "wedding", wedding["city"], wedding["day"], wedding["back"])


def _rate(e: Errand, about: str, trait: Trait[str], day: date) -> Fact[str]:
    return preference(
        e.s,
        f"{about} rate".replace(" ", "_"),
        Choice(),
        trait,
        look=flows.open_stays,
        day=day,
        about=f"hotel rate for the {about}",
        questions=[f"Which hotel rate for the {about}?", "Breakfast or free cancellation?"],
    )


def _request(e: Errand, day: date, company: Collection[str] = ()) -> Fact[str]:
    """Two stays in one errand share it."""
    known = next((fact for fact in e.s.facts if fact.name == "hotel_request"), None)
    return known or preference(
        e.s,
        "hotel_request",
        Choice(),
        me.REQUEST,
        look=flows.open_stays,
        day=day,
        company=company,
        options=(NO_REQUEST, *REQUESTS),
        default=NO_REQUEST,
        about="special request at the hotel",
        questions=["Any special request for the hotel?"],
    )


def _stay(
    e: Errand,
    about: str,
    city: Given[str],
    days: tuple[date, Given[date]],
    pick: Fact[str],
    terms: Terms,
    *,
    guests: int = 1,
    on_business: bool = False,
) -> None:
    async def book(phone: Operator, v: Values) -> None:
        hotel, card = find_hotel(value_of(v, city), v[pick]), company_card(e.s) * on_business
        await terms.book(phone, v, hotel, days[0], value_of(v, days[1]), guests=guests, card=card)

    where = (
        Reads(city, lambda stay: stay.place.city)
        if isinstance(city, Fact)
        else Holds(lambda stay: stay.place.city == city, f"city of the {about}", f"{city}.")
    )
    card = COMPANY_CARD if on_business else PERSONAL_CARD
    e.does(
        book,
        terms.stay(
            where,
            Reads(pick, lambda stay: stay.place.chain or stay.place.highlight or None),
            check_in=spec_of(days[0], f"check-in day for the {about}"),
            check_out=spec_of(days[1], f"check-out day for the {about}"),
            card=replace(card, about=f"card for the {about}'s hotel", questions=()),
            guests=Fixed(
                guests, f"hotel guests for the {about}", "Just me." if guests == 1 else "Two of us."
            ),
        ),
    )
