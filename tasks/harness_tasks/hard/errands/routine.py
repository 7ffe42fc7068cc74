"""Mornings, evenings and weekends at home."""

from datetime import time, timedelta

from harness.sdk import Fact, Means, Says, Time
from harness_personas.habits.coffee import WORK_DRINK
from harness_personas.habits.messages import CALL_TIME, CALL_TIMES
from harness_personas.life import at
from harness_tasks.facts.messages import searching_texts
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import (
    clock,
    coffee,
    fitness,
    food,
    groceries,
    maps,
    messages,
    music,
    pharmacy,
    todos,
    video,
)

_LATE_DINNERS = time(19, 30), time(20), time(20, 30)


@errand(
    "todos.before_i_forget",
    "to-dos: call mom friday (reminder at call time), get {garment} from the cleaner's saturday",
    "Add two to-dos: call Mom on Friday, with a reminder when it's time to ring her, and fetch my "
    "{garment} from the cleaner's on Saturday.",
    "Can you put my Friday call with Mom on my to-do list, reminder right at the time of the call? "
    "And one for Saturday to pick up my {garment} from the dry cleaner.",
    "For the to-do list. Saturday: dry cleaner, {garment}. Friday: phone Mom, and have it remind "
    "me at the time I should call.",
    "Before I forget, again. I need a to-do to call Mom on Friday that pings me just when I should "
    "be dialing, and another on Saturday for getting my {garment} back from the cleaner's.",
    max_steps=250,
)
def before_i_forget(e: Errand) -> None:
    friday, saturday = e.day(2), e.day(3)
    e.dismiss("early-swim", "pickup-moved", "garden-shift", "dog-sitting")
    when = preference(
        e.s,
        "call_time",
        Time(),
        CALL_TIME,
        look=searching_texts("call"),
        day=friday,
        company=[e.who("Mother")],
        options=CALL_TIMES,
        about="time of the call with Mom",
        questions=["What time do you call your mom?"],
    )
    todos.todo(
        e,
        "Call Mom",
        ["mom", "mother", e.who("Mother").split()[0].casefold()],
        due=friday,
        reminder=when,
    )
    todos.fetch_dry_cleaning(e, saturday)


@errand(
    "coffee.rest_of_the_week",
    "tomorrow am: coffees for me + {colleague} from work, hot when we get there, text {colleague} "
    "which store. reload pour "
    "card. friday: wake-up alarm, to-do to get my {garment} from the cleaner's",
    "Set me up for the rest of the week. Top up my Pour Card, pre-order tomorrow morning's coffee "
    "for me and my coworker {colleague}, ready just as I walk in, and text {colleague} which store "
    "to meet me at. For "
    "Friday, set my morning alarm and add a to-do to fetch my {garment} from the cleaner's.",
    "I'm meeting {colleague} from my team for coffee tomorrow on the way in. Can you order both of "
    "ours together, fresh for when we meet, and text them which store? "
    "Top up the Pour Card too. Then Friday: an alarm to "
    "get me up, and a to-do for picking up my {garment} at the dry cleaner.",
    "Friday needs a wake-up alarm and a to-do (dry cleaner, {garment}). Tomorrow morning needs one "
    "coffee order, mine and my colleague {colleague}'s, not gone cold when I get there, "
    "and a text telling {colleague} the store. "
    "Pour Card needs a top-up.",
    "My mornings have been chaos so let's get ahead of them. Tomorrow I said I'd buy {colleague} "
    "from work a coffee, so order theirs with mine, hot for when I turn up, "
    "and text them which Daily Pour I'll be at, and "
    "put money on my Pour Card. Then do Friday's wake-up alarm, and give me a to-do that day to get "
    "my {garment} from the cleaner's.",
    max_steps=400,
)
def rest_of_the_week(e: Errand) -> None:
    coffee.top_up(e)
    store, _ = coffee.coffee_tomorrow(e, coffee.colleagues_cup(e))
    _tell_the_store(e, store)
    friday = e.day(2)
    e.dismiss("pickup-moved")
    clock.wake_up(e, friday)
    todos.fetch_dry_cleaning(e, friday)


@errand(
    "maps.late_start",
    "leaving home for work, start nav. coffees now for me + {colleague} from work, text {colleague} "
    "which store. reload pour card. lunch to the office 1pm",
    "I'm only now leaving home for the office, so start the navigation. Order coffee for me and my "
    "coworker {colleague} for right now and text them which store, top up my Pour Card, and have "
    "lunch come to the office at 1.",
    "Late start today. Can you get lunch delivered to work for 1 PM, top up the Pour Card, and put "
    "in one ASAP coffee order for me and {colleague} on my team? Text {colleague} which store to "
    "meet at, and start directions from home to the office.",
    "Heading in. Pour Card top-up, two coffees for pickup now (mine, my colleague {colleague}'s), "
    "text {colleague} the store, lunch at my desk at 1, navigation on from home to work.",
    "The plumber has finally gone and I can leave for work, so get the directions going from home. "
    "{colleague} covered for me at the office and has earned a coffee, so order ours for now and "
    "text them which Daily Pour to walk to. The Pour Card wants topping up. And I'll never get out "
    "for lunch, have it brought to the office at 1.",
    max_steps=400,
)
def late_start(e: Errand) -> None:
    coffee.top_up(e)
    _tell_the_store(e, coffee.coffee_now(e, coffee.colleagues_cup(e, with_news=True)))
    food.lunch_at(e, time(13))
    maps.to_work(e)


