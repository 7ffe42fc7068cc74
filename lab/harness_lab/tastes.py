"""What a person likes: partly their profile and history, and partly drawn from their seed."""

from dataclasses import dataclass, field
from math import log
from random import Random
from typing import Self

from harness_apps.shop.catalogue import COFFEES, GADGET_BRANDS
from harness_lab.catalogue import CATEGORIES, LISTINGS
from harness_lab.people import Person
from harness_personas.habits import shop, video


@dataclass
class Tastes:
    """Likings are in log odds, and 0 is average. The defaults are those of nobody in particular."""

    key: str = ""
    """Seeds the person's quirks. Without it there are none."""
    tags: dict[str, float] = field(default_factory=dict)
    items: dict[str, float] = field(default_factory=dict)
    kept: dict[str, set[str]] = field(default_factory=dict)
    """As in long-term memory, from the lived history."""
    thrift: float = 0.5
    curiosity: float = 0
    diligence: float = 0
    impulse: float = 0
    generosity: float = 0
    stamina: float = 22
    """The effort at which the person is tired."""
    _likings: dict[str, float] = field(default_factory=dict)

    @classmethod
    def drawn(cls, key: str) -> Self:
        rng = Random(f"tastes/{key}")
        return cls(
            key,
            {name: rng.gauss(0, 0.7) for names in CATEGORIES.values() for name in names},
            thrift=rng.uniform(0, 1),
            curiosity=rng.gauss(0, 0.5),
            diligence=rng.gauss(0, 0.6),
            impulse=rng.gauss(0, 0.6),
            generosity=rng.gauss(0, 0.4),
            stamina=cls.stamina * rng.lognormvariate(0, 0.4),
        )

    @classmethod
    def of(cls, person: Person) -> Self:
        tastes, persona = cls.drawn(str(person.seed)), person.persona
        tastes.tags[persona[video.GENRE]] = 1.5
        tastes.tags |= dict.fromkeys(GADGET_BRANDS, -0.7) | {persona[shop.GADGET_BRAND]: 1.0}
        tastes.items |= dict.fromkeys(COFFEES, -1.0) | {persona[shop.COFFEE]: 2.0}
        for _, item, action, _ in person.history():
            # A rating means that the title was watched, here or elsewhere.
            tastes.kept.setdefault(item, set()).add("watch" if action == "rate" else action)
        return tastes

    def liking(self, item: str) -> float:
        if item not in self._likings:
            value = Random(f"quirk/{self.key}/{item}").gauss(0, 0.5) if self.key else 0
            if listing := LISTINGS.get(item):
                value += self.tags.get(listing.category, 0) + self.tags.get(listing.variety, 0)
                value += self.items.get(item, 0) + listing.stars - 4.3
                if listing.cents:
                    value += self.thrift * (0.5 * listing.deal - log(listing.cents / 2200))
            self._likings[item] = value
        return self._likings[item]
