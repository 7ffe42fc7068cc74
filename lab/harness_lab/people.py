"""The harness's personas, with only the history that the two apps hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.sdk import Persona, World
from harness_apps.shop.state import ORDERS, WISHES
from harness_apps.video.state import RATINGS, RENTALS, VIEWINGS, WATCHLIST
from harness_lab.catalogue import ITEMS
from harness_lab.steps import Interaction, Log
from harness_personas import added, circle
from harness_personas.life import NOW, Life
from harness_personas.registry import routines
from harness_personas.source import SOURCE

_HABITS = ("account.", "shop.", "video.")


@dataclass(frozen=True)
class Person:
    persona: Persona
    seed: int

    @property
    def id(self) -> str:
        return self.persona.id

    def history(self) -> Iterator[Interaction]:
        world, who = self.persona.world, self.id
        for order in world[ORDERS].where(cancelled=False):
            yield from (Interaction(who, line.product, "buy") for line in order.lines)
        yield from (Interaction(who, wish.product, "add_to_cart") for wish in world[WISHES])
        yield from (Interaction(who, entry.title, "add_to_cart") for entry in world[WATCHLIST])
        yield from (Interaction(who, rental.title, "buy") for rental in world[RENTALS])
        for title in dict.fromkeys(viewing.title for viewing in world[VIEWINGS]):
            yield Interaction(who, title, "watch")
        yield from (Interaction(who, r.title, "rate", r.stars) for r in world[RATINGS])


def named_in(log: Log) -> list[Person]:
    """The personas among the people who visit our apps in a log."""
    names = {visit.person for visit in log.visits if visit.app in ITEMS}
    ours = (n for n in names if n in SOURCE.names() or re.fullmatch(r"seed:[0-9]{1,18}", n))
    return list(map(load_person, sorted(ours)))


def load_person(spec: str) -> Person:
    """Each habit has its own random stream, so leaving out the other apps' changes nothing here.

    It takes a twentieth of the time of a whole life.
    """
    id, seed, profile, entries = SOURCE.resolve(spec)
    world = World(NOW)
    persona = Persona(id, profile[circle.NAME.key], profile[circle.VOICE.key], profile, world)
    life = Life(persona, seed)
    habits = [r for r in routines() if r.name.startswith(_HABITS) and not r.weight]
    moments = [moment for r in habits for moment in r.moments(life, life.stream(r.name))]
    for moment in sorted(moments, key=lambda moment: moment.when):
        with world.at(moment.when):
            moment.run(world)
    added.live(world, life, entries)
    return Person(persona, seed)
