import os
import subprocess
import sys
from datetime import timedelta
from itertools import combinations

import pytest

from harness import plugins
from harness.errors import UsageError
from harness.world.codec import world_to_json
from harness_apps.food.catalogue import RESTAURANTS
from harness_apps.food.state import ORDERS
from harness_personas.life import Life
from harness_personas.profile import complete
from harness_personas.registry import DIMENSIONS

SOURCE = plugins.persona_source()
FILE = "format: 1\nseed: 4\nidentity:\n  name: Zoë Brennan\nroutine:\n  workday_alarm: 6:45\n"
IN_TOWN = (
    "food.order_placed",
    "fitness.reserved",
    "fitness.logged",
    "tickets.bought",
    "clock.timer_started",
)


@pytest.fixture
def from_file(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "zoe.yaml").write_bytes(text.encode(encoding))
        return SOURCE.load(str(tmp_path / "zoe.yaml"))

    return load


@pytest.mark.parametrize("spec", [*SOURCE.names(), "seed:0", "seed:987654321987"])
def test_a_life_is_whole(spec):
    persona = SOURCE.load(spec)
    events = persona.world.events
    assert len(events) == 3051
    assert {event.app for event in events} == set(plugins.apps())
    assert events[-1].at <= persona.world.now
    assert events[-1].at - events[0].at > timedelta(days=183)
    assert len(persona.profile) >= 92
    assert {key.partition(".")[0] for key in persona.profile} == set(DIMENSIONS)
    assert [key for key in persona.profile if not persona.evidence.get(key)] == []


def test_the_named_people_differ_in_most_entries(load_persona):
    profiles = [load_persona(name).profile for name in SOURCE.names()]
    assert len(profiles) == 8
    for one, other in combinations(profiles, 2):
        assert sum(one[key] != other[key] for key in one) > 0.65 * len(one)


def test_a_trip_shows_everywhere_and_nothing_happens_in_town_meanwhile(load_persona):
    persona = load_persona("seed:1")
    for trip in Life(persona, 1).trips:
        during = [e for e in persona.world.events if trip.leave <= e.at.date() <= trip.back]
        assert [event.text for event in during if event.kind in IN_TOWN] == []
        if trip.purpose != "family":
            booked = {e.app for e in persona.world.events if e.at.date() == trip.booked}
            assert booked >= {"flights", "hotels", "calendar", "mail", "bank"}


def test_a_person_is_the_same_in_any_process_and_time_zone():
    program = (
        "import hashlib; from harness import plugins; from harness.world.codec import world_to_json\n"
        "p = plugins.persona_source().load('seed:2')\n"
        "trials = [t.build(p) for t in plugins.tasks().values()]\n"
        "staged = [(t.instruction, [f.type.label(f.value) for f in t.facts]) for t in trials]\n"
        "print(hashlib.md5(repr((world_to_json(p.world), staged)).encode()).hexdigest())"
    )
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"TZ": zone, "PYTHONHASHSEED": salt}
        )
        for zone, salt in (("Pacific/Pago_Pago", "1"), ("Pacific/Kiritimati", "2"))
    }
    assert len(digests) == 1


def test_editing_one_habit_moves_no_other(from_file):
    one, other = from_file(FILE), from_file(FILE.replace("6:45", "7:15"))
    assert list(one.world[ORDERS]) == list(other.world[ORDERS])
    assert one.profile["routine.workday_alarm"] != other.profile["routine.workday_alarm"]


def test_the_rest_of_a_profile_is_drawn_to_fit(from_file):
    profile = from_file(FILE + "food:\n  dinner_dish: green curry\n").profile
    assert profile["food.dinner_dish"] == "Green Curry"
    assert "Green Curry" in RESTAURANTS[profile["food.dinner_restaurant"]].mains


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FILE.replace("\n", "\r\n"), "utf-8-sig"),
        (FILE, "utf-16"),
        ("```yaml\n" + FILE.replace("ë", "e\u0308") + "```\n", "utf-8"),
        (FILE, "cp1252"),
        (FILE.replace("  ", "\t").replace("6:45", "'6:45 AM'"), "utf-8"),
        (FILE.replace("routine:\n  workday_alarm", "Routine.Workday Alarm"), "utf-8"),
    ],
)
def test_ordinary_variants_read_the_same(from_file, text, encoding):
    assert from_file(text, encoding).profile == from_file(FILE).profile


def test_a_printed_profile_gives_the_same_person(from_file, load_persona):
    copy = from_file(SOURCE.file_text("seed:1"))
    assert world_to_json(copy.world) == world_to_json(load_persona("seed:1").world)


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (
            "food:\n  diner_tip: 400\n",
            "no profile entry food.diner_tip. Did you mean 'food.dinner_tip'",
        ),
        ("food:\n  dinner_tip: 4\n", "food.dinner_tip: '4' is not a possible value"),
        (
            "food:\n  dinner_restaurant: Forno Rosso\n  dinner_dish: Green Curry\n",
            "food.dinner_dish: 'Green Curry' contradicts food.dinner_restaurant",
        ),
        ("food:\n  dinner_dish: Green Cury\n", "Did you mean 'Green Curry'"),
        ("people:\n  sister: Zoë Brennan\n", "people.sister and identity.name are both"),
        ("identity:\n  name: Again\n", "identity.name is given twice"),
        ("food: [pizza]\n", "takes a single value"),
        ("food: 'open\n", "not valid YAML"),
    ],
)
def test_a_bad_entry_is_refused_by_name(from_file, extra, message):
    with pytest.raises(UsageError, match=message):
        from_file(FILE + extra)


def test_a_file_named_without_its_suffix_is_suggested(tmp_path):
    (tmp_path / "al.yaml").write_text(FILE)
    with pytest.raises(UsageError, match=r"Did you mean '.*al\.yaml'"):
        SOURCE.resolve(str(tmp_path / "al"))


def test_a_first_name_alone_is_not_the_familys_name():
    profile = complete(1, {"identity.name": "Ada"})
    (family,) = {profile[f"people.{kin}"].split()[-1] for kin in ("brother", "mother", "father")}
    assert family != "Ada"


def test_a_newer_format_is_refused(from_file):
    with pytest.raises(UsageError, match="format is 2"):
        from_file(FILE.replace("format: 1", "format: 2"))
