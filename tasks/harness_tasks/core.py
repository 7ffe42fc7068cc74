"""The core suite: five tasks for each app, on a phone of 3,051 events."""

from harness.sdk import Suite
from harness_tasks import (
    bank,
    calendar,
    clock,
    coffee,
    contacts,
    dining,
    fitness,
    flights,
    food,
    groceries,
    hotels,
    mail,
    maps,
    messages,
    music,
    notes,
    pay,
    pharmacy,
    rides,
    shop,
    social,
    teamchat,
    tickets,
    todos,
    trains,
    video,
)

CORE = Suite(
    "core",
    [
        *(bank, calendar, clock, coffee, contacts, dining, fitness, flights, food),
        *(groceries, hotels, mail, maps, messages, music, notes, pay, pharmacy),
        *(rides, shop, social, teamchat, tickets, todos, trains, video),
    ],
    version=2,
    about="vague requests that one person's habits settle, or leave open",
    personas=["maya"],
    fingerprint="ce3bf08ddb1f1f8c",
    lasting={
        "coffee.commute_order": "pickup_time",
        "food.usual_dinner": "delivery_time",
        "dining.sister_brunch": "seating",
        "maps.sunday_park": "destination",
    },
    one_off=[
        "dining.saturday_table",
        "rides.home_after_drinks",
        "food.hungry_now",
        "clock.oven_timer",
    ],
)
