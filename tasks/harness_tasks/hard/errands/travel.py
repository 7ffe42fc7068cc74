"""Trips by air and by rail."""

from datetime import date, time, timedelta

from harness.sdk import Choice, Day, Fact, Means, Place, Reads, Says, Time, Values
from harness.sdk.ui import clock_time, day_name, short_date
from harness_apps.shared import city
from harness_apps.trains.catalogue import CLASSES
from harness_personas.habits.trains import CLASS
from harness_tasks.facts.dates import days_from
from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import (
    flights,
    hotels,
    journeys,
    mail,
    messages,
    rides,
    teamchat,
    trains,
)
from harness_tasks.hard.parts.second_thoughts import second_thoughts

_WEEKEND_FOR_TWO = date(2026, 7, 31), date(2026, 8, 2)


def _workshop(e: Errand) -> tuple[str, date, date]:
    trip = e.details("demo-kit")
    e.slots |= {"city": trip["city"], "manager": e.who("Manager").split()[0]}
    return trip["city"], e.day(trip["day"]), trip["back"]


def _wedding(e: Errand) -> tuple[str, date, date]:
    wedding = e.details("bed-for-the-wedding")
    e.slots |= {"friend": wedding["friend"].split()[0], "wedding_city": wedding["city"]}
    return wedding["city"], e.day(wedding["day"]), wedding["back"]


def _day_home(e: Errand, planned: date) -> Fact[date]:
    """The manager may text that the workshop runs a day longer."""
    manager, later = e.who("Manager"), planned + timedelta(1)
    start = "The client has added a day to the July workshop"
    live = f"{start}. Please stay the extra night and fly home {day_name(later)}, after 5 PM"
    decoy = f"{start}, just for me, so I fly home {day_name(later)}. Your dates don't change"
    return messages.unless_news(
        e,
        "day_home",
        Day(e.s.world.today),
        planned,
        later,
        options=days_from(planned, range(3)),
        app="flights",
        sender=manager,
        live=live,
        decoy=decoy,
        about="day of coming home",
        questions=["Which day are you coming home from the workshop?"],
    )


@errand(
    "flights.july_workshop",
    "{city} workshop jul 14-16: flights (home after 5pm) + hotel, then tell {manager} on crewline "
    "which hotel",
    "Sort out my July trip to {city}: flights out on the 14th and home after 5 PM on the 16th, and "
    "a hotel. Tell {manager} on Crewline where I'm staying.",
    "Can you book the client workshop in {city}? July 14 to 16, flights and hotel, flying back "
    "after 5 PM. {manager} wants a Crewline message saying which hotel.",
    "I need flights and a room for the {city} workshop, July 14 to 16, coming back after 5 PM. "
    "Once that's done, DM {manager} the hotel on Crewline.",
    "I keep putting off the July workshop and prices are only going up. It's {city}, the 14th to "
    "the 16th, and I can't leave before 5 PM on the last day. Please do the flights and the hotel, "
    "and let {manager} know on Crewline which hotel I'm in.",
    max_steps=400,
)
def july_workshop(e: Errand) -> None:
    where, leave, planned = _workshop(e)
    back = _day_home(e, planned)
    flights.for_work(e, where, leave, back)
    chain = hotels.for_work(e, where, leave, back)
    teamchat.post(
        e,
        e.who("Manager"),
        lambda v: f"I'm staying at the {v[chain]} for the workshop.",
        Says(chain),
        Means("I am staying at this hotel.", chain, value_is_enough=True),
    )


@errand(
    "flights.workshop_flights",
    "flights for the {city} workshop, jul 14, back on the 16th after 5pm",
    "Book my flights to {city} for the July workshop. Out on the 14th, home on the 16th after 5 "
    "PM.",
    "Can you get me to the client workshop in {city} and back? July 14 to 16, flying home after 5 "
    "PM. Just the flights.",
    "Round trip to {city} for work please, July 14 and back after 5 PM on July 16.",
    "The hotel can wait, but I want the flights for the {city} workshop booked today. That's July "
    "14, and back on the 16th once we're done, so after 5 PM.",
    max_steps=250,
)
def workshop_flights(e: Errand) -> None:
    flights.for_work(e, *_workshop(e))


