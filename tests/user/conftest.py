"""Made-up tasks with as few example questions as real ones have."""

# ruff: noqa: E501

from datetime import date, time, timedelta

import pytest

from harness.scenario.topic import Topic
from harness.scenario.values import (
    Choice,
    Choices,
    Count,
    Day,
    Minutes,
    Money,
    People,
    Percent,
    Person,
    Place,
    Time,
    YesNo,
)
from harness.user.base import Conversation
from harness.user.knowledge import Knowledge
from harness.user.offline import OfflineUser, load_matcher

TODAY = date(2026, 5, 14)
WEEK = tuple(date(2026, 5, 18) + timedelta(n) for n in range(5))
EVENING = (time(19, 30), time(18, 30), time(19), time(20))
MORNING = (time(10), time(6, 30), time(7), time(9), time(11))
NAMES = ("Maya Chen", "Sam Ortiz", "Priya Nair", "Tom Becker")
PLACES = ("Home", "Work", "Ironside Gym", "Bright Smile Dental")
OFFICE = Place({"Work": ["office"]})
PEOPLE = Count("person", "people")


def fact(name, kind, about, value_type, options, *questions):
    """A fact whose true value is its first option."""
    options = tuple(options.split("|") if isinstance(options, str) else options)
    return Topic(name, kind, about, questions, value_type, options[0], options)


def sets(*members):
    return [frozenset(group.split("|")) for group in members]


