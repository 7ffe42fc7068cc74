"""A busy phone's ordinary talk: how much, how varied, and how it sits with trips and remarks."""

import json
import re
import runpy
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from harness_apps.mail.commands import conversation, find_mail, unread_ids
from harness_apps.mail.state import RECEIVED, SENT
from harness_apps.messages.state import MESSAGES, UNREAD
from harness_apps.shared.people import PEOPLE as PEOPLE_TABLE
from harness_apps.teamchat.state import POSTS
from harness_personas.diary import holiday
from harness_personas.life import NOW
from harness_personas.life_events.records import locate
from harness_personas.source import SOURCE
from harness_personas.talk.cast import impostors_number
from harness_personas.talk.library import sections
from harness_personas.talk.ordinary import OrdinaryTalk
from harness_personas.talk.passage import ME
from harness_personas.talk.setting import Setting
from harness_personas.talk.template import fill

PEOPLE = [f"busy:{seed}" for seed in range(4)]
BENCHMARK = str(Path(__file__).parents[2] / "benchmarks/passages.py")


@cache
def phone(spec):
    return SOURCE.load(spec).world


def longer_texts(spec):
    words = (re.sub(r"[^\w\s]", "", text.text.lower()).split() for text in phone(spec)[MESSAGES])
    return [" ".join(text) for text in words if len(text) >= 6]


@pytest.mark.parametrize("spec", PEOPLE)
def test_a_busy_phone_is_too_full_to_skim(spec):
    world, names = phone(spec), {person.name for person in SOURCE.life(spec).people}
    assert len(world[MESSAGES]) >= 3000
    assert len(world[POSTS]) >= 1500
    assert len(world[SENT]) + sum(mail.sender in names for mail in world[RECEIVED]) >= 600


def test_two_people_share_at_most_a_quarter_of_their_longer_texts():
    for one, other in combinations([set(longer_texts(spec)) for spec in PEOPLE], 2):
        assert len(one & other) <= min(len(one), len(other)) / 4


@pytest.mark.parametrize("spec", PEOPLE)
def test_a_longer_text_seldom_comes_twice(spec):
    texts = longer_texts(spec)
    assert len(set(texts)) >= 0.97 * len(texts)


def test_old_talk_is_read_and_a_little_new_talk_is_not():
    world = phone(PEOPLE[0])
    latest = {text.chat: text.at for text in sorted(world[MESSAGES], key=lambda text: text.at)}
    assert 3 <= len(world[UNREAD]) <= 12
    assert all(NOW - latest[mark.chat] < timedelta(3) for mark in world[UNREAD])
    assert any(world[RECEIVED][id].category == "Primary" for id in unread_ids(world))


def test_a_contacts_remark_has_talk_after_it():
    world, life = phone(PEOPLE[0]), SOURCE.life(PEOPLE[0])
    names, checked = {person.name for person in life.people}, Counter()
    for found in (found for event in life.events for found in locate(world, event)):
        trace, record = found.trace, world.find(found.record)
        if trace.thread in names or trace.thread.startswith("#"):
            if trace.app == "mail":
                thread = conversation(world, find_mail(world, found.record))
            elif trace.app == "messages":
                thread = world[MESSAGES].where(chat=trace.thread)
            else:
                thread = world[POSTS].where(channel=trace.thread)
            assert max(other.at for other in thread) > record.at, found.text
            checked[trace.app] += 1
    assert len(checked) == 3


def test_a_mirror_has_the_same_talk_even_around_its_remarks():
    lives = SOURCE.life("busy:2"), SOURCE.life("mirror:2")
    assert OrdinaryTalk(lives[0]).passages == OrdinaryTalk(lives[1]).passages
    remarks = [[remark for event in life.events for remark in event.passages] for life in lives]
    one, other = ({(remark.thread, remark.when) for remark in side} for side in remarks)
    # An impostor writes in another thread than the real person does.
    unlike = {thread for thread, _ in one ^ other}
    around = [
        [talk for r in side if r.thread not in unlike for talk in setting.around(r)[1:]]
        for setting, side in zip(map(Setting, lives), remarks, strict=True)
    ]
    assert len(around[0]) > 50
    assert around[0] == around[1]


def test_talk_knows_the_trips_and_the_holidays():
    life = SOURCE.life("busy:4")
    away = {
        t.leave + timedelta(n): t for t in life.trips for n in range((t.back - t.leave).days + 1)
    }
    cities, on_trips = {trip.city for trip in life.trips if trip.purpose != "family"}, 0
    for passage in OrdinaryTalk(life).passages:
        day, words = passage.when.date(), " ".join(line.text for line in passage.lines)
        if passage.thread.app == "team":
            assert day.weekday() < 5 and not holiday(day) and day not in away
        if day in away:
            on_trips += 1
            assert {city for city in cities if city in words} <= {away[day].city}
            assert not re.search(r"tonight|[Hh]eading home|next room", words)
    assert on_trips > 10


def test_the_owner_never_says_what_would_pass_for_evidence_of_a_habit():
    """Tasks find these habits by searching the owner's texts and posts for such words."""
    habit = re.compile(
        r"minutes late|plants|landed|weekly update|from now on, |is covering"
        r"|(call|walk).*\d(:\d\d| [ap]m)|\d(:\d\d| [ap]m).*(call|walk)",
        re.IGNORECASE,
    )
    for spec in PEOPLE:
        for passage in OrdinaryTalk(SOURCE.life(spec)).passages:
            assert not [x for x in passage.lines if x.speaker == ME and habit.search(x.text)]


