import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.errors import UsageError
from harness.user import benchmark, labelled
from harness.user.knowledge import Knowledge
from harness.user.matcher import Claim, Reading
from harness.user.offline import load_matcher

from .conftest import TASKS, TODAY

ROOT = Path(__file__).parents[2]
DINNER = labelled.described(Knowledge(TASKS["food"][0], tuple(TASKS["food"][1]), TODAY))


class Scripted:
    def __init__(self, reading):
        self.reading = reading

    async def match(self, message, subjects, instruction, transcript=()):
        return self.reading


def load(tmp_path, text):
    path = tmp_path / "conversations.jsonl"
    path.write_text(text)
    return labelled.load(str(path))


def dinner(**turn):
    turns = [{"message": "?", "asks": [], "corrects": [], **turn}]
    return json.dumps({"task": "food", **DINNER, "turns": turns})


def test_no_task_of_the_held_out_set_is_tuned_on():
    held_out, tuning = ({one.task for one in labelled.load(name)} for name in labelled.SETS)
    assert held_out and tuning and held_out.isdisjoint(tuning)


def test_every_type_survives_the_file(tmp_path):
    def shown(topics):
        return [(t.name, t.value, t.options, t.type and t.type.say(t.value)) for t in topics]

    for request, topics in TASKS.values():
        line = labelled.described(Knowledge(request, tuple(topics), TODAY))
        turns = [{"message": "?", "asks": [], "corrects": []}]
        (one,) = load(tmp_path, json.dumps({"task": "any", **line, "turns": turns}))
        assert shown(one.knowledge.topics) == shown(topics)


def test_an_obstacle_in_a_file_leaves_open_all_topics_or_those_named(tmp_path):
    def left_open(given):
        (one,) = load(tmp_path, json.dumps(json.loads(dinner()) | {"obstructed": given}))
        return one.knowledge.obstructed

    assert left_open(True) == {topic["name"] for topic in DINNER["topics"]}
    assert left_open(["tip"]) == {"tip"} and not left_open(False)
    with pytest.raises(UsageError, match='line 1: make "obstructed" true, false or a list'):
        left_open(["top"])


@pytest.mark.parametrize(
    ("topic", "go_or_leave"),
    [
        ({"about": "whether to still pay"}, True),
        ({"about": "whether the alarm repeats"}, False),
        ({"about": "need for a hotel", "go_or_leave": True}, True),
        ({"about": "whether to still pay", "go_or_leave": False}, False),
    ],
)
def test_a_file_says_what_may_be_left_undone_or_its_words_do(topic, go_or_leave):
    line = DINNER | {"topics": [{"name": "part", "kind": "fixed", "answer": "No.", **topic}]}
    known = labelled.knowledge_of(line)
    assert known.subjects[0].go_or_leave is go_or_leave
    assert labelled.knowledge_of(labelled.described(known)) == known


async def test_the_offline_user_keeps_its_level_on_a_sample_of_play():
    played = [one for one in labelled.load("tuning") if one.source == "play"][::3]
    matcher = load_matcher("embeddings")
    counts = benchmark.summary([g for one in played for g in await benchmark.grade(matcher, one)])
    assert counts["messages"] > 30
    assert counts["right"] >= 0.95 * counts["messages"] and counts["leak"] <= 1


@pytest.mark.parametrize(
    ("reading", "measures"),
    [
        (Reading(("delivery_time",)), {"right", "all_topics_right"}),
        (Reading(("delivery_time", "note")), {"right"}),
        (Reading(("delivery_time", "tip")), {"leak", "overcharged"}),
        (Reading(("delivery_time", "address")), {"overcharged"}),
        (Reading(claims=(Claim({"tip": 0}, "plan"),)), {"leak", "overcharged", "missed"}),
        (Reading(("delivery_time",), unclear=True), {"rephrase"}),
        (Reading(unrelated=1), {"missed"}),
    ],
)
async def test_each_measure_counts_what_it_says(tmp_path, reading, measures):
    (one,) = load(tmp_path, dinner(asks=["delivery_time"]))
    counts = benchmark.summary(await benchmark.grade(Scripted(reading), one))
    assert {measure for measure in benchmark.MEASURES if counts[measure]} == measures


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no messages"),
        ("[food.usual_dinner]", "line 1: .*one conversation in JSON"),
        ('{"task": "food"}', "lacks 'today'"),
        (f"{dinner()}\n{dinner(asks=None)}", "line 2: message 1 is not labelled"),
        (dinner(corrects=["gratuity"]), "names 'gratuity'"),
        (dinner().replace('"Money"', '"Cash"'), "not 'Cash'"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, complaint):
    with pytest.raises(UsageError, match=complaint):
        load(tmp_path, text)


def test_a_run_is_exported_for_labelling_and_then_measured(tmp_path):
    def python(*words):
        run = subprocess.run([sys.executable, *words], capture_output=True, text=True, check=True)
        return run.stdout

    play = "--agent", "oracle", "--device", "text", "--tasks", "food.usual_dinner", "--workers", "1"
    python("-m", "harness", "eval", *play, "--matcher", "keywords", "--out", tmp_path / "run")
    line = json.loads(python(ROOT / "scripts/export_conversations.py", tmp_path / "run"))
    assert [turn["asks"] for turn in line["turns"]] == [None]
    line["turns"][0] |= {"asks": ["delivery_time"], "corrects": []}
    (path := tmp_path / "labelled.jsonl").write_text(json.dumps(line))
    result = json.loads(python("-m", "harness", "ask", "--benchmark", path, "--json"))
    assert (result["messages"], result["right"], result["mistakes"]) == (1, 1, [])
