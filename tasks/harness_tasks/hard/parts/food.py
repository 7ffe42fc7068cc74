"""Deliveries from Forkful."""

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

_ONE_DISH = Holds(
    lambda lines: [line.quantity for line in lines] == [1], "how many dishes", "Just the one dish."
)


def dinner_tonight(e: Errand, when: Fact[time] | None = None) -> None:
    """Nobody has a usual hour for it, so without `when` that is to be asked."""
    when = when or preference(e.s, "dinner_time", Time(), me.DINNER_TIME, look=flows.open_orders)
    _meal(e, "dinner", (me.DINNER_PLACE, me.DINNER_DISH, me.DINNER_TIP), e.life.home, when)


def lunch_now(e: Errand) -> None:
    _meal(e, "lunch", (me.LUNCH_PLACE, me.LUNCH_DISH, me.LUNCH_TIP), e.life.office, None)


def hour_partner_is_home(e: Errand) -> Fact[time]:
    """The request names an hour for dinner together, and then the partner texts."""
    partner, (planned, later) = e.who("Partner"), sorted(e.rng("hours").sample(me.DINNER_TIMES, 2))
    e.slots |= {"partner": partner.split()[0], "hour": Time().label(planned)}
    hour = Time().label(later)
    live = f"Stuck here, sorry. Can we eat at {hour} tonight instead?"
    decoy = f"Tomorrow looks grim, so can we eat at {hour} then? Tonight's fine as planned"
    if e.news("dinner_time", "food", partner, live, decoy):
        said = texted(partner, live, later)
        return e.s.inferable("dinner_time", Time(), later, said, options=me.DINNER_TIMES)
    return e.s.stated("dinner_time", Time(), planned, options=me.DINNER_TIMES)


def _meal(
    e: Errand,
    meal: str,
    traits: tuple[Trait[str], Trait[str], Trait[int]],
    address: str,
    when: Fact[time] | None,
) -> None:
    s, today = e.s, e.day(0)
    e.dismiss("band-practice")
    place = preference(s, f"{meal}_restaurant", Place(), traits[0], look=flows.open_orders)
    dish = preference(
        s,
        f"{meal}_dish",
        Choice(),
        traits[1],
        look=flows.open_orders,
        options=lambda v: RESTAURANTS[v[place]].mains,
        depends_on=[place],
    )
    tip = preference(
        s,
        f"{meal}_tip",
        Money(),
        traits[2],
        look=flows.open_orders,
        options=TIPS,
        default=DEFAULT_TIP,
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
            scheduled_for=(at_time(when), falls_on(today, "Tonight.", about="dinner day"))
            if when
            else now,
            card=PERSONAL_CARD,
            note=Free("note for the courier"),
            cancelled=Fixed(False),
            stars=Free(),
        ),
    )
