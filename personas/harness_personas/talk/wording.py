"""Words an exchange for one moment: draws its details, its speakers and its alternatives."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random

from harness.sdk.ui import short_date
from harness_apps.shared import venues
from harness_personas import circle
from harness_personas.diary import holiday
from harness_personas.life import NOW, SAT, Life
from harness_personas.talk.cast import Company
from harness_personas.talk.library import Exchange, Section, sections
from harness_personas.talk.passage import ME, Line, Passage, lines
from harness_personas.talk.template import fill

_SLOT = re.compile(r"\{(\w+)\}")
_LEAD_INS = ("Oh, ", "Also, ", "By the way, ", "Oh and ", "Before I forget, ")
_TURNS = ("Unrelated. ", "Different subject. ", "Anyway. ", "Oh, other thing. ", "", "", "")
_PLAIN_START = re.compile(r"(?:The|My|Your|We|They|It|That|If|When|Any|Did|Got|Just|You|Turns)\b")
_DAYS_AWAY = {"past": (-45, -12), "soon": (12, 45), "later": (46, 80)}
_DAYS_ON = {"begins": (0, 2), "ends": (21, 50), "nextmonth": (25, 25)}
"""From the day on which something changes."""
_CHANGES_BEGIN = NOW.date() - timedelta(2)
_REPHRASED = {
    "Good to know": "Useful",
    "Got it": "Gotcha",
    "Noted": "I'll remember",
    "Fair enough": "Fair",
    "Will do": "I will",
    "Okay": "All right",
}
_KIN = ("Partner", "Sister", "Brother", "Mother", "Father", "Niece", "Nephew")


@dataclass(frozen=True, slots=True)
class Cue:
    """An exchange that has been given to a thread."""

    exchange: Exchange
    section: Section
    company: Company
    story: Mapping[str, str] | None = None
    """The details that all beats of its storyline share."""
    speakers: tuple[str, ...] = ()


class Wording:
    def __init__(self, life: Life) -> None:
        rng = life.stream("talk/constants")
        self._fixed = {relation.lower(): life.named(relation)[0].split()[0] for relation in _KIN}
        self._fixed["hometown"] = life[circle.HOMETOWN]
        for section in sections("constants"):
            self._fixed |= {name: rng.choice(values) for name, values in section.details.items()}
        known = {person.first_name for person in life.people} | {life[circle.NAME].split()[0]}
        self._options = {
            name: [value for value in values if value not in known]
            for section in sections("details")
            for name, values in section.details.items()
        }
        self._options["eatery"] = [spot.name for spot in venues.RESTAURANTS]
        self._sentences = {
            (section.kind, register): [exchange.script for exchange in section.exchanges]
            for section in sections("aside", "closing")
            for register in section.audience
        }

    def story_details(self, section: Section, rng: Random) -> dict[str, str]:
        """A storyline keeps its people from beat to beat; days and sums move on."""
        options = {name: self._options[name] for name in ("man", "woman", "faraway", "client")}
        return {name: rng.choice(values) for name, values in (options | section.details).items()}

    def passage(self, cue: Cue, when: datetime, rng: Random, city: str = "") -> Passage:
        company, exchange, flags = cue.company, cue.exchange, cue.section.flags
        speakers = cue.speakers or speakers_of(company, rng)
        given = {"city": city, **(cue.story or {})}
        given |= {
            n: who.split()[0] for n, who in zip(("other", "other2"), speakers[1:], strict=False)
        }
        slots = self._slots(exchange.subject + exchange.script, when, rng, given)
        said = lines(exchange.script, rng, slots, speakers)
        if "either" in flags and rng.random() < 0.45:
            said = tuple(Line(speakers[0] if x.speaker == ME else ME, x.text) for x in said)
        first = said[0].text
        if company.thread.app == "mail":
            first = (
                first if "news" in flags else self._with_aside(first, when, company.at_work, rng)
            )
        elif "news" in flags and rng.random() < 0.4 and _PLAIN_START.match(first):
            first = rng.choice(_LEAD_INS) + first[0].lower() + first[1:]
        said = (Line(said[0].speaker, first), *said[1:])
        made = Passage(when, company.thread, said, fill(exchange.subject, rng, slots))
        made = replace(made, whole=True) if "practical" in flags else made
        is_open = len(said) == 1 and exchange.subject and company.answered
        return self.closed(made, rng) if is_open else made

    def closed(self, mail: Passage, rng: Random) -> Passage:
        """The mail thread, with a short last reply from whoever has not just written."""
        text = fill(rng.choice(self._sentences["closing", "any"]), rng, {})
        speaker = mail.thread.name if mail.lines[-1].speaker == ME else ME
        return replace(mail, lines=(*mail.lines, Line(speaker, text)))

    def aside(self, script: str, when: datetime, rng: Random) -> tuple[Line, ...]:
        """A script that belongs to no thread, with a nameless other speaker."""
        return lines(script, rng, self._slots(script, when, rng, {}), ["other"])

    def _with_aside(self, body: str, when: datetime, at_work: bool, rng: Random) -> str:
        if body.count(". ") > 1 or rng.random() < 0.6:
            return body
        script = rng.choice(self._sentences["aside", "work" if at_work else "personal"])
        return f"{body} {fill(script, rng, self._slots(script, when, rng, {}))}"

    def _slots(
        self, script: str, when: datetime, rng: Random, given: Mapping[str, str]
    ) -> dict[str, str]:
        slots = {}
        for name in map(str.lower, _SLOT.findall(script)):
            if name in _DAYS_AWAY:
                day = when.date() + timedelta(rng.randint(*_DAYS_AWAY[name]))
                slots[name] = short_date(_workday_by(day))
            elif name in _DAYS_ON:
                day = _change_day(when.date()) + timedelta(rng.randint(*_DAYS_ON[name]))
                slots[name] = f"{day:%B}" if name == "nextmonth" else short_date(_workday_by(day))
            elif name == "month":
                slots[name] = f"{when - timedelta(rng.randint(32, 70)):%B}"
            elif name == "day":
                day = when.date() - timedelta(rng.randint(2, 4))
                slots[name] = f"{_workday_by(day):%A}"
            elif name in given or name in self._fixed:
                slots[name] = given[name] if name in given else self._fixed[name]
            elif name in self._options:
                slots[name] = rng.choice(self._options[name])
        return slots


def run_together(first: Passage, second: Passage, rng: Random) -> tuple[Passage, Passage]:
    """Two passages of one burst. The second may own up to changing the subject."""
    if any(line.tag for line in second.lines):
        first = _rephrased(first)
    else:
        second = _rephrased(second)
    opening, turn = second.lines[0], rng.choice(_TURNS)
    if not opening.tag and not opening.text.startswith(_LEAD_INS):
        second = replace(
            second, lines=(replace(opening, text=turn + opening.text), *second.lines[1:])
        )
    return replace(first, ends_by=second.when - timedelta(seconds=15)), second


def _rephrased(passage: Passage) -> Passage:
    """So that a burst has no stock reply twice. It ignores the other half, which a mirror changes."""
    said = (replace(line, text=_REPHRASED.get(line.text, line.text)) for line in passage.lines)
    return replace(passage, lines=tuple(said))


def _change_day(today: date) -> date:
    """Life events' changes begin just before now, so in their weeks ordinary ones do too."""
    return _CHANGES_BEGIN if 3 <= (_CHANGES_BEGIN - today).days <= 91 else today + timedelta(8)


def speakers_of(company: Company, rng: Random) -> tuple[str, ...]:
    return tuple(rng.sample(company.people, 3)) if company.any_order else company.people


def _workday_by(day: date) -> date:
    """Shops and offices do things on workdays."""
    while day.weekday() >= SAT or holiday(day):
        day -= timedelta(1)
    return day