ASK, INFER = "ask-only", "inferable"
# fmt: off
TASKS = {
    "food": ("Schedule my usual dinner for delivery tonight.", [
        fact("restaurant", INFER, "restaurant", Choice(), "Bangkok Lotus|Taco Norte|Slice House|Thai Garden", "Which restaurant?", "Where should I order from?"),
        fact("dish", INFER, "dish", Choice(), "Pad Thai with Tofu|Pad Thai|Green Curry|Tom Yum Soup", "Which dish do you want?", "What would you like to eat?"),
        fact("tip", INFER, "tip", Money(), (400, 0, 200, 300, 500), "How much should I tip?"),
        fact("delivery_time", ASK, "delivery time", Time(), EVENING, "What time should it arrive?", "When do you want dinner?"),
        Topic("address", "fixed", "delivery address", ("Where should it be delivered?",), answer="To my home address."),
        Topic("note", "free", "note for the courier", ("Should I leave a note for the courier?",)),
    ]),
    "dining": ("Get us a table on Saturday at the place we always go.", [
        fact("restaurant", INFER, "restaurant", Choice(), "Luca's Trattoria|The Copper Pot|Sakura Table|Olive & Ash", "Which restaurant?", "Where do you always go?"),
        fact("seating", INFER, "seating", Choice(), "Booth|Patio|Bar|Dining room", "Where would you like to sit?", "Any seating preference?"),
        fact("time", ASK, "reservation time", Time(), EVENING, "What time should I book?"),
        fact("party_size", ASK, "party size", PEOPLE, (4, 2, 3, 5, 6), "How many people are coming?"),
        fact("day", "stated", "day", Day(TODAY), (date(2026, 5, 16), date(2026, 5, 17))),
    ]),
    "rides": ("Book me a ride to my dentist appointment.", [
        fact("destination", INFER, "destination", OFFICE, PLACES[::-1], "Where is your dentist?", "Where are you going?"),
        fact("ride_type", INFER, "ride type", Choice(), "Comfort|Standard|XL|Shared", "Which type of ride?", "What kind of car do you want?"),
        fact("pickup_place", ASK, "pick-up place", OFFICE, PLACES, "Where should the driver pick you up?", "Where will you be leaving from?"),
    ]),
    "late": ("Tell my sister how late I'll be.", [
        fact("recipient", INFER, "recipient", Person(), NAMES, "Who is your sister?", "Who should I message?"),
        fact("minutes_late", ASK, "delay", Minutes(), (15, 10, 20, 30), "How late will you be?", "How many minutes late are you?"),
        Topic("wording", "free", "wording of the message", ("How should I word it?",)),
    ]),
    "calendar": ("Put a catch-up with my manager in the calendar next week.", [
        fact("guest", INFER, "guest", Person(), NAMES, "Who is your manager?", "Who should I invite?"),
        fact("duration", INFER, "duration", Minutes(), (30, 15, 45, 60), "How long should the meeting be?"),
        fact("start_time", INFER, "start time", Time(), MORNING, "What time should it start?"),
        fact("day", ASK, "day", Day(TODAY), WEEK, "Which day next week?", "What day suits you?"),
        Topic("title", "free", "event title", ("What should I call the event?",)),
    ]),
    "coffee": ("We're out of coffee. Order more.", [
        fact("product", INFER, "coffee", Choice(), "Two Rivers Sunday Blend|Highland Coffee Beans|Night Owl Espresso", "Which coffee do you want?", "Which brand do you buy?"),
        fact("quantity", INFER, "quantity", Count("bag"), (3, 1, 2, 4), "How many bags?"),
        fact("address", INFER, "delivery address", OFFICE, PLACES[:3], "Where should it be delivered?"),
    ]),
    "gift": ("Send my niece the present I picked from my wish list.", [
        fact("address", INFER, "delivery address", Place(), "14 Alder Court|Home|Work", "Where does your niece live?", "Where should I send it?"),
        fact("gift_wrap", INFER, "gift wrap", YesNo("Gift wrap", "No gift wrap"), (True, False), "Should it be gift wrapped?"),
        fact("item", ASK, "present", Choice(), "Junior Telescope|Watercolor Set|Dinosaur Puzzle|Roller Skates", "Which present did you pick?", "Which item on the wish list?"),
    ]),
    "flight": ("Book my flight to see my parents.", [
        fact("city", INFER, "destination city", Place(), "Denver|Austin|Boston", "Where do your parents live?", "Which city are you flying to?"),
        fact("outbound", ASK, "departure date", Day(TODAY), WEEK, "Which day do you want to leave?"),
        fact("back", ASK, "return date", Day(TODAY), WEEK[::-1], "When are you coming back?"),
        fact("seat", INFER, "seat", Choice(), "Aisle|Window|Middle", "Which seat do you like?"),
        fact("bags", INFER, "checked bags", Count("bag"), (1, 0, 2), "How many bags will you check?"),
    ]),
    "hotel": ("Get me a hotel for the conference.", [
        fact("hotel", INFER, "hotel", Choice(), "Harbor Inn|The Meridian|Cedar Lodge", "Which hotel?", "Where do you want to stay?"),
        fact("room", INFER, "room type", Choice(), "King|Twin|Suite", "What kind of room?"),
        fact("nights", ASK, "number of nights", Count("night"), (3, 1, 2, 4), "How many nights?", "How long are you staying?"),
        fact("breakfast", INFER, "breakfast", YesNo("With breakfast", "Room only"), (True, False), "Do you want breakfast included?"),
    ]),
    "pay": ("Pay my roommate back for the groceries.", [
        fact("payee", INFER, "person to pay", Person(), NAMES, "Who is your roommate?"),
        fact("amount", ASK, "amount", Money(), (2350, 1800, 3000, 4200), "How much do you owe?"),
        fact("audience", INFER, "privacy setting", Choice(), "Private|Friends|Public", "Who should be able to see the payment?"),
        Topic("memo", "free", "payment note", ("What should the note say?",)),
    ]),
    "bank": ("Move some money into savings.", [
        fact("source", INFER, "account to take it from", Choice(), "Everyday Checking|Joint Checking|Rainy Day", "Which account should it come from?"),
        fact("target", INFER, "savings account", Choice(), "Rainy Day|Holiday Fund|Joint Checking", "Which account should it go to?"),
        fact("amount", ASK, "amount", Money(), (20000, 5000, 10000, 30000), "How much should I move?"),
    ]),
    "alarm": ("Set my alarm for the early shift.", [
        fact("time", ASK, "alarm time", Time(), MORNING[1:], "What time do you need to wake up?"),
        fact("sound", INFER, "alarm sound", Choice(), "Birdsong|Chimes|Radar", "Which sound do you want?"),
        fact("snooze", INFER, "snooze length", Minutes(), (5, 10, 15), "How long should the snooze be?"),
    ]),
    "latte": ("Order my usual coffee for pickup.", [
        fact("drink", INFER, "drink", Choice(), "Flat White|Latte|Cold Brew", "Which drink?", "What do you usually have?"),
        fact("size", INFER, "cup size", Choice(), "Medium|Small|Large", "What size?"),
        fact("milk", INFER, "milk", Choice(), "Oat milk|Whole milk|Soy milk", "What kind of milk?"),
        fact("store", ASK, "store", Place(), "Market Square|Union Station|Riverside|Campus", "Which store will you pick it up from?"),
    ]),
    "cinema": ("Get tickets for movie night.", [
        fact("film", ASK, "film", Choice(), "Paper Moons|The Long Tide|Red Harbor|Glasshouse", "Which film do you want to see?"),
        fact("showtime", ASK, "showtime", Time(), EVENING, "Which showing?"),
        fact("tickets", INFER, "number of tickets", Count("ticket"), (2, 1, 3, 4), "How many tickets?"),
        fact("cinema", INFER, "cinema", Place(), "Rialto|Starlight 8|Grand Palace", "Which cinema do you go to?"),
    ]),
    "mail": ("Send the weekly report to the team.", [
        fact("to", INFER, "recipients", People(), sets("Maya Chen|Sam Ortiz", "Priya Nair", "Tom Becker"), "Who should get the report?"),
        fact("file", ASK, "attachment", Choice(), "report-final.pdf|report-draft.pdf|figures.xlsx", "Which file should I attach?"),
        Topic("subject", "free", "subject line"),
    ]),
    "grocery": ("Do the weekly shop.", [
        fact("extras", ASK, "extra items", Choices(), sets("Lemons|Basil", "Eggs", "Rice|Yogurt"), "What should I add to the usual list?"),
        fact("tip", INFER, "shopper's tip", Percent(), (15, 10, 18, 20), "What tip should I leave?"),
        fact("swap", INFER, "substitutions", YesNo("Allow substitutions", "No substitutions"), (False, True), "Are substitutions okay?"),
        fact("day", ASK, "delivery day", Day(TODAY), WEEK, "Which day should it come?"),
    ]),
    "focus": ("Block some focus time tomorrow.", [
        fact("start", ASK, "start time", Time(), MORNING[3:] + MORNING[:3], "When should it start?"),
        fact("end", ASK, "end time", Time(), MORNING[::-1], "When should it end?"),
    ]),
    "refill": ("Refill my prescription.", [
        fact("medicine", ASK, "medication", Choice(), "Loratadine|Ibuprofen|Metformin|Sertraline", "Which prescription needs refilling?"),
        fact("branch", INFER, "pharmacy branch", Place(), "Elm Street|Northgate|Riverside", "Which pharmacy do you use?"),
        fact("supply", INFER, "supply", Choice(), "90-day supply|30-day supply", "How big a supply?"),
    ]),
    "gym": ("Sign me up for my class.", [
        fact("class", INFER, "class", Choice(), "Vinyasa Yoga|Spin|Boxing", "Which class do you take?"),
        fact("coach", INFER, "instructor", Person(), NAMES, "Which instructor do you like?"),
        fact("day", ASK, "day", Day(TODAY), WEEK, "Which day do you want to go?"),
    ]),
}
# fmt: on


def talk(topics, matcher, request="", obstructed=False, **settings):
    left_open = [topic.name for topic in topics] if obstructed is True else obstructed or ()
    known = Knowledge(request, tuple(topics), TODAY, frozenset(left_open))
    return Conversation(OfflineUser(known, matcher, **settings))


@pytest.fixture
def tasks():
    return TASKS


@pytest.fixture(params=["keywords", "embeddings"])
def matcher(request):
    return load_matcher(request.param)


@pytest.fixture
def user_of(matcher):
    def make(task, obstructed=False, **settings):
        instruction, topics = TASKS[task]
        return talk(topics, matcher, instruction, obstructed, **settings)

    return make
