from datetime import date, time, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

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

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

TODAY = date(2026, 12, 20)
THINGS = [
    *("Pad Thai", "Pad Thai with Tofu", "Luca's", "Mac & Cheese", "Go", "Go+", "XL", "M", "12A"),
    *("No onions", "Onions", "Café Olé", "12 Elm St, Apt 4", "12 Elm St", "Dr. Osei", "寿司", "🙂"),
]
NAMES = [f"{a} {b}" for a in ("Sam", "May", "Luca", "Lucas") for b in ("Reed", "O'Neil", "Day-Li")]
SWITCHES = [("Gift wrap", "No gift wrap"), ("On", "Off"), ("Yes", "No"), ("Repeat", "Don't repeat")]
TYPES = [
    (Time(), st.builds(time, st.integers(0, 23), st.integers(0, 59))),
    (Day(TODAY), st.integers(-400, 400).map(lambda n: TODAY + timedelta(n))),
    (Count(), st.integers(0, 5000)),
    (Count("person", "people"), st.integers(0, 30)),
    (Count("night"), st.integers(0, 30)),
    (Minutes(), st.integers(0, 1500)),
    (Percent(), st.integers(0, 100)),
    (Money(), st.integers(0, 10**7)),
    (Choice(), st.sampled_from(THINGS)),
    (Place(), st.sampled_from(THINGS)),
    (Person(), st.sampled_from(NAMES)),
    (People(), st.frozensets(st.sampled_from(NAMES), max_size=4)),
    (Choices(), st.frozensets(st.sampled_from(THINGS), max_size=4)),
    *[(YesNo(*labels), st.booleans()) for labels in SWITCHES],
]


@st.composite
def typed_options(draw):
    kind, values = draw(st.sampled_from(TYPES))
    return kind, draw(st.lists(values, min_size=2, max_size=6, unique=True))


@seeded
@given(typed_options())
def test_what_is_said_or_shown_reads_back(case):
    kind, options = case
    for value in options:
        assert kind.read(kind.say(value), options) == value
        assert kind.read(f"Hmm. {kind.say(value)}, please.", options) == value
    if not isinstance(kind, Day):  # its label has no year
        assert kind.read(kind.label(options[0]), options) == options[0]


@seeded
@given(typed_options())
def test_rival_and_negated_values_do_not_read(case):
    kind, (one, other, *_) = case
    if isinstance(kind, Choices):
        return
    assert kind.read(f"{kind.say(one)} or {kind.say(other)}", case[1]) is None
    assert kind.read(f"not {kind.say(one)}", case[1]) != one


@seeded
@given(typed_options(), st.text() | st.text("0123456789:./-$% apmhortdy,", max_size=30))
def test_any_text_can_be_read(case, text):
    kind, options = case
    found = kind.mentions(text, options)
    assert len(found) == len(set(found))


@seeded
@given(st.lists(st.integers(1, 60), min_size=2, max_size=2, unique=True))
def test_a_day_beside_may_be_named_but_not_offered(offsets):
    kind, (new, old) = Day(TODAY), (TODAY + timedelta(n) for n in offsets)
    moved, offered = (f"{kind.say(old)} {link} {kind.say(new)}" for link in ("is now", "or"))
    assert kind.read(moved, [new], beside=[old]) == new
    assert kind.read(moved, [new]) is None
    assert kind.read(offered, [new], beside=[old]) is None
