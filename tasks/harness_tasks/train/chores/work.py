"""Meetings, messages to colleagues, and trips."""

from datetime import date, timedelta

from harness.sdk.ui import short_date
from harness_apps.shared.city import FLIGHT_CITIES
from harness_personas import circle
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import calendar, flights, hotels, journeys, mail, notes, teamchat
from harness_tasks.train.chore import chore

_FREE_WEEKENDS = date(2026, 6, 26), date(2026, 7, 3)


@chore(
    "Invite my manager to one of our catch-ups on {catch_up_day}.",
    "My manager and I should talk on {catch_up_day}. Send a Daybook invitation for a catch-up.",
    "Could you get a catch-up onto my manager's calendar and mine for {catch_up_day}?",
    "Daybook: catch-up, {catch_up_day}, my manager invited.",
    "There's a lot to tell my manager, so invite them to a catch-up on {catch_up_day}.",
    alone="calendar.invite_my_manager",
)
def manager(e: Errand) -> None:
    calendar.catch_up(e)


@chore(
    "Reserve my two hours of focus in Daybook for {focus_day}.",
    "I need to concentrate on {focus_day}. Fence off my two-hour focus slot.",
    "Could you protect two hours for focus on {focus_day}?",
    "Daybook: two hours of focus, {focus_day}.",
    "Nothing gets written unless it's fenced off, so hold my two focus hours on {focus_day}.",
    alone="calendar.fence_off",
)
def focus(e: Errand) -> None:
    calendar.focus_time(e)


@chore(
    "My manager wanted a slot about {vendor} on {vendor_day}. Arrange it.",
    "Invite people to talk about {vendor} on {vendor_day}, as my manager asked.",
    "Could you organize the {vendor_day} discussion of {vendor} that my manager brought up?",
    "Daybook: the {vendor} discussion my manager asked about, {vendor_day}.",
    "I said I'd organize it and never did, so invite people for {vendor} on {vendor_day}, the way "
    "my manager wanted.",
    alone="calendar.vendor_slot",
)
def vendor(e: Errand) -> None:
    calendar.vendor_meeting(e)


@chore(
    "Give access to what I wrote in planning this morning. It's in Jotter.",
    "This morning's planning write-up is finished. Pass it on from Jotter.",
    "Could you open up my Jotter page from this morning's planning to the person who needs it?",
    "Jotter: this morning's planning write-up, passed on.",
    "Somebody is waiting on my write-up of this morning's planning, so give them access in Jotter.",
    alone="notes.pass_on_the_write_up",
)
def minutes(e: Errand) -> None:
    notes.share_planning(e)


@chore(
    "We've reached {percent} on the migration. Make that my status mail, and send it.",
    "My status mail is due. One line will do: {percent} of the migration is complete.",
    "Could you write to the readers of my status mail that {percent} of the migration is finished?",
    "Postly: status mail, {percent} of the migration complete.",
    "People keep asking about the migration, so tell them in my status mail that it's {percent} "
    "complete.",
    alone="mail.one_line_status",
)
def status(e: Errand) -> None:
    mail.status_update(e, mail.progress(e))


@chore(
    "My slides need a second pair of eyes by Monday. Request that in a Crewline DM.",
    "DM the right coworker on Crewline: can they go through my slides, deadline Monday?",
    "Could you find my slides a reviewer on Crewline? I need their comments by Monday.",
    "Crewline DM: feedback wanted on my slides, due Monday.",
    "I can't see my own typos anymore, so DM for feedback on my slides on Crewline, due Monday.",
    alone="teamchat.second_pair_of_eyes",
)
def slides(e: Errand) -> None:
    teamchat.slides_for_review(e, teamchat.slides_deadline(e))


@chore(
    "Announce on Crewline that I won't work on {friday}, and name my cover.",
    "I've got {friday} as vacation. My team should hear that on Crewline, and who will cover.",
    "Could you warn my team's channel that I'm away on {friday}? Say who will cover.",
    "Crewline notice for my team: away {friday}, and the name of my cover.",
    "Nobody should be looking for me on {friday}, so tell my team's channel I'm away and who will "
    "cover.",
    alone="teamchat.announce_absence",
)
def absence(e: Errand) -> None:
    teamchat.day_off_notice(e, teamchat.day_off(e, e.day(e.rng("absence").choice(_FREE_WEEKENDS))))