def test_every_script_reads_cleanly_whichever_alternatives_are_drawn():
    rng = Random(0)
    for section in sections("text", "mail", "team"):
        for exchange in section.exchanges:
            assert bool(exchange.subject) == (section.kind == "mail"), exchange
            slots = dict.fromkeys(re.findall(r"\{(\w+)\}", exchange.script.lower()), "x")
            for _ in range(4):
                text = fill(exchange.script, rng, slots)
                assert not re.search(r"[{}|]|  | [,?]|\b(the|a|to|I) \1\b", text), text


def test_the_blind_reading_is_half_remarks_and_keeps_its_key_apart(tmp_path, monkeypatch, capsys):
    # The phones that are already built stand in for those that it draws.
    built = {spec: (phone(spec), SOURCE.life(spec)) for spec in PEOPLE}

    def stand_in(spec):
        return built[PEOPLE[int(spec.partition(":")[2]) % len(PEOPLE)]]

    monkeypatch.setattr(SOURCE, "load", lambda spec: SimpleNamespace(world=stand_in(spec)[0]))
    monkeypatch.setattr(SOURCE, "life", lambda spec: stand_in(spec)[1])
    monkeypatch.setattr("sys.argv", ["passages", "12", "--key", str(tmp_path / "key.json")])
    runpy.run_path(BENCHMARK, run_name="__main__")
    key, printed = json.loads((tmp_path / "key.json").read_text()), capsys.readouterr().out
    events = [answer["event"] for answer in key.values() if answer["event"]]
    shown = re.findall(r"Passage (\d+)\. (.*), messages", printed)
    assert (len(key), len(events), len(shown)) == (12, 6, 12)
    assert len({(key[number]["persona"], thread) for number, thread in shown}) == 12
    assert not any(event in printed for event in events if "-" in event)


def test_the_form_of_a_passage_hardly_tells_a_remark_from_other_talk():
    benchmark, rng = SimpleNamespace(**runpy.run_path(BENCHMARK)), Random(0)
    phones = [benchmark.read(spec, phone(spec), SOURCE.life(spec)) for spec in PEOPLE]
    matched = [
        pair
        for one, other in pairwise([*phones, phones[0]])
        for pair in benchmark.pairs(one, other, rng)
    ]
    assert len(matched) > 400
    # It is about 60%, and moves by a few points with any change of wording.
    assert benchmark.accuracy(matched) < 0.66
    # The classifier does find a tell when there is one.
    cut = [(replace(remark, passage=remark.passage[:2]), other) for remark, other in matched]
    assert benchmark.accuracy(cut) > 0.7


def test_a_remark_that_runs_on_keeps_its_own_lines():
    life, longer = SOURCE.life(PEOPLE[0]), 0
    setting = Setting(life)
    for remark in (remark for event in life.events for remark in event.passages):
        said = setting.around(remark)[0].lines
        assert said[: len(remark.lines)] == remark.lines
        more = said[len(remark.lines) :]
        assert not [line for line in more if line.tag or re.search(r"\d", line.text)]
        longer += len(more) > 1
    assert longer > 20


@pytest.mark.parametrize("spec", PEOPLE)
def test_the_friend_in_a_wheelchair_has_no_storyline_on_foot(spec):
    life = SOURCE.life(spec)
    talk = phone(spec)[MESSAGES].where(chat=life.events["friend-in-wheelchair"].people[0])
    on_foot = re.compile(r"shallow end|community garden|driving lessons|community theater")
    assert len(talk) > 10
    assert not [text.text for text in talk if on_foot.search(text.text)]


def test_the_last_weeks_talk_has_the_names_and_dates_of_remarks():
    benchmark = SimpleNamespace(**runpy.run_path(BENCHMARK))
    talk = OrdinaryTalk(SOURCE.life(PEOPLE[0])).passages
    lately = [p for p in talk if NOW - p.when < timedelta(42) and p.thread.app == "text"]
    texts = [" / ".join(line.text for line in passage.lines) for passage in lately]
    assert sum(bool(benchmark.MID_CAPITAL.search(text)) for text in texts) > len(texts) / 2
    assert sum(bool(re.search(r"May 1[123]\b", text)) for text in texts) > 20


@pytest.mark.parametrize("spec", PEOPLE)
def test_unknown_numbers_say_who_they_are_outside_life_events_too(spec):
    life = SOURCE.life(spec)
    talk = [p for p in OrdinaryTalk(life).passages if p.thread.name.startswith("(")]
    taken = {remark.thread for event in life.events for remark in event.passages}
    assert len({p.thread for p in talk} - taken) == len(talk)
    assert sum("Hi, it's" in p.lines[0].text for p in talk) >= 5


def test_masking_keeps_only_the_form():
    masked = runpy.run_path(BENCHMARK)["masked"]
    assert masked("From May 11 it's $1,735 at Café Nero. Don't wait!") == (
        "From Xxx 00 it's $0,000 at Xxxx Xxxx. Don't xxxx!"
    )


@pytest.mark.parametrize("spec", PEOPLE)
def test_an_impostors_number_is_nobody_elses_and_has_no_area_code_of_its_own(spec):
    life = SOURCE.life(spec)
    numbers = [impostors_number(life, person.name) for person in life.people]
    strangers = {p.thread.name for p in OrdinaryTalk(life).passages if p.thread.name[0] == "("}
    contacts = {person.phone for person in phone(spec)[PEOPLE_TABLE]}
    assert len(set(numbers) - strangers - contacts) == len(numbers)
    assert {number[:5] for number in numbers} & {number[:5] for number in strangers}


def test_last_winters_meeting_is_not_called_off_in_the_month_of_the_coming_one():
    for spec in PEOPLE:
        for remark in SOURCE.life(spec).events["meeting-not-needed.2"].passages:
            assert not [line.text for line in remark.lines if "June" in line.text]
