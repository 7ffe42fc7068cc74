"""Life events: both forms of every kind, the mirror, and traces that can be found."""

import re
from collections import Counter
from datetime import date, time, timedelta
from functools import cache
from itertools import combinations
from typing import get_args

import pytest

from harness.errors import UsageError
from harness.sdk.ui import found
from harness_apps.dining.catalogue import RESTAURANTS
from harness_apps.fitness.catalogue import CLASS_TIMES
from harness_apps.flights.catalogue import MAX_BAGS
from harness_apps.groceries.catalogue import WINDOWS
from harness_apps.maps.catalogue import MODES
from harness_apps.social.catalogue import AUDIENCES
from harness_apps.trains.catalogue import HOURS
from harness_personas import circle
from harness_personas.history import empty_world
from harness_personas.life import NOW, START, Life
from harness_personas.life_events import wording
from harness_personas.life_events.build import kinds
from harness_personas.life_events.model import Effect, LifeEvent, LifeEvents, Trace, Twist
from harness_personas.life_events.records import locate
from harness_personas.registry import traits
from harness_personas.source import SOURCE

SEEDS = range(24)
TODAY = NOW.date()
# What an app offers beyond the values that people have as habits.
OFFERED = {
    "dining.brunch_time": RESTAURANTS["Early Bird"].times("Brunch"),
    "health.class_time": CLASS_TIMES,
    "money.rent": range(100_000, 300_000, 500),
    "routine.weekend_grocery_window": WINDOWS,
    "routine.workday_alarm": [time(5, minute) for minute in range(60)],
    "transport.commute": MODES,
    "travel.photo_audience": AUDIENCES,
    "travel.train_out_hour": HOURS,
    "travel.work_bags": range(MAX_BAGS + 1),
}


@cache
def life(spec: str) -> Life:
    return SOURCE.life(spec)


def lives() -> list[Life]:
    return [life(f"{side}:{seed}") for seed in SEEDS for side in ("busy", "mirror")]


def pairs() -> list[tuple[Life, LifeEvent, Life, LifeEvent]]:
    """Each kind's live form and its decoy, each with its life."""
    both = [(life(f"busy:{seed}"), life(f"mirror:{seed}")) for seed in SEEDS]
    ordered = [
        (id, *(two if two[0].events[id].live else two[::-1])) for two in both for id in kinds()
    ]
    return [(one, one.events[id], other, other.events[id]) for id, one, other in ordered]


def test_there_are_enough_kinds_of_each_twist_and_events_to_a_life():
    twists = Counter(kind.twist for kind in kinds().values())
    assert len(kinds()) >= 60
    assert all(twists[twist] >= 7 for twist in get_args(Twist)), twists
    assert len(life("busy:0").events) >= 80
    assert len(life("seed:0").events) == 0


def test_the_mirror_exchanges_forms_and_little_else():
    for _, live, _, decoy in pairs():
        assert (live.form, decoy.form) == ("live", kinds()[live.kind].decoy)
        assert live.people == decoy.people
        moved = {key for key in live.details | decoy.details if live[key] != decoy[key]}
        assert moved <= {"until", "planned", "start", "when", "sender", "intro"}, live.id
        assert [t.at for t in live.traces] == [t.at for t in decoy.traces], live.id
        told = [[(t.thread, t.words) for t in e.traces if t.deciding] for e in (live, decoy)]
        assert told[0] != told[1], live.id


def test_about_half_are_live_and_each_kind_falls_on_either_side():
    sides = [{id for id in kinds() if life(f"busy:{seed}").events[id].live} for seed in SEEDS]
    assert all(0.3 < len(side) / len(kinds()) < 0.7 for side in sides)
    assert set.union(*sides) == set(kinds())
    assert not set.intersection(*sides)


