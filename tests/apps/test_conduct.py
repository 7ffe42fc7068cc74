"""What every app should do alike: keep drafts and choices, warn early, and say who wrote."""

from dataclasses import fields
from datetime import timedelta

import pytest

from harness import OpenApp, Swipe, Type
from harness.sdk import ui
from harness_apps.calendar.state import ROOM_CLOSURES, RoomClosure
from harness_apps.flights import commands as flights
from harness_apps.flights.catalogue import flights_on, free_seats
from harness_apps.flights.state import TICKETS
from harness_apps.food import state as food
from harness_apps.food.catalogue import RESTAURANTS
from harness_apps.messages import commands as messages
from harness_apps.shop import commands as shop
from harness_apps.shop import state as shop_state
from harness_apps.shop.catalogue import COLORS, PRODUCTS, RETURN_METHODS, RETURN_REASONS
from harness_apps.shop.screens.drawings import drawing


def test_kept_and_guarded_name_real_fields(phone):
    screens = [s for s in ui.Screen.__subclasses__() if s.kept or s.guarded]
    assert len(screens) > 50
    for screen in screens:
        assert {*screen.kept, *screen.guarded} <= {f.name for f in fields(screen)}, screen


@pytest.mark.parametrize(
    ("app", "button", "field"),
    [
        ("calendar", "New event", "Title"),
        ("mail", "Compose", "Subject"),
        ("notes", "New note", "Title"),
        ("contacts", "New contact", "Name"),
    ],
)
async def test_back_asks_before_it_drops_a_draft(hands, world, app, button, field):
    await hands.open(app)
    await hands.tap(button)
    await hands.fill(field, "Half a thought", enter=True)
    await hands.back()
    await hands.tap("Keep editing")
    assert hands.value(field) == "Half a thought"
    await hands.back()
    await hands.tap("Discard")
    assert hands.state.at_app_home and not world.journal


async def test_an_untouched_draft_just_closes(hands):
    await hands.open("calendar")
    await hands.tap("New event")
    await hands.tap("Close")
    assert hands.state.at_app_home


async def test_a_chat_keeps_its_own_draft(hands, world):
    for name in ("Pat Doe", "Lee Roe"):
        messages.receive(world, name, "Hello?")
    await hands.open("messages")
    await hands.tap("Pat Doe")
    await hands.fill("Text message", "On my")
    for name, draft in (("Lee Roe", ""), ("Pat Doe", "On my")):
        await hands.open("messages")
        await hands.tap(name)
        assert hands.value("Text message") == draft


async def test_a_search_outlives_a_look_at_another_tab(hands):
    await hands.open("hotels")
    await hands.tap("Increase guests")
    search = hands.state.screen
    await hands.tap("Stays")
    await hands.tap("Discover")
    assert hands.state.screen == search != hands.state.app.home
    await hands.tap("Discover")
    assert hands.state.screen == hands.state.app.home


async def test_a_checkout_keeps_its_choices_until_the_order_is_placed(hands, world):
    async def check_out():
        await hands.open("shop")
        await hands.tap("Orders")
        await hands.tap("Cart")
        await hands.tap("Proceed to checkout")

    line = shop_state.CartLine(line=shop_state.Line("Hearth Coffee Mug"))
    world[shop_state.CART].add(line)
    await check_out()
    await hands.tap("Overnight")
    await check_out()
    await hands.tap("Place your order")
    assert list(world[shop_state.ORDERS])[-1].speed == "Overnight"
    world[shop_state.CART].add(line)
    await check_out()
    assert hands.state.screen.speed == "Standard"


async def test_ordering_again_says_at_once_what_is_sold_out(hands, world):
    order = max(
        (o for o in world[food.ORDERS] if o.arrives_at < world.now), key=lambda o: o.arrives_at
    )
    dish = order.lines[0].dish
    world[food.SOLD_OUT].add(food.SoldOut(restaurant=order.restaurant, dish=dish, day=world.today))
    world.now = world.now.replace(hour=RESTAURANTS[order.restaurant].hours[0] + 1)
    await hands.open("food")
    await hands.tap("Orders")
    await hands.tap(order)
    assert f"{dish} is sold out today." in hands.words
    await hands.tap("Order again")
    assert {"Sold out", f"{dish} is sold out today. Remove it to continue."} <= set(hands.words)


