from datetime import date, time, timedelta

import pytest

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

TODAY = date(2026, 5, 14)  # a Thursday
NEXT_WEEK = [date(2026, 5, 18) + timedelta(n) for n in range(5)]
EVENING = [time(18), time(19), time(19, 30), time(19, 45), time(20)]
MESSAGE = "Running 15 minutes late, see you at 7:30, table for 2"
NAMES = ["Maya Chen", "Sam Ortiz", "Sam Reed", "Zoë Adler"]
DISHES = ["Pad Thai", "Pad Thai with Tofu", "Green Curry", "Red Curry", "Crème Brûlée"]


def test_labels_and_sayings():
    assert Time().label(time(19, 30)) == "7:30 PM"
    assert Time().label(time(0, 5)) == "12:05 AM"
    assert Day(TODAY).label(date(2026, 5, 19)) == "Tue, May 19"
    assert Day(TODAY).say(date(2026, 5, 19)) == "Tuesday, May 19"
    assert [Count("person", "people").say(n) for n in (1, 4)] == ["1 person", "4 people"]
    assert [Minutes().label(n) for n in (45, 60, 90)] == ["45 min", "1 hr", "1 hr 30 min"]
    assert [Money().label(n) for n in (400, 450, 120000)] == ["$4", "$4.50", "$1,200"]
    assert Percent().label(18) == "18%"
    assert People().say(frozenset(NAMES[:3])) == "Maya Chen, Sam Ortiz and Sam Reed"


@pytest.mark.parametrize("kind", [Count(), Count("person", "people"), Minutes(), Percent()])
def test_only_twelve_reads_as_twelve(kind):
    assert kind.read("twelve", [12]) == 12
    for text in ["120", "not 12", "11, 12 or 13", "12.5", "12-15", "112", "12:30", "May 12", "$12"]:
        assert kind.read(text, [12]) != 12, text


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        (MESSAGE, 15),
        ("a quarter of an hour", 15),
        ("half an hour", 30),
        ("three quarters of an hour", 45),
        ("1.5 hours", 90),
        ("an hour and a half", 90),
        ("1h30", 90),
        ("15m", 15),
        ("a 15-minute delay", 15),
        ("Twenty-five mins late!", 25),
        ("I'll be about 20 late", 20),
        ("Sorry, I can't make it on time I'll be 15 minutes late", 15),
        ("Not 10 minutes, 20 minutes", 20),
        ("The 42 is stuck, 15 min late with 2 pizzas", 15),
        ("We are 4, 15 minutes late", 15),
        ("10 or 20 minutes", None),
        ("10-15 min", None),
        ("10–15 min", None),
        ("ten to fifteen minutes", None),
        ("between 10 and 15 minutes", None),
        ("15 minutes late, maybe 20", None),
        ("I won't be 15 minutes late", None),
        ("see you at 7:15", None),
        ("15 people", None),
        ("15 km away", None),
        ("1 day late", None),
        ("15ish minutes", 15),
    ],
)
def test_minutes(text, minutes):
    assert Minutes().read(text, [15]) == minutes


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("4 dollars", 400),
        ("$4.00", 400),
        ("four bucks", 400),
        ("4.35", 435),
        ("$1,250.10 for 2 nights", 125010),
        ("two hundred and fifty dollars", 25000),
        ("4 dollars and 50 cents", 450),
        ("$4 or 5", None),
        ("4%", None),
        ("$.50", 50),
        ("$4k", None),
        ("€4", None),
    ],
)
def test_money(text, cents):
    assert Money().read(text, [400]) == cents


def test_a_count_ignores_other_units():
    party = Count("person", "people")
    assert party.read(MESSAGE, [2]) == 2
    assert party.read("four guests and 2 bags", [4]) == 4
    assert party.read("the four of us", [4]) == 4
    assert party.read("4 bags", [4]) is None
    assert party.read("Which one?", [1]) is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, time(19, 30)) for text in (MESSAGE, "7:30", "7.30pm", "19:30", "7.30")],
        *[(text, time(19, 30)) for text in ("half past seven", "seven thirty", "7:30 p.m.")],
        ("quarter to eight", time(19, 45)),
        ("at 7 for 4 people", time(19)),
        ("noon", time(12)),
        ("7:30 AM", time(7, 30)),
        ("07:30", time(7, 30)),
        ("9:15", time(21, 15)),
        ("not 7, 7:30", time(19, 30)),
        ("7 or 8pm", None),
        ("7:30 or 8", None),
        ("7 people", None),
        ("5 to 7", None),
    ],
)
def test_time(text, value):
    assert Time().read(text, EVENING) == value


def test_a_time_that_fits_both_halves_of_the_day_is_unreadable():
    assert Time().read("7:30", [time(7, 30), time(19, 30)]) is None


@pytest.mark.parametrize(
    ("text", "day"),
    [
        *[(text, 19) for text in ("Tuesday", "tue", "next Tuesday", "the 19th", "May 19", "5/19")],
        *[(text, 19) for text in ("2026-05-19", "19 May", "Tuesday the 19th at 7:30", "May 19th")],
        ("tomorrow", 15),
        ("May 29 (Friday)", 29),
        ("May 29 (Monday)", None),
        ("May 29 or Friday", None),
        ("Friday", 22),
        ("this Friday", 15),
        ("not Monday but Tuesday", 19),
        ("Monday or Tuesday", None),
        ("May 19 or 20", None),
        ("Monday, May 19", None),
        ("February 30", None),
        ("I may be 19 minutes late", None),
    ],
)
def test_day(text, day):
    assert Day(TODAY).read(text, NEXT_WEEK) == (day and date(2026, 5, day))


@pytest.mark.parametrize(
    ("text", "dish"),
    [
        ("Pad Thai with Tofu", "Pad Thai with Tofu"),
        ('"pad thai", please', "Pad Thai"),
        ("the tofu one", "Pad Thai with Tofu"),
        ("creme brulee", "Crème Brûlée"),
        ("green, not red", "Green Curry"),
        ("curry", None),
        ("Green Curry or red", None),
        ("Green Papaya Salad", None),
        ("anything but Pad Thai", None),
    ],
)
def test_choice(text, dish):
    assert Choice().read(text, DISHES) == dish


def test_aliases():
    place = Place({"Work": ["the office"]})
    assert place.read("From the office.", ["Home", "Work"]) == "Work"
    assert place.read("From the office.", ["Home"]) is None


def test_a_first_name_counts_only_when_it_singles_out_one_person():
    assert Person().read("tell zoe", NAMES) == "Zoë Adler"
    assert Person().read("Maya's", NAMES) == "Maya Chen"
    assert Person().read("Sam", NAMES) is None
    assert Person().read("Maya Patel", NAMES) is None
    assert Person().read("Lucas", ["Luca", "Lucas"]) == "Lucas"


def test_sets_read_in_any_order():
    options = [frozenset(NAMES[:2]), frozenset(NAMES[2:])]
    assert People().read("Sam Ortiz and Maya", options) == frozenset(NAMES[:2])
    assert People().read("Maya, but not Zoe", options) == {"Maya Chen"}
    assert People().read("Maya or Zoe", options) is None
    assert Choices().read("none", [frozenset(), frozenset({"Olives"})]) == frozenset()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Gift wrap", True),
        ("No gift wrap", False),
        ("No, gift wrap.", True),
        ("don't gift wrap it", False),
        ("yes please", True),
        ("Gift wrap or no gift wrap?", None),
        ("No idea", None),
    ],
)
def test_yes_no(text, value):
    assert YesNo("Gift wrap", "No gift wrap").read(text, [True, False]) is value
