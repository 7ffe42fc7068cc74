"""Tasks led by Daily Pour."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Fixed,
    Free,
    Holds,
    Means,
    Money,
    Operator,
    Person,
    Place,
    Says,
    Scene,
    Task,
    Time,
    Values,
    World,
    shown_in,
    task,
)
from harness.sdk.ui import relative_day
from harness_apps.coffee import commands, flows
from harness_apps.coffee.catalogue import (
    DEFAULT_MILK,
    DESIGNS,
    GIFT_AMOUNTS,
    MENU,
    MILKS,
    NO_MILK,
    RELOADS,
    STORES,
    in_group,
)
from harness_apps.coffee.state import CLOSURES, GIFTS, TOP_UPS, Closure, Gift, Item
from harness_apps.teamchat import commands as crewline
from harness_apps.teamchat import flows as crewline_flows
from harness_personas.habits import coffee as me
from harness_personas.life import SAT, at
from harness_tasks.facts.account import usual_card
from harness_tasks.facts.coffee import (
    from_group,
    one_order,
    usual_cup,
    usual_milk,
    usual_store,
    workday_orders,
)
from harness_tasks.facts.contacts import related
from harness_tasks.facts.dates import coming
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.teamchat import one_post

_WISHES = (
    ("Tea", "tea", "A small {} with almond milk and vanilla please, thank you!"),
    ("Iced", "cold drink", "Large {} for me. Soy milk, caramel, and one extra shot"),
    ("Bakery", "pastry", "No drink, but I’d love one {}"),
)


@task("coffee.commute_order", tags=["conditional", "drift"], max_steps=70)
def commute_order(s: Scene) -> Task:
    tomorrow = s.world.today + timedelta(1)
    store = usual_store(s, me.WORK_STORE, STORES)
    cup = usual_cup(s, me.WORK_DRINK, usual_milk(s))
    pickup_time = preference(
        s, "pickup_time", Time(), me.PICKUP_TIME, look=flows.open_history, options=me.COMMUTE_TIMES
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[store], [cup.item(v)], day="Tomorrow", at=v[pickup_time])

    pickup = (at_time(pickup_time), falls_on(tomorrow, "Tomorrow."))
    return Task(
        "Schedule my coffee for pickup on the way to work tomorrow.",
        solve,
        [one_order(store, 1, cup.specs, pickup)],
    )


@task("coffee.saturday_breakfast", tags=["conditional", "override"], max_steps=80)
def saturday_breakfast(s: Scene) -> Task:
    due = at(coming(s, SAT), 9, 30)
    instead = s.other_than(me.MILK, MILKS)
    milk = s.stated("milk", Choice(), instead, options=MILKS, default=DEFAULT_MILK)
    store = usual_store(s, me.WEEKEND_STORE, me.WEEKEND_STORES)
    cup = usual_cup(s, me.WEEKEND_DRINK, milk)
    pastry = preference(
        s, "pastry", Choice(), me.PASTRY, look=flows.open_history, options=me.PASTRIES
    )

    async def solve(phone: Operator, v: Values) -> None:
        items, day = [cup.item(v), Item(v[pastry])], relative_day(due, s.world.today)
        await flows.order(phone, v[store], items, day=day, at=due.time())

    pickup = Fixed(due, "pickup time", "Saturday at 9:30 AM.")
    order = one_order(store, 2, (*cup.specs, from_group("Bakery", pastry)), pickup)
    return Task(
        f"Have my weekend coffee and pastry ready on Saturday at 9:30 AM, with {instead.lower()} this time.",
        solve,
        [order],
    )


@task("coffee.top_up_card")
def top_up_card(s: Scene) -> Task:

    amount = preference(
        s, "amount", Money(), me.TOP_UP, look=flows.open_card, options=RELOADS, default=RELOADS[0]
    )
    card = usual_card(s, me.TOP_UP_CARD, flows.open_card, "card to charge")

    async def solve(phone: Operator, v: Values) -> None:
        await flows.top_up(phone, v[amount], v[card])

    return Task(
        "Top up my coffee card like I normally do.",
        solve,
        [Added(TOP_UPS, cents=amount, card=card)],
    )


@task("coffee.thank_a_colleague", tags=["conditional"])
def thank_a_colleague(s: Scene) -> Task:
    names = related(s, "Colleague")

    def to_colleagues(world: World) -> list[Gift]:
        return sorted(
            (gift for gift in world[GIFTS] if gift.recipient in names), key=lambda gift: gift.at
        )

    amount = preference(
        s,
        "amount",
        Money(),
        me.WORK_GIFT,
        look=flows.open_gifts,
        options=GIFT_AMOUNTS,
        default=GIFT_AMOUNTS[0],
    )
    design = preference(
        s,
        "design",
        Choice(),
        me.WORK_DESIGN,
        look=flows.open_gifts,
        options=DESIGNS,
        default=next(iter(DESIGNS)),
    )
    recipient = s.ask_only(
        "recipient",
        Person(),
        options=names,
        past=[gift.recipient for gift in to_colleagues(s.world)],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send_gift(phone, v[recipient], v[amount], v[design])

    gift = Added(
        GIFTS,
        recipient=recipient,
        cents=amount,
        design=design,
        message=Free("message"),
        card=Free("payment card"),
    )
    return Task(
        "A colleague bailed me out this morning. Send them the coffee gift card I usually give at work.",
        solve,
        [gift],
    )


@task("coffee.team_run", tags=["unavailable", "drift"], max_steps=140)
def team_run(s: Scene) -> Task:
    world, shut = s.world, s.persona[me.WORK_STORE]
    world[CLOSURES].add(Closure(store=shut, day=world.today, reason="water leak"))
    with s.ago(minutes=25):
        call = crewline.send(
            world, "#coffee-run", "Going to Daily Pour in a bit. Orders in this thread!"
        )
    theirs = {}
    for n, ((group, what, words), who) in enumerate(
        zip(_WISHES, s.rng.sample(related(s, "Colleague"), 3), strict=True)
    ):
        product = s.rng.choice([name for name in in_group(group) if MENU[name].milk != NO_MILK])
        with world.at(call.at + timedelta(minutes=3 + 5 * n)):
            reply = crewline.receive(
                world, who, call.channel, words.format(product), parent=call.id
            )
        theirs[group] = s.inferable(
            what.replace(" ", "_"),
            Choice(),
            product,
            shown_in(reply, product, look=partial(crewline_flows.open_thread, post=call)),
            options=in_group(group),
            about=f"{what} for {who}",
            questions=[f"Which {what} does {who} want?"],
        )
    cup = usual_cup(s, me.WORK_DRINK, usual_milk(s))
    store = s.ask_only(
        "store",
        Place(),
        options=[name for name in STORES if name != shut],
        past=[order.store for order in workday_orders(world) if order.store != shut],
    )
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        await flows.order(
            phone, v[store], [cup.item(v), *(_as_asked(v[fact]) for fact in theirs.values())]
        )
        await crewline_flows.reply(phone, call, f"Ordered! Picking it up at {v[store]}.")

    unchanged = Holds(
        lambda items: all(
            i == _as_asked(i.product) for i in items if MENU[i.product].group in theirs
        ),
        "colleagues' sizes and extras",
        "Just as they wrote in the thread.",
    )
    now = Fixed(None, "pickup time", "As soon as possible.")
    order = one_order(
        store,
        4,
        (*cup.specs, *(from_group(group, fact) for group, fact in theirs.items()), unchanged),
        now,
    )
    ordered = Means("I ordered everyone's coffee from this store.", store, value_is_enough=True)
    return Task(
        "Order what everyone asked for in my coffee run thread on Crewline, plus my workday "
        "usual, for right now. Then reply in the thread with the store.",
        solve,
        [order, one_post(Fixed(call.channel), Says(store), ordered, parent=call.id)],
    )


def _as_asked(product: str) -> Item:
    """As `_WISHES` describes it."""
    item = commands.standard(product)
    return {
        "Tea": replace(item, size="Small", milk="Almond milk", syrup="Vanilla"),
        "Iced": replace(item, size="Large", milk="Soy milk", syrup="Caramel", shots=item.shots + 1),
    }.get(MENU[product].group, item)
