"""`harness ask --benchmark`: measures the simulated user on labelled conversations."""

import asyncio
from typing import Any

from harness.cli.output import print_json, printable
from harness.errors import UsageError
from harness.run.users import open_users
from harness.user import benchmark, labelled
from harness.user.users import MatcherName

_LEGEND = """
right: it tells and corrects exactly the facts labelled, and does not ask back.
leak: it discloses a fact that was not asked for.
overcharged: it logs a needless ask or a correction that the agent did not earn.
missed: it leaves a fact untold or a mistake uncorrected. rephrase: it asks back.
--json lists each mistake."""


def print_benchmark(
    name: str, user: str, matcher: MatcherName, flags: dict[str, Any], as_json: bool
) -> None:
    conversations = labelled.load(name)

    async def measure() -> dict[str, Any]:
        async with open_users(user, matcher, flags) as users:
            if users.own:
                raise UsageError(
                    "--benchmark measures --user offline or openai:MODEL. A user of your own is "
                    "given a whole scenario, which labelled conversations do not hold."
                )
            graded = [g for one in conversations for g in await benchmark.grade(users.matcher, one)]
            mistakes = [benchmark.mistake(one) for one in graded if not one.right]
            described = {"set": name, "matcher": users.matcher.description}
            return described | benchmark.summary(graded) | {"mistakes": mistakes}

    result = asyncio.run(measure())
    if as_json:
        print_json(result)
        return
    measures = benchmark.MEASURES[:5]
    print(f"{printable(name)}: {result['messages']} messages on {result['tasks']} tasks\n")
    print(f"{'source':<18}{'messages':>9}" + "".join(f"{measure:>13}" for measure in measures))
    for source, counts in {**result["sources"], "all": result}.items():
        shares = "".join(f"{counts[measure] / counts['messages']:>13.1%}" for measure in measures)
        print(f"{printable(source):<18}{counts['messages']:>9}{shares}")
    print(_LEGEND)
