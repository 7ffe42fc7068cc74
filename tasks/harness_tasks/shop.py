"""Tasks led by Parcelo."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from harness.sdk import (
    Added,
    Choice,
    Count,
    Fact,
    Fixed,
    Free,
    Holds,
    Operator,
    Reads,
    Removed,
    Scene,
    Task,
    Trait,
    Values,
    World,
    task,
)
from harness_apps.shared.account import saved_address
from harness_apps.shop import commands, flows
from harness_apps.shop.catalogue import (
    COFFEES,
    COLORS,
    DEFAULT_SPEED,
    GADGET_BRANDS,
    LOCKERS,
    NO_WRAP,
    PRODUCTS,
    RETURN_REASONS,
    SIZES,
    SPEEDS,
    WRAPS,
    names_in,
)
from harness_apps.shop.state import ORDERS, RETURNS, WISHES, Line, Order
from harness_personas.habits import shop as me
from harness_tasks.facts.account import home_or_work
from harness_tasks.facts.contacts import address_of, contact
from harness_tasks.facts.preferences import preference

ANY_SPEED = Free("shipping speed")
ANY_CARD = Free("payment card")
JUST_ONE = Holds(
    lambda lines: [line.quantity for line in lines] == [1], "quantity", "Just the one."
)


@task("shop.reorder_coffee", max_steps=80)
def reorder_coffee(s: Scene) -> Task:
    product = preference(
        s,
        "product",
        Choice(),
        me.COFFEE,
        look=_coffee_history,
        also=_coffee_orders,
        options=COFFEES,
        about="coffee",
    )
    quantity = preference(
        s,
        "quantity",
        Count("bag"),
        me.COFFEE_BAGS,
        look=_coffee_history,
        shown_as=lambda order: f"Qty {order.lines[0].quantity}",
        also=_coffee_orders,
        options=me.QUANTITIES,
        default=1,
    )
    address = _usual_address(s, me.COFFEE_DESTINATION, _coffee_orders, _coffee_history)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(phone, Line(v[product], v[quantity]), address=v[address])

    lines = (
        Reads(product, lambda lines: lines[0].product),
        Reads(quantity, lambda lines: lines[0].quantity),
        Holds(lambda lines: len(lines) == 1, "other items", "Nothing else, only the coffee."),
    )
    return Task("We're out of coffee. Order more.", solve, [own_order(lines, address, ANY_SPEED)])


@task("shop.niece_gift", max_steps=100)
def niece_gift(s: Scene) -> Task:
    niece = contact(s, "Niece")
    toys = [wish.product for wish in s.world[WISHES] if PRODUCTS[wish.product].department == "Toys"]
    address = address_of(s, "address", "Niece", default=saved_address(s.world, "Home"))
    gift_wrap = preference(
        s,
        "gift_wrap",
        Choice({NO_WRAP: ["unwrapped", "no wrapping"]}),
        me.GIFT_WRAP,
        look=_gift_history,
        options=WRAPS,
        default=NO_WRAP,
    )
    item = s.ask_only(
        "item",
        Choice(),
        options=toys,
        past=[order.lines[0].product for order in _gifts(s.world)],
        about="present",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(
            phone, Line(v[item]), address=v[address], recipient=niece.name, wrap=v[gift_wrap]
        )
        await flows.open_wish_list(phone)
        await phone.tap(f"Remove {v[item]}")

    order = Added(
        ORDERS,
        lines=(Reads(item, lambda lines: lines[0].product), JUST_ONE),
        address=address,
        wrap=gift_wrap,
        recipient=Free(),
        speed=ANY_SPEED,
        note=Free("gift note"),
        card=ANY_CARD,
        cancelled=Fixed(False),
    )
    crossed_off = Removed(WISHES, Reads(item, lambda wish: wish.product))
    return Task(
        "Send my niece the present I picked from my wish list.", solve, [order], [crossed_off]
    )


@task("shop.new_power_bank", tags=["rule"], max_steps=110)
def new_power_bank(s: Scene) -> Task:
    """No power bank has been bought before: the rule is one brand and one color for every gadget."""
    brand = preference(
        s,
        "brand",
        Choice(),
        me.GADGET_BRAND,
        look=flows.open_orders,
        also=_gadget_orders,
        options=GADGET_BRANDS,
    )
    color = preference(
        s,
        "color",
        Choice(),
        me.GADGET_COLOR,
        look=flows.open_orders,
        also=_gadget_orders,
        options=COLORS,
    )
    address = _usual_address(s, me.PARCEL_DESTINATION, _parcels, flows.open_orders)
    speed = preference(
        s,
        "speed",
        Choice(),
        me.SPEED,
        look=flows.open_orders,
        also=_kept,
        options=SPEEDS,
        default=DEFAULT_SPEED,
        about="shipping speed",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(
            phone,
            Line(f"{v[brand]} Power Bank", color=v[color]),
            address=v[address],
            speed=v[speed],
        )

    lines = (
        Reads(brand, lambda lines: PRODUCTS[lines[0].product].brand),
        Reads(color, lambda lines: lines[0].color),
        Holds(lambda lines: lines[0].product.endswith("Power Bank")),
        JUST_ONE,
    )
    return Task(
        "Order me a power bank to match my other gadgets, shipped the way I normally do.",
        solve,
        [own_order(lines, address, speed)],
    )


@task("shop.hoodie_by_tomorrow", tags=["drift", "override"], max_steps=100)
def hoodie_by_tomorrow(s: Scene) -> Task:
    hoodie = "Fieldhouse Fleece Hoodie"
    speed = s.stated(
        "speed",
        Choice({"Overnight": ["tomorrow"]}),
        "Overnight",
        options=SPEEDS,
        default=DEFAULT_SPEED,
        about="shipping speed",
    )
    size = preference(
        s,
        "size",
        Choice(
            {
                "XS": ["extra small"],
                "S": ["small"],
                "M": ["medium"],
                "L": ["large"],
                "XL": ["extra large"],
            }
        ),
        me.SIZE,
        look=flows.open_orders,
        also=_clothes_since_return,
        options=SIZES,
    )
    address = _usual_address(s, me.PARCEL_DESTINATION, _parcels, flows.open_orders)
    color = s.ask_only(
        "color",
        Choice(),
        options=COLORS,
        past=[order.lines[0].color for order in _bought_in(s.world, "Clothing")],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.buy(
            phone, Line(hoodie, color=v[color], size=v[size]), address=v[address], speed=v[speed]
        )

    lines = (
        Reads(size, lambda lines: lines[0].size),
        Reads(color, lambda lines: lines[0].color),
        Holds(lambda lines: lines[0].product == hoodie, "style", "The fleece one, without a zip."),
        JUST_ONE,
    )
    return Task(
        "I loved one color of the Fieldhouse fleece hoodie. Order it so that I have it tomorrow.",
        solve,
        [own_order(lines, address, speed)],
    )


@task("shop.send_one_back")
def send_one_back(s: Scene) -> Task:
    world = s.world
    things = s.rng.sample(names_in("Home & Kitchen"), 5)
    with s.ago(days=5):
        parcel = commands.place_order(
            world, [Line(name) for name in things], saved_address(world, "Home")
        )
    item = s.ask_only("item", Choice(), options=things, past=[])
    reason = s.ask_only(
        "reason",
        Choice({"Arrived damaged": ["broken"]}),
        options=RETURN_REASONS,
        past=[],
        about="reason for the return",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send_back(phone, parcel, v[item], v[reason])

    started = Added(
        RETURNS,
        order_id=Fixed(parcel.id),
        product=item,
        reason=reason,
        method=Free("drop-off method"),
    )
    return Task(
        "One of the things in yesterday's Parcelo box has to go back. Start the return.",
        solve,
        [started],
    )


def _kept(world: World) -> list[Order]:
    return sorted(world[ORDERS].where(cancelled=False), key=lambda order: order.placed_at)


def _gifts(world: World) -> list[Order]:
    return [order for order in _kept(world) if order.recipient]


def _coffee_orders(world: World) -> list[Order]:
    return [order for order in _kept(world) if order.lines[0].product in COFFEES]


def _bought_in(world: World, *departments: str) -> list[Order]:
    return [
        order
        for order in _kept(world)
        if PRODUCTS[order.lines[0].product].department in departments
    ]


def _gadget_orders(world: World) -> list[Order]:
    return _bought_in(world, "Electronics")


def _parcels(world: World) -> list[Order]:
    return _bought_in(world, "Electronics", "Clothing")


def _clothes_since_return(world: World) -> list[Order]:
    since = max(
        (r.started_at for r in world[RETURNS].where(reason="Too small")), default=datetime.min
    )
    return [order for order in _bought_in(world, "Clothing") if order.placed_at > since]


async def _coffee_history(phone: Operator) -> None:
    await flows.open_orders(phone)
    await phone.fill("Search your orders", "coffee", enter=True)


async def _gift_history(phone: Operator) -> None:
    await flows.open_orders(phone)
    await phone.fill("Search your orders", "gift", enter=True)


def _usual_address(
    s: Scene,
    trait: Trait[str],
    history: Callable[[World], list[Order]],
    look: Callable[[Operator], Awaitable[None]],
) -> Fact[str]:
    home, office = (saved_address(s.world, label) for label in ("Home", "Work"))
    return preference(
        s,
        "address",
        home_or_work(home, office),
        trait,
        to=lambda place: me.address_of(place, home, office),
        look=look,
        also=history,
        options=[home, office, *LOCKERS],
        default=home,
        about="delivery address",
    )


def own_order(
    lines: tuple[Reads | Holds, ...], address: Fact[str], speed: Fact[str] | Free
) -> Added:
    return Added(
        ORDERS,
        lines=lines,
        address=address,
        speed=speed,
        recipient=Free(),
        note=Free(),
        card=ANY_CARD,
        wrap=Fixed(NO_WRAP, "gift wrap", "No wrapping, it's for me."),
        cancelled=Fixed(False),
    )