@errand(
    "hotels.july_rooms",
    "hotels for july: {city} workshop 14-16, {friend}'s wedding in {wedding_city} 24-26. just me",
    "Book my July hotels, both for one: the work trip to {city} from the 14th to the 16th, and "
    "{wedding_city} from the 24th to the 26th for {friend}'s wedding.",
    "Can you do my hotel rooms for July? Client workshop in {city} 14th to 16th, then {friend}'s "
    "wedding in {wedding_city} 24th to 26th. I'm on my own for both.",
    "Two hotel stays to book, only me: {city} for work July 14 to 16, {wedding_city} for "
    "{friend}'s wedding July 24 to 26.",
    "July is going to be all suitcases. I'm in {city} for the workshop from the 14th to the 16th "
    "and in {wedding_city} for {friend}'s wedding from the 24th to the 26th, alone both times. "
    "Leave the flights for now and sort out the hotels.",
    max_steps=250,
)
def july_rooms(e: Errand) -> None:
    e.dismiss("demo-kit", "needed-on-flying-day")  # They bear on the flights.
    hotels.for_work(e, *_workshop(e))
    _wedding(e)
    hotels.for_the_wedding(e)


@errand(
    "flights.wedding_weekend",
    "{friend}'s wedding, {wedding_city} jul 24-26, just me: flights, hotel, tell the team i'm off "
    "that friday + who covers, email auto-reply",
    "Sort out {friend}'s wedding for me: flights to {wedding_city} July 24 to 26 and a hotel for "
    "one. Tell my team I'm off that Friday and who's covering, and set my email auto-reply.",
    "I'm going to {friend}'s wedding on my own, July 24 to 26 in {wedding_city}. Can you book "
    "flights and a hotel, post my day off and cover for the team, and put the email auto-reply on "
    "for it?",
    "Wedding admin please ({friend}, {wedding_city}, July 24 to 26, only me): round trip, hotel, a "
    "heads-up to the team about the Friday with who covers, and an out-of-office on my email.",
    "{friend} is getting married and I've done nothing about it. I need flights to {wedding_city} "
    "on July 24 and back on the 26th, and a hotel, just for me. That's a Friday off, so let the "
    "team know, with who's covering, and set up the auto-reply on my mail too.",
    max_steps=400,
)
def wedding_weekend(e: Errand) -> None:
    where, leave, back = _wedding(e)
    flights.for_leisure(e, where, leave, back)
    hotels.for_the_wedding(e)
    friday = teamchat.day_off(e, leave)
    teamchat.day_off_notice(e, friday)
    mail.auto_reply(e, friday)


@errand(
    "hotels.weekend_for_two",
    "{city} with {partner} jul 31-aug 2nd. my flights only, hotel for two, tell the team i'm off that "
    "friday + who covers",
    "Book a weekend in {city} for July 31 to August 2nd: a hotel for {partner} and me, and flights "
    "just for me. Tell my team I'm off that Friday and who's covering.",
    "{partner} and I are doing {city} from July 31 to August 2nd. Can you get my flights ({partner} "
    "is using points) and our hotel, and post my Friday off and my cover for the team?",
    "Getaway with {partner}: {city}, July 31 to August 2nd. I need one round trip for me, a hotel "
    "room for the two of us, and a heads-up to the team about the Friday, with who covers.",
    "We finally picked a weekend! {city}, July 31 to August 2nd. {partner} will sort their own "
    "flights, so book mine, plus a hotel for us both. And let the team know I'm out that Friday "
    "and who's covering, before someone puts a meeting in.",
    max_steps=450,
)
def weekend_for_two(e: Errand) -> None:
    partner, (leave, back) = e.who("Partner"), _WEEKEND_FOR_TWO
    taken = [e.details(id)["city"] for id in ("demo-kit", "bed-for-the-wedding")]
    cities = e.rng("city").sample([name for name in city.FLIGHT_CITIES if name not in taken], 4)
    e.slots |= {"partner": partner.split()[0], "city": cities[0]}
    where = second_thoughts(
        e,
        "city",
        Place(),
        cities,
        live="Wait, we've just talked it over. Make it {} instead, same dates.",
        decoy="We did just wonder about {}, but that can wait for the fall.",
        about="city for the weekend",
        question="Which city are you going to?",
    )
    flights.for_leisure(e, where, e.day(leave), back)
    hotels.for_leisure(e, "weekend", where, leave, back, [partner])
    teamchat.day_off_notice(e, teamchat.day_off(e, leave))