@chore(
    "Reserve a Zoomly from my door that gets me to my {work_day} plane.",
    "I'm flying to {work_city} for work. Arrange a Zoomly from my door for that plane.",
    "Could you see that a Zoomly takes me from my door to my business flight on {work_day}?",
    "Zoomly, {work_day}: my door to the terminal, in time for {work_city}.",
    "Airport parking is robbery, so a Zoomly should take me from my door to the {work_day} plane.",
    alone="rides.to_the_business_flight",
)
def terminal(e: Errand) -> None:
    journeys.to_the_work_flight(e)


@chore(
    "Reserve a Zoomly from my door that gets me to the plane to {weekend_city}.",
    "My break in {weekend_city} starts on {friday}. Arrange a Zoomly from my door for the plane.",
    "Could you see that a Zoomly takes me from my door to my {friday} flight?",
    "Zoomly, {friday}: my door to the terminal, in time for {weekend_city}.",
    "I refuse to drag a suitcase onto the bus, so a Zoomly should take me from my door to the "
    "{friday} plane.",
    alone="rides.to_the_vacation_flight",
)
def getaway(e: Errand) -> None:
    journeys.to_the_weekend_flight(e)


@chore(
    "I'll be in {city} on business from {first} to {last}. Find me a bed on Nightly.",
    "Reserve my lodging for a business visit to {city}, arriving {first} and leaving {last}.",
    "Could you get me somewhere to sleep in {city}, {first} to {last}? It's a business visit.",
    "Nightly: {city}, {first} to {last}, on business, one guest.",
    "The client wants me in {city} again from {first} to {last}, so reserve my lodging.",
    alone="hotels.business_bed",
)
def lodging(e: Errand) -> None:
    first = e.day(e.rng("lodging").choice((date(2026, 6, 23), date(2026, 6, 30))))
    city, last = e.life[circle.CLIENT_CITY], first + timedelta(2)
    e.slots |= {"city": city, "first": short_date(first), "last": short_date(last)}
    hotels.for_work(e, city, first, last)


@chore(
    "Reserve somewhere for {partner} and me to sleep in {city}, {first} to {last}.",
    "{partner} is coming to {city} with me for fun, {first} to {last}. Find us a bed on Nightly.",
    "Could you get lodging in {city} for a short vacation with {partner}, {first} to {last}?",
    "Nightly: {city}, {first} to {last}, vacation, {partner} and me.",
    "{partner} and I need a break, so find the two of us lodging in {city} from {first} to {last}.",
    alone="hotels.break_for_two",
)
def retreat(e: Errand) -> None:
    partner = e.who("Partner")
    e.slots["partner"] = partner.split()[0]
    hotels.for_leisure(e, "vacation", *_weekend_away(e, _FREE_WEEKENDS[0]), [partner])


@chore(
    "Fly me to {city} for fun on {first}, returning {last}.",
    "I'm treating myself to {city} from {first} to {last}. Buy the plane tickets.",
    "Could you buy my airfare for a short vacation in {city}, there {first} and home {last}?",
    "Aerolane: {city} and back, {first} to {last}, vacation.",
    "I need a change of scene, so buy me plane tickets to {city}, {first} to {last}.",
    alone="flights.change_of_scene",
)
def airfare(e: Errand) -> None:
    flights.for_leisure(e, *_weekend_away(e, _FREE_WEEKENDS[1]))


def _weekend_away(e: Errand, friday: date) -> tuple[str, date, date]:
    taken = e.life[circle.CLIENT_CITY], e.details("bed-for-the-wedding")["city"]
    city = e.rng(f"city/{friday}").choice([name for name in FLIGHT_CITIES if name not in taken])
    sunday = friday + timedelta(2)
    e.slots |= {"city": city, "first": short_date(friday), "last": short_date(sunday)}
    return city, e.day(friday), sunday