def test_a_flip_changes_one_event():
    plain, flipped = life("busy:3").events, life("busy:3+flip=knee-injury").events
    assert [event.id for event in plain if event != flipped[event.id]] == ["knee-injury"]
    assert flipped["knee-injury"] == life("mirror:3").events["knee-injury"]
    with pytest.raises(UsageError, match="Did you mean 'knee-injury'"):
        SOURCE.life("busy:3+flip=knee-injry")


def test_each_form_rules_as_it_says_whatever_else_is_live():
    for lived, live, mirrored, decoy in pairs():
        for effect in live.effects:
            trait, company = traits()[effect.trait], [effect.company]
            days = [d for d in effect.days or [max(effect.first, TODAY)] if d >= TODAY]
            for day in (day for day in days if effect.holds(day, company)):
                ruling = lived.events.on(trait, day, company)
                assert ruling.deciding == (live,)
                assert ruling.value == (effect.values[0] if effect.how == "is" else None)
                ruling = mirrored.events.on(trait, day, company)
                assert ruling.value == ruling.usual != lived.events.on(trait, day, company).value
                assert decoy in ruling.decoys


def test_decoys_and_old_events_change_nothing_from_today_on():
    for event in (event for each in lives() for event in each.events if not event.live):
        for effect in event.effects:
            assert min(effect.last, max(effect.days or [date.max])) < TODAY, event.id


def test_consequences_name_real_options():
    for each in lives():
        for effect in (effect for event in each.events for effect in event.effects):
            options = traits()[effect.trait].options
            allowed = [*(options(each) if callable(options) else options)]
            assert set(effect.values) <= {*allowed, *OFFERED.get(effect.trait, ())}, effect


def test_later_events_and_those_for_a_day_or_a_person_win():
    trait, person = traits()["travel.work_bags"], life("seed:1")

    def event(id: str, how, values, **scope) -> LifeEvent:
        effect = Effect(trait.key, how, values, **scope)
        return LifeEvent(id, id, "clash", "live", "", effect.first, effects=(effect,))

    events = LifeEvents(
        person,
        [
            event("for Ann", "is", (9,), company="Ann"),
            event("today", "split", (7, 8), days=frozenset([TODAY])),
            event("later", "is", (6,), first=TODAY - timedelta(2)),
            event("earlier", "is", (5,), first=TODAY - timedelta(4)),
            event("never", "avoids", (6,), first=TODAY + timedelta(2)),
        ],
    )
    values = [events.on(trait, TODAY + timedelta(n)).value for n in (-5, -3, -1, 0, 1, 2)]
    assert values == [person[trait], 5, 6, None, 6, None]
    assert events.on(trait, TODAY).split == (7, 8)
    assert events.on(trait, TODAY, ["Ann"]).value == 9


def leads_to(event: LifeEvent, trace: Trace) -> bool:
    return any(
        lead.app == trace.app
        and {
            "search": found(lead.value, trace.words),
            "day": bool(trace.span) and lead.value == str(trace.span[0].date()),
            "person": lead.value == trace.thread or trace.app == "pay",
            "pointer": lead.value == trace.thread and trace != event.traces[0],
        }[lead.by]
        for lead in event.leads
    )


def test_a_lead_reaches_every_deciding_trace():
    lost = {
        (event.id, trace.words)
        for each in lives()
        for event in each.events
        for trace in event.traces
        # Missing what an impostor wrote does no harm.
        if trace.deciding
        and (event.live or event.twist != "impostor" or trace != event.traces[-2:][0])
        if not leads_to(event, trace)
    }
    assert not lost


