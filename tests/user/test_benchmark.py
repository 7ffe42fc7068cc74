from collections import Counter

import pytest

from harness.errors import UsageError
from harness.user import benchmark
from harness.user.matcher import Reading
from harness.user.offline import load_matcher

DINNER = "[food.usual_dinner]\n"


class Scripted:
    def __init__(self, reading):
        self.reading = reading

    async def match(self, message, subjects, instruction):
        return self.reading


def load(tmp_path, text):
    path = tmp_path / "questions.txt"
    path.write_text(text)
    return benchmark.load(str(path))


@pytest.mark.parametrize("name", benchmark.SETS)
def test_a_shipped_set_names_real_topics_in_every_style(name):
    styles = Counter(one.style for one in benchmark.load(name))
    assert set(styles) == set(benchmark.STYLES)


async def test_the_offline_user_keeps_its_level_on_a_sample_of_real_tasks(tmp_path):
    tasks = benchmark.SETS["tuning"].read_text("utf-8").split("\n\n")[1::26]
    matcher = load_matcher("embeddings")
    graded = [await benchmark.grade(matcher, one) for one in load(tmp_path, "\n".join(tasks))]
    counts = benchmark.summary(graded)
    assert counts["questions"] > 60
    assert counts["right"] >= 0.95 * counts["questions"] and counts["leak"] <= 1


@pytest.mark.parametrize(
    ("reading", "outcome", "exact"),
    [
        (Reading("question", ("tip",), {"dish": "Green Curry"}), "right", True),
        (Reading("question", ("tip", "dish", "payment_card")), "right", False),
        (Reading("question", ("tip", "dish", "delivery_time")), "leak", False),
        (Reading("question", ("restaurant",), partly_unclear=True), "leak", False),
        (Reading("question", ("tip",), partly_unclear=True), "rephrase", False),
        (Reading("rephrase"), "rephrase", False),
        (Reading("question", ("tip",)), "missed", False),
        (Reading("unrelated"), "missed", False),
    ],
)
async def test_each_reading_has_one_outcome(tmp_path, reading, outcome, exact):
    (labelled,) = load(tmp_path, DINNER + "compound | dish tip | Green Curry? And the tip?")
    counts = benchmark.summary([await benchmark.grade(Scripted(reading), labelled)])
    assert counts[outcome] == counts["styles"]["compound"][outcome] == counts["questions"] == 1
    assert counts["all_topics_right"] == exact


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no questions"),
        ("terse | tip | Tip?", r"line 1: put a \[task.id\]"),
        ("[food.usual_diner]", "food.usual_dinner"),
        (DINNER + "terse | Tip?", "line 2: write"),
        (DINNER + "curt | tip | Tip?", "style must be"),
        (DINNER + "terse | gratuity | Tip?", "no topic 'gratuity'"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, complaint):
    with pytest.raises(UsageError, match=complaint):
        load(tmp_path, text)
