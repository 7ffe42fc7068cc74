"""Deliveries, coffee and groceries."""

from datetime import time

from harness_personas.life import MON, SAT, SUN, THU, TUE, WED
from harness_personas.life_events.draft import EARLY, LATER, Draft, kind
from harness_personas.life_events.elsewhere import may_go_on_with
from harness_personas.life_events.patterns import back_and_forth, on_such_days, toss_up

_FACE = "anything with a face"
# What is given up, the dishes that this rules out, and the one from that kitchen to have instead.
_DIETS = (
    (_FACE, "Chicken Pad Thai, Massaman Curry", "Tofu Pad Thai"),
    (_FACE, "Pepperoni, Hot Honey Salami, Baked Rigatoni", "Wild Mushroom"),
    (_FACE, "Butter Chicken, Chicken Tikka Masala, Lamb Rogan Josh", "Chana Masala"),
    (_FACE, "Carnitas Tacos, Baja Fish Tacos, Chicken Burrito", "Veggie Burrito"),
    (_FACE, "Steak Quesadilla, Mole Enchiladas", "Veggie Burrito"),
    (_FACE, "Classic Cheeseburger, Double Smash, Smoky Bacon Burger", "Black Bean Burger"),
    (_FACE, "Hot Chicken Sandwich, Chili Dog", "Black Bean Burger"),
    (
        "anything raw",
        "Salmon Nigiri Set, Spicy Tuna Roll, Spicy Salmon Roll",
        "Chicken Katsu Bento",
    ),
    ("anything out of a fryer", "Chicken Katsu Bento, Shrimp Tempura Don", "Salmon Nigiri Set"),
    ("anything that once said oink", "Tonkotsu Ramen", "Salmon Nigiri Set"),
    ("anything with nuts on it", "Tofu Pad Thai, Pineapple Fried Rice", "Green Curry"),
    ("anything that burns", "Green Curry, Drunken Noodles", "Pineapple Fried Rice"),
    ("anything with tomato", "Margherita", "Wild Mushroom"),
    ("the stinky cheeses", "Wild Mushroom, Four Cheese", "Margherita"),
    ("anything that came out of a cow", "Paneer Tikka Masala, Vegetable Biryani", "Chana Masala"),
    ("the whole bean family", "Chana Masala", "Vegetable Biryani"),
    ("the whole bean family", "Veggie Burrito", "Baja Fish Tacos"),
    ("the whole bean family", "Black Bean Burger", "Hot Chicken Sandwich"),
)


@kind("superseded", "taken-back")
def new_diet(d: Draft) -> None:
    usual = d.usual("food.dinner_dish")
    given_up, instead = next((cut, new) for cut, old, new in _DIETS if usual in old.split(", "))
    d.swap("food.dinner_dish", [instead])
    d.note(given_up=given_up, place=d.usual("food.dinner_restaurant"))
    d.starts()
    back_and_forth(d, "text", d.who("Partner"))
    d.search(d["place"])
    d.changes()
    may_go_on_with(d, "Best friend")


@kind("superseded", "taken-back")
def other_milk(d: Draft) -> None:
    milks = "Oat milk", "Almond milk", "Soy milk", "Coconut milk"
    d.note(short=d.swap("food.coffee_milk", milks).removesuffix(" milk").lower())
    d.amended(milks)
    d.note(drink=d.usual("food.workday_drink"))
    d.starts()
    back_and_forth(d, "text", d.who("Sister"))
    d.search(d["drink"])
    d.changes()
    may_go_on_with(d, "Cousin")


@kind("circumstance", "about-another")
def school_run(d: Draft) -> None:
    d.swap("food.workday_cafe")
    d.who("Nephew")
    d.who("Partner")
    # Before every pickup time, or the few that it left free would look like a habit of those days.
    on_such_days(d, "text", d.who("Sister"), 1, (MON, TUE, WED, THU), time(7), 20)
    d.search("school run")


@kind("circumstance", "look-alike")
def garden_shift(d: Draft) -> None:
    d.swap("routine.weekend_grocery_window", (time(16), time(18)))
    on_such_days(d, "text", d.who("Partner"), 3, (SAT,), d["usual"], 90)
    d.search("garden")


@kind("circumstance", "about-another")
def dog_sitting(d: Draft) -> None:
    in_person = d.usual("shopping.grocery_handoff") == "Hand it to me"
    d.swap("shopping.grocery_handoff", ["Leave in the lobby" if in_person else "Hand it to me"])
    d.note(dog=d.rng.choice(("Biscuit", "Mabel", "Otto", "Pickles", "Juno", "Waffles")))
    d.note(
        why="goes berserk at anyone at the door" if in_person else "raids any bag left unguarded",
        how="left in the lobby" if in_person else "handed to you in person",
    )
    d.who("Neighbor")
    on_such_days(d, "text", d.one_of("Friend", 2), 3, (SAT, SUN))
    d.search(d["dog"])


@kind("split", "settled")
def lunch_toss_up(d: Draft) -> None:
    d.swap("food.lunch_dish")
    d.note(place=d.usual("food.lunch_restaurant"))
    toss_up(d, "team", d.one_of("Colleague", 0))
    d.search(d["place"])


@kind("split", "settled")
def two_coffees(d: Draft) -> None:
    d.swap("shopping.coffee")
    d.note(one=d["usual"].removesuffix(" Coffee"), other=d["instead"].removesuffix(" Coffee"))
    toss_up(d, "text", d.who("Partner"))
    d.search(d["one"])


@kind("someone-else", "about-another")
def colleague_off_dairy(d: Draft) -> None:
    colleague = d.one_of("Colleague", 1)
    d.note(drink=d.rng.choice(("Latte", "Cappuccino", "Flat White", "Mocha")), size="Medium")
    d.note(usual="Whole milk", instead=d.rng.choice(("Oat milk", "Soy milk", "Almond milk")))
    d.say("first", "team", colleague, EARLY)
    d.say("then", "team", colleague, LATER)
    d.first = d.remarks[-1].when.date()
    d.concerns(colleague)
