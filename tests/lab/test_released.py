"""The files in format_1 are from the first release, and are never written again."""

from math import log
from pathlib import Path

import pytest

from harness_lab import Move
from harness_lab.fitting.fitted import Fitted
from harness_lab.logs.reading import read_logs
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay

FOLDER = Path(__file__).parent / "format_1"


def test_a_released_simulator_gives_a_released_log_the_chances_that_it_did():
    old, fitted = read_logs([str(FOLDER / "log.csv")]), Fitted.load(FOLDER / "simulator.json")
    replay, past, total = Replay(old), LongTerm(), 0
    for visit in old.visits:
        for view, step in replay.moments(visit, visit.person, past):
            total += log(fitted(view)[Move(step.action, step.item * (step.action == "click"))])
        past.absorb(visit.steps, old.tags)
    assert total == pytest.approx(-113.18208365854451)
