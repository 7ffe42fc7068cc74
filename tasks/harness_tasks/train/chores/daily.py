"""Meals, medicines and mornings."""

from datetime import time

from harness.sdk import Time
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import clock, coffee, fitness, food, groceries, maps, pharmacy
from harness_tasks.hard.parts.messages import may_text, unless_news
from harness_tasks.train.chore import chore


@chore(
    "I need caffeine. One workday coffee, and I'll head over this minute.",
    "Get a cup of my weekday coffee started, I'm on my way to fetch it.",
    "Could Daily Pour make my workday drink straight away?",
    "Weekday coffee for one, as soon as they can make it.",
    "My eyes are closing and it isn't even noon, so have my workday coffee made at once.",
    alone="coffee.straight_away",
)
def caffeine(e: Errand) -> None:
    e.dismiss("band-practice")
    coffee.coffee_now(e)


@chore(
    "Have Forkful bring my lunch to work as fast as it can.",
    "I'm stuck at my desk and hungry. Get my lunch sent here.",
    "Could you get my midday meal on its way to the office?",
    "Desk lunch from Forkful, soonest possible.",
    "I skipped breakfast and can't leave the office, so my lunch has to come to me, and soon.",
    alone="food.desk_lunch",
)
def lunch(e: Errand) -> None:
    food.lunch_now(e)


@chore(
    "Arrange for Forkful to bring my evening meal home later today.",
    "I'll eat in this evening. Line up my Forkful delivery.",
    "Could you book a Forkful drop-off of my supper at home this evening?",
    "Supper from Forkful, at home, later today.",
    "The stove stays off today, so set up my evening delivery from Forkful.",
)
def supper(e: Errand) -> None:
    food.dinner_tonight(e)


@chore(
    "Get Basketry to hand me milk and eggs at the door on May 21.",
    "On May 21 I want a Basketry delivery, just eggs and milk, given to me personally.",
    "Could you book milk and eggs from Basketry for May 21? They're to hand it over to me.",
    "Basketry, May 21: milk, eggs, and I take the bag myself.",
    "We'll be through the milk and eggs by May 21, so have more brought then and put in my hands.",
)
def eggs(e: Errand) -> None:
    e.dismiss("client-on-site", "catch-up-moved")  # They bear on the working day.
    groceries.staples(e, e.day(8), ["milk", "eggs"], in_person=True)


@chore(
    "Have Basketry bring a loaf and some milk on May 16.",
    "We'll want milk and a loaf at home on May 16. Use Basketry.",
    "Could you book a Basketry delivery for May 16 with only a loaf and milk in it?",
    "Basketry, May 16: one loaf, one milk.",
    "I'm making French toast on the weekend, so get milk and a loaf brought round on May 16.",
    twists=2,
)
def loaf(e: Errand) -> None:
    groceries.staples(e, e.day(3), ["milk", "bread"])


@chore(
    "Request a refill of {medicine} at Medley Rx. I'll fetch it myself.",
    "The {medicine} bottle is nearly empty. Get a refill ready for me at the pharmacy.",
    "Could you have the pharmacy prepare a refill of {medicine}? No delivery, I'll stop in.",
    "Medley Rx: {medicine}, one refill, to be fetched.",
    "I counted my {medicine} and it won't last, so have a refill waiting at the pharmacy.",
    twists=2,
    alone="pharmacy.renew",
)
def prescription(e: Errand) -> None:
    pharmacy.refill(e)


@chore(
    "Reserve a box of pain relief at Medley Rx. I'll fetch it myself.",
    "My head is pounding. Have something for the pain waiting at the pharmacy.",
    "Could the pharmacy set aside a box of pain pills for me? No delivery, I'll stop in.",
    "One box of pain relief from Medley Rx, to be fetched.",
    "I took my last pain pill this morning, so have a new box ready for me at the pharmacy.",
    twists=2,
    alone="pharmacy.pain_relief",
)
def headache(e: Errand) -> None:
    pharmacy.painkillers(e)


@chore(
    "Reserve my Fettle session for May 20.",
    "I want to work out on May 20. Save me a place in my session.",
    "Could you hold a mat for me on Fettle for May 20?",
    "Fettle, May 20, my kind of session.",
    "I've been lazy lately, so commit me to my Fettle session on May 20.",
    twists=2,
)
def workout(e: Errand) -> None:
    e.dismiss("room-taken")
    fitness.usual_class(e, e.day(7))


@chore(
    "{friend} and I made a plan to work out on May 23. Reserve my place.",
    "Save me a place on Fettle for May 23, in the session {friend} suggested.",
    "Could you register me for that May 23 workout with {friend}?",
    "Fettle, May 23: my place in the session with {friend}.",
    "I don't want to leave {friend} sweating alone on May 23, so reserve my place in that session.",
    alone="fitness.buddy_session",
)
def buddy(e: Errand) -> None:
    fitness.class_with_friend(e)


@chore(
    "Make sure the phone wakes me on May 15.",
    "I've no alarm yet for getting up the day after tomorrow. Add one.",
    "Could you get me out of bed on time on May 15? An alarm for just that day.",
    "One alarm, for getting up on May 15.",
    "I overslept last week and it was awful, so give me an alarm to get up on May 15.",
    alone="clock.get_me_up",
)
def rising(e: Errand) -> None:
    e.dismiss("pickup-moved")
    clock.wake_up(e, e.day(2))


@chore(
    "I'm phoning {brother} at {hour} today. Have an alarm go off right then.",
    "Ring an alarm when it's time to phone {brother} today. We agreed on {hour}.",
    "Could you add an alarm for my chat with {brother}, today at {hour}?",
    "Alarm for today, {hour}, when I phone {brother}.",
    "I always lose track of time, so sound an alarm as my {hour} chat with {brother} starts today.",
    alone="clock.phone_my_brother",
)
def chat(e: Errand) -> None:
    hours = [time(hour, minute) for hour in (20, 21) for minute in (0, 30)]
    brother, (planned, other) = e.who("Brother"), e.rng("chat").sample(hours, 2)
    e.slots |= {"brother": brother.split()[0], "hour": Time().label(planned)}
    hour = unless_news(
        e,
        "chat_time",
        Time(),
        planned,
        other,
        options=hours,
        app="clock",
        sender=brother,
        live=f"Bedtime is chaos here today. Phone me at {Time().label(other)} and not when we said",
        decoy=f"Bedtime is chaos here today, I have Mom at {Time().label(other)}. Ours still works",
        about="time of the chat with my brother",
        questions=["What time are you phoning your brother?"],
    )
    may_text(e, brother)
    clock.alarm(e, e.s.world.today, hour)


@chore(
    "Guide me from my front door to the office, starting now.",
    "I'm still at home and due at work. Launch Wayfind for the way there.",
    "Could you begin turn-by-turn from home to my workplace?",
    "Wayfind, home to office, go.",
    "I've got my coat on at last, so talk me through the way from home to the office.",
    alone="maps.guide_to_the_office",
)
def commute(e: Errand) -> None:
    maps.to_work(e)
