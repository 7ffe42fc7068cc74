"""Deliveries from Forkful."""

from collections.abc import Sequence
from datetime import time

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Money,
    Operator,
    Place,
    Reads,
    Time,
    Trait,
    Values,
)
from harness_apps.food import flows
from harness_apps.food.catalogue import DEFAULT_TIP, RESTAURANTS, TIPS
from harness_apps.food.state import ORDERS
from harness_personas.habits import food as me
from harness_tasks.facts.account import PERSONAL_CARD
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand, texted

_LUNCH = me.LUNCH_PLACE, me.LUNCH_DISH, me.LUNCH_TIP
_WHEN = ("What time should dinner arrive?", "When do you want to eat tonight?")
_ONE_DISH = Holds(
    lambda lines: [line.quantity for line in lines] == [1], "how many dishes", "Just the one dish."
)


def dinner_tonight(e: Errand, when: Fact[time] | None = None) -> None:
    """Nobody has a usual hour for it, so without `when` that is to be asked."""
    when = when or preference(
        e.s, "dinner_time", Time(), me.DINNER_TIME, look=flows.open_orders, questions=_WHEN
    )
    _meal(e, "dinner", (me.DINNER_PLACE, me.DINNER_DISH, me.DINNER_TIP), e.life.home, when)


def lunch_now(e: Errand) -> None:
    _meal(e, "lunch", _LUNCH, e.life.office, None)


def lunch_at(e: Errand, when: time) -> None:
    """To the office, at an hour that the request gives."""
    hours = [time(hour, minute) for hour in (12, 13) for minute in (0, 30)]
    asked = ["What time should lunch arrive?"]
    stated = e.s.stated("lunch_time", Time(), when, options=hours, questions=asked)
    _meal(e, "lunch", _LUNCH, e.life.office, stated)


def hour_partner_is_home(e: Errand, hours: Sequence[time] = me.DINNER_TIMES) -> Fact[time]:
    """The request names an {hour} for dinner together, and then the {partner} texts."""
    e.slots["partner"] = e.who("Partner").split()[0]
    live = "Stuck here, sorry. Can we eat at {} tonight instead?"
    decoy = "Tomorrow looks grim, so can we eat at {} then? Tonight's fine as planned"
    return _hour(e, e.who("Partner"), hours, live, decoy)


def hour_father_comes(e: Errand, hours: Sequence[time]) -> Fact[time]:
    """The request names the {hour} at which he is due, and then he texts."""
    live = "Running behind, kiddo. I will be at your door at {} tonight"
    decoy = "Your mother has book club at {}, so it is just me. I will be there when I said"
    return _hour(e, e.who("Father"), hours, live, decoy)


def _hour(e: Errand, sender: str, hours: Sequence[time], live: str, decoy: str) -> Fact[time]:
    planned, later = sorted(e.rng("hours").sample(hours, 2))
    e.slots["hour"] = Time().label(planned)
    live, decoy = (text.format(Time().label(later)) for text in (live, decoy))
    if e.news("dinner_time", "food", sender, live, decoy):
        said = texted(sender, live, later)
        return e.s.inferable("dinner_time", Time(), later, said, options=hours, questions=_WHEN)
    return e.s.stated("dinner_time", Time(), planned, options=hours, questions=_WHEN)


def _meal(
    e: Errand,
    meal: str,
    traits: tuple[Trait[str], Trait[str], Trait[int]],
    address: str,
    when: Fact[time] | None,
) -> None:
    s, today = e.s, e.day(0)
    e.dismiss("band-practice")
    place = preference(
        s,
        f"{meal}_restaurant",
        Place(),
        traits[0],
        look=flows.open_orders,
        questions=[f"Which restaurant should {meal} come from?"],
    )
    dish = preference(
        s,
        f"{meal}_dish",
        Choice(),
        traits[1],
        look=flows.open_orders,
        options=lambda v: RESTAURANTS[v[place]].mains,
        depends_on=[place],
        questions=[f"What would you like for {meal}?", f"Which dish should I order for {meal}?"],
    )
    tip = preference(
        s,
        f"{meal}_tip",
        Money(),
        traits[2],
        look=flows.open_orders,
        options=TIPS,
        default=DEFAULT_TIP,
        questions=[f"How much should I tip for {meal}?"],
    )

    async def order(phone: Operator, v: Values) -> None:
        await flows.order(
            phone, v[place], v[dish], tip=v[tip], address=address, at=v[when] if when else None
        )

    now = Fixed(None, f"{meal} time", "As soon as it can come.")
    e.does(
        order,
        Added(
            ORDERS,
            restaurant=place,
            lines=(Reads(dish, lambda lines: lines[0].dish), _ONE_DISH),
            tip=tip,
            address=Fixed(
                address, f"{meal} address", "Home." if address == e.life.home else "The office."
            ),
            scheduled_for=(at_time(when), falls_on(today, "Today.", about=f"{meal} day"))
            if when
            else now,
            card=PERSONAL_CARD,
            note=Free("note for the courier"),
            cancelled=Fixed(False),
            stars=Free(),
        ),
    )
