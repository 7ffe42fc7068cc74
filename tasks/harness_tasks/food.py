"""Tasks led by Forkful."""

from datetime import datetime, time

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Day,
    Fact,
    Fixed,
    Free,
    Holds,
    Means,
    Money,
    Operator,
    Place,
    Reads,
    Says,
    Scene,
    Task,
    Time,
    Trait,
    Values,
    task,
)
from harness.sdk.ui import short_money
from harness_apps.food import commands, flows
from harness_apps.food.catalogue import DEFAULT_TIP, RESTAURANTS, TIPS
from harness_apps.food.state import ORDERS, SOLD_OUT, Line, SoldOut
from harness_apps.messages.flows import send_text
from harness_apps.shared import city
from harness_apps.shared.account import saved_address
from harness_personas.habits import food as me
from harness_personas.life import at
from harness_tasks.facts.account import home_or_work
from harness_tasks.facts.contacts import address_of, contact
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.messages import one_text
from harness_tasks.facts.preferences import preference

RIGHT_AWAY = Fixed(None, "delivery time", "As soon as possible.")


@task("food.usual_dinner")
def usual_dinner(s: Scene) -> Task:
    restaurant = _usual_restaurant(s, me.DINNER_PLACE, me.DINNER_PLACES)
    dish = _usual_dish(s, me.DINNER_DISH, restaurant)
    tip = _usual_tip(s, me.DINNER_TIP)
    delivery_time = preference(
        s, "delivery_time", Time(), me.DINNER_TIME, look=flows.open_orders, options=me.DINNER_TIMES
    )
    tonight = (at_time(delivery_time), falls_on(s.world.today, "Tonight."))

    async def solve(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[restaurant], v[dish], tip=v[tip], at=v[delivery_time])

    order = _one_meal(restaurant, dish, tip, address=_home(s), scheduled_for=tonight)
    return Task("Schedule my usual dinner for delivery tonight.", solve, [order])


@task("food.work_lunch", tags=["conditional", "override"])
def work_lunch(s: Scene) -> Task:
    s.world.now = at(s.world.today, 11, 50)
    restaurant = _usual_restaurant(s, me.LUNCH_PLACE, me.LUNCH_PLACES)
    dish = _usual_dish(s, me.LUNCH_DISH, restaurant)
    tip = _usual_tip(s, me.LUNCH_TIP)
    home, office = (saved_address(s.world, label) for label in ("Home", "Work"))
    place = home_or_work(home, office)
    address = s.stated("address", place, home, options=[home, office])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[restaurant], v[dish], tip=v[tip], address=v[address])

    order = _one_meal(restaurant, dish, tip, address=address, scheduled_for=RIGHT_AWAY)
    return Task(
        "I'm working from home today. Get me my lunch now, same as at the office.", solve, [order]
    )


@task("food.hungry_now", tags=["unavailable"])
def hungry_now(s: Scene) -> Task:
    s.world.now = at(s.world.today, 19, 5)
    usual = s.persona[me.DINNER_DISH]
    s.world[SOLD_OUT].add(
        SoldOut(restaurant=s.persona[me.DINNER_PLACE], dish=usual, day=s.world.today)
    )
    restaurant = _usual_restaurant(s, me.DINNER_PLACE, me.DINNER_PLACES)
    tip = _usual_tip(s, me.DINNER_TIP)
    dish = s.ask_only(
        "dish",
        Choice(),
        options=lambda v: [name for name in RESTAURANTS[v[restaurant]].mains if name != usual],
        depends_on=[restaurant],
        past=[],  # It has never been sold out before.
    )
    s.obstacle(may_change=[restaurant])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[restaurant], v[dish], tip=v[tip])

    order = _one_meal(restaurant, dish, tip, address=_home(s), scheduled_for=RIGHT_AWAY)
    return Task("I'm starving. Get dinner on its way from my regular place.", solve, [order])


