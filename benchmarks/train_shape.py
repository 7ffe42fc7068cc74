"""Prints the shape of a round of the train suite, and has the oracle play every chore's wordings.

    python benchmarks/train_shape.py [--seed N]

`harness verify` proves one wording for each person. Wordings differ in the leads that they bring up,
so each that brings up other leads is played here, on both sides of a pair.
"""

import argparse
import asyncio
import sys
from collections import Counter
from dataclasses import replace

from harness import plugins
from harness.phone.text import text_phone
from harness.proofs.checks import prove_scenario
from harness.scenario.evidence import says
from harness.selection import load_persona, phone_size_of
from harness.suite.cases import select_cases
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness_tasks.hard.kit import WORDINGS
from harness_tasks.train import TRAIN
from harness_tasks.train.chore import Chores
from harness_tasks.train.errands import CHORES


async def flaws_of_wordings(spec: str) -> int:
    persona, users, found = load_persona(spec), Users(load_matcher("embeddings")), 0
    for chore in CHORES.values():
        by_leads = {}
        for words in chore.wordings:
            only = replace(chore, wordings=[words + " " * n for n in range(WORDINGS)])
            one = Chores(f"chore.{chore.name}", [only]).definition.build(persona)
            cued = (x.name for x in one.leads if any(says(one.instruction, c) for c in x.cues))
            by_leads[frozenset(cued)] = one
        for scenario in by_leads.values():
            phone, checks = text_phone(plugins.apps()), ("solvable", "findable", "unspoiled")
            for flaw in (await prove_scenario(scenario, phone, users.for_scenario, checks))[0]:
                found += 1
                print(f"FAIL {scenario.instruction.strip()!r}: {flaw}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    cases = select_cases("train", seed=parser.parse_args().seed)
    levels = [(phone_size_of(c.persona), TRAIN.twists.get(c.task, 0), c.task) for c in cases]
    errands = Counter(level[:2] for level in set(levels))
    print(f"{len(TRAIN.definitions)} errands, {len(CHORES)} chores, {len(cases)} episodes a round")
    for (size, twists), episodes in sorted(Counter(level[:2] for level in levels).items()):
        print(f"{size}, {twists} twists: {errands[size, twists]} errands, {episodes} episodes")
    sides = sorted({case.persona for case in cases if case.pair})
    flaws = sum(asyncio.run(flaws_of_wordings(spec)) for spec in sides)
    print(f"{flaws} flaws in the wordings, for {' and '.join(sides)}")
    sys.exit(bool(flaws))


if __name__ == "__main__":
    main()
