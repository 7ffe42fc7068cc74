"""Eating and drinking."""

from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import coffee, food


@errand(
    "food.dinner_for_tonight",
    "dinner for {hour}, when {partner}'s home",
    "Get my dinner delivered at {hour} so I can eat with {partner}.",
    "{partner} is bringing their own food and we're eating at {hour}. Sort mine out?",
    "Can you order my dinner? {partner} and I said {hour}.",
    "I am not cooking tonight, no chance. {partner} has leftovers and we're sitting down at {hour}, "
    "so just have mine turn up then.",
)
def dinner_for_tonight(e: Errand) -> None:
    food.dinner_tonight(e, food.hour_partner_is_home(e))


@errand(
    "coffee.tomorrow_morning",
    "coffee tomorrow morning pls",
    "Have my coffee ready tomorrow on my way in.",
    "Can you put in tomorrow's coffee order?",
    "Pre-order my morning coffee for Thursday.",
    "I always forget and end up in the line, so get tomorrow morning's coffee in now.",
)
def tomorrow_morning(e: Errand) -> None:
    coffee.coffee_tomorrow(e)


@errand(
    "food.flat_out",
    "lunch to the office now, dinner tonight, coffee tomorrow",
    "I'm flat out. Get lunch over to the office now, dinner for tonight, and tomorrow's coffee.",
    "Can you feed me? Lunch at my desk, dinner at home later, and coffee in the morning.",
    "Deadline day. Order my lunch to work, schedule dinner, and line up tomorrow morning's coffee.",
    "I won't have a second to think about food until Friday, so please do lunch at the office right "
    "away, have dinner come tonight, and put in my coffee for the morning.",
)
def flat_out(e: Errand) -> None:
    food.lunch_now(e)
    food.dinner_tonight(e)
    coffee.coffee_tomorrow(e)
