"""`harness ask --benchmark`: measures the simulated user on labelled questions."""

import asyncio
from typing import Any

from harness.cli.output import print_json, printable
from harness.run.users import open_users
from harness.user import benchmark
from harness.user.users import MatcherName


def print_benchmark(
    name: str, user: str, matcher: MatcherName, flags: dict[str, Any], as_json: bool
) -> None:
    questions = benchmark.load(name)

    async def measure() -> dict[str, Any]:
        async with open_users(user, matcher, flags) as users:
            graded = [await benchmark.grade(users.matcher, one) for one in questions]
            return {"set": name, "matcher": users.matcher.description, **benchmark.summary(graded)}

    result = asyncio.run(measure())
    if as_json:
        print_json(result)
        return
    outcomes = ("right", "leak", "missed", "rephrase")
    print(f"{printable(name)}: {result['questions']} questions on {result['tasks']} tasks\n")
    print(f"{'style':<10}{'questions':>10}" + "".join(f"{outcome:>10}" for outcome in outcomes))
    for style, counts in {**result["styles"], "all": result}.items():
        shares = "".join(f"{counts[outcome] / counts['questions']:>10.1%}" for outcome in outcomes)
        print(f"{style:<10}{counts['questions']:>10}{shares}")
    print("\nright: exactly the facts asked for. leak: a fact that was not asked for.")
    print("missed: too few facts. rephrase: the user asked what was meant.")
