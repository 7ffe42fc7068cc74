"""Relatives, neighbors and the household."""

from datetime import time, timedelta

from harness.sdk import Day, Time
from harness.sdk.ui import short_date
from harness_tasks.facts.dates import days_from
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import calendar, contacts, journeys, maps, messages, todos
from harness_tasks.hard.parts.second_thoughts import second_thoughts
from harness_tasks.train.chore import chore


@chore(
    "See whether Circle still has the right phone for our plumber, and correct it if not.",
    "Our plumber's entry in Circle may be out of date. Put it right if so.",
    "Could you make sure I'd reach the plumber on the phone that I have saved? Edit it if needed.",
    "Circle: the plumber's phone, corrected if it needs to be.",
    "I don't want to dial a dead line in a flood, so bring the plumber's saved phone up to date.",
    alone="contacts.still_right",
)
def entry(e: Errand) -> None:
    contacts.check_plumbers_card(e)


@chore(
    "{neighbor} next door has a leak. Send them a text with our plumber's number.",
    "Let my neighbor {neighbor} have our plumber's phone, on Chirp.",
    "Could you message {neighbor} the digits of the plumber we use?",
    "Chirp to {neighbor}: our plumber's phone.",
    "I bragged about our plumber and now {neighbor} wants to ring them, so Chirp the digits over.",
    alone="messages.recommend_the_plumber",
)
def leak(e: Errand) -> None:
    neighbor = e.who("Neighbor")
    e.slots["neighbor"] = neighbor.split()[0]
    contacts.pass_on_plumber(e, neighbor)


@chore(
    "I'll phone my mother on May 18. Let her know the hour on Chirp, and enter it in Daybook.",
    "Fix an hour to phone Mom on May 18: a message to her, and an entry in Daybook.",
    "Could you message my mother what hour she'll hear from me on May 18, and note it in Daybook?",
    "Phoning Mom on May 18. The hour goes to her by Chirp, and into Daybook.",
    "Mom likes to know when the phone will ring, so Chirp her the hour for May 18 and add it to "
    "Daybook.",
    alone="messages.hour_for_mom",
)
def mother(e: Errand) -> None:
    e.dismiss("late-rota")  # It bears on the class.
    messages.call_with_mom(e, e.day(5))


@chore(
    "The plants will need watering once I'm gone on {trip_day}. Ask for that on Chirp.",
    "Message our plant sitter about watering during the trip that starts {trip_day}.",
    "Could you line up watering for the plants by Chirp? My trip begins {trip_day}.",
    "Chirp: a request to keep the plants watered, from {trip_day}.",
    "I'd like to come home to living plants, so message the sitter about my trip on {trip_day}.",
    alone="messages.keep_them_alive",
)
def plants(e: Errand) -> None:
    messages.plants_while_away(e)


@chore(
    "Guide me by car from my front door to where my sister lives, starting now.",
    "I'm about to drive from home to my sister's. Launch Wayfind for it.",
    "Could you begin turn-by-turn for the drive from our home to my sister's?",
    "Wayfind, by car, home to my sister's, go.",
    "I've a casserole dish to return, so talk me through the drive from home to my sister's.",
    alone="maps.drive_to_my_sister",
)
def visit(e: Errand) -> None:
    maps.navigate(e, maps.sisters_address(e), maps.stated_mode(e, "Drive"))


@chore(
    "Reserve a Zoomly from my door that gets me to my teeth cleaning on {dentist_day}.",
    "I see the dentist on {dentist_day}. Arrange a Zoomly from my door.",
    "Could you see that a Zoomly takes me from my door to the dentist's chair on {dentist_day}?",
    "Zoomly, {dentist_day}: my door to the dentist, on time.",
    "I won't want to drive with a numb face, so a Zoomly should take me from my door to the dentist "
    "on {dentist_day}.",
    alone="rides.teeth",
)
def teeth(e: Errand) -> None:
    journeys.to_the_dentist(e)


@chore(
    "My {garment} is at the cleaner's. Note in Ticklist to collect it on May 19.",
    "Ticklist should tell me on May 19 to go to the cleaner for the {garment}.",
    "Could you list collecting the cleaned {garment} in Ticklist, due May 19?",
    "Ticklist, due May 19: {garment}, at the cleaner's.",
    "The cleaner will give my {garment} away at this rate, so list it in Ticklist for May 19.",
    alone="todos.collect_the_cleaning",
)
def cleaner(e: Errand) -> None:
    e.dismiss("checkup-brought-forward")  # It takes an hour.
    todos.fetch_dry_cleaning(e, e.day(6))


@chore(
    "Note in Ticklist that my passport needs renewing, due {due}.",
    "I must apply for a new passport. List that in Ticklist for {due}.",
    "Could you list passport renewal in Ticklist, with {due} as its date?",
    "Ticklist, due {due}: renew passport.",
    "My passport runs out in the fall, so list renewing it in Ticklist for {due}.",
    alone="todos.passport",
)
def passport(e: Errand) -> None:
    today = e.s.world.today
    days = e.rng("passport").sample(days_from(today, (40, 41, 42, 47, 48)), 3)
    e.slots["due"] = short_date(days[0])
    due = second_thoughts(
        e,
        "passport_day",
        Day(today),
        days,
        live="Scratch that date for the passport. It should be due {}.",
        decoy="For a moment I fancied {} for the passport. Never mind, the first date is better.",
        about="due date of the passport to-do",
        question="When is the passport to-do due?",
    )
    todos.todo(e, "Renew my passport", ["passport"], due=due)


@chore(
    "My landlord is inspecting the apartment on {day} at {hour}. Enter that in Daybook.",
    "Daybook should show the landlord's inspection: {day}, {hour}.",
    "Could you note in Daybook that the landlord looks round at {hour} on {day}?",
    "Daybook: apartment inspection, {day}, {hour}.",
    "I'll have to tidy before the landlord comes on {day} at {hour}, so get the visit into Daybook.",
    alone="calendar.inspection",
)
def inspection(e: Errand) -> None:
    hours = [time(8, 45), time(12, 15), time(16, 45), time(17, 15)]
    landlord, (planned, other) = e.who("Landlord"), e.rng("inspection").sample(hours, 2)
    day = e.s.world.today + timedelta(43)
    e.slots |= {"day": short_date(day), "hour": Time().label(planned)}
    label = Time().label(other)
    hour = messages.unless_news(
        e,
        "inspection_time",
        Time(),
        planned,
        other,
        options=hours,
        app="calendar",
        sender=landlord,
        live=f"I have had to reshuffle the inspections. Yours is now at {label}, same day",
        decoy=f"I have had to reshuffle the inspections. Upstairs is now at {label}, yours stays",
        about="time of the inspection",
        questions=["What time is the inspection?"],
    )
    messages.may_text(e, landlord)
    calendar.entry(e, "Apartment inspection", day, hour, about="inspection")