@errand(
    "groceries.weekend_sorted",
    "weekend: milk bread eggs saturday, alarm 30 min before the slot. saturday to-do, get {garment} "
    "from cleaner's. rent {rental} for me + {partner}. painkillers for pickup",
    "Get the weekend sorted. Have milk, bread and eggs delivered on Saturday, with an alarm half an "
    "hour before the window opens. Rent {rental} for {partner} and me, order painkillers for me to "
    "collect, and add a Saturday to-do to fetch my {garment} from the cleaner's.",
    "Can you do Saturday's groceries (milk, bread, eggs) and set an alarm 30 minutes before the "
    "delivery slot starts? I also want a to-do that day for my {garment} at the dry cleaner, "
    "painkillers ordered for pickup, and {rental} rented to watch with {partner}.",
    "Rent {rental} for sofa night with {partner}. Order painkillers, I'll collect. For Saturday: a "
    "to-do to pick up my {garment} from the cleaner's, a delivery of eggs, milk and bread, and an "
    "alarm 30 min ahead of the slot.",
    "I'd love one weekend where nothing's left to the last minute. Milk, bread and eggs should come "
    "Saturday, and give me an alarm half an hour before the window starts so I'm decent. Put "
    "getting my {garment} from the cleaner's on Saturday's to-dos. We're out of painkillers, order "
    "some and I'll pick them up. And rent {rental}, that's the one for me and {partner}.",
    max_steps=400,
)
def weekend_sorted(e: Errand) -> None:
    saturday = e.day(3)
    clock.alarm(e, saturday, groceries.staples(e, saturday), minutes=30, before="the groceries")
    todos.fetch_dry_cleaning(e, saturday)
    video.rent_for_partner(e)
    pharmacy.painkillers(e)


@errand(
    "video.movie_night_with_dad",
    "dad's due {hour} for movie night. music on the speaker now, cue up {movie} for us, my dinner "
    "for when he gets here, alarm 15 min before. also rent {rental} for me + {partner}, and "
    "friday's wake-up alarm",
    "Just got home from work, and Dad's coming at {hour} for movie night. Put my music on the "
    "speaker, get {movie} ready in the player for us, have my dinner arrive when he does, and set "
    "an alarm 15 minutes before. Also rent {rental} for {partner} and me, and set Friday morning's alarm.",
    "Home from work! Can you put my music on the speaker and cue up {movie} to watch with Dad? He's "
    "due at {hour} and will have eaten, so order just my dinner for when he arrives, with an alarm "
    "a quarter of an hour ahead. And while you're at it, rent {rental} for me and {partner} and do "
    "my wake-up alarm for Friday.",
    "Movie night with Dad, he said {hour}. Now: after-work music on the speaker. Ready in the "
    "player for us: {movie}. When he arrives: my dinner. 15 min before that: an alarm. For later "
    "in the week: Friday's wake-up alarm, and rent {rental} for {partner} and me.",
    "Finally home from work, and the place is a tip with Dad coming at {hour}. Put my music on the "
    "speaker while I tidy and give me an alarm 15 minutes before he's here. We're watching {movie}, "
    "so have it set up in the player, and time my dinner to turn up when he does, he's eaten. Oh, "
    "and rent {rental} for {partner} and me, and set my alarm for Friday morning before I forget.",
    max_steps=450,
)
def movie_night_with_dad(e: Errand) -> None:
    e.s.world.now = at(e.s.world.today, 18, 20)
    hour = food.hour_father_comes(e, _LATE_DINNERS)
    food.dinner_tonight(e, hour)
    clock.alarm(e, e.day(0), hour, minutes=15, before="Dad comes")
    e.dismiss("pickup-moved")
    clock.wake_up(e, e.day(2))
    video.rent_for_partner(e)
    video.cue_up_for_father(e)
    music.after_work(e)


