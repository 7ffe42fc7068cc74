"""Turns one person's part of a log into history, keeping every task's proof intact."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from harness import plugins
from harness.errors import TaskError, UsageError
from harness.phone.text import text_phone
from harness.proofs.checks import prove_scenario
from harness.scenario.definition import Setup
from harness.sdk import Persona
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness_lab.steps import Visit
from harness_personas import added
from harness_personas.added import Entry
from harness_personas.life import NOW, START, at

_LAST_DAY = NOW.date() - timedelta(8)
"""Even the slowest parcel has arrived by today."""
_APPS = {"shop", "video", "bank", "mail"}
"""A purchase also leaves a charge and a receipt."""
_CHECKS = ("solvable", "inferable", "unknowable")
"""Those that depend on the history."""


def entries_of(visits: Sequence[Visit]) -> list[Entry]:
    """Moved by whole days into the persona's past. Steps with no time get one visit a day."""
    timed = [
        (step.time or at(START + timedelta(day), 20) + timedelta(minutes=number), step)
        for day, visit in enumerate(visits)
        for number, step in enumerate(visit.steps)
    ]
    shift = _LAST_DAY - max(time for time, _ in timed).date()
    return [
        Entry(_bounded(time + shift), step.action, step.item, _whole_stars(step.stars))
        for time, step in timed
        if step.action in added.actions_on(step.item)
    ]


def _bounded(time: datetime) -> datetime:
    if time.date() <= START:
        days = (_LAST_DAY - START).days
        raise UsageError(
            f"The log spans over {days} days, more than a persona's life. Cut it down."
        )
    return time


def _whole_stars(stars: float | None) -> int | None:
    if stars is not None and stars not in range(1, 6):
        raise UsageError(f"The log has a rating of {stars:g}. The video app takes 1 to 5 stars.")
    return None if stars is None else int(stars)


@dataclass
class Sifting:
    """Another coffee may cost "my usual coffee" its evidence, and then no agent could infer it."""

    persona: Persona
    kept: list[Entry] = field(default_factory=list)
    left_out: list[tuple[Entry, str]] = field(default_factory=list)
    """With the reason."""

    async def sift(self, entries: Sequence[Entry]) -> None:
        tasks = list(filter(self._reads_our_apps, plugins.tasks()))
        watched: list[str] = []
        await self._add_all(entries, watched)
        while broken := [
            name
            for name in tasks
            if name not in watched
            and await self._obstacle(self.kept, [name])
            and not await self._obstacle([], [name])
        ]:
            watched += broken
            await self._add_all(entries, watched)

    def _reads_our_apps(self, name: str) -> bool:
        try:
            return not _APPS.isdisjoint(plugins.tasks()[name].build(self.persona, Setup()).apps)
        except TaskError:
            return False

    async def _add_all(self, entries: Sequence[Entry], tasks: Sequence[str]) -> None:
        self.kept, self.left_out = [], []
        await self._add(entries, tasks)

    async def _add(self, entries: Sequence[Entry], tasks: Sequence[str]) -> None:
        if not (reason := await self._obstacle([*self.kept, *entries], tasks)):
            self.kept += entries
        elif len(entries) == 1:
            self.left_out.append((entries[0], reason))
        else:
            await self._add(entries[: len(entries) // 2], tasks)
            await self._add(entries[len(entries) // 2 :], tasks)

    async def _obstacle(self, entries: Sequence[Entry], tasks: Sequence[str]) -> str:
        persona = replace(self.persona, world=self.persona.world.fork())
        try:
            extra = added.live(persona.world, persona, entries)
        except UsageError as error:
            return f"the app refuses it: {error.__cause__}"
        persona = replace(persona, added=persona.added | extra)
        phone, users = text_phone(plugins.apps()), Users(load_matcher("keywords"))
        for name in tasks:
            try:
                trial = plugins.tasks()[name].build(persona, Setup())
                flawed = bool((await prove_scenario(trial, phone, users.for_scenario, _CHECKS))[0])
            except TaskError:
                flawed = True
            if flawed:
                return f"it would spoil the task {name}"
        return ""
