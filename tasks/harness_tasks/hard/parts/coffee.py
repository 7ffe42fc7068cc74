"""Orders at Daily Pour."""

from functools import partial

from harness.sdk import Choice, Operator, Place, Time, Values
from harness_apps.coffee import flows
from harness_apps.coffee.catalogue import (
    DEFAULT_MILK,
    DEFAULT_SIZE,
    MILKS,
    NO_SYRUP,
    SIZES,
    STORES,
    SYRUPS,
)
from harness_personas.habits import coffee as me
from harness_tasks.facts.coffee import Cup, one_order
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand


def coffee_tomorrow(e: Errand) -> None:
    day = e.day(1)
    usual = partial(preference, e.s, look=flows.open_history, day=day)
    store = usual("coffee_store", Place(), me.WORK_STORE, options=STORES)
    cup = Cup(
        usual("coffee_drink", Choice(), me.WORK_DRINK, options=me.DRINKS),
        usual("coffee_size", Choice(), me.SIZE, options=SIZES, default=DEFAULT_SIZE),
        usual("coffee_milk", Choice(), me.MILK, options=MILKS, default=DEFAULT_MILK),
        usual("coffee_syrup", Choice(), me.SYRUP, options=SYRUPS, default=NO_SYRUP),
    )
    pickup = usual("coffee_pickup_time", Time(), me.PICKUP_TIME)

    async def order(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[store], [cup.item(v)], day="Tomorrow", at=v[pickup])

    when = at_time(pickup), falls_on(day, "Tomorrow.", about="coffee day")
    e.does(order, one_order(store, 1, cup.specs, when))
