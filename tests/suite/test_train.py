"""The train suite: what it keeps apart from `hard` and `assist`, its stream, and its flags."""

import ast
import json
import re
import tomllib
from collections import Counter
from functools import cache
from itertools import combinations, islice
from pathlib import Path

import pytest

import harness_tasks
from harness.errors import UsageError
from harness.results import RunFolder
from harness.selection import find_task
from harness.suite.cases import MAX_DRAW_SEED, select_cases
from harness.suite.stream import CaseStream
from harness.suite.subset import Subset, split_of
from harness_personas.life_events.build import kinds
from harness_tasks.assist import ASSIST
from harness_tasks.core import CORE
from harness_tasks.hard import HARD
from harness_tasks.train import FIRST_PERSON, TRAIN
from harness_tasks.train.errands import ERRANDS
from harness_tasks.train.reworded import ON_BUSY_PHONES, REWORDED
from tests.run.conftest import QUICK, workspace  # noqa: F401

TASKS = Path(harness_tasks.__file__).parent
PAGE = (Path(__file__).parents[2] / "docs/train-suite.md").read_text()
HELD_OUT = set(re.findall(r"`([a-z-]+)`", PAGE.partition("| held out |")[2].partition("\n\n")[0]))
RUN = 8
"""Of words. Shorter runs are everyday phrases, such as "and put it in my calendar"."""


@pytest.fixture(scope="module")
def built(load_persona):
    return cache(
        lambda suite, id, side="busy": suite.definitions[id].build(load_persona(f"{side}:1"))
    )


def number(case):
    return int(case.persona.partition(":")[2])


def events(scenario):
    return frozenset(twist.id for twist in scenario.twists if twist.id in kinds())


def test_no_seed_gives_hard_or_assist_one_of_its_people():
    for name in ("hard", "assist"):  # Their people's numbers grow with the seed.
        assert max(map(number, select_cases(name, seed=-MAX_DRAW_SEED))) < FIRST_PERSON
        with pytest.raises(UsageError, match="takes a --seed of up to"):
            select_cases(name, seed=MAX_DRAW_SEED + 1)
    for seed in (0, 1, -1, 10**12, -(10**30)):
        stream = CaseStream(TRAIN, seed=seed)
        assert all(FIRST_PERSON <= number(stream[n]) < 10**18 for n in (0, 10**6, 10**40))


def test_it_shares_no_errand(built):
    assert not TRAIN.definitions.keys() & {*HARD.definitions, *ASSIST.definitions}
    theirs = [events(built(HARD, id)) for id in HARD.definitions]
    alone = {
        c.name: events(built(TRAIN, c.alone)) for e in ERRANDS.values() for c in e.chores if c.alone
    }
    for id, errand in ERRANDS.items():
        own = events(built(TRAIN, id))
        assert own not in theirs, id
        chores = [alone[chore.name] for chore in errand.chores if chore.alone]
        for first, second in combinations([*chores, own.difference(*chores)], 2):
            assert not any(other & first and other & second for other in theirs), id


def literals(*folders):
    trees = (
        ast.parse(file.read_text()) for name in folders for file in (TASKS / name).rglob("*.py")
    )
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [text for text in texts if isinstance(text, str)]


def runs(texts):
    """Every run of so many words, and the whole of a shorter request."""
    for text in texts:
        words = re.findall(r"[\w']+", re.sub(r"{.*?}", "_", text.casefold()))
        for start in range(max(len(words) - RUN, 0) + 1):
            yield " ".join(words[start : start + RUN])


def test_it_shares_no_wording(maya, built):
    file = tomllib.loads((TASKS / "train/reworded.toml").read_text())
    own = [words for errand in ERRANDS.values() for one in errand.chores for words in one.wordings]
    own += [words for others in file["wordings"].values() for words in others]
    kept = file["wordings"].keys() - file["only_reworded"]
    own += [CORE.definitions[id].build(maya).instruction for id in kept]
    theirs = set(runs(literals("hard", "assist")))
    assert set(runs([built(HARD, "coffee.tomorrow_morning").instruction])) <= theirs
    assert [run for run in runs(own) if run in theirs] == []


