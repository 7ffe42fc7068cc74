"""List the tasks, with their instructions and facts."""

from typing import TYPE_CHECKING

from harness.cli import options
from harness.cli.output import print_json, print_table
from harness.plural import plural

if TYPE_CHECKING:
    from harness.scenario.definition import Scenario


def command(
    suite: options.Suite = None,
    split: options.Split = None,
    phone_size: options.PhoneSize = None,
    twists: options.Twists = None,
    tasks: options.Tasks = None,
    persona: options.FirstPersona = None,
    json: options.Json = False,
) -> None:
    """List the tasks as they are set for one person, with their instructions and facts."""
    from harness.selection import find_task, load_persona, select_personas
    from harness.suite.cases import select_cases
    from harness.suite.subset import Subset

    person = persona and select_personas(persona)[:1]
    cases = select_cases(suite, tasks, person, subset=Subset(split, phone_size, twists))
    first = {case.task: case for case in reversed(cases)}
    built = (
        find_task(c.task, suite).build(load_persona(c.persona)) for c in cases if c is first[c.task]
    )
    scenarios = sorted(built, key=lambda scenario: scenario.id)
    if json:
        print_json([_entry(scenario) for scenario in scenarios])
        return
    rows = ((t.id, t.instruction, _facts(t), ", ".join(t.tags)) for t in scenarios)
    print_table(("Task", "Instruction", "Facts", "Tags"), rows)
    print(
        f"\n{plural(len(scenarios), 'task')}. Facts are inferable, unless ask-only (?) or stated (=)."
    )


def _entry(scenario: "Scenario") -> dict[str, object]:
    return {
        "id": scenario.id,
        "apps": scenario.apps,
        "instruction": scenario.instruction,
        "facts": [{"name": fact.name, "kind": fact.kind} for fact in scenario.facts],
        "tags": scenario.tags,
    }


def _facts(scenario: "Scenario") -> str:
    marks = {"ask-only": "?", "stated": "=", "inferable": ""}
    return ", ".join(fact.name + marks[fact.kind] for fact in scenario.facts)
