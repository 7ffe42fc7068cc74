"""Put a question to a task's simulated user."""

import os
import sys
from collections.abc import Iterable
from typing import Annotated, Any

from typer import Argument, Context, Option

from harness.cli import options
from harness.cli.output import print_json, printable
from harness.errors import UsageError
from harness.run.kinds import USER_KINDS, flag_groups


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
        bool, Option("--benchmark", help="Measure the user on labelled questions.")
    ] = False,
    json: options.Json = False,
    **flags: Any,
) -> None:
    """Put a question to a task's simulated user, and see which facts it is taken to be about.

    The QUESTION "-" reads one question a line from standard input, and answers each on its own.
    Inside a live episode, where HARNESS_URL is set, leave out TASK to reach that episode's user.

    With --benchmark, name the questions instead: held-out (the default), tuning, or a file.
    """
    words = words or []
    if benchmark:
        sources = map(context.get_parameter_source, ("persona", "seed"))
        if len(words) > 1 or any(source and source.name == "COMMANDLINE" for source in sources):
            raise UsageError(
                "--benchmark takes one set of questions (held-out, tuning or a file), and no "
                "--persona or --seed: the questions are labelled for one draw."
            )
        from harness.cli.ask_benchmark import print_benchmark

        print_benchmark(words[0] if words else "held-out", user, matcher, flags, json)
        return
    if url := os.environ.get("HARNESS_URL"):
        if len(words) != 1:
            raise UsageError(
                "HARNESS_URL is set, so only this episode's user can be asked. "
                'Give the question alone, in quotes: harness ask "What time?"'
            )
        from harness.cli.ask_live import ask_live

        for question in _questions(words[0]):
            _show({"reply": ask_live(url, question)}, json)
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

    async def converse() -> None:
        async with open_users(user, matcher, flags) as users:
            for question in questions:
                exchange = await Conversation(users.for_scenario(scenario)).answer(question)
                _show({"reply": exchange.reply, "asked": exchange.asked}, json)

    asyncio.run(converse())


def _questions(given: str) -> Iterable[str]:
    if given == "-":
        lines = (line.decode("utf-8-sig", "replace").strip() for line in sys.stdin.buffer)
        return filter(None, lines)
    if not given.strip():
        raise UsageError("The question is empty.")
    return [given]


def _show(answer: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(answer, one_line=True)
    elif "asked" in answer:
        about = ", ".join(answer["asked"]) or "no fact"
        print(f"{printable(answer['reply'])}  [about: {about}]", flush=True)
    else:
        print(printable(answer["reply"]), flush=True)
