from random import Random

from harness import Done
from harness.run.estimate import SAMPLE, forecast
from harness.run.folder import RunFolder


def test_an_estimate_keeps_its_episodes_and_the_run_goes_on_from_them(workspace, playing):
    played = []

    async def play(episode):
        played.append((episode.scenario.id, episode.scenario.setup.trial))
        await episode.act(Done(), {"cost": 0.25})

    playing(play)
    call = workspace.eval(
        "scripted", "--trials", 2, "--estimate", "--name", "A", tasks="food,rides"
    )
    assert call.status == 0 and len({task for task, _ in played}) == len(played) == SAMPLE
    assert "$5.00 to $5.00" in call.out and "Time, with 1 worker" in call.out
    assert workspace.eval("scripted", "--trials", 2, tasks="food,rides").status == 0
    assert len(played) == len(set(played)) == 20 and RunFolder("run").info.name == "A"
    assert workspace.eval("scripted", "--name", "two\nlines").status == 2


def test_the_range_mostly_holds_the_bill():
    rng, held = Random(0), 0
    for _ in range(1000):
        costs = [rng.lognormvariate(0, 0.6) for _ in range(130)]
        found = forecast(costs[:SAMPLE], len(costs) - SAMPLE, sum(costs[:SAMPLE]))
        held += found.low <= sum(costs) <= found.high
    assert 900 < held < 990
