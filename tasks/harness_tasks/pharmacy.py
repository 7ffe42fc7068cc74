"""Tasks led by Medley Rx."""

from datetime import datetime
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Count,
    Fact,
    Fixed,
    Free,
    Means,
    Operator,
    Place,
    Reads,
    Scene,
    Task,
    Time,
    Values,
    World,
    task,
)
from harness_apps.groceries import flows as grocer
from harness_apps.groceries.catalogue import SOUPS, WINDOWS
from harness_apps.messages.flows import send_text
from harness_apps.pharmacy import commands, flows
from harness_apps.pharmacy.catalogue import (
    BRANCHES,
    DEFAULT_DOSE_TIME,
    DELIVERY,
    METHODS,
    PAINKILLERS,
    PICKUPS,
    SUPPLIES,
    VACCINE_TIMES,
    VACCINES,
    VITAMINS,
)
from harness_apps.pharmacy.state import (
    APPOINTMENTS,
    ORDERS,
    OUT_OF_STOCK,
    PRESCRIPTIONS,
    REMINDERS,
    Order,
    OutOfStock,
)
from harness_personas.habits import pharmacy as me
from harness_personas.life import SAT
from harness_tasks.facts import groceries
from harness_tasks.facts.contacts import contact, my_relation
from harness_tasks.facts.dates import coming
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference

ONE_PACK = Fixed(1, "number of packs", "One pack.")
OFF_SICK = Means("I am ill and will not be at work today.")


