"""Put a question to a task's simulated user."""

import os
import sys
from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated, Any

from typer import Argument, Context, Option

from harness.cli import options
from harness.cli.output import print_json, printable
from harness.errors import UsageError
from harness.run.kinds import USER_KINDS, flag_groups
from harness.textfile import read_lines


@options.with_flags(flag_groups(USER_KINDS))
def command(
    context: Context,
    words: Annotated[
        list[str] | None, Argument(metavar="[TASK] QUESTION", show_default=False)
    ] = None,
    persona: options.FirstPersona = None,
    seed: options.Seed = 0,
    user: options.User = "offline",
    matcher: options.Matcher = "embeddings",
    benchmark: Annotated[
        bool, Option("--benchmark", help="Measure the user on labelled conversations.")
    ] = False,
    converse: Annotated[
        bool, Option("--converse", help='With "-": the lines are one conversation.')
    ] = False,
    json: options.Json = False,
    **flags: Any,
) -> None:
    """Put a question to a task's simulated user, and see which facts it is taken to be about.

    The QUESTION "-" reads one question a line from standard input, and answers each on its own,
    or with --converse in the light of those before it.
    Inside a live episode, where HARNESS_URL is set, leave out TASK to reach that episode's user.

    With --benchmark, name labelled conversations instead: held-out (the default), tuning, or a file.
    """
    words = words or []
    if benchmark:
        sources = map(context.get_parameter_source, ("persona", "seed"))
        if len(words) > 1 or any(source and source.name == "COMMANDLINE" for source in sources):
            raise UsageError(
                "--benchmark takes one set of conversations (held-out, tuning or a file), and no "
                "--persona or --seed: each conversation holds what its user knew."
            )
        from harness.cli.ask_benchmark import print_benchmark

        print_benchmark(words[0] if words else "held-out", user, matcher, flags, json)
        return
    if os.environ.get("HARNESS_URL"):
        if len(words) != 1:
            raise UsageError(
                "HARNESS_URL is set, so only this episode's user can be asked. "
                'Give the question alone, in quotes: harness ask "What time?"'
            )
        from harness.cli.live import call

        for question in _questions(words[0]):
            _show(call("ask", {"question": question}), json)
        return
    if len(words) != 2:
        raise UsageError(
            'Give a task and a question in quotes: harness ask food.usual_dinner "What time?"'
        )
    import asyncio

    from harness.run.users import open_users
    from harness.scenario.definition import Setup
    from harness.selection import find_task, load_persona, select_personas
    from harness.user.base import Conversation

    task, questions = find_task(words[0]), _questions(words[1])
    scenario = task.build(load_persona(select_personas(persona)[0]), Setup(seed=seed))

    async def talk() -> None:
        async with open_users(user, matcher, flags) as users:
            whole = Conversation(users.for_scenario(scenario))
            for question in questions:
                conversation = whole if converse else Conversation(users.for_scenario(scenario))
                logged = asdict(await conversation.answer(question))
                _show({key: value for key, value in logged.items() if key != "question"}, json)

    asyncio.run(talk())


def _questions(given: str) -> Iterable[str]:
    if given == "-":
        return filter(None, map(str.strip, read_lines(sys.stdin.buffer)))
    if not given.strip():
        raise UsageError("The question is empty.")
    return [given]


def _show(answer: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(answer, one_line=True)
    elif "asked" in answer:
        about = ", ".join(answer["asked"]) or "no fact"
        corrected = f"; corrected: {', '.join(answer['corrected'])}" * bool(answer["corrected"])
        print(f"{printable(answer['reply'])}  [about: {about}{corrected}]", flush=True)
    else:
        print(printable(" ".join(map(str, answer.values()))), flush=True)
