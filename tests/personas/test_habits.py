from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from harness_apps.calendar.state import EVENTS
from harness_apps.messages.state import MESSAGES
from harness_apps.shared.people import PEOPLE
from harness_personas.choices import EARLIER
from harness_personas.kit import mostly
from harness_personas.source import SOURCE


@pytest.mark.parametrize("count", [5, 7, 10, 22])
def test_an_exception_is_as_likely_at_one_position_as_at_another(count):
    rng, draws = Random(count), 4000
    rows = [mostly(rng, "usual", ["usual", *"abcde"], count) for _ in range(draws)]
    share = count // 5 / count
    for position in range(count):
        assert sum(row[position] != "usual" for row in rows) / draws == pytest.approx(
            share, abs=0.025
        )
    for row in rows:
        places = [n for n, value in enumerate(row) if value != "usual"]
        assert len(set(row)) == 1 + count // 5
        assert all(later - earlier >= 3 for earlier, later in pairwise(places))


def test_copying_the_oldest_choice_is_no_better_than_copying_the_latest(load_persona):
    right, habits = Counter(), 0
    for name in SOURCE.names():
        persona = load_persona(name)
        for key, own in persona.profile.items():
            values = [o.value for o in persona.occasions[key] if o.reason != EARLIER]
            if len(values) >= 5:
                habits += 1
                right.update(at for at in (0, len(values) // 2, -1) if values[at] == own)
    oldest, latest = right[0] / habits, right[-1] / habits
    assert habits > 1000
    assert 0.8 < latest < 0.92
    assert abs(oldest - latest) < 0.04


@pytest.mark.parametrize("spec", ["maya", "seed:1", "seed:2"])
def test_a_change_of_habit_is_longer_than_any_run_of_exceptions(load_persona, spec):
    persona, changed = load_persona(spec), 0
    for key, own in persona.profile.items():
        occasions = persona.occasions[key]
        old = {o.value for o in occasions if o.reason == EARLIER}
        lately = [o.value for o in occasions if o.reason != EARLIER]
        assert not any(own not in lately[n : n + 3] for n in range(len(lately) - 2)), key
        if old and own not in old:
            changed += 1
            assert lately.count(own) >= 3, key
            assert old.isdisjoint(lately), key
    assert changed >= 18


def test_evidence_is_the_occasions_that_agree(load_persona):
    persona = load_persona("seed:1")
    tips = persona.occasions["food.dinner_tip"]
    usual = [o for o in tips if o.value == persona.profile["food.dinner_tip"]]
    assert (len(tips), len(usual)) == (15, 12)
    assert persona.evidence["food.dinner_tip"] == [id for o in usual for id in o.events]
    for key, field in (("food.dinner_tip", "tip"), ("food.dinner_restaurant", "restaurant")):
        for occasion in persona.occasions[key]:
            assert getattr(persona.world.find(occasion.records[0]), field) == occasion.value
    for occasion in persona.occasions["food.dinner_time"]:
        assert persona.world.find(occasion.records[0]).scheduled_for.time() == occasion.value
    for occasion in persona.occasions["money.takeout_card"]:
        assert persona.world.find(occasion.records[0]).card.startswith(occasion.value)


def test_a_first_name_fits_its_relation():
    men = "Aaron Carlos Dev Gabe Isaac Kyle Miles Nico Pablo Seth Umar Wes Yusuf Bruno Derek Ian Louis"
    for seed in range(25):
        life = SOURCE.life(f"seed:{seed}")
        firsts = {person.relation: person.first_name for person in life.people}
        assert firsts["Nephew"] in men.split()
        assert {firsts["Aunt"], firsts["Sister-in-law"]}.isdisjoint(men.split())


@pytest.mark.parametrize("spec", ["maya", "seed:1", "seed:2"])
def test_the_manager_and_the_book_club_have_threads(load_persona, spec):
    persona = load_persona(spec)
    club = next(event for event in persona.world[EVENTS] if event.title.startswith("Book club"))
    manager = persona.world[PEOPLE].one(relation="Manager").name
    assert {manager, *club.guests} <= {message.chat for message in persona.world[MESSAGES]}
