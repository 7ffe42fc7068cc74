"""What `simulate` and `ab` share: from their options to a folder with a log."""

import asyncio
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from harness.cli.output import progress
from harness.errors import HarnessError, UsageError
from harness.plural import plural
from harness.selection import select_personas
from harness_lab import experiment, recommenders
from harness_lab.catalogue import ITEMS, TAGS
from harness_lab.choosing import Choice
from harness_lab.cli.results import new_folder
from harness_lab.logs.writing import log_files
from harness_lab.people import Person, load_person
from harness_lab.simulation import Venue
from harness_lab.steps import Visit

_EVERYONE = "seed:1-200"


@dataclass(frozen=True)
class Run:
    folder: Path
    apps: Sequence[str]
    visits: list[Visit]
    summary: dict[str, Any]

    @property
    def headline(self) -> str:
        found = self.summary
        refused = f", and {plural(found['invalid'], 'invalid move')}" * bool(found["invalid"])
        return (
            f"{plural(found['visits'], 'visit')} by {plural(found['people'], 'persona')}: "
            f"{plural(found['steps'], 'step')}{refused}."
        )


def run(
    command: str,
    design: experiment.Design,
    choice: Choice,
    persona: Sequence[str] | None,
    app: str,
    seed: int,
    device: str | None,
    workers: int,
    out: Path | None,
) -> Run:
    apps = tuple(ITEMS) if app == "both" else (app,)
    venue = Venue(apps, seed, device or ("virtual" if choice.is_model else "text"), workers)
    for name in design.recommenders:
        recommenders.check_name(name)
    choice.check(in_apps=True)
    people = _people(persona or [_EVERYONE], len(design.arms))
    folder, visits = new_folder(out, command), list[Visit]()
    total = len(people) * (design.warm_up + design.visits)
    try:
        with log_files(folder, TAGS) as write, progress("Visiting", total) as advance:

            def record(visit: Visit) -> None:
                visits.append(visit)
                write(visit)
                advance()

            async def visit_all() -> None:
                async with choice.open(people) as simulator:
                    await experiment.run(design, venue, people, simulator, record)

            asyncio.run(visit_all())
    except (HarnessError, KeyboardInterrupt):
        if visits:
            print(
                f"Stopped after {plural(len(visits), 'visit')}, kept in {folder}.", file=sys.stderr
            )
        else:  # so that the same call can be made again
            for empty in folder.glob("log.*"):
                empty.unlink()
        raise
    settings = {"persona": persona or [_EVERYONE], "apps": apps, "seed": seed}
    summary = {
        "settings": settings | asdict(design) | choice.settings | {"device": venue.device},
        "people": len(people),
        "visits": len(visits),
        "steps": sum(len(visit.steps) for visit in visits),
        "invalid": sum(visit.invalid for visit in visits),
    }
    return Run(folder, apps, visits, summary)


def _people(given: Sequence[str], arms: int) -> list[Person]:
    specs, people = select_personas(given), dict[str, Person]()
    if arms > 1 and len(specs) < 2 * arms:
        raise UsageError(f"{arms} arms need {2 * arms} people or more. Try --persona {_EVERYONE}.")
    with progress("Loading people", len(specs)) as advance:
        for spec in specs:
            person = load_person(spec)
            if people.setdefault(person.id, person) is not person:
                raise UsageError(f"Two personas are called {person.id}. Rename or drop {spec}.")
            advance()
    return list(people.values())