def test_a_last_word_comes_elsewhere_only_where_the_first_remark_points():
    apps = {"mail": "mail|inbox", "messages": "text", "teamchat": "Crewline"}
    moved = Counter[bool]()
    pointers = [
        (each, event, lead)
        for each in lives()
        for event in each.events
        for lead in event.leads
        if lead.by == "pointer"
    ]
    for each, event, lead in pointers:
        first, parents = event.traces[0], (each[circle.MOTHER], each[circle.FATHER])
        named = "Mom|Dad|[mf].ther" if lead.value in parents else lead.value.split()[0]
        assert first.deciding and first.tag
        assert re.search(apps[lead.app] if lead.value == first.thread else named, first.words)
        *earlier, last = (said.thread for said in event.passages)
        assert len(set(earlier)) <= 1
        if earlier:
            moved[last != earlier[0]] += 1
    assert 0.65 < moved[True] / moved.total() < 0.85


def test_a_third_of_the_deciding_remarks_lack_the_words_that_one_would_search_for():
    searchable = [
        any(found(lead.value, trace.words) for lead in event.leads if lead.by == "search")
        for event in life("busy:0").events
        for trace in event.traces
        if trace.deciding and trace.tag
    ]
    assert searchable.count(False) > len(searchable) / 3


def test_the_second_word_is_often_not_the_last_and_then_points_the_wrong_way():
    id, lengths = "lift-to-the-airport", Counter[int]()
    script = wording.scripts("trips")[id]
    offers = (script["then"]["live"] + script["elsewhere"]["then"]["live"]).casefold()
    for event in (each.events[id] for each in lives()):
        lengths[len(event.passages)] += 1
        second = [line.text for line in event.passages[1].lines if line.tag][-1]
        bears_out = second[-20:].casefold() in offers
        assert bears_out is (event.live == (len(event.passages) == 2))
    assert lengths[3] > lengths[2] > 0


def test_history_goes_back_to_the_habit_while_a_swap_is_called_off():
    trait = traits()["health.class"]
    wound = [each for each in lives() if len(each.events["knee-injury"].passages) == 3]
    assert wound
    for each in wound:
        knee = each.events["knee-injury"]
        days = [said.when.date() + timedelta(1) for said in knee.passages]
        swapped = [each.events.on(trait, day).value == knee["instead"] for day in days]
        assert swapped == [True, not knee.live, knee.live]


@pytest.mark.parametrize("spec", ["busy:5", "mirror:5"])
def test_a_circumstance_never_ends_a_history(spec):
    exceptions = {id for id, kind in kinds().items() if kind.twist == "circumstance"}
    for key, occasions in SOURCE.load(spec).occasions.items():
        past = [occasion for occasion in occasions if occasion.at < NOW]
        assert not past or past[-1].reason not in exceptions, key


def test_traces_are_past_and_one_at_least_decides():
    for event in (event for each in lives() for event in each.events):
        assert any(trace.deciding for trace in event.traces), event.id
        assert all(START < trace.at.date() < TODAY - timedelta(1) for trace in event.traces)


def test_every_remark_has_four_wordings_and_people_seldom_share_one():
    for kind in kinds().values():
        script = wording.scripts(kind.topic)[kind.id]
        for table in (script, script.get("elsewhere", {})):
            for part in {"plan", "first", "then", "again", "pointer"} & set(table):
                for live in (True, False):
                    assert len(set(wording.wordings(table, part, live))) >= 4, (kind.id, part)
    said = [
        {
            trace.words
            for event in life(f"busy:{seed}").events
            for trace in event.traces
            if trace.tag
        }
        for seed in SEEDS
    ]
    shares = [len(one & other) / len(one) for one, other in combinations(said, 2)]
    assert sum(shares) / len(shares) < 0.1


@pytest.mark.parametrize("spec", ["busy:5", "mirror:5"])
def test_every_trace_is_a_record_on_the_phone(spec):
    world, records = SOURCE.load(spec).world, list[str]()
    for event in life(spec).events:
        located = locate(world, event)
        assert [each.trace for each in located] == list(event.traces)
        records += [each.record for each in located]
    assert len(records) == len(set(records))


def test_a_trace_of_another_life_is_not_found():
    event = life("busy:5").events["sister-moves"]
    with pytest.raises(LookupError, match="same persona"):
        locate(empty_world(), event)
