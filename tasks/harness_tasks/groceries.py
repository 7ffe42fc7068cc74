"""Tasks led by Basketry."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import partial

from harness.sdk import (
    Changed,
    Choice,
    Day,
    Free,
    Holds,
    Means,
    Operator,
    Reads,
    Says,
    Scene,
    Task,
    Values,
    task,
)
from harness_apps.groceries import commands, flows
from harness_apps.groceries.catalogue import (
    BREADS,
    EGGS,
    HANDOFFS,
    ITEMS,
    MILKS,
    PRODUCE,
    RANGES,
    WINDOWS,
)
from harness_apps.groceries.state import LISTS, ORDERS, OUT_OF_STOCK, Line, Order, OutOfStock
from harness_apps.messages.flows import send_text
from harness_apps.shared.account import saved_address
from harness_personas.habits import groceries as me
from harness_personas.life import SAT
from harness_tasks.facts.contacts import address_of, contact
from harness_tasks.facts.dates import coming, next_workweek
from harness_tasks.facts.fields import at_time, on_day
from harness_tasks.facts.groceries import (
    comes_on,
    delivered,
    new_order,
    one_each,
    one_of,
    usual_handoff,
    usual_item,
    usual_substitutions,
    usual_window,
)
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference

DONE = Means("It is done: I added it to the grocery order.")


@task("groceries.saturday_staples", tags=["drift", "conditional"], max_steps=120)
def saturday_staples(s: Scene) -> Task:
    saturday = coming(s, SAT)
    milk = usual_item(s, "milk", me.MILK, MILKS)
    bread, eggs = usual_item(s, "bread", me.BREAD, BREADS), usual_item(s, "eggs", me.EGG, EGGS)
    window, swaps, handoff = usual_window(s, weekend=True), usual_substitutions(s), usual_handoff(s)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_items(phone, v[milk], v[bread], v[eggs])
        await flows.check_out(
            phone, datetime.combine(saturday, v[window]), substitutions=v[swaps], handoff=v[handoff]
        )

    kinds = ((milk, MILKS), (bread, BREADS), (eggs, EGGS))
    lines: tuple[Reads | Holds, ...] = (
        *(Reads(fact, partial(one_of, kind=kind)) for fact, kind in kinds),
        one_each(3),
    )
    slot = (at_time(window), comes_on(saturday, "This Saturday."))
    return Task(
        "We need milk, bread and eggs. Have them delivered on Saturday, the usual way.",
        solve,
        [new_order(s, lines, slot, swaps, handoff)],
    )


@task("groceries.add_from_text", tags=["rule"], max_steps=80)
def add_from_text(s: Scene) -> Task:
    """The vegetable has never been bought, but all produce comes from one range."""
    order, partner = _saturday_order(s), contact(s, "Partner")
    kinds = [kind for kind in PRODUCE if kind not in me.USUAL_PRODUCE]
    wanted = s.rng.choice(kinds)
    text = text_from(
        s,
        partner.name,
        f"Could you add {wanted.lower()} to Saturday's groceries? One pack is plenty",
    )
    vegetable = s.inferable("vegetable", Choice(), wanted, said_in(text, wanted), options=kinds)
    produce_range = preference(
        s, "produce_range", Choice(), me.PRODUCE_RANGE, look=flows.open_orders, options=RANGES
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.edit_order(phone, order, add=f"{v[produce_range]} {v[vegetable]}")
        await send_text(phone, partner.name, "Done, it's on the order.")

    def added(lines: Sequence[Line]) -> list[Line]:
        return [line for line in lines if line not in order.lines]

    lines = (
        Reads(produce_range, lambda lines: _produce(added(lines))[0]),
        Reads(vegetable, lambda lines: _produce(added(lines))[1]),
        Holds(
            lambda lines: (
                set(order.lines) <= set(lines) and [line.quantity for line in added(lines)] == [1]
            ),
            "quantity",
            "One pack, and leave the rest as it is.",
        ),
    )
    return Task(
        f"{partner.first_name} texted about the groceries. Take care of it and text back that it's done.",
        solve,
        [Changed(ORDERS, order, lines=lines), one_text(partner.name, DONE)],
    )


@task("groceries.move_delivery", tags=["conditional"], max_steps=80)
def move_delivery(s: Scene) -> Task:
    order, partner = _saturday_order(s), contact(s, "Partner")
    window = usual_window(s, weekend=False)
    day = s.ask_only("day", Day(s.world.today), options=next_workweek(s), past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.edit_order(phone, order, slot=datetime.combine(v[day], v[window]))
        await send_text(phone, partner.name, f"The groceries now come on {v[day]:%A}.")

    moved = Changed(ORDERS, order, slot=(on_day(day), at_time(window)))
    new_day = Means("The groceries will now be delivered on that day.", value_is_enough=True)
    return Task(
        "Move this weekend's groceries to the day I have in mind next week, at my normal "
        f"weekday time. Text {partner.first_name} the new day.",
        solve,
        [moved, one_text(partner.name, Says(day, beside=[order.slot.date()]), new_day)],
    )


@task("groceries.recipe_list", tags=["override", "conditional"], max_steps=90)
def recipe_list(s: Scene) -> Task:
    tomorrow = s.world.today + timedelta(1)
    recipes = {held.items: held.name for held in s.world[LISTS]}
    handoff = s.stated("handoff", Choice(), HANDOFFS[-1], options=HANDOFFS, default=HANDOFFS[0])
    window, swaps = usual_window(s, weekend=False), usual_substitutions(s)
    recipe = s.ask_only("recipe", Choice(), options=recipes.values(), past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_list(phone, v[recipe])
        await flows.check_out(
            phone, datetime.combine(tomorrow, v[window]), substitutions=v[swaps], handoff=v[handoff]
        )

    lines = (
        Reads(recipe, lambda lines: recipes.get(tuple(line.item for line in lines))),
        Holds(lambda lines: all(line.quantity == 1 for line in lines), "quantity", "One of each."),
    )
    slot = (at_time(window), comes_on(tomorrow, "Tomorrow."))
    return Task(
        "I'm cooking from one of my grocery lists. Get it all delivered tomorrow as usual, "
        "but have it left with a neighbor.",
        solve,
        [new_order(s, lines, slot, swaps, handoff)],
    )


@task("groceries.loaf_for_sister", tags=["unavailable"], max_steps=90)
def loaf_for_sister(s: Scene) -> Task:
    usual, today = s.persona[me.BREAD], s.world.today
    s.world[OUT_OF_STOCK].add(OutOfStock(item=usual))
    home = saved_address(s.world, "Home")
    nearby = [contact(s, who).address for who in ("Sister", "Brother", "Best friend", "Aunt")]
    address = address_of(
        s, "address", "Sister", options=dict.fromkeys([home, *nearby]), default=home
    )
    swaps = usual_substitutions(s)
    bread = s.ask_only(
        "bread",
        Choice(),
        options=[name for name in BREADS if name != usual],
        past=[
            one_of(order.lines, BREADS) or ""
            for order in delivered(s.world)
            if Line(usual) not in order.lines
        ],
    )
    s.obstacle(may_change=[swaps])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_items(phone, v[bread])
        await flows.check_out(
            phone,
            datetime.combine(today, WINDOWS[-2]),
            substitutions=v[swaps],
            handoff=HANDOFFS[0],
            address=v[address],
        )

    lines = (Reads(bread, partial(one_of, kind=BREADS)), one_each(1))
    slot = (comes_on(today, "Today."), Free("delivery window"))
    order = new_order(s, lines, slot, swaps, Free("handoff"), address)
    return Task(
        "Send my sister a loaf of the bread I always get, today. At checkout, pick my usual "
        "option for swaps.",
        solve,
        [order],
    )


def _saturday_order(s: Scene) -> Order:
    world, persona = s.world, s.persona
    lines = [Line(persona[trait]) for trait in (me.MILK, me.BREAD, me.EGG)]
    slot = datetime.combine(coming(s, SAT), persona[me.WEEKEND_WINDOW])
    with s.ago(hours=14):
        return commands.place_order(
            world,
            lines,
            slot,
            saved_address(world, "Home"),
            substitutions=persona[me.SUBSTITUTION],
            handoff=persona[me.HANDOFF],
        )


def _produce(lines: Iterable[Line]) -> tuple[str, str]:
    """The range and kind of the first fruit or vegetable."""
    name = next((line.item for line in lines if ITEMS[line.item].aisle == "Produce"), "")
    produce_range, _, kind = name.partition(" ")
    return produce_range, kind
