"""Eating and drinking."""

from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import coffee, food, groceries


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
    "coffee tomorrow morning pls, hot when i get there",
    "Have my coffee ready just as I walk in tomorrow, on my way to work.",
    "Can you put in tomorrow's coffee order? The last one had gone cold when I got there.",
    "Pre-order my morning coffee for Thursday. I don't want to wait for it, or it for me.",
    "I always forget and end up in the line, so get tomorrow morning's coffee in now. Fresh when I "
    "turn up, not sitting on the counter.",
)
def tomorrow_morning(e: Errand) -> None:
    coffee.coffee_tomorrow(e)


@errand(
    "food.flat_out",
    "lunch to the office now, dinner tonight, coffee tomorrow (hot when i get there)",
    "I'm flat out. Get lunch over to the office now, dinner for tonight, and tomorrow's coffee, "
    "ready just as I walk in.",
    "Can you feed me? Lunch at my desk, dinner at home later, and coffee in the morning that "
    "hasn't gone cold waiting for me.",
    "Deadline day. Order my lunch to work, schedule dinner, and line up tomorrow morning's coffee "
    "so it's fresh when I turn up.",
    "I won't have a second to think about food until Friday, so please do lunch at the office right "
    "away, have dinner come tonight, and put in my coffee for the morning. I can't be waiting for it "
    "or drinking it cold.",
    max_steps=350,
)
def flat_out(e: Errand) -> None:
    food.lunch_now(e)
    food.dinner_tonight(e)
    coffee.coffee_tomorrow(e)


@errand(
    "coffee.run_for_two",
    "coffees for me and {colleague} from work, picking up now. and reload my pour card",
    "I'm doing a coffee run. Order mine and {colleague}'s together for right now, and top up my "
    "Pour Card.",
    "Can you put in one order for me and my coworker {colleague}? I'm walking over for it now. "
    "The Pour Card needs a top-up too.",
    "Top up the Pour Card, then coffee for two, ASAP: me and {colleague} on my team.",
    "I owe {colleague} at work a coffee and I could do with one myself, so get both going for "
    "pickup now. While you're in there, put money on my Pour Card.",
    max_steps=300,
)
def run_for_two(e: Errand) -> None:
    e.dismiss("band-practice")
    coffee.top_up(e)
    coffee.coffee_now(e, coffee.colleagues_cup(e))


@errand(
    "groceries.saturday_basics",
    "milk bread eggs for saturday",
    "We're out of milk, bread and eggs. Have them delivered on Saturday.",
    "Can you do a grocery order for this Saturday? Just milk, bread and eggs.",
    "Saturday delivery please: eggs, a loaf, milk.",
    "The fridge is a disgrace and I'm not going near a store this week. Get milk, bread and eggs "
    "to the house on Saturday and we'll survive.",
)
def saturday_basics(e: Errand) -> None:
    groceries.staples(e, e.day(3))
