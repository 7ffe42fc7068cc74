"""Scores reference agents on the text phone, without writing runs.

python benchmarks/reference_agents.py [PEOPLE [AGENT ...]]

The scores equal those of `harness eval --agent AGENT --device text --persona seed:1-PEOPLE`.
"""

import asyncio
import gc
import sys
from collections import Counter

from harness import plugins
from harness.agents.reference import REFERENCE_AGENTS
from harness.episode import Episode
from harness.phone.text import text_phone
from harness.scoring.metrics import Tally
from harness.user.offline import load_matcher
from harness.user.users import Users

FOR_TWISTS = ("majority", "jumpy", "always-stop")
COLUMNS = (
    "clean_success",
    "success",
    "action_completion",
    "inferable",
    "ask_only",
    "needless_asks",
)


async def main(people: int, agents: list[str]) -> None:
    phone, users = text_phone(plugins.apps()), Users(load_matcher("embeddings"))
    tallies, oddities = {name: Tally() for name in agents}, Counter[str]()
    for seed in range(1, people + 1):
        persona = plugins.persona_source().load(f"seed:{seed}")
        for definition in plugins.tasks().values():
            scenario = definition.build(persona)
            for name, tally in tallies.items():
                episode = Episode(scenario, phone, users.for_scenario(scenario))
                await episode.start()
                await REFERENCE_AGENTS[name].play(episode)
                tally.add(scenario.id, verdict := episode.finish())
                if episode.ending != "done" or (name == "random" and verdict.success):
                    oddities[
                        f"{name} on {scenario.id}: {episode.ending} {episode.reason[:150]}"
                    ] += 1
    print("| agent |", " | ".join(COLUMNS), "|")
    for name, tally in tallies.items():
        estimates = tally.estimates()
        print(f"| `{name}` |", " | ".join(f"{estimates[key].value:.3f}" for key in COLUMNS), "|")
    for oddity, times in oddities.items():
        print(f"{times} x {oddity}")


if __name__ == "__main__":
    gc.set_threshold(50_000)
    asyncio.run(
        main(
            int(sys.argv[1]) if sys.argv[1:] else 20,
            sys.argv[2:] or [name for name in REFERENCE_AGENTS if name not in FOR_TWISTS],
        )
    )
