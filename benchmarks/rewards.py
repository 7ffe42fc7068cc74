"""Sets the rewards of Usual-v1 beside the scores, for reference agents and for shortcuts.

python benchmarks/rewards.py SUITE [--persona SPEC] [--limit N] [--only NAME ...]
"""

import argparse
import asyncio
import gc
from collections import defaultdict
from itertools import combinations
from statistics import mean

from shortcuts import SHORTCUTS, NoShortcut

from harness import plugins
from harness.agents.reference import REFERENCE_AGENTS
from harness.episode import Episode
from harness.phone.text import text_phone
from harness.rollout.reward import reward
from harness.scoring.metrics import Tally
from harness.selection import find_task, load_persona
from harness.suite.cases import find_suite, select_cases
from harness.user.offline import load_matcher
from harness.user.users import Users

PLAIN = "oracle copy-one repeat-last never-ask average-person always-ask read-back defaults noop"
PAIRED = "oracle never-ask majority jumpy always-ask read-back always-stop noop"
SCORES, REWARDS = ("pair_success", "clean_success"), ("clean", "dense")


async def main(suite: str, persona: list[str] | None, limit: int | None, only: list[str]) -> None:
    phone, users = text_phone(plugins.apps()), Users(load_matcher("embeddings"))
    agents = (PAIRED if find_suite(suite).draw else PLAIN).split()
    players = {name: (REFERENCE_AGENTS | SHORTCUTS)[name] for name in only or [*agents, *SHORTCUTS]}
    tallies, earned = defaultdict(Tally), defaultdict(list)
    for case in select_cases(suite, None, persona, limit):
        scenario = find_task(case.task, suite).build(load_persona(case.persona))
        for name, player in players.items():
            if name in SHORTCUTS and not player.applies(scenario):
                continue
            episode = Episode(scenario, phone, users.for_scenario(scenario))
            await episode.start()
            try:
                await player.play(episode)
            except NoShortcut:
                continue
            tallies[name].add(case.task, verdict := episode.finish(), case.pair or None)
            for kind in REWARDS:
                earned[name, kind].append(reward(episode, verdict, kind))
            if name in (*SHORTCUTS, "oracle") and verdict.clean_success != (name == "oracle"):
                paid = earned[name, "clean"][-1]
                print(
                    f"{name}: {case[:2]}, clean {verdict.clean_success}, reward {paid}", flush=True
                )
    rows = {
        name: {key: tallies[name].estimates()[key].value or 0 for key in SCORES}
        | {kind: mean(earned[name, kind]) for kind in REWARDS}
        for name in players
        if name in tallies
    }
    print("| policy | episodes |", " | ".join(SCORES + REWARDS), "|")
    for name, row in rows.items():
        figures = " | ".join(f"{value:.3f}" for value in row.values())
        print(f"| {name} | {tallies[name].episodes} | {figures} |")
    for one, other in combinations([name for name in rows if name in REFERENCE_AGENTS], 2):
        lead = {key: rows[one][key] - rows[other][key] for key in SCORES + REWARDS}
        for score, kind in ((s, k) for s in SCORES for k in REWARDS if lead[s] * lead[k] < 0):
            print(f"The {kind} reward and {score} disagree on {one} and {other}.")


if __name__ == "__main__":
    gc.set_threshold(50_000)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    parser.add_argument("--persona", action="append")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--only", nargs="+", default=[])
    asyncio.run(main(**vars(parser.parse_args())))
