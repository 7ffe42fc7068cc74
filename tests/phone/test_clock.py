"""No task's answer depends on how many steps an agent takes to get there."""

from harness import plugins
from harness.episode import Episode
from harness.proofs.shortcut import Shortcut
from harness.scenario.facts import Values
from harness.scenario.schedule import STEP_TIME
from harness.suite.cases import select_cases

LONG_EPISODE = 300 * STEP_TIME


async def test_every_solution_of_core_still_succeeds_after_a_long_episode(maya, phone, user_for):
    failed = []
    for task in sorted({case.task for case in select_cases("core")}):
        scenario = plugins.tasks()[task].build(maya)
        await (episode := Episode(scenario, phone, user_for(scenario))).start()
        episode.world.now += LONG_EPISODE
        await scenario.task.solve(Shortcut(phone), Values.of(scenario.facts))
        failed += [task] * (not episode.finish().success)
    assert not failed