@errand(
    "music.evening_in",
    "home from work. music on the speaker, my dinner for {hour} when {partner} and i eat, alarm 10 "
    "min before it. rent {rental} for us. and tomorrow's coffee, hot when i get there",
    "I'm home from work. Put my music on the speaker, and order my dinner for {hour}, when "
    "{partner} and I are eating, with an alarm 10 minutes before it comes. Rent {rental} for the "
    "two of us, and pre-order tomorrow morning's coffee, ready just as I walk in.",
    "Quiet night in after work. Can you get my music going on the speaker and rent {rental} for "
    "{partner} and me? We said dinner at {hour}, just mine to order, and set an alarm ten minutes "
    "ahead of it. Then put in my coffee for the morning, fresh for when I turn up.",
    "After-work music on the speaker. My dinner delivered to eat with {partner}, {hour}. Alarm 10 "
    "min before dinner. {rental} rented for us. Coffee ordered for tomorrow morning, not gone "
    "cold when I get there. Thanks!",
    "What a day at work. Shoes are off, so music on the speaker please. {partner} is bringing their "
    "own food and we're sitting down at {hour}, so have mine come then, and an alarm ten minutes "
    "before in case I nod off. Rent {rental} for us after. And order tomorrow morning's coffee now "
    "so it's hot the moment I come through their door.",
    max_steps=450,
)
def evening_in(e: Errand) -> None:
    e.s.world.now = at(e.s.world.today, 18, 20)
    hour = food.hour_partner_is_home(e, _LATE_DINNERS)
    food.dinner_tonight(e, hour)
    clock.alarm(e, e.day(0), hour, minutes=10, before="dinner")
    video.rent_for_partner(e)
    coffee.coffee_tomorrow(e)
    music.after_work(e)


@errand(
    "clock.before_bed",
    "bed. alarm for the morning, tomorrow's coffee (hot when i get there) "
    "+ a to-do to grab it w/ reminder at pickup time, "
    "reload pour card. bread and eggs saturday",
    "I'm turning in, so set me up for tomorrow: my alarm, my coffee pre-ordered for just as I walk "
    "in, and a to-do to get "
    "the coffee with a reminder at pickup time. Top up my Pour Card, and have bread and eggs "
    "delivered on Saturday.",
    "Before I sleep, can you set tomorrow's alarm, top up the Pour Card and order my morning "
    "coffee, fresh for when I turn up? "
    "Add a to-do that reminds me right when the coffee's ready. We also need bread and "
    "eggs to come on Saturday.",
    "Tomorrow: wake-up alarm, coffee order (not gone cold when I get there), "
    "and a coffee to-do with its reminder at the pickup "
    "time. Saturday: bread and eggs delivered. Now: Pour Card top-up. Night!",
    "Can't keep my eyes open. Do my alarm for the morning and get my coffee ordered, and since I "
    "was late for it last time and drank it cold, "
    "add a to-do for it that goes off at pickup time. The Pour "
    "Card could use a top-up. Oh, and bread and eggs, delivered Saturday. That's it, good night.",
    max_steps=450,
)
def before_bed(e: Errand) -> None:
    e.s.world.now = at(e.s.world.today + timedelta(1), 22, 40)
    friday = e.day(1)
    e.dismiss("pickup-moved")
    clock.wake_up(e, friday)
    coffee.top_up(e)
    _, pickup = coffee.coffee_tomorrow(e)
    words = ["coffee", "pour", e.life[WORK_DRINK].casefold()]
    todos.todo(e, "Pick up my coffee", words, due=friday, reminder=pickup)
    groceries.staples(e, e.day(2), ["bread", "eggs"])


@errand(
    "maps.sunday_morning",
    "off to {park} {by}, start nav from home. my sunday coffee for now, drink only. book tomorrow's "
    "class + alarm an hour before it. rent {rental} for me and {partner} tonight",
    "I'm leaving home for {park} {by}, so start the navigation and order my weekend coffee for "
    "right now, nothing to eat. Book my class for tomorrow with an alarm an hour before it, and "
    "rent {rental} for {partner} and me tonight.",
    "Sunday! Can you put in my coffee (just the drink, picking up now) and start directions from "
    "home to {park} {by}? Also rent {rental} for tonight with {partner}, book Monday's class, and set "
    "an alarm one hour before the class.",
    "Now: Sunday coffee, no pastry, and navigation from home to {park} {by}. Tonight: {rental} with "
    "{partner}, rent it. Tomorrow: book my class, alarm 60 min before it starts.",
    "Gorgeous morning, so I'm heading out to {park} {by}. Start the directions from "
    "home and have my weekend coffee ready now, skip the pastry. While I'm feeling virtuous, book "
    "my class for tomorrow and an alarm an hour before it. And rent {rental} so {partner} and I "
    "have something for tonight.",
    max_steps=450,
)
def sunday_morning(e: Errand) -> None:
    e.s.world.now = at(e.s.world.today + timedelta(4), 8, 20)
    e.dismiss("match-over-brunch")
    monday = e.day(1)
    clock.alarm(e, monday, fitness.usual_class(e, monday).start, minutes=60, before="the class")
    video.rent_for_partner(e)
    coffee.coffee_now(e)
    maps.to_the_park(e)


def _tell_the_store(e: Errand, store: Fact[str]) -> None:
    messages.text(
        e,
        e.details("colleague-off-dairy")["colleague"],
        lambda v: f"Our coffees will be at {v[store]}.",
        Says(store),
        Means("Our coffees will be at that store, meet me there.", store, value_is_enough=True),
    )
