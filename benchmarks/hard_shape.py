"""Prints the shape of a paired suite's draw. It builds every episode, and plays none.

    python benchmarks/hard_shape.py [--suite hard-lite] [--seed N] [--each]

Reading a whole phone is an estimate. The last six weeks of the longest text thread and of the longest
team channel are read on the text phone, and their steps per message are applied to all messages. A
mail conversation counts two steps, to open it and go back. Other apps, the way from one thread to the
next, and scrolling in mail count nothing.
"""

import argparse
import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from harness import plugins
from harness.episode import Episode
from harness.phone.text import text_phone
from harness.proofs.twists import asks
from harness.scenario.definition import Scenario
from harness.sdk import Operator, Scene, Twist
from harness.selection import find_task, load_persona
from harness.suite.cases import select_cases
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness_apps.mail.state import RECEIVED, SENT
from harness_apps.messages.state import MESSAGES
from harness_apps.teamchat.state import POSTS
from harness_tasks.facts import trails

KINDS = "split circumstance superseded someone-else clash moot news impostor".split()


@dataclass(frozen=True)
class Side:
    task: str
    apps: frozenset[str]
    facts: int
    asks: set[str]
    twists: tuple[Twist, ...]
    budget: int

    @classmethod
    def of(cls, scenario: Scenario) -> "Side":
        apps = frozenset(e.table.name.partition(".")[0] for e in scenario.task.writes)
        facts, budget = len(scenario.facts), scenario.max_steps
        return cls(scenario.id, apps, facts, asks(scenario), scenario.twists, budget)

    @property
    def linked(self) -> bool:
        return len(self.apps) >= 3 and self.facts >= 8

    @property
    def live(self) -> list[Twist]:
        return [twist for twist in self.twists if twist.live]


def deciding(pair: Sequence[Side]) -> set[str]:
    """The kinds of the twists that are live on just one side."""
    one, other = ({(twist.id, twist.kind) for twist in side.live} for side in pair)
    return {kind for _, kind in one ^ other}


async def reading_steps(scenario: Scenario) -> dict[str, int]:
    world, steps = scenario.world, {}
    scene, user_for = (
        Scene(scenario.persona, world, "", 0, {}),
        Users(load_matcher("keywords")).for_scenario,
    )
    for app, threads in (
        ("messages", [message.chat for message in world[MESSAGES]]),
        ("teamchat", [post.channel for post in world[POSTS]]),
    ):
        episode = Episode(scenario, text_phone(plugins.apps()), user_for(scenario), max_steps=10**5)
        await episode.start()
        longest = Counter(threads).most_common(1)[0][0]
        await trails.person(scene, longest, app).follow(Operator(episode))
        read = sum(id.startswith(f"{app}.") for id in episode.seen)
        steps[app] = round(len(threads) * episode.steps / read)
    mails = [*world[RECEIVED], *world[SENT]]
    return steps | {"mail": 2 * len({mail.thread or mail.id for mail in mails})}


def spread(numbers: Sequence[int]) -> str:
    return f"{min(numbers):,} to {max(numbers):,}, median {median(numbers):,.0f}"


def share(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--suite", default="hard")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", action="store_true", help="also print a line for each pair")
    args = parser.parse_args()
    pairs: dict[str, list[Side]] = defaultdict(list)
    reading: dict[str, dict[str, int]] = {}
    for case in select_cases(args.suite, seed=args.seed):
        scenario = find_task(case.task).build(load_persona(case.persona))
        pairs[case.pair].append(Side.of(scenario))
        if case.persona.startswith("busy:") and case.persona not in reading:
            reading[case.persona] = asyncio.run(reading_steps(scenario))
    for name, pair in sorted(pairs.items()) if args.each else ():
        forms = ", ".join(f"{len(side.live)} live of {len(side.twists)}" for side in pair)
        size = "linked" if any(side.linked for side in pair) else "small"
        print(name, size, pair[0].budget, forms, *sorted(deciding(pair)))
    sides = [side for pair in pairs.values() for side in pair]
    apps = {app for side in sides for app in (*side.apps, side.task.partition(".")[0])}
    decided = Counter(kind for pair in pairs.values() for kind in deciding(pair))
    figures = {
        "pairs": len(pairs),
        "people, each with a mirror": len(reading),
        "errands": len({side.task for side in sides}),
        "apps written to or led": len(apps),
        "other apps": ", ".join(sorted(plugins.apps().keys() - apps)),
        "linked errands": len({side.task for side in sides if side.linked}),
        **{f"pairs decided by {kind}": decided[kind] for kind in KINDS},
        "episodes with three or more live twists": share([len(s.live) >= 3 for s in sides]),
        "episodes with no decoy": share([len(s.live) == len(s.twists) for s in sides]),
        "pairs that differ in what must be asked": share(
            [one.asks != other.asks for one, other in pairs.values()]
        ),
        "budgets": spread([side.budget for side in sides]),
        "steps to read a whole phone": spread([sum(apps.values()) for apps in reading.values()]),
        **{
            f"  of them in {app}": spread([steps[app] for steps in reading.values()])
            for app in ("messages", "teamchat", "mail")
        },
    }
    for name, figure in figures.items():
        print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
