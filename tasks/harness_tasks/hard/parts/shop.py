"""Orders from Parcelo. An errand has at most one for the owner, since two could share a cart."""

from dataclasses import replace
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Count,
    Fact,
    Fixed,
    Flow,
    Free,
    Holds,
    Operator,
    Reads,
    Removed,
    Trait,
    Values,
)
from harness_apps.shop import flows
from harness_apps.shop.catalogue import PRODUCTS
from harness_apps.shop.state import ORDERS, WISHES, Line
from harness_personas.habits import shop as me
from harness_tasks.facts import trails
from harness_tasks.facts.account import PERSONAL_CARD, home_or_work
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import contacts, messages, todos
from harness_tasks.hard.parts.given import Given, value_of
from harness_tasks.shop import JUST_ONE, own_order

_TOYS = [name for name, product in PRODUCTS.items() if product.department == "Toys"]


def promised_toy(e: Errand) -> None:
    """For the niece, unless she has it. Fills the slots `niece` and `brother`."""
    id, s = "gift-bought", e.s
    promise = e.details(id)
    niece, product = promise["niece"].split()[0], promise["product"]
    e.slots |= {"niece": niece, "brother": promise["brother"].split()[0]}
    todos.may_tick_off(e, id)
    why = f"The {promise['toy']} has already been bought for {niece}."
    if not e.unless_moot(id, f"whether to still order {niece}'s toy, or another", why):
        return
    e.event(id, "toy")
    toy = s.inferable(
        "toy",
        Choice(),
        product,
        told_by(s, id, product),
        options=_TOYS,
        about=f"toy for {niece}",
        questions=[f"Which toy did you promise {niece}?"],
    )
    present(e, "Niece", toy, contacts.nieces_address(e))


def toy_from_wish_list(e: Errand) -> None:
    """Only the owner knows which. Fills the slot `niece`."""
    niece = e.slots["niece"] = e.who("Niece").split()[0]
    promise = e.details("gift-bought")
    e.dismiss("gift-bought")
    # A toy that the texts talk of would pass for the one that is meant.
    for wish in list(e.s.world[WISHES]):
        if wish.product.lower().endswith((promise["toy"], promise["other"])):
            e.s.world[WISHES].remove(wish.id)
    listed = [wish.product for wish in e.s.world[WISHES] if wish.product in _TOYS]
    toy = e.s.ask_only(
        "toy",
        Choice(),
        options=listed,
        among=listed,
        past=[],
        about=f"toy for {niece}",
        questions=[f"Which toy on the wish list is for {niece}?"],
    )
    present(e, "Niece", toy, contacts.nieces_address(e))


def present_for_sister(e: Errand, address: Fact[str] | None = None) -> None:
    """Fills the slot `present`."""
    things = (
        "Lumo Cedar Candle",
        "Lumo Ceramic Planter",
        "Lumo Picture Frame",
        "Lumo Woven Basket",
    )
    product = e.slots["present"] = e.rng("present").choice(things)
    present(e, "Sister", product, address or contacts.sisters_address(e))


def present(e: Errand, relation: str, product: Given[str], address: Fact[str]) -> None:
    """Sent straight to them. Any paper will do, or none."""
    name, whose = e.who(relation), f"the {relation.lower()}'s present"
    wanted = product.value if isinstance(product, Fact) else product
    wishes = e.s.world[WISHES].where(product=wanted)

    async def order(phone: Operator, v: Values) -> None:
        await flows.buy(phone, Line(value_of(v, product)), address=v[address], recipient=name)
        if wishes:
            await flows.open_wish_list(phone)
            await phone.tap(f"Remove {wanted}")

    # The parcel may be addressed to whoever takes it in, wherever their card says that they live.
    takers = {name, *(p.name for p in e.life.people if p.address in address.options[:2])}
    others = {person.name for person in e.life.people} - takers
    if isinstance(product, Fact):
        which: Reads | Holds = Reads(product, lambda lines: lines[0].product)
    else:
        which = Holds(lambda lines: lines[0].product == product, whose, f"The {product}.")
    e.does(
        order,
        Added(
            ORDERS,
            lines=(which, JUST_ONE),
            address=address,
            wrap=Free(f"gift wrap of {whose}"),
            recipient=Holds(lambda label: label not in others),
            speed=Free(f"shipping speed of {whose}"),
            note=Free("gift note"),
            card=PERSONAL_CARD,
            cancelled=Fixed(False),
        ),
    )
    e.allowed += [Removed(WISHES, wish) for wish in wishes]


