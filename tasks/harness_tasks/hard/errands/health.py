"""Being ill, staying well, and looking after others."""

from harness.sdk import Means, Says, Time
from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import (
    calendar,
    clock,
    fitness,
    food,
    groceries,
    maps,
    messages,
    pharmacy,
    todos,
)


@errand(
    "fitness.monday_class",
    "book my class for monday",
    "Get me into my class on Monday.",
    "Can you book my workout class for this coming Monday?",
    "Monday, gym class, sign me up please.",
    "If it isn't booked I know I won't go, so put me down for my class on Monday before I think "
    "better of it.",
)
def monday_class(e: Errand) -> None:
    fitness.usual_class(e, e.day(5))


@errand(
    "pharmacy.running_low",
    "refill my {medicine} + painkillers, i'll pick up",
    "I'm low on {medicine} and out of painkillers. Order a refill and a pack for me to collect.",
    "Can you put in a {medicine} refill and a pack of painkillers? I'll swing by for them.",
    "Pharmacy pickup please: painkillers, and refill the {medicine}.",
    "Just looked in the bathroom cabinet and it's grim. The {medicine} needs a refill and there's "
    "not one painkiller left, so order those and I'll go and get them.",
)
def running_low(e: Errand) -> None:
    pharmacy.refill(e)
    pharmacy.painkillers(e)


@errand(
    "pharmacy.out_sick",
    "sick. text {manager} (manager) i'm out today. painkillers + {medicine} refill for {partner} to pick up, "
    "text {partner} which branch. and book my class for monday",
    "I'm out sick. Text my manager {manager}, order painkillers and my {medicine} refill for pickup, "
    "and text {partner} which pharmacy to get them from. I should be fine by Monday, so book my "
    "class then.",
    "Feeling awful, can you deal with today? My manager {manager} needs a text that I'm off sick. {partner} "
    "will collect painkillers and a {medicine} refill if you order them and text which branch. "
    "And book Monday's class, since I'm missing this week.",
    "Four things, I'm ill: text my boss {manager} that I'm out today; order painkillers and a refill of "
    "{medicine} to collect; text {partner} which branch to go to for them; book my class on Monday.",
    "Woke up with a head full of cement and I'm going back to bed. Please text my manager {manager} that I'm "
    "sick today. I need painkillers and a {medicine} refill, and {partner} said they'd fetch "
    "them, so text them which pharmacy. No gym this week obviously, so get me into my class on Monday.",
    max_steps=300,
)
def out_sick(e: Errand) -> None:
    manager, partner = e.who("Manager"), e.who("Partner")
    e.slots |= {"manager": manager, "partner": partner.split()[0]}
    calendar.clear_meetings(e, e.s.world.today)
    messages.text(
        e, manager, "I'm out sick today.", Means("I am ill and will not be at work today.")
    )
    pharmacy.painkillers(e)
    pharmacy.refill(e)
    branch = pharmacy.branch(e)
    fetch = Means("Please pick up my medicines at that pharmacy.", branch, value_is_enough=True)
    messages.text(
        e, partner, lambda v: f"Please pick up my medicines at {v[branch]}.", Says(branch), fetch
    )
    fitness.usual_class(e, e.day(5))


@errand(
    "pharmacy.health_admin",
    "order {medicine} refill, painkillers and the {supplement} the doctor said, all pickup. to-do "
    "for friday to get them, with the branch in it. text {partner} where my june 3 dentist appt is",
    "Health admin: order my {medicine} refill, painkillers and that {supplement} from the doctor "
    "for pickup, and add a to-do for Friday that says which branch to collect from. {partner} is "
    "driving me to the dentist on June 3, so text them where it is.",
    "Can you order painkillers, a {medicine} refill and the {supplement} my doctor suggested? I'll "
    "collect on Friday, so give me a to-do for then naming the branch. Also text {partner} where "
    "to take me for the dentist on June 3.",
    "Text {partner} where my dentist appointment on June 3 is. Then the pharmacy, for pickup: the "
    "doctor's {supplement}, painkillers, {medicine} refill. One to-do, due Friday, to fetch it all, "
    "and put the branch in it.",
    "I've been putting all the medical stuff off. The {medicine} needs a refill, we have no "
    "painkillers, and I never bought the {supplement} the doctor brought up. Order those to collect, "
    "and make me a to-do for Friday with the branch so I go to the right one. Oh, and {partner} "
    "keeps asking where the dentist is on June 3, so text them that.",
    max_steps=250,
)
def health_admin(e: Errand) -> None:
    partner = e.who("Partner")
    e.slots["partner"] = partner.split()[0]
    pharmacy.refill(e)
    pharmacy.painkillers(e)
    pharmacy.supplement(e)
    friday = e.day(2)
    e.dismiss("early-swim", "pickup-moved")
    todos.todo(e, "Collect my orders at {}", [""], due=friday, naming=pharmacy.branch(e))
    place = maps.dentists_place(e)
    where = Means("My dentist appointment is at that place.", place, value_is_enough=True)
    messages.text(
        e, partner, lambda v: f"My dentist appointment is at {v[place]}.", Says(place), where
    )