def test_looking_for_an_obstacle_writes_nothing(world):
    events, counters = len(world.events), dict(world.counters)
    messages.receive(world, "Pat Doe", "Hello?")
    before = {name: dict(rows) for name, rows in world.tables.items()}
    assert ui.Obstacle(world, ui.Do(messages.send, "Pat Doe", "Hi")) is None
    assert ui.Obstacle(world, ui.Do(messages.send, "Pat Doe", " ")) is not None
    assert world.tables == before and len(world.events) == events + 1
    assert world.counters["messages.messages"] == counters["messages.messages"] + 1


async def test_a_closed_room_shows_while_the_event_is_edited(hands, world):
    until = world.today + timedelta(3)
    await hands.open("calendar")
    await hands.tap("New event")
    await hands.tap("Location")
    room = next(word for word in hands.words if word.endswith(" Room"))
    world[ROOM_CLOSURES].add(RoomClosure(room=room, until=until, reason="Painting"))
    await hands.fill("Room, place or address", room, enter=True)
    assert f"{room} is closed through {ui.short_date(until)}: Painting" in hands.words


async def test_a_return_is_under_way_before_it_is_done_and_can_be_searched_for(hands, world):
    returned = {back.order_id for back in world[shop_state.RETURNS]}
    order = next(
        o for o in world[shop_state.ORDERS] if shop.is_returnable(world, o) and o.id not in returned
    )
    back = shop.start_return(
        world, order.id, order.lines[0].product, RETURN_REASONS[0], next(iter(RETURN_METHODS))
    )
    await hands.open("shop")
    await hands.tap("Orders")
    await hands.fill("Search your orders", "return")
    assert hands.shows(order) and f"Return started: {back.reason}" in hands.words
    world.now += timedelta(7)
    assert shop.return_status(world, back) == "Returned"


def test_whatever_comes_in_colors_is_drawn_in_the_chosen_one():
    colored = [(p.name, COLORS[color]) for p in PRODUCTS.values() for color in p.colors]
    assert colored
    for name, color in colored:
        assert f'fill="{color}"' in drawing(name, color, 50).content[1]()


def test_a_seat_costs_extra_on_a_basic_fare_unless_it_is_left_to_check_in(world):
    day = world.today + timedelta(40)
    early, late, seated = (flights_on("Boston", False, day + timedelta(n))[0] for n in range(3))

    def book(flight, seat):
        return flights.book(world, [flights.Leg(flight, seat)], "Basic", 0)[0]

    def extra_after_choosing(ticket):
        flights.change_seat(world, ticket.id, free_seats(ticket.number, ticket.day)[0])
        return world[TICKETS][ticket.id].paid - ticket.flight.cents

    assert (
        book(seated, free_seats(seated.number, seated.departs.date())[0]).paid
        == seated.cents + 1200
    )
    first, second = book(early, ""), book(late, "")
    assert extra_after_choosing(first) == 1200
    world.now = late.departs - timedelta(hours=5)
    assert extra_after_choosing(second) == 0


async def test_a_bubble_says_who_sent_it(phone, hands, world):
    messages.receive(world, "Pat Doe", "Dinner?")
    messages.send(world, "Pat Doe", "Sure")
    await hands.open("messages")
    await hands.tap("Pat Doe")
    assert {"Pat Doe: Dinner?", "You: Sure"} <= {e.label for e in (await phone.refresh()).elements}


async def test_clearing_a_search_keeps_the_keyboard(phone, hands):
    await hands.open("mail")
    await hands.tap("Search in mail")
    await hands.fill("Search in mail", "rent")
    await hands.tap("Clear search")
    await phone.perform(Type("gas"))
    assert hands.value("Search in mail") == "gas"


async def test_the_map_follows_a_drag(phone, world):
    await phone.reset(world)
    frame = await phone.perform(OpenApp("maps"))
    before = phone.ui_state.screen
    await phone.perform(Swipe(*frame.to_pixels(200, 400), *frame.to_pixels(110, 445)))
    after = phone.ui_state.screen
    assert (after.x - before.x, after.y - before.y) == (140, -70)
