"""See whether a text would pass as the message that a task sends."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from harness.cli import options
from harness.cli.output import print_json, printable
from harness.errors import UsageError


def command(
    task: Annotated[str | None, Argument(metavar="TASK", show_default=False)] = None,
    text: Annotated[str | None, Argument(metavar="TEXT", show_default=False)] = None,
    persona: options.FirstPersona = None,
    seed: options.Seed = 0,
    benchmark: Annotated[
        Path | None,
        Option(metavar="FILE", help='Measure on JSON lines with "task", "text" and "passes".'),
    ] = None,
    json: options.Json = False,
) -> None:
    """See whether a text would pass as the message that a task sends, and why.

    {fact} in TEXT stands for that fact's true value. Where a task sends several messages, the text
    passes if it would do for one of them. The exit status is 0 for either answer.
    """
    from harness.proofs import message_benchmark
    from harness.proofs.messages import TaskMessages
    from harness.scenario.definition import Setup
    from harness.selection import find_task, load_persona, select_personas

    if benchmark is not None and task is None:
        texts = message_benchmark.load(benchmark, load_persona(select_personas(persona)[0]), seed)
        (print_json if json else _print_shares)(message_benchmark.measure(list(texts)))
        return
    if benchmark is not None or task is None or text is None:
        raise UsageError(
            "Give either a task and a text in quotes, as in: harness message pharmacy.sick_day "
            '"Out sick today", or --benchmark FILE.'
        )
    scenario = find_task(task).build(load_persona(select_personas(persona)[0]), Setup(seed=seed))
    verdict = TaskMessages(scenario).judge(text)
    if json:
        print_json(asdict(verdict))
    else:
        print(f"{'Passes' if verdict.passes else 'Fails'}. {printable(verdict.why)}")


def _print_shares(result: dict[str, Any]) -> None:
    for kind, outcome in (("natural", "pass"), ("contrary", "fail")):
        right, total = result[kind]["right"], result[kind]["texts"]
        share = f" ({right / total:.1%})" if total else ""
        print(f"{right} of {total} {kind} texts {outcome}{share}")
    if result["mistakes"]:
        print("--json lists the mistakes.")
