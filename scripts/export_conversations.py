"""Writes the conversations of run folders as a file to label, for `harness ask --benchmark`.

    python scripts/export_conversations.py RUN... > conversations.jsonl

docs/labelling-conversations.md says how to fill in the labels.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import Any

from harness import plugins
from harness.errors import HarnessError
from harness.run.folder import RunFolder
from harness.user.knowledge import Knowledge
from harness.user.labelled import described


def conversations(run: RunFolder) -> Iterator[dict[str, Any]]:
    for result in (episode.result for episode in run.episodes()):
        if not result.dialogue:
            continue
        scenario = run.scenario(result)
        truth = {fact.name: fact.type.label(fact.value) for fact in scenario.facts}
        played = {fact.name: fact.expected for fact in result.facts}
        if (scenario.instruction, truth) != (result.instruction, played):
            print(
                f"Left out {result.id}: its task has changed. Export it from the commit it ran on.",
                file=sys.stderr,
            )
            continue
        turns = [
            {"message": exchange.question, "reply": exchange.reply, "asks": None, "corrects": None}
            for exchange in result.dialogue
        ]
        known = described(Knowledge.of(scenario))
        yield {"task": result.task, "persona": result.persona, **known, "turns": turns}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("runs", nargs="+", metavar="RUN")
    parser.add_argument("--pack", action="append", default=[], help="A pack that the runs used.")
    given = parser.parse_args()
    try:
        plugins.use_packs(given.pack)
        for path in given.runs:
            for conversation in conversations(RunFolder(path)):
                print(json.dumps(conversation))
    except HarnessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
