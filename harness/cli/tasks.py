"""List the tasks, with their instructions and facts."""

from typing import TYPE_CHECKING

from harness.cli import options
from harness.cli.output import print_json, print_table
from harness.plural import plural

if TYPE_CHECKING:
    from harness.task.definition import Trial


def command(
    tasks: options.Tasks = None, persona: options.FirstPersona = None, json: options.Json = False
) -> None:
    """List the tasks as they are set for one person, with their instructions and facts."""
    from harness.run.selection import load_persona, select_personas, select_tasks

    person = load_persona(select_personas(persona)[0])
    trials = [definition.build(person) for definition in select_tasks(tasks)]
    if json:
        print_json([_entry(trial) for trial in trials])
        return
    rows = ((t.id, t.instruction, _facts(t), ", ".join(t.tags)) for t in trials)
    print_table(("Task", "Instruction", "Facts", "Tags"), rows)
    print(
        f"\n{plural(len(trials), 'task')}. Facts are inferable, unless ask-only (?) or stated (=)."
    )


def _entry(trial: "Trial") -> dict[str, object]:
    return {
        "id": trial.id,
        "apps": trial.apps,
        "instruction": trial.instruction,
        "facts": [{"name": fact.name, "kind": fact.kind} for fact in trial.facts],
        "tags": trial.tags,
    }


def _facts(trial: "Trial") -> str:
    marks = {"ask-only": "?", "stated": "=", "inferable": ""}
    return ", ".join(fact.name + marks[fact.kind] for fact in trial.facts)