@errand(
    "trains.tickets_to_the_parents",
    "train tickets to my parents', sat may 30, back sunday",
    "Get my train tickets for Mom and Dad's, May 30 to 31.",
    "I'm going to see my parents on Saturday, May 30, and coming home the next day. Can you book "
    "the train?",
    "Round trip by train to my parents' for the weekend of May 30 and 31, please.",
    "It's been ages since I was home, so I've decided on the last weekend of May after all. Book "
    "me the train to Mom and Dad's on Saturday the 30th, and back on the Sunday.",
)
def tickets_to_the_parents(e: Errand) -> None:
    trains.to_the_parents(e)


@errand(
    "trains.off_to_the_parents",
    "parents may 30-31: train both ways ({travel_class} class this time), car from home to the "
    "station, car to {sister}'s when i get back in, text dad my arrival time",
    "I'm off to my parents' on May 30, back on the 31st. Book the trains, {travel_class} class "
    "this time, a car from home to the station, and one from the station to {sister}'s on Sunday. "
    "Text Dad what time I get in.",
    "Can you set up May 30 to 31 at Mom and Dad's? Train tickets, in {travel_class} class for a "
    "change, a ride from my place to catch the train, and a ride to {sister}'s off the train home. "
    "Dad needs a text with my arrival time.",
    "Weekend at my parents', May 30 and 31. I need the round trip by train in {travel_class} "
    "class, a car from home to the station on Saturday, a car from the station to {sister}'s on "
    "Sunday, and Dad texted when my train arrives.",
    "I've decided to go to Mom and Dad's on Saturday, May 30, just for the night. Get the train "
    "tickets, {travel_class} class for once, and have a car take me from home to the station. "
    "Coming back I'm going straight to {sister}'s with Mom's leftovers, so a car off the train "
    "too. And text Dad when I arrive on Saturday, or he'll be there an hour early.",
    max_steps=350,
)
def off_to_the_parents(e: Errand) -> None:
    others = [name for name in CLASSES if name != e.life[CLASS]]
    classes = [*e.rng("class").sample(others, 2), e.life[CLASS]]
    e.slots["travel_class"] = classes[0]
    travel_class = second_thoughts(
        e,
        "train_class",
        Choice(),
        classes,
        live="On second thought, book the trains in {} class.",
        decoy="I did think about {} class for the train, but no, stay with what I said.",
        about="class on the train",
        question="Which class do you want to travel in?",
    )
    visit, about = trains.to_the_parents(e, travel_class), "ride to the station"
    in_time = rides.arriving(visit.departure, visit.out, before="the train", early=(3, 75), aim=20)
    # No car is usual off a train, and a question about one ride is easily taken for the other.
    rides.ride(e, about, e.life.home, city.STATION, None, in_time)
    about, slack = "ride to the sister's", visit.slack // timedelta(minutes=1)
    off_the_train = rides.leaving(
        visit.home_by, visit.back, early=10 - min(slack, 0), late=30 + max(slack, 0)
    )
    rides.ride(e, about, city.STATION, journeys.sisters_home(e), None, off_the_train)
    works = e.details("station-forecourt")

    def train_meant(text: str) -> time | None:
        """At either station, so that the wrong one is one mistake and not two."""
        arrivals = {
            visit.train_out(leaves, works[stop]).arrives.time(): leaves
            for leaves in visit.out.options
            for stop in ("usual", "instead")
        }
        named = Time().mentions(text, list(arrivals))
        meant = {leaves for gets_in, leaves in arrivals.items() if gets_in in named}
        return meant.pop() if len(meant) == 1 else None

    def words(v: Values) -> str:
        arrives = visit.train_out(v[visit.out]).arrives
        return f"My train gets in at {clock_time(arrives)} on {short_date(arrives)}."

    e.s.can_be_asked("arrival time to text to Dad", "Whenever the train that you book gets in.")
    arriving = Means("My train arrives at that time.", value_is_enough=True)
    messages.text(e, e.who("Father"), words, Reads(visit.out, train_meant), arriving)
