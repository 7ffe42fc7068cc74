from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from harness_apps.bank import ledger
from harness_apps.bank.catalogue import CASH_ACCOUNTS
from harness_apps.dining.state import RESERVATIONS
from harness_apps.food.state import ORDERS
from harness_apps.rides.state import RIDES
from harness_apps.shared.account import ADDRESSES, cards, owner
from harness_apps.shared.people import PEOPLE
from harness_personas import address_book
from harness_personas.choices import ONE_OFF
from harness_personas.habits import food
from harness_personas.life import NOW, START, life_of
from harness_personas.life_events.model import Effect, LifeEvent, LifeEvents
from harness_personas.registry import choices
from harness_personas.source import SOURCE

BUSY = ("busy:1", "mirror:1")


def test_a_busy_person_and_their_mirror_are_the_same_person(load_persona):
    plain, busy, mirror = map(load_persona, ("seed:1", *BUSY))
    assert plain.profile == busy.profile == mirror.profile
    assert plain.life.trips == busy.life.trips == mirror.life.trips
    for table in (PEOPLE, ADDRESSES):
        assert list(busy.world[table]) == list(mirror.world[table])
    assert cards(busy.world) == cards(mirror.world)
    assert owner(busy.world).layout == owner(mirror.world).layout != owner(plain.world).layout == 0


@pytest.mark.parametrize("spec", BUSY)
def test_a_busy_phone_is_full_and_its_money_adds_up(load_persona, spec):
    world, plain = load_persona(spec).world, load_persona("seed:1").world
    assert len(world.events) >= 12_000
    for table in (ORDERS, RIDES, RESERVATIONS):
        assert len(world[table]) >= 2.3 * len(plain[table]), table.name
    assert all(0 <= ledger.balance(world, account) < 4_000_000 for account in CASH_ACCOUNTS)


def test_most_cards_name_no_relation_and_the_rest_of_the_card_tells_it(load_persona):
    persona = load_persona("busy:1")
    held = list(persona.world[PEOPLE])
    assert len(held) > 90
    assert sum(bool(card.relation) for card in held) < len(held) / 4
    for person in persona.life.people:
        card = persona.world[PEOPLE].one(name=person.name)
        by_label = {"Friend": "Friends", "Colleague": "Work"}.get(person.relation) == card.label
        assert card.relation == person.relation or card.notes or by_label


def test_layouts_differ_from_person_to_person():
    lives = [SOURCE.life(f"busy:{seed}") for seed in range(4)]
    assert len({tuple(life.arranged("folders", range(6))) for life in lives}) == 4
    assert len({tuple(card.notes for card in address_book.cards(life)) for life in lives}) == 4


@pytest.mark.parametrize("spec", BUSY)
def test_history_obeys_the_life_events(load_persona, spec):
    persona, decided = load_persona(spec), 0
    life = life_of(persona)
    for key, occasions in persona.occasions.items():
        trait = choices()[key]
        for occasion in occasions if life.events.touching(trait) else ():
            ruling = life.events.on(trait, occasion.day)
            booked = life.events.on(trait, occasion.at.date())
            in_company = occasion.reason and life.events[occasion.reason].people
            decided += bool(occasion.reason)
            if ruling.value == booked.value and ruling.value is not None and not in_company:
                assert occasion.value == ruling.value, (key, occasion)
            assert occasion.value not in set(ruling.avoid) & set(booked.avoid), (key, occasion)
    assert decided > 50


@pytest.mark.parametrize("spec", BUSY)
def test_most_exceptions_have_a_reason_in_another_app(load_persona, spec):
    persona, reasons = load_persona(spec), Counter()
    for key, occasions in persona.occasions.items():
        usual = persona.life[choices()[key]]
        for occasion in occasions:
            if usual is not None and occasion.value != usual:
                reasons[bool(occasion.reason)] += 1
            if occasion.reason == ONE_OFF:
                told = persona.world.find(occasion.told_in[0])
                assert told.at < occasion.at
                assert told.id.partition(".")[0] != occasion.records[0].partition(".")[0]
    assert reasons[True] > 2 * reasons[False] > 0


def dinners_with(*effects, seeming=()):
    life = SOURCE.life("busy:3")
    event = LifeEvent("it", "it", "split", "live", "", START, effects=effects, seeming=seeming)
    life.events = LifeEvents(life, [event])
    return life, list(food.dinners.moments(life, Random(1)))


def tips_by_day(*effects, seeming=()):
    life, moments = dinners_with(*effects, seeming=seeming)
    return life[food.DINNER_TIP], {m.day: m.values[food.DINNER_TIP] for m in moments}


def test_a_split_habit_has_no_majority():
    _, tips = tips_by_day(Effect("food.dinner_tip", "split", (123, 456)))
    assert len(tips) > 30
    assert Counter(tips.values()) == {123: len(tips) / 2, 456: len(tips) / 2}


def test_a_circumstance_gives_the_exceptions_on_exactly_its_days():
    days = frozenset(SOURCE.life("busy:3").free_days([1])[3:12:3])
    usual, tips = tips_by_day(Effect("food.dinner_tip", "is", (123,), days=days))
    assert {day for day, tip in tips.items() if tip != usual} == days


def test_a_habit_that_has_just_ended_is_done_the_new_way_twice_at_most():
    ended = Effect("food.dinner_tip", "is", (123,), first=NOW.date() - timedelta(30))
    usual, tips = tips_by_day(ended)
    assert {tip for day, tip in tips.items() if day < ended.first} == {usual}
    assert [tip for day, tip in tips.items() if day >= ended.first] in ([123], [123, 123])
    _, decoyed = tips_by_day(seeming=(ended,))
    assert decoyed == dict.fromkeys(tips, usual)


def test_a_closed_card_is_never_used_again():
    life, _ = dinners_with()
    closed = Effect("money.takeout_card", "avoids", (life[food.CARD],), first=date(2026, 1, 10))
    for effect in (closed, replace(closed, last=date(2026, 3, 1))):
        _, moments = dinners_with(effect)
        for moment in moments:
            assert (moment.values[food.CARD] == life[food.CARD]) != effect.holds(moment.day)
