import pickle
from datetime import datetime, timedelta

import pytest

from harness.world import Record, Table, World
from harness.world.recall import Recall


class Thing(Record):
    name: str


READ, OTHER = Table("recall.read", Thing), Table("recall.other", Thing)


@pytest.fixture
def world():
    world = World(datetime(2026, 6, 1, 9))
    for name in "ab":
        world[READ].add(Thing(name=name))
    return world


def names(world):
    return [thing.name for thing in world[READ]]


def test_a_result_is_kept_until_what_it_read_changes(world):
    recall = Recall(keys=4, states=2)
    first = recall("key", world, names)
    world[OTHER].add(Thing(name="x"))
    world.now += timedelta(3)
    assert recall("key", world.fork(), names) is first
    assert recall("another", world, names) is not first
    for count in (3, 4):
        world[READ].add(Thing(name="c"))
        assert len(recall("key", world, names)) == count


def test_the_order_of_rows_counts(world):
    recall = Recall(keys=4, states=2)
    assert recall("key", world, names) == ["a", "b"]
    first = world[READ].remove("recall.read:1")
    world.write(first.id, first)
    assert recall("key", world, names) == ["b", "a"]


@pytest.mark.parametrize(
    "read",
    [
        lambda world: world.now,
        lambda world: world.today,
        lambda world: len(world.events),
        lambda world: world.find("recall.other:1"),
        lambda world: len(world.fork()[OTHER]),
    ],
)
def test_every_way_of_reading_is_noticed_also_through_an_inner_result(world, read):
    inner, outer = Recall(keys=4, states=2), Recall(keys=4, states=2)
    inner("key", world, read)
    before = outer("key", world, lambda world: inner("key", world, read))
    world.now += timedelta(1)
    world.log("recall.added", "Added", world[OTHER].add(Thing(name="x")))
    assert outer("key", world, lambda world: inner("key", world, read)) == read(world) != before


def test_a_result_that_holds_its_world_is_not_handed_to_another(world):
    recall, twin = Recall(keys=4, states=2), world.fork()
    recall("key", world, lambda world: world[OTHER])
    recall("key", twin, lambda world: world[OTHER]).add(Thing(name="x"))
    assert (len(world[OTHER]), len(twin[OTHER])) == (0, 1)
    assert type(pickle.loads(pickle.dumps(recall("self", world, lambda world: world)))) is World
