"""Errands that start with a car."""

from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import calendar, journeys, mail, notes, teamchat


@errand(
    "rides.airport_cars",
    "cars from home to the airport for {work_city} {work_day} and {weekend_city} {friday}",
    "Book my rides from home to the airport for the {work_city} trip on {work_day} and the "
    "{weekend_city} weekend on {friday}.",
    "Can you schedule airport cars for my next two flights out, {work_day} and {friday}? From "
    "home.",
    "I fly to {work_city} on {work_day} and to {weekend_city} on {friday}. Get me from my place to "
    "the airport both times.",
    "I always end up booking the airport car at midnight the night before, so let's get ahead for "
    "once: one from home for {work_city} on {work_day}, and one for {weekend_city} on {friday}.",
)
def airport_cars(e: Errand) -> None:
    journeys.to_the_work_flight(e)
    journeys.to_the_weekend_flight(e)


@errand(
    "rides.meet_moms_train",
    "car for mom tomorrow, {station} {hour}, to {sister}'s",
    "Mom gets into {station} at {hour} tomorrow. Have a car take her to {sister}'s.",
    "Can you book Mom a ride to {sister}'s place tomorrow? Her train is at {station} at {hour}.",
    "Schedule a pickup for my mom at {station}, tomorrow at {hour}, going to my sister's.",
    "I was going to meet Mom's train tomorrow but there's no way I'll get out of work. She's at "
    "{station} at {hour} and she's staying with {sister}, so please send a car to get her there.",
)
def meet_moms_train(e: Errand) -> None:
    journeys.mother_to_the_sisters(e)


@errand(
    "rides.family_in_town",
    "car for mom tomorrow, {station} {hour} to {sister}'s, put her arrival in my calendar. aunt "
    "{aunt}'s car home friday. i'm off this friday: tell the team + who covers, email auto-reply",
    "Mom gets into {station} at {hour} tomorrow: book her a car to {sister}'s and put her arrival "
    "in my calendar. Book Aunt {aunt}'s ride home on Friday too. I'm taking this Friday off, so "
    "tell the team who's covering and set my email auto-reply.",
    "Family week! Can you send a car for Mom ({station}, tomorrow, {hour}, to {sister}'s), add "
    "when she gets in to my calendar, and do the car home Aunt {aunt} wanted for Friday? Also post "
    "that I'm off this Friday, with my cover, and put the email auto-reply on for it.",
    "To do: ride for Mom from {station} to {sister}'s tomorrow at {hour}; calendar entry for her "
    "arrival; Aunt {aunt}'s ride home on Friday; heads-up to the team that I'm off this Friday and "
    "who covers; out-of-office on my email for that day.",
    "Two visits in the same week. Mom's train is at {station} tomorrow at {hour} and she needs a "
    "car to {sister}'s, and put it in my calendar so I remember when she's in. I promised Aunt "
    "{aunt} a car home on Friday as well. I'm giving up and taking this Friday off, so let the "
    "team know, with who's covering, and set up my email auto-reply.",
    max_steps=450,
)
def family_in_town(e: Errand) -> None:
    hour = journeys.mother_to_the_sisters(e)
    e.slots["station"] = "the main station"  # Its name would hint at where the aunt is.
    calendar.entry(e, "Mom arrives", e.day(1), hour, about="entry for Mom's arrival")
    journeys.aunt_home(e)
    friday = teamchat.day_off(e, e.day(2))
    teamchat.day_off_notice(e, friday)
    mail.auto_reply(e, friday)


@errand(
    "rides.before_the_work_trip",
    "before {work_city} on {work_day}: car from home to the airport, ask for a review of my slides "
    "by monday, share today's planning notes, claim the summit + copperplate invoices w/ cost code",
    "Get me ready for {work_city} on {work_day}. Book the car from home to the airport, ask on "
    "Crewline for my slides to be reviewed by Monday, share today's planning notes, and send in "
    "the Summit and Copperplate invoices with the cost code.",
    "Can you clear my list before the {work_city} trip? Airport ride from home on {work_day}, a "
    "request to review my slides by Monday, today's planning notes shared, and the invoices from "
    "Summit Events and Copperplate claimed under my cost code.",
    "Four things: schedule my ride from home to the {work_day} flight; get someone to review my "
    "slides by Monday; share today's planning notes; forward the Summit and Copperplate invoices "
    "for reimbursement, with the cost code.",
    "I want nothing hanging over me when I fly to {work_city} on {work_day}. I'll need a car from "
    "home to the airport, and my slides have to be looked over by Monday, so ask for that. Today's "
    "planning notes still need sharing. Oh, and I'd like my money back for the Summit and "
    "Copperplate invoices, so send those in with the cost code.",
    max_steps=400,
)
def before_the_work_trip(e: Errand) -> None:
    journeys.to_the_work_flight(e)
    teamchat.slides_for_review(e, teamchat.slides_deadline(e, with_news=True))
    notes.share_planning(e)
    mail.claim_invoices(e)


@errand(
    "rides.long_weekend",
    "{weekend_city} weekend {friday}: car from home to the airport, tell the team i'm off + who "
    "covers, email auto-reply. also email my status update (migration {percent}) and share today's "
    "planning notes",
    "Set up my {weekend_city} weekend: a car from home to the airport on {friday}, a note to the "
    "team that I'm off that day and who's covering, and the email auto-reply. Then email my status "
    "update, migration {percent} done, and share today's planning notes.",
    "Can you do the admin for {friday}, when I fly to {weekend_city}? Airport ride from home, day "
    "off and cover posted for the team, out-of-office on my mail. While you're there, mail my "
    "status update (the migration is at {percent}) and share today's planning notes.",
    "Today: email the status update saying the migration is {percent} done, and share today's "
    "planning notes. For {weekend_city} on {friday}: ride from home to the airport, heads-up to "
    "the team with who covers, email auto-reply.",
    "All I can think about is {weekend_city}. Get me a car from home to the airport for {friday}, "
    "let the team know I'm out that Friday and who's covering, and set the auto-reply on my email. "
    "And so it looks like I'm still working, email my status update, just that the migration is "
    "{percent} done, and share today's planning notes.",
    max_steps=500,
)
def long_weekend(e: Errand) -> None:
    friday = teamchat.day_off(e, journeys.to_the_weekend_flight(e))
    teamchat.day_off_notice(e, friday)
    mail.auto_reply(e, friday)
    mail.status_update(e, mail.progress(e, wavers=True))
    notes.share_planning(e)


@errand(
    "rides.cars_i_promised",
    "aunt {aunt}'s car home friday, and mine from home to the dentist {dentist_day}",
    "Book Aunt {aunt}'s ride home on Friday, and one for me from home to the dentist on "
    "{dentist_day}.",
    "Can you schedule two cars? The one home that Aunt {aunt} asked for this Friday, and one from "
    "my place to my dentist appointment on {dentist_day}.",
    "I need a ride from home to the dentist on {dentist_day}. Also do Friday's car home for Aunt "
    "{aunt}.",
    "I just remembered I promised Aunt {aunt} a car home on Friday and never booked it. Please do, "
    "and while you're in there get me one from home for the dentist on {dentist_day}.",
)
def cars_i_promised(e: Errand) -> None:
    journeys.aunt_home(e)
    journeys.to_the_dentist(e)
