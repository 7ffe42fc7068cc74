from pathlib import Path
from random import Random

import pytest
from PIL import Image

from harness import extras
from harness_lab import Interaction, rates
from harness_lab.logs.reading import read_logs
from harness_lab.recommenders import feed

OWN = """
class Backwards:
    def fit(self, history):
        self.known = {entry.person for entry in history if entry.action == "click"}

    def rank(self, person, items):
        assert self.known
        return sorted(items, reverse=True)[:4]
"""


@pytest.mark.parametrize("name", ["neighbours", "factorization", "deepfm"])
def test_a_personal_recommender_finds_what_like_minded_people_took(name):
    if name == "deepfm":
        pytest.importorskip("torch_rechub", reason="The deepfm extra is too large for `dev`.")
    history = [
        Interaction(f"{side}{n}", f"{side}-{k}", "buy")
        for side, people in (("a", 30), ("b", 20))
        for n in range(people)
        for k in range(4)
        if k != n % 4
    ]
    items = [f"{side}-{k}" for side in "ab" for k in range(4)]
    personal = feed(name, items, history)
    picks = personal.picks("b0", Random())
    assert picks[0] == "b-0" and set(picks[-3:]) == {"b-1", "b-2", "b-3"}
    assert personal.picks("new", Random()) == feed("popular", items, history).picks("b0", Random())
    assert personal.picks("new", Random())[0].startswith("a")


def test_deepfm_without_its_extra_names_the_install_command(lab, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None if "torch" in name else name)
    assert 'pip install "usual-harness[deepfm]"' in lab("ab random deepfm --out run", 2)
    assert not Path("run").exists()


def test_a_test_reports_each_arm_and_draws_it(lab):
    call = "ab random mine.py --persona seed:1-8 --visits 2 --warm-up 2 --out run --json"
    summary = lab(call, mine_py=OWN)
    found = {(r["app"], r["rate"], r["arm"]): r for r in summary["rates"]}
    assert len(found) == 2 * (3 + 5) and {r["people"] for r in found.values()} == {4}
    visits = read_logs(["run"]).visits
    steps = [s for v in visits if (v.app, v.arm) == ("shop", "mine.py") for s in v.steps]
    assert len({item for step in steps for item in step.shown}) == 4
    clicks = [step.action == "click" for step in steps if step.page == "feed"]
    control, own = (found["shop", "click_rate", arm] for arm in ("random", "mine.py"))
    assert own["value"] == pytest.approx(sum(clicks) / len(clicks))
    assert own["difference"]["value"] == pytest.approx(own["value"] - control["value"])
    assert len({(v.person, v.arm) for v in visits if v.arm != "warm-up"}) == 8
    assert Image.open("run/chart.png").width > 1000


def test_a_planted_effect_is_found(lab):
    said = lab("ab random random --persona seed:1-16 --app shop --visits 2 --warm-up 0 --plant 9")
    assert "higher" in next(line for line in said.splitlines() if "#2 +900% planted" in line)


def test_nothing_can_be_planted_in_single_moves(lab):
    code = "from harness_lab import Move\ndef act(view): return Move('end')"
    call = "ab random random --persona seed:1-4 --visits 6 --warm-up 0 --plant 1 --simulator own.py"
    assert "gives chances" in lab(call, 2, own_py=code)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def rank(person, items): return ['Unicorn']", "'Unicorn', which it was not given"),
        ("def rank(person, items): items.sort()", "returned None"),
        ("def rank(person, items):\n  return 1 / 0", "on line 2: ZeroDivisionError"),
        ("def rank(", "SyntaxError"),
        ("x = 1", "needs a function `rank`"),
    ],
)
def test_a_broken_recommender_is_named(lab, code, message):
    call = "simulate --persona maya --recommender mine.py --out run"
    assert message in lab(call, 2, mine_py=code)
    assert not list(Path().glob("run/*"))


def test_intervals_hold_their_level_although_people_differ():
    rng = Random(0)

    def arm(name):
        chances = (rng.betavariate(2, 8) for _ in range(40))
        counts = (sum(rng.random() < chance for _ in range(30)) for chance in chances)
        return {f"{name}{n}": (clicks, 30) for n, clicks in enumerate(counts)}

    tests = [(arm("a"), arm("b")) for _ in range(400)]
    alarms = sum(not rates.difference(a, b).is_noise for a, b in tests) / len(tests)
    misses = sum(not (e := rates.estimate(a)).low <= 0.2 <= e.high for a, _ in tests) / len(tests)
    assert 0.02 <= alarms <= 0.08 and 0.02 <= misses <= 0.08


def test_one_person_gives_no_interval():
    assert rates.difference({"a": (1, 9)}, {"b": (8, 9), "c": (7, 9)}).low is None
