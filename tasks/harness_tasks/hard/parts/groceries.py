"""Deliveries from Basketry."""

from collections.abc import Sequence
from datetime import date, datetime, time
from functools import partial

from harness.sdk import Choice, Fact, Free, Holds, Operator, Reads, Time, Values
from harness_apps.groceries import flows
from harness_apps.groceries.catalogue import (
    BREADS,
    EGGS,
    HANDOFFS,
    MILKS,
    SOUPS,
    SUBSTITUTIONS,
    WINDOWS,
    window_text,
)
from harness_personas.habits import groceries as me
from harness_personas.life import WEEKEND
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.groceries import HANDOFF_QUESTIONS, new_order, one_each, one_of
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand, texted

_STAPLES = {"milk": (me.MILK, MILKS), "bread": (me.BREAD, BREADS), "eggs": (me.EGG, EGGS)}
_WINDOW = "start of the grocery delivery window"
_WHEN = "What time should the groceries arrive?", "Which delivery window do you want?"


def staples(
    e: Errand, day: date, names: Sequence[str] = tuple(_STAPLES), *, in_person: bool = False
) -> Fact[time]:
    """The usual kinds, delivered home. Returns the window. `in_person` is for the request to say."""
    usual = partial(preference, e.s, look=flows.open_orders, day=e.day(day))
    items = [_usual_item(e, name) for name in names]
    window = usual(
        "grocery_window",
        Time(),
        me.WEEKEND_WINDOW if day.weekday() in WEEKEND else me.WEEKDAY_WINDOW,
        options=WINDOWS,
        shown_as=lambda order: window_text(order.slot.time()),
        about=_WINDOW,
        questions=_WHEN,
    )
    swaps = usual(
        "grocery_substitutions",
        Choice(),
        me.SUBSTITUTION,
        options=SUBSTITUTIONS,
        default=next(iter(SUBSTITUTIONS)),
        about="substitution preference for groceries",
        questions=["How should the shopper handle substitutions?", "What if an item is sold out?"],
    )
    handing = (
        partial(e.s.stated, "grocery_handoff", Choice(), HANDOFFS[0])
        if in_person
        else partial(usual, "grocery_handoff", Choice(), me.HANDOFF)
    )
    handoff = handing(options=HANDOFFS, default=HANDOFFS[0], questions=HANDOFF_QUESTIONS[:2])

    async def order(phone: Operator, v: Values) -> None:
        await flows.add_items(phone, *(v[item] for item in items))
        slot = datetime.combine(day, v[window])
        await flows.check_out(phone, slot, substitutions=v[swaps], handoff=v[handoff])

    slot = at_time(window), _comes_on(day)
    e.does(order, new_order(e.s, _lines(items), slot, swaps, handoff))
    return window


def soup_and_bread(e: Errand, to: str, address: Fact[str]) -> Fact[time]:
    """Today, for someone who is ill. Fills {soup} and {window}; then they text about the hour."""
    s, today, rng = e.s, e.day(0), e.rng("soup")
    planned, later = sorted(rng.sample(WINDOWS[3:6], 2))
    asked = ["Which soup should I send?"]
    soup = s.stated("soup", Choice(), rng.choice(SOUPS), options=SOUPS, questions=asked)
    e.slots |= {"soup": soup.value.lower(), "window": Time().label(planned)}
    hour = Time().label(later)
    live = f"Doctor can fit me in, so nobody's home till {hour}. Any delivery, make it that slot"
    decoy = f"Doctor can fit me in tomorrow at {hour}. Home all day today, for any delivery"
    if e.news("grocery_window", "groceries", to, live, decoy):
        timing = partial(s.inferable, "grocery_window", Time(), later, texted(to, live, later))
    else:
        timing = partial(s.stated, "grocery_window", Time(), planned)
    window = timing(options=WINDOWS[3:], about=_WINDOW, questions=_WHEN)
    items = [soup, _usual_item(e, "bread")]

    async def order(phone: Operator, v: Values) -> None:
        await flows.add_items(phone, *(v[item] for item in items))
        await flows.check_out(
            phone,
            datetime.combine(today, v[window]),
            substitutions=next(iter(SUBSTITUTIONS)),
            handoff=HANDOFFS[0],
            address=v[address],
        )

    slot = at_time(window), _comes_on(today)
    swaps, handoff = Free("substitutions"), Free("handoff")
    e.does(order, new_order(s, _lines(items), slot, swaps, handoff, address))
    return window


def _usual_item(e: Errand, name: str) -> Fact[str]:
    trait, kind = _STAPLES[name]
    return preference(
        e.s,
        f"grocery_{name}",
        Choice(),
        trait,
        look=flows.open_orders,
        options=kind,
        about=f"kind of {name} to buy",
        questions=[f"What kind of {name} should I buy?"],
    )


def _lines(items: Sequence[Fact[str]]) -> tuple[Reads | Holds, ...]:
    kinds = (Reads(item, partial(one_of, kind=item.options)) for item in items)
    return *kinds, one_each(len(items))


def _comes_on(day: date) -> Holds:
    return falls_on(day, f"{day:%A, %B} {day.day}.", about="day of the grocery delivery")
