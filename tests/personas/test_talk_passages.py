"""Passages: their notation, voices, and how they reach the apps."""

from datetime import datetime
from random import Random

import pytest

from harness_personas import circle
from harness_personas.history import empty_world
from harness_personas.source import SOURCE
from harness_personas.talk.passage import ME, Line, Thread, lines, passage
from harness_personas.talk.template import fill
from harness_personas.talk.voice import voice_of
from harness_personas.talk.weaver import weave


def test_alternatives_nest_and_slots_stay_as_given():
    texts = {fill("{Dish}[ is [hot|cold]|]", Random(n), {"dish": "soup [1]"}) for n in range(40)}
    assert texts == {"Soup [1]", "Soup [1] is hot", "Soup [1] is cold"}


@pytest.mark.parametrize("script", ["Hi {nobody}", "Hi [there", "Hi / +Hello"])
def test_a_faulty_script_is_refused_by_name(script):
    with pytest.raises(ValueError, match="Hi"):
        lines(script, Random(0), {}, ["Ann Lee"])


def test_marks_name_the_speakers_and_tags():
    said = lines("One / >*key* Two / +Three", Random(0), {}, ["Ann Lee", "Bo Kim"])
    assert said == (Line("Ann Lee", "One"), Line(ME, "Two", "key"), Line("Bo Kim", "Three"))


def test_no_voice_damages_a_name_a_number_or_a_date():
    text = "The Copper Pot was $41.50! Dr. Patel moved it to May 3 at 4:15 p.m. Tuesday is out."
    for seed in range(60):
        sent = voice_of("Friend", Random(seed)).bubbles(text, {"the", "copper", "dr"})
        for part in ("The Copper Pot", "$41.50", "Dr. Patel", "May 3", "4:15 p.m.", "Tuesday"):
            assert any(part in bubble for bubble in sent), (part, sent)


@pytest.mark.parametrize("app", ["text", "mail", "team"])
def test_a_tagged_line_is_one_record_that_can_be_found(app):
    life, world, ids = SOURCE.life("busy:1"), empty_world(), {}
    script = "How was it? / >*diet* Fine. No more shrimp for Ann Lee / Good to know"
    thread, when = Thread(app, life[circle.MANAGER]), datetime(2026, 3, 3, 10)
    for moment in weave(life, [passage(when, thread, script, Random(0), subject="Lunch")], ids):
        world.now = moment.when
        moment.run(world)
    record = world.find(ids["diet"])
    assert "more shrimp for Ann Lee" in (record.body if app == "mail" else record.text)
    assert record.at.date() == when.date()