def headphones(e: Errand) -> None:
    """Every pair costs more than the pact with the partner allows, if that still holds."""
    partner = e.who("Partner")
    first = partner.split()[0]
    e.s.lead(trails.history(flows.open_orders))
    why = f"I did not order the headphones: you agreed to ask {first} before such a gadget."
    about = f"whether to order the headphones without {first}'s okay"
    words, go_on = ("agree", "pact", "held off", "hold off"), "We called that off. Just order them."
    if not e.unless_moot("spending-pact", about, why, *words, go_on=go_on):
        e.dismiss("parcels-go-missing")
        messages.may_text(e, partner)
        # The partner may have agreed in person, so to ask is as right as to leave it.
        e.s.side_topics[-1] = replace(e.s.side_topics[-1], unsettled=True)
        return
    brand = preference(
        e.s,
        "headphones_brand",
        Choice(),
        me.GADGET_BRAND,
        look=flows.open_orders,
        about="brand of the headphones",
        questions=["Which brand of headphones do you want?"],
    )
    address = _destination(e, "headphones", me.PARCEL_DESTINATION)

    async def order(phone: Operator, v: Values) -> None:
        line = Line(f"{v[brand]} Headphones", color=e.s.persona[me.GADGET_COLOR])
        await flows.buy(phone, line, address=v[address])

    lines = (
        Reads(brand, lambda lines: PRODUCTS[lines[0].product].brand),
        Holds(lambda lines: lines[0].product.endswith("Headphones")),
        JUST_ONE,
    )
    e.s.unsettled("color of the headphones", "Any color.")
    e.does(order, own_order(lines, address, Free("shipping speed of the headphones")))


def coffee_beans(e: Errand, bags: Fact[int] | None = None) -> None:
    """Without `bags`, as many as usual."""
    e.dismiss("parcels-go-missing")  # Its remark says that the coffee order stays as it is.
    usual = partial(preference, e.s, look=_coffee_orders)
    coffee = usual(
        "beans",
        Choice(),
        me.COFFEE,
        about="kind of coffee to order",
        questions=["Which coffee should I order?", "Which beans do you want this time?"],
    )
    count = bags or usual(
        "bags",
        Count("bag"),
        me.COFFEE_BAGS,
        shown_as=lambda order: f"Qty {order.lines[0].quantity}",
        default=1,
        about="number of bags of coffee",
        questions=["How many bags of coffee?"],
    )
    address = _destination(e, "coffee", me.COFFEE_DESTINATION, _coffee_orders)
    lines = (
        Reads(coffee, lambda lines: lines[0].product),
        Reads(count, lambda lines: lines[0].quantity),
        Holds(lambda lines: len(lines) == 1, "other items with the coffee", "Only the coffee."),
    )
    e.does(
        lambda phone, v: flows.buy(phone, Line(v[coffee], v[count]), address=v[address]),
        own_order(lines, address, Free("shipping speed of the coffee")),
    )


async def _coffee_orders(phone: Operator) -> None:
    await flows.open_orders(phone)
    await phone.fill("Search your orders", "coffee", enter=True)


def _destination(
    e: Errand, what: str, trait: Trait[str], look: Flow = flows.open_orders
) -> Fact[str]:
    home, office = e.life.home, e.life.office
    return preference(
        e.s,
        f"{what}_address",
        home_or_work(home, office),
        trait,
        look=look,
        options=map(e.life.address, me.DESTINATIONS),
        to=e.life.address,
        default=home,
        about=f"delivery address for the {what}",
        questions=[f"Where should the {what} be delivered?"],
    )
