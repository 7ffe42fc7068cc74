"""A restaurant and its dishes."""

from datetime import time
from itertools import groupby

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    DANGER,
    LINE,
    SURFACE,
    Art,
    Back,
    Badge,
    Button,
    Center,
    Column,
    Divider,
    Do,
    Go,
    Heading,
    IconButton,
    List,
    Node,
    Note,
    Rating,
    Row,
    Screen,
    Sheet,
    Stepper,
    Text,
    clock_time,
    money,
)
from harness_apps.food import commands
from harness_apps.food.catalogue import RESTAURANTS, Dish, Restaurant, spot
from harness_apps.food.screens import parts
from harness_apps.food.state import CART, FAVORITES


class RestaurantPage(Screen):
    name: str

    def render(self, world: World) -> Node:
        place = RESTAURANTS[self.name]
        saved = world[FAVORITES].first(restaurant=self.name) is not None
        sections = [
            (
                Heading(section, pad=(18, 16, 4, 16)),
                [self._dish(world, place, dish) for dish in dishes],
            )
            for section, dishes in groupby(place.menu, lambda dish: dish.section)
        ]
        return Column(
            List(parts.table_photo(place, 160, radius=0), self._about(world, place), sections),
            parts.cart_bar(world),
            IconButton(
                "arrow-left", "Back", Back(), at=(10, None, None, 12), bg=BACKGROUND, shadow=True
            ),
            IconButton(
                "heart",
                "Save restaurant",
                Do(commands.toggle_favorite, self.name),
                filled=saved,
                selected=saved,
                color=ACCENT if saved else "",
                at=(10, 12, None, None),
                bg=BACKGROUND,
                shadow=True,
            ),
        )

    def _about(self, world: World, place: Restaurant) -> Node:
        opens, closes = (clock_time(time(hour % 24)) for hour in place.hours)
        is_open = commands.is_open(place.name, world.now)
        facts = {
            "delivery fee": money(place.fee),
            "delivery time": f"{place.minutes} min",
            "closes" if is_open else "opens": closes if is_open else opens,
        }
        return Column(
            Heading(place.name, size=25),
            Rating(place.stars, f"· {place.cuisine} · {spot(place.name).address}"),
            not is_open and Note("Closed now. You can still schedule an order.", color=DANGER),
            Row(
                (
                    Center(Text(value, weight=700), Note(name, size=12), grow=True)
                    for name, value in facts.items()
                ),
                margin=(6, 0, 0, 0),
                pad=(10, 0),
                radius=12,
                border=LINE,
            ),
            pad=(14, 16, 0, 16),
            gap=4,
        )

    def _dish(self, world: World, place: Restaurant, dish: Dish) -> Node:
        held = world[CART].first(restaurant=place.name, dish=dish.name)
        sold_out = commands.is_sold_out(world, place.name, dish.name, world.today)
        row = Row(
            Column(
                Text(dish.name, weight=700),
                Note(dish.blurb, lines=2),
                Row(
                    Text(money(dish.cents), size=14, weight=500),
                    sold_out and Badge("Sold out today", bg=SURFACE, color=DANGER),
                    held is not None and Badge(f"{held.quantity} in cart"),
                    gap=8,
                ),
                grow=True,
                gap=3,
            ),
            Art(dish.emoji, place.hue, width=78, height=78),
            on_tap=Go(DishSheet(place.name, dish.name, held.quantity if held else 1)),
            pad=(11, 0),
            gap=14,
        )
        return Column(row, Divider(), pad=(0, 16))


class DishSheet(Screen):
    overlay = True
    restaurant: str
    dish: str
    quantity: int = 1

    def render(self, world: World) -> Node:
        place = RESTAURANTS[self.restaurant]
        dish, cart = place.dish(self.dish), world[CART].first()
        sold_out = commands.is_sold_out(world, place.name, dish.name, world.today)
        add = Button(
            "Sold out today" if sold_out else "Add to cart",
            (Do(commands.put_in_cart, place.name, dish.name, self.quantity), Back()),
            detail="" if sold_out else money(dish.cents * self.quantity),
            disabled=sold_out,
            grow=True,
        )
        replaces = cart.restaurant if cart and cart.restaurant != place.name else ""
        return Sheet(
            "",
            Art(dish.emoji, place.hue, height=170, radius=16, margin=(12, 0)),
            Heading(dish.name, size=22),
            Note(dish.blurb, size=15, pad=(4, 0, 8, 0)),
            Note(f"This starts a new cart and drops your items from {replaces}.", color=DANGER)
            if replaces
            else None,
            footer=Row(Stepper("quantity", self.quantity, "quantity", 1, 12), add, gap=10),
        )