@task("pharmacy.lost_medicine", tags=["drift"])
def lost_medicine(s: Scene) -> Task:
    supply = preference(
        s,
        "supply",
        Count("day"),
        me.SUPPLY,
        look=flows.open_history,
        shown_as=commands.amount_text,
        options=SUPPLIES,
        default=SUPPLIES[0],
    )
    branch, method = _usual_branch(s), _usual_pickup(s)
    medicine = s.ask_only(
        "medicine",
        Choice(),
        options=sorted(script.medicine for script in s.world[PRESCRIPTIONS]),
        past=[order.item for order in _refills(s.world)],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.refill(phone, v[medicine], v[supply], v[branch], v[method])

    refill = Added(
        ORDERS,
        item=medicine,
        supply=supply,
        quantity=Fixed(1),
        branch=branch,
        method=method,
        cancelled=Fixed(False),
    )
    return Task("I've lost one of my prescription medicines. Order a refill.", solve, [refill])


@task("pharmacy.out_of_painkillers", tags=["unavailable", "drift"])
def out_of_painkillers(s: Scene) -> Task:
    usual = s.persona[me.PAINKILLER]
    s.world[OUT_OF_STOCK].add(OutOfStock(item=usual))
    branch, method = _usual_branch(s), _usual_pickup(s)
    # Never one bought before, so that the history cannot give the answer.
    bought = [usual, *(order.item for order in _painkillers(s.world))]
    painkiller = s.ask_only(
        "painkiller",
        Choice(),
        options=[name for name in PAINKILLERS if name not in bought],
        past=[],
    )
    s.obstacle(may_change=[branch, method])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(phone, v[painkiller], v[branch], v[method])

    return Task(
        "I've run out of my painkillers. Order a pack for me to collect.",
        solve,
        [_one_pack(painkiller, branch, method)],
    )


@task("pharmacy.travel_vaccine", tags=["drift"])
def travel_vaccine(s: Scene) -> Task:
    saturday = coming(s, SAT)
    branch = _usual_branch(s)
    vaccine = s.ask_only("vaccine", Choice(), options=list(VACCINES)[2:], past=[])
    start = s.ask_only("time", Time(), options=VACCINE_TIMES, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book_vaccine(phone, v[vaccine], v[branch], datetime.combine(saturday, v[start]))

    when = (at_time(start), falls_on(saturday, "This Saturday."))
    visit = Added(APPOINTMENTS, vaccine=vaccine, branch=branch, start=when, cancelled=Fixed(False))
    return Task(
        "I need a shot before I travel. Book it at my pharmacy for when I can make it on Saturday.",
        solve,
        [visit],
    )


@task("pharmacy.doctors_orders")
def doctors_orders(s: Scene) -> Task:
    taken = [reminder.medicine for reminder in s.world[REMINDERS]]
    fresh = [name for name in VITAMINS if name not in taken]
    advised, fine = s.rng.sample(fresh, 2)
    advice = (
        f"Your results are in. No need for {fine} after all, but please start {advised}, "
        "once a day with your other supplements."
    )
    text = text_from(s, contact(s, "Doctor").name, advice, minutes_ago=95)
    supplement = s.inferable("supplement", Choice(), advised, said_in(text, advised), options=fresh)
    dose_time = preference(
        s,
        "time",
        Time(),
        me.DOSE_TIME,
        look=flows.open_reminders,
        options=sorted([*me.DOSE_TIMES, DEFAULT_DOSE_TIME]),
        default=DEFAULT_DOSE_TIME,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_reminder(phone, v[supplement], v[dose_time])

    reminder = Added(REMINDERS, medicine=supplement, at=dose_time, on=Fixed(True))
    return Task(
        "Add a dose reminder in my pharmacy app for what my doctor texted me about.",
        solve,
        [reminder],
    )


@task("pharmacy.sick_day", tags=["override"], max_steps=120)
def sick_day(s: Scene) -> Task:
    today = s.world.today
    method = s.stated(
        "method",
        Choice(),
        DELIVERY,
        options=METHODS,
        default=PICKUPS[0],
        about="pick-up or delivery",
    )
    painkiller = preference(
        s, "painkiller", Choice(), me.PAINKILLER, look=flows.open_history, options=PAINKILLERS
    )
    swaps, handoff = groceries.usual_substitutions(s), groceries.usual_handoff(s)
    manager = my_relation(s, "recipient", "Manager")
    soup = s.ask_only("soup", Choice(), options=SOUPS, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await send_text(phone, v[manager], "I'm out sick today.")
        await flows.buy(phone, v[painkiller], next(iter(BRANCHES)), v[method])
        await grocer.add_items(phone, v[soup])
        await grocer.check_out(
            phone, datetime.combine(today, WINDOWS[3]), substitutions=v[swaps], handoff=v[handoff]
        )

    lines = (Reads(soup, partial(groceries.one_of, kind=SOUPS)), groceries.one_each(1))
    slot = (groceries.comes_on(today, "Today."), Free("delivery window"))
    return Task(
        "I'm sick in bed. Text my manager, have my painkillers brought over, "
        "and order the soup I'm craving for today, on my usual grocery terms.",
        solve,
        [
            _one_pack(painkiller, Free("branch"), method),
            groceries.new_order(s, lines, slot, swaps, handoff),
            one_text(manager, OFF_SICK),
        ],
    )


def _orders(world: World) -> list[Order]:
    return sorted(world[ORDERS].where(cancelled=False), key=lambda order: order.placed_at)


def _refills(world: World) -> list[Order]:
    return [order for order in _orders(world) if order.supply]


def _painkillers(world: World) -> list[Order]:
    return [order for order in _orders(world) if order.item in PAINKILLERS]


def _usual_branch(s: Scene) -> Fact[str]:
    return preference(s, "branch", Place(), me.BRANCH, look=flows.open_history, options=BRANCHES)


def _usual_pickup(s: Scene) -> Fact[str]:
    return preference(
        s,
        "method",
        Choice(),
        me.PICKUP,
        look=flows.open_history,
        options=METHODS,
        default=PICKUPS[0],
        about="way to collect it",
    )


def _one_pack(item: Fact[str], branch: Fact[str] | Free, method: Fact[str]) -> Added:
    return Added(
        ORDERS,
        item=item,
        supply=Fixed(0),
        quantity=ONE_PACK,
        branch=branch,
        method=method,
        cancelled=Fixed(False),
    )