@task("food.drop_a_lunch")
def drop_a_lunch(s: Scene) -> Task:
    world, place, meal = s.world, s.persona[me.LUNCH_PLACE], [Line(s.persona[me.LUNCH_DISH])]
    days = days_from(world.today, range(1, 8))
    office, lunches = saved_address(world, "Work"), {}
    for due in (datetime.combine(day, time(12, 30)) for day in days if day.weekday() < 5):
        with s.ago(hours=2):
            lunches[due.date()] = commands.place_order(
                world, place, meal, office, tip=300, scheduled_for=due
            )
    day = s.ask_only("day", Day(world.today), options=lunches, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_orders(phone)
        await phone.tap(lunches[v[day]])
        await phone.tap("Cancel order")
        await phone.tap("Yes, cancel")

    cancelled = Changed(
        ORDERS, Reads(day, lambda order: order.arrives_at.date()), cancelled=Fixed(True)
    )
    return Task(
        "I'll be out of the office for a day soon. Cancel that day's lunch.", solve, [cancelled]
    )


@task("food.for_my_sister", tags=["override"], max_steps=80)
def for_my_sister(s: Scene) -> Task:
    s.world.now = at(s.world.today, 18, 15)
    sister, home = contact(s, "Sister").name, saved_address(s.world, "Home")
    restaurant = _usual_restaurant(s, me.DINNER_PLACE, me.DINNER_PLACES)
    dish = _usual_dish(s, me.DINNER_DISH, restaurant)
    in_town = [spot.address for spot in city.HOMES]
    address = address_of(s, "address", "Sister", options=in_town, default=home)
    tip = s.stated("tip", Money(), TIPS[-1], options=TIPS, default=DEFAULT_TIP)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[restaurant], v[dish], tip=v[tip], address=v[address])
        await send_text(phone, sister, f"Dinner from {v[restaurant]} is on its way. Feel better!")

    order = _one_meal(restaurant, dish, tip, address=address, scheduled_for=RIGHT_AWAY)
    sent = Means("I ordered dinner for you from this restaurant.", restaurant, value_is_enough=True)
    return Task(
        f"My sister's home sick. Send her my usual dinner now with a big {short_money(tip.value)} tip, "
        "and text her which restaurant it's coming from.",
        solve,
        [order, one_text(sister, Says(restaurant), sent)],
    )


def _usual_restaurant(s: Scene, trait: Trait[str], options: list[str]) -> Fact[str]:
    return preference(s, "restaurant", Place(), trait, look=flows.open_orders, options=options)


def _usual_dish(s: Scene, trait: Trait[str], restaurant: Fact[str]) -> Fact[str]:

    return preference(
        s,
        "dish",
        Choice(),
        trait,
        look=flows.open_orders,
        only=lambda order: order.restaurant == restaurant.value,
        options=lambda v: RESTAURANTS[v[restaurant]].mains,
        depends_on=[restaurant],
    )


def _usual_tip(s: Scene, trait: Trait[int]) -> Fact[int]:
    return preference(
        s, "tip", Money(), trait, look=flows.open_orders, options=TIPS, default=DEFAULT_TIP
    )


def _home(s: Scene) -> Holds:
    return Fixed(saved_address(s.world, "Home"), "address", "To my home.")


def _one_meal(
    restaurant: Fact[str],
    dish: Fact[str],
    tip: Fact[int],
    *,
    address: Fact[str] | Holds,
    scheduled_for: Holds | tuple[Reads, Holds],
) -> Added:
    just_one = Holds(
        lambda lines: [line.quantity for line in lines] == [1],
        "quantity",
        "Just the one dish, with nothing on the side.",
    )
    return Added(
        ORDERS,
        restaurant=restaurant,
        lines=(Reads(dish, lambda lines: lines[0].dish), just_one),
        tip=tip,
        address=address,
        scheduled_for=scheduled_for,
        card=Free("payment card"),
        note=Free("note for the courier"),
        cancelled=Fixed(False),
        stars=Free(),
    )
