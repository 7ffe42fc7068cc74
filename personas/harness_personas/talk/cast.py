"""Whom a script's audience means in one life: its threads, and who speaks in each."""

from dataclasses import dataclass
from typing import cast

from harness_apps.teamchat.catalogue import ANNOUNCEMENTS
from harness_personas import circle
from harness_personas.habits.messages import FAMILY_CHAT, FRIENDS_CHAT
from harness_personas.habits.teamchat import TEAM
from harness_personas.life import Life
from harness_personas.talk.library import Section
from harness_personas.talk.passage import App, Thread

_SIBLINGS = ("Siblings", "The Kids", "No Parents Allowed", "Sibs", "The Heirs")
_QUIZ = ("Quiz Night", "The Usual Suspects", "Brain Trust", "Old Gang", "Peanut Gallery")
_CLOSENESS = {
    "team": 12.0,
    "Partner": 3.0,
    "Best friend": 4.0,
    "Sister": 1.5,
    "Brother": 1.8,
    "Manager": 2.0,
}

_AREA_CODES = (279, 341, 408, 669, 831)
"""No contact has these."""
_LOCAL_STRANGERS = 10


@dataclass(frozen=True, eq=False)
class Company:
    thread: Thread
    people: tuple[str, ...]
    """In the order of a script's marks."""
    closeness: float = 1
    """Its share of the talk that would fit several threads."""
    any_order: bool = False
    at_work: bool = False
    answered: bool = True
    """False for a firm, which a script names in quotes."""


class Cast:
    def __init__(self, life: Life) -> None:
        self._life, self._rng = life, life.stream("talk/cast")
        self._known: dict[tuple[str, str], list[Company]] = {}
        siblings, friends = (life[circle.SISTER], life[circle.BROTHER]), life.named("Friend")
        self._groups = {
            "family": (FAMILY_CHAT, (life[circle.MOTHER], life[circle.FATHER], *siblings)),
            "friends": (FRIENDS_CHAT, (life[circle.BEST_FRIEND], *friends[4:7])),
            "siblings": (self._rng.choice(_SIBLINGS), siblings),
            "quiz": (self._rng.choice(_QUIZ), tuple(friends[:4])),
        }
        self.new_groups = [self._groups["siblings"], self._groups["quiz"]]
        """The name and members of each group that no habit starts."""

    def of(self, section: Section) -> list[Company]:
        for who in section.audience:
            if (section.kind, who) not in self._known:
                self._known[section.kind, who] = self._companies(cast("App", section.kind), who)
        return [company for who in section.audience for company in self._known[section.kind, who]]

    def _companies(self, app: App, who: str) -> list[Company]:
        life, colleagues = self._life, tuple(self._life.named("Colleague"))
        if who in self._groups:
            name, members = self._groups[who]
            return [Company(Thread(app, name), members, any_order=who in ("friends", "quiz"))]
        if who.startswith('"'):
            return [
                Company(
                    Thread(app, who.strip('"')), (who.strip('"'),), at_work=True, answered=False
                )
            ]
        if who == "Stranger":
            numbers = [f"(707) 555-01{line:02}" for line in self._rng.sample(range(100), 40)]
            return [Company(Thread(app, number), (number,)) for number in numbers]
        if who == "Local stranger":
            numbers = _unknown_numbers(life)[-_LOCAL_STRANGERS:]
            return [Company(Thread(app, number), (number,)) for number in numbers]
        if who == ANNOUNCEMENTS:
            return [Company(Thread(app, who), tuple(life.named("Former manager")), at_work=True)]
        if who == "team" or who.startswith("#"):
            thread = Thread(app, life[TEAM] if who == "team" else who)
            return [Company(thread, colleagues, _CLOSENESS.get(who, 1), True, at_work=True)]
        if not (names := life.named(who)):
            raise ValueError(f"A script is for {who!r}, which is no relation, group or channel.")
        at_work = who in ("Colleague", "Manager", "Doctor", "Dentist")
        return [
            Company(
                Thread(app, name),
                # The second is only ever spoken of.
                (name, self._rng.choice([other for other in colleagues if other != name])),
                _CLOSENESS.get(who) or self._rng.uniform(0.5, 1.3),
                at_work=at_work,
            )
            for name in names
        ]


def impostors_number(life: Life, name: str) -> str:
    """Where a text in a contact's name comes from. It looks like any stranger's, and is nobody else's."""
    return _unknown_numbers(life)[[person.name for person in life.people].index(name)]


def _unknown_numbers(life: Life) -> list[str]:
    numbers = [f"({code}) 555-01{line}" for code in _AREA_CODES for line in range(10, 100)]
    return life.stream("talk/unknown numbers").sample(numbers, len(numbers))