def test_a_third_of_each_twists_kinds_never_decide_an_episode(built):
    every, held = (Counter(kinds()[id].twist for id in ids) for ids in (kinds(), HELD_OUT))
    assert all(3 * held[twist] >= count for twist, count in every.items())
    sides = (built(TRAIN, id, side) for id in ERRANDS for side in ("busy", "mirror"))
    assert set().union(*map(events, sides)) == kinds().keys() - HELD_OUT
    for scenario in (built(TRAIN, id) for id in ON_BUSY_PHONES):
        moved = {e.trait for one in scenario.persona.life.events for e in one.effects + one.seeming}
        habits = {fact.evidence.trait for fact in scenario.facts if fact.evidence}
        assert not scenario.twists and not habits & moved, scenario.id


def test_a_pair_has_one_request_and_its_declared_twists_in_opposite_forms(built):
    assert len(ERRANDS) >= 60
    for id in ERRANDS:
        own, mirrored = built(TRAIN, id), built(TRAIN, id, "mirror")
        assert own.instruction == mirrored.instruction and "{" not in own.instruction
        assert len(own.twists) == TRAIN.twists[id], id
        assert {(t.id, t.live) for t in own.twists} == {(t.id, not t.live) for t in mirrored.twists}
    assert len({twist.kind for id in ERRANDS for twist in built(TRAIN, id).twists}) == 8


def test_the_training_split_of_core_changes_in_its_words_alone(maya):
    test = {case.task for case in select_cases(subset=Subset(split="test"))}
    assert {task.id for task in REWORDED} == CORE.definitions.keys() - test
    assert test and not test & TRAIN.definitions.keys() and set(map(split_of, test)) == {"test"}
    reworded = 0
    for task in REWORDED:
        own, original = task.build(maya), find_task(task.id).build(maya)
        assert [(f.name, f.value) for f in own.facts] == [(f.name, f.value) for f in original.facts]
        reworded += own.instruction != original.instruction
    assert len(REWORDED) / 2 < reworded < len(REWORDED)


def test_any_case_is_had_by_its_number():
    stream = CaseStream(TRAIN, seed=3, twists="2-3")
    size = stream.round_size
    cases = list(islice(stream, 3 * size))
    assert [stream[n] for n in reversed(range(3 * size))] == cases[::-1]
    assert len(set(cases)) == len(cases) and len(set(map(number, cases))) == 3
    assert {TRAIN.twists[case.task] for case in cases} == {2, 3}
    assert all(a.pair == b.pair != "" for a, b in zip(cases[::2], cases[1::2], strict=True))
    played = select_cases("train", limit=3 * size // 2, seed=3, subset=Subset(twists="2-3"))
    assert set(played) == set(cases)
    assert number(CaseStream(TRAIN, seed=4)[0]) not in map(number, cases)


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("--suite train --phone-size small --twists 1", "has 1 twists. They have 0."),
        ("--suite train --twists 3-1", "a rising range"),
        ("--suite train --persona maya --tasks several", "is for a small phone"),
        ("--suite train --persona maya --phone-size busy", "maya has a small phone"),
        ("--suite train --limit 1000001", "at most 1,000,000"),
        ("--suite train --sessions 2", "does not take --sessions"),
        ("--suite train --split test", "--split divides core"),
        ("--twists 0", "Use the suite train"),
        ("--split test --tasks clock.lie_in", "None of those tasks is in --split test"),
    ],
)
def test_a_choice_that_cannot_be_met_says_why(flags, error, workspace):  # noqa: F811
    done = workspace.call("eval", "--agent", "noop", *flags.split())
    assert done.status == 2 and error in done.err


def test_a_run_keeps_its_wordings_and_difficulty_wherever_it_goes(workspace):  # noqa: F811
    def call(line):
        done = workspace.call(*line.split())
        assert done.status == 0, done.err
        return done.out

    chosen = "--suite train --phone-size small --tasks notes.parking,clock.lie_in --limit 3"
    call(f"eval --agent oracle {' '.join(QUICK)} {chosen} --out run")
    run = RunFolder("run")
    results = [episode.result for episode in run.episodes()]
    assert [r.clean_success for r in results] == [True] * 3 and len(
        {r.persona for r in results}
    ) == 2
    assert "--phone-size small" in run.info.suite.departures
    assert all(run.scenario(r).instruction == r.instruction for r in results)
    assert any(
        find_task(r.task).build(run.scenario(r).persona).instruction != r.instruction
        for r in results
    )
    assert [json.loads(line)["suite"] for line in call("export run").splitlines()] == ["train"] * 3
    call("eval --like run --agent noop --out again")
    assert RunFolder("again").info.plan == run.info.plan
