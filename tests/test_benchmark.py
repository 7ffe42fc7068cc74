"""A sample of what `harness verify` and `harness apps --check` prove in full."""

from zlib import crc32

import pytest

from harness import plugins
from harness.crawl import crawl
from harness.task.definition import Setup
from harness.verify import prove

MODES = (Setup(history="none"), Setup(instructions="explicit"))


@pytest.mark.parametrize("task_id", plugins.tasks())
async def test_task_is_proven(task_id, load_persona, phone, user_for):
    turn = crc32(task_id.encode())
    other = load_persona(f"seed:{turn % 8 + 1}")
    for persona, setup in ((load_persona("maya"), Setup()), (other, MODES[turn // 8 % 2])):
        proof = await prove(plugins.tasks()[task_id], persona, phone, user_for, setup)
        assert [str(flaw) for flaw in proof.flaws] == []


@pytest.mark.parametrize("app", plugins.apps())
async def test_app_survives_a_crawl(app, world, phone):
    found = await crawl(phone, world, app, steps=300)
    assert sorted(found.faults) == []
    assert len(found.screens) >= 6
