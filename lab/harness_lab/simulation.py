"""People visit the apps, one visit a day each."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random

from harness import plugins
from harness.phone.base import Device, DeviceOptions, Phone
from harness.sdk import World
from harness_lab.catalogue import TAGS
from harness_lab.memory import LongTerm
from harness_lab.people import Person
from harness_lab.phone import STAGES
from harness_lab.phone.quick import quick_phone
from harness_lab.recommenders import Feed
from harness_lab.simulator import Simulator, View, play
from harness_lab.steps import Step, Visit
from harness_personas.life import NOW, between

_SCREENSHOT_WIDTH = 540


@dataclass
class Visitor:
    """A person, with what their visits so far have left on their phone and in their memory."""

    person: Person
    world: World
    past: LongTerm = field(default_factory=LongTerm)


@dataclass(frozen=True)
class Arm:
    name: str
    feeds: Mapping[str, Feed]
    """By app."""
    simulator: Simulator


@dataclass(frozen=True)
class Venue:
    apps: Sequence[str]
    """A person's visits take them in turn."""
    seed: int = 0
    device: str = "text"
    workers: int = 1


def visitors(people: Sequence[Person]) -> list[Visitor]:
    return [Visitor(person, person.persona.world.fork()) for person in people]


async def simulate(
    venue: Venue, plan: Sequence[tuple[Visitor, Arm]], visits: int, record: Callable[[Visit], None]
) -> None:
    waiting = iter(plan)

    async def work(device: Device) -> None:
        apps = {name: plugins.apps()[name] for name in venue.apps}
        phone = quick_phone(apps) if venue.device == "text" else await device.new_phone()
        for visitor, arm in waiting:
            for _ in range(visits):
                record(await _visit(venue, phone, visitor, arm))
                await asyncio.sleep(0)  # the text phone never waits, and Ctrl-C needs the loop

    options = DeviceOptions(workers=venue.workers, width=_SCREENSHOT_WIDTH)
    async with plugins.open_device(venue.device, options) as device:
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(min(venue.workers, len(plan))):
                    group.create_task(work(device))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None


async def _visit(venue: Venue, phone: Phone, visitor: Visitor, arm: Arm) -> Visit:
    person, number = visitor.person, visitor.past.visits + 1
    rng = Random(f"visit/{venue.seed}/{person.id}/{number}")
    app = venue.apps[(number - 1) % len(venue.apps)]
    visitor.world.now = between(rng, NOW.date() + timedelta(number), 18, 22)
    stage = STAGES[app](phone, person.persona, visitor.world)
    await stage.open(arm.feeds[app].picks(person.id, rng))
    view = View(person.id, app, TAGS, visitor.past, rng.getrandbits(32))
    invalid = await play(arm.simulator, stage, view, rng)
    steps = view.visit.steps
    if not view.visit.done["end"]:  # cut short: the phone is put down where it is
        leaving = [Step("back", stage.item, time=visitor.world.now)] if stage.item else []
        steps += [*leaving, Step("end", time=visitor.world.now)]
    visitor.past.absorb(steps, TAGS)
    visitor.world.journal.clear()
    return Visit(person.id, str(number), app, arm.name, steps, invalid)
