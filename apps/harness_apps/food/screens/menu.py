"""A restaurant and its dishes."""

from datetime import time
from itertools import groupby

from harness.sdk import World, ui
from harness_apps.food import commands
from harness_apps.food.catalogue import RESTAURANTS, Dish, Restaurant, spot
from harness_apps.food.screens import checkout, parts
from harness_apps.food.state import CART, FAVORITES


class RestaurantPage(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        place = RESTAURANTS[self.name]
        saved = world[FAVORITES].first(restaurant=self.name) is not None
        sections = [
            (
                ui.Heading(section, pad=(18, 16, 4, 16)),
                [self._dish(world, place, dish) for dish in dishes],
            )
            for section, dishes in groupby(place.menu, lambda dish: dish.section)
        ]
        return ui.Column(
            ui.List(parts.table_photo(place, 160, radius=0), self._about(world, place), sections),
            checkout.cart_bar(world),
            ui.BackButton(at=(10, None, None, 12), bg=ui.BACKGROUND, shadow=True),
            ui.IconButton(
                "heart",
                "Save restaurant",
                ui.Do(commands.toggle_favorite, self.name),
                filled=saved,
                selected=saved,
                color=ui.ACCENT if saved else "",
                at=(10, 12, None, None),
                bg=ui.BACKGROUND,
                shadow=True,
            ),
        )

    def _about(self, world: World, place: Restaurant) -> ui.Node:
        opens, closes = (ui.clock_time(time(hour % 24)) for hour in place.hours)
        is_open = commands.is_open(place.name, world.now)
        facts = {
            "delivery fee": ui.money(place.fee),
            "delivery time": f"{place.minutes} min",
            "closes" if is_open else "opens": closes if is_open else opens,
        }
        return ui.Column(
            ui.Heading(place.name, size=25),
            ui.Rating(place.stars, f"· {place.cuisine} · {spot(place.name).address}"),
            not is_open
            and ui.Note("Closed now. You can still schedule an order.", color=ui.DANGER),
            ui.Row(
                (
                    ui.Center(ui.Text(value, weight=700), ui.Note(name, size=12), grow=True)
                    for name, value in facts.items()
                ),
                margin=(6, 0, 0, 0),
                pad=(10, 0),
                radius=12,
                border=ui.LINE,
            ),
            pad=(14, 16, 0, 16),
            gap=4,
        )

    def _dish(self, world: World, place: Restaurant, dish: Dish) -> ui.Node:
        held = world[CART].first(restaurant=place.name, dish=dish.name)
        sold_out = commands.is_sold_out(world, place.name, dish.name, world.today)
        row = ui.Row(
            ui.Column(
                ui.Text(dish.name, weight=700),
                ui.Note(dish.blurb, lines=2),
                ui.Row(
                    ui.Text(ui.money(dish.cents), size=14, weight=500),
                    sold_out and ui.Badge("Sold out today", bg=ui.SURFACE, color=ui.DANGER),
                    held is not None and ui.Badge(f"{held.quantity} in cart"),
                    gap=8,
                ),
                grow=True,
                gap=3,
            ),
            ui.Art(dish.emoji, place.hue, width=78, height=78),
            on_tap=ui.Go(DishSheet(place.name, dish.name, held.quantity if held else 1)),
            pad=(11, 0),
            gap=14,
        )
        return ui.Column(row, ui.Divider(), pad=(0, 16))


class DishSheet(ui.Screen):
    overlay = True
    restaurant: str
    dish: str
    quantity: int = 1

    def render(self, world: World) -> ui.Node:
        place = RESTAURANTS[self.restaurant]
        dish, cart = place.dish(self.dish), world[CART].first()
        sold_out = commands.is_sold_out(world, place.name, dish.name, world.today)
        add = ui.Button(
            "Sold out today" if sold_out else "Add to cart",
            (ui.Do(commands.put_in_cart, place.name, dish.name, self.quantity), ui.Back()),
            detail="" if sold_out else ui.money(dish.cents * self.quantity),
            disabled=sold_out,
            grow=True,
        )
        replaces = cart.restaurant if cart and cart.restaurant != place.name else ""
        return ui.Sheet(
            "",
            ui.Art(dish.emoji, place.hue, height=170, radius=16, margin=(12, 0)),
            ui.Heading(dish.name, size=22),
            ui.Note(dish.blurb, size=15, pad=(4, 0, 8, 0)),
            ui.Note(
                f"This starts a new cart and drops your items from {replaces}.", color=ui.DANGER
            )
            if replaces
            else None,
            footer=ui.Row(ui.Stepper("quantity", self.quantity, "quantity", 1, 12), add, gap=10),
        )