@errand(
    "groceries.sister_is_ill",
    "{sister} (sis) has flu. send her {soup} + a loaf of my bread, {window} slot today, alarm for "
    "when the slot starts. order my {medicine} refill and the doctor's {supplement} for pickup. "
    "then driving directions home to hers, start them",
    "My sister {sister} is down with the flu. Get {soup} and the bread I buy delivered to her in today's "
    "{window} slot, and set an alarm for the start of the slot. Order my {medicine} refill and the "
    "{supplement} my doctor advised for me to collect, and start driving directions from home to hers.",
    "Can you send my sister {sister} {soup} and a loaf of my usual bread today, in the slot from {window}? "
    "She's ill. I want an alarm when the slot opens. I'm driving over from home now, so start the "
    "navigation, and I'll collect a {medicine} refill and my doctor's {supplement} later if you "
    "order them.",
    "Looking after my sister {sister} today. 1) Groceries to her place, {window} slot: {soup}, my usual "
    "bread. 2) Alarm at the start of the slot. 3) For me, pickup: {medicine} refill and the "
    "{supplement} from the doctor. 4) Start navigation, home to her, by car.",
    "My poor sister {sister} sounds dreadful so I'm driving over there from home, start the directions. She "
    "has nothing in, so have {soup} and the bread I always get brought to her in the {window} slot, "
    "with an alarm when it begins so I think of the door. And since I'm out anyway, order my "
    "{medicine} refill and that {supplement} the doctor wanted me on, I'll pick them up.",
    max_steps=300,
)
def sister_is_ill(e: Errand) -> None:
    e.dismiss("band-practice")
    address = maps.sisters_address(e)
    window = groceries.soup_and_bread(e, e.who("Sister"), address)
    clock.alarm(e, e.day(0), window)
    pharmacy.refill(e)
    pharmacy.supplement(e)
    maps.navigate(e, address, maps.stated_mode(e, "Drive"))


@errand(
    "fitness.back_on_track",
    "health kick. book monday's class, text {trainer} the studio + time. friday wake-up alarm. "
    "order the {supplement} the doctor said (pickup). and dinner tonight",
    "I'm getting back on track. Book my class for Monday and text my trainer {trainer} which studio and what "
    "time. Set my alarm for Friday morning, order the {supplement} my doctor advised for pickup, "
    "and have dinner delivered tonight.",
    "Can you order tonight's dinner, set Friday's wake-up alarm, and get that {supplement} from my "
    "doctor ordered for me to collect? Then book my Monday class and text {trainer}, my trainer, where and "
    "when it is.",
    "To do: Monday class booked; {trainer} texted its studio and time; alarm to get me up Friday; "
    "the doctor's {supplement} ordered to pick up; my dinner delivered this evening.",
    "New week, new me, starting slightly late. Put me in my class on Monday, and my trainer {trainer} wants "
    "to look in, so text them the studio and the time. I keep forgetting Friday's morning alarm, "
    "and I never did get the {supplement} the doctor mentioned, so order it and I'll collect. Not "
    "cooking tonight though, get my dinner delivered.",
    max_steps=450,
)
def back_on_track(e: Errand) -> None:
    lesson = fitness.usual_class(e, e.day(5))
    e.slots["trainer"] = e.who("Trainer").split()[0]
    studio, start = lesson.studio, lesson.start
    messages.text(
        e,
        e.who("Trainer"),
        lambda v: f"My class on Monday is at {v[studio]} at {Time().label(v[start])}.",
        Says(studio),
        Says(start),
        Means("My class is at that place and time.", studio, value_is_enough=True),
    )
    e.dismiss("pickup-moved")
    clock.wake_up(e, e.day(2))
    pharmacy.supplement(e)
    food.dinner_tonight(e)


@errand(
    "fitness.next_week",
    "next week: my class monday + alarm an hour before it, the class with {friend} on sat 23rd, "
    "bread and eggs thursday 21st handed to me. also {medicine} refill, pickup",
    "Line up next week. Book my class on Monday with an alarm an hour before it starts, and my spot "
    "in the one with {friend} on Saturday the 23rd. Have bread and eggs handed to me on Thursday "
    "the 21st, and order my {medicine} refill to collect.",
    "Can you book me into Monday's class and the one {friend} and I talked about for the 23rd? Set "
    "an alarm one hour before Monday's. I also need a {medicine} refill for pickup, and bread and "
    "eggs delivered on Thursday the 21st, to me in person.",
    "Mon: my class, alarm 1 hr ahead of it. Thu 21st: bread and eggs delivered, I'll take them at "
    "the door myself. Sat 23rd: book me for the class with {friend}. And refill my {medicine}, "
    "I'll collect.",
    "Next week is going to run away from me unless it's all set now. So, my class on Monday, and an "
    "alarm an hour before so I actually leave. Book me for that class with {friend} on Saturday the "
    "23rd. Bread and eggs on Thursday the 21st, handed to me because the last eggs got trodden on. "
    "And I'll pick up a {medicine} refill if you order it.",
    max_steps=350,
)
def next_week(e: Errand) -> None:
    monday = e.day(5)
    clock.alarm(e, monday, fitness.usual_class(e, monday).start, minutes=60, before="the class")
    fitness.class_with_friend(e)
    e.dismiss("client-on-site", "catch-up-moved")
    groceries.staples(e, e.day(8), ["bread", "eggs"], in_person=True)
    pharmacy.refill(e)
