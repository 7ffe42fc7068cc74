"""A suite's worlds, screens, replies and verdicts move only with its version."""

from pathlib import Path

import pytest

from harness import plugins
from harness.suite.fingerprint import fingerprint

LINES = Path(__file__).with_name("versions.txt").read_text().splitlines()[1:]
PLAYED = {}


@pytest.mark.parametrize("suite", plugins.suites().values(), ids=lambda suite: suite.name)
async def test_the_fingerprint_is_that_of_the_declared_version(suite):
    found = await fingerprint(suite, PLAYED)
    assert found == suite.fingerprint, f"Declare {suite.name} {suite.version + 1} with {found}."
    own = [line for line in LINES if line.startswith(f"{suite.name} ")]
    assert own[-1] == f"{suite.name} {suite.version} {found}"
    assert len({line.split()[1] for line in own}) == len(own)
