import json
from dataclasses import FrozenInstanceError, replace
from datetime import datetime

import pytest

from harness.world import Missing, Reaction, Record, Refused, Table, World, net_changes
from harness.world.codec import change_from_json, change_to_json, world_from_json, world_to_json


class Thing(Record):
    name: str
    tags: frozenset[str] = frozenset()


THINGS, ECHOES = Table("worldtest.things", Thing), Table("worldtest.echoes", Thing)


def echo(world, signal):
    if signal == "too dear":
        raise Refused("No.")
    world.log("worldtest.echoed", signal, world[ECHOES].add(Thing(name=signal)))


def make(world, name):
    thing = world[THINGS].add(Thing(name=name))
    world.log("worldtest.made", name, thing)
    world.emit(name)
    return thing


@pytest.fixture
def small():
    return World(datetime(2026, 1, 1), [Reaction(str, echo)])


def test_records_are_frozen(small):
    with pytest.raises(FrozenInstanceError):
        make(small, "a").name = "b"


def test_a_fork_and_its_parent_are_independent_both_ways(small):
    first = make(small, "a")
    fork = small.fork()
    fork[THINGS].update(first.id, name="changed")
    make(small, "b")
    assert [thing.name for thing in small[THINGS]] == ["a", "b"]
    assert [thing.name for thing in fork[THINGS]] == ["changed"]
    assert len(fork.events) == 2


def test_a_refusal_in_a_reaction_undoes_the_whole_command(small):
    make(small, "a")
    before = world_to_json(small), list(small.journal)
    with pytest.raises(Refused), small.transaction():
        make(small, "too dear")
    assert (world_to_json(small), small.journal) == before


def test_net_changes_drop_derived_writes_and_keep_undone_ones(small):
    small[THINGS].remove(make(small, "a").id)
    assert [(c.id, c.verb) for c in net_changes(small.journal)] == [
        ("worldtest.things:1", "added and removed")
    ]


def test_forgetting_a_record_takes_what_followed_from_it(small):
    first = make(small, "a")
    make(small, "b")
    small.forget([first.id])
    assert [thing.name for table in (THINGS, ECHOES) for thing in small[table]] == ["b", "b"]
    assert [event.text for event in small.events] == ["b", "b"]


def test_a_partial_world_holds_nothing_else(small):
    first, second = make(small, "a"), make(small, "b")
    part = small.only([second.id])
    assert list(part[THINGS]) == [second]
    with pytest.raises(Missing):
        part[THINGS][first.id]


def test_a_change_survives_json(small):
    small[THINGS].update(make(small, "a").id, tags=frozenset("xyz"))
    change = small.journal[-1]
    assert change_from_json(json.loads(json.dumps(change_to_json(change)))) == change


def test_every_apps_state_survives_json(world):
    restored = world_from_json(json.loads(json.dumps(world_to_json(world))))
    assert restored.events == world.events
    assert restored.tables == {name: rows for name, rows in world.tables.items() if rows}


def test_save_adds_a_new_record_and_replaces_a_stored_one(small):
    thing = small[THINGS].save(Thing(name="a"))
    small[THINGS].save(replace(thing, name="b"))
    assert [(row.id, row.name) for row in small[THINGS]] == [(thing.id, "b")]
    small[THINGS].remove(thing.id)
    with pytest.raises(Missing):
        small[THINGS].save(thing)


def test_remove_where_takes_only_the_matching_records(small):
    first, other, second = (make(small, name) for name in "aba")
    assert small[THINGS].remove_where(name="a") == [first, second]
    assert small[THINGS].remove_where() == [other]
    assert not small[THINGS]
