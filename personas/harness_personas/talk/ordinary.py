"""Plans a life's ordinary talk. It never reads the life events, so a mirror has the same."""

import math
import re
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile
from random import Random
from weakref import WeakKeyDictionary

from harness_personas.life import NOW, Life
from harness_personas.talk.cast import Cast, Company
from harness_personas.talk.follow_ups import FollowUps
from harness_personas.talk.library import Section, sections
from harness_personas.talk.occasions import Occasions, moment_on
from harness_personas.talk.passage import ME, Passage, Thread
from harness_personas.talk.wording import Cue, Wording, run_together, speakers_of

APART = timedelta(minutes=20)
"""Between the starts of two passages in one thread, so that their lines do not mix."""
FOLLOWED_UP = 0.5
"""The share of remarks, and of ordinary news, that runs on past the first reply."""
_STRAIGHT_ON = 0.6
"""How often a day's next exchange comes in the same burst."""
_STORIES_TOLD = 0.85
_SPARE = {"text": 0.28, "team": 0.14, "mail": 0.0}
"""The share of a thread's exchanges that is kept to be set around remarks."""
_UNREAD = {"text": 3, "team": 3, "mail": 2}
_SEASON, _LATELY = 91, 42
"""Days. Most remarks are this recent, so most ordinary talk of these weeks is of their kind."""
_RECENT = 0.62
"""Of the season's talk of that kind, the share that is had lately."""
_LIGHT = 0.08
"""The share of all other talk that is had in the season."""
_STRANGERS = 6
_AHEAD = re.compile(r"\{(soon|later)\}")
_ANY_TIME = frozenset[str]()
_SEASONS_APART = ({"sep", "oct", "nov"}, {"feb", "mar", "apr", "may"})


class OrdinaryTalk:
    def __init__(self, life: Life) -> None:
        # The life is not kept, or `_PLANS` would never let go of it.
        cast, self.wording = Cast(life), Wording(life)
        self.follow_ups, self._followed = FollowUps(life, self.wording), Counter[Thread]()
        self.new_groups = cast.new_groups
        self.passages: list[Passage] = []
        self.spare: dict[Thread, list[Cue]] = {}
        self.early: dict[Thread, list[Cue]] = {}
        """Said before the last weeks, and so fit to be said again when nothing is spare."""
        self.starts: defaultdict[Thread, list[datetime]] = defaultdict(list)
        self._occasions, self._rng = Occasions(life), life.stream("talk/ordinary")
        self._stories = Counter[str]()
        self._used: defaultdict[Thread, set[date]] = defaultdict(set)
        free = defaultdict[Company, list[Cue]](list)
        for section in sections("text", "mail", "team"):
            if section.story:
                self._tell(section, cast.of(section))
                continue
            for cue in self._dealt(section, cast.of(section)):
                if cue.exchange.conditions:
                    self._place(cue)
                else:
                    free[cue.company].append(cue)
        unread = Counter(_UNREAD)
        for company in self._rng.sample(list(free), len(free)):
            cues = self._rng.sample(free[company], len(free[company]))
            practical = [cue for cue in cues if "practical" in cue.section.flags]
            cues = [cue for cue in cues if "practical" not in cue.section.flags]
            if cues and unread[company.thread.app] and self._leave_unread(cues[-1]):
                unread[company.thread.app] -= 1
                cues.pop()
            self._spread(company, cues, practical)

    def _dealt(self, section: Section, companies: list[Company]) -> list[Cue]:
        """What is said more than once goes to different threads, or to one thread months apart."""
        if "apart" in section.flags:
            count = min(_STRANGERS, len(section.exchanges))
            told, tellers = (
                self._rng.sample(section.exchanges, count),
                self._rng.sample(companies, count),
            )
            return [Cue(one, section, who) for one, who in zip(told, tellers, strict=True)]
        cues = []
        for exchange in section.exchanges:
            if exchange.times > 1 == len(companies) and section.kind != "text":
                for season in _SEASONS_APART:
                    again = replace(exchange, conditions=exchange.conditions | season)
                    cues.append(Cue(again, section, companies[0]))
                continue
            left = list(companies)
            for _ in range(min(exchange.times, len(left))):
                (company,) = self._rng.choices(left, [one.closeness for one in left])
                left.remove(company)
                cues.append(Cue(exchange, section, company))
        return cues

    def _tell(self, story: Section, companies: list[Company]) -> None:
        """Beats are weeks apart, and a storyline that starts late is still going on."""
        rng = self._rng
        if rng.random() > _STORIES_TOLD:
            return
        company = min(
            companies,
            key=lambda one: (self._stories[one.thread.name] + rng.random()) / one.closeness**0.5,
        )
        self._stories[company.thread.name] += 1
        details, speakers = self.wording.story_details(story, rng), speakers_of(company, rng)
        days = self._occasions.days(_ANY_TIME, company.at_work)
        day = days[rng.randrange(max(1, len(days) * (14 - len(story.exchanges)) // 19))]
        for number, beat in enumerate(story.exchanges):
            fitting = self._occasions.days(beat.conditions, company.at_work)
            earliest = day + timedelta(rng.randint(6, 20))
            if beat.conditions and not number:
                earliest = fitting[rng.randrange(len(fitting) // 2)]
            if (index := bisect_left(fitting, earliest)) == len(fitting):
                return
            day = fitting[index]
            when = moment_on(day, beat.conditions, company.at_work, rng)
            self._say(Cue(beat, story, company, details, speakers), when)

    def _place(self, cue: Cue) -> None:
        conditions, company = cue.exchange.conditions, cue.company
        days = self._occasions.days(conditions, company.at_work)
        if days := [day for day in days if day not in self._used[company.thread]] or days:
            day = self._rng.choice(days)
            self._say(cue, moment_on(day, conditions, company.at_work, self._rng))

    def _spread(self, company: Company, cues: list[Cue], practical: list[Cue]) -> None:
        """Talk comes in bursts: up to three exchanges in a day, then none for a while."""
        rng, thread = self._rng, company.thread
        kept = math.ceil(len(cues) * _SPARE[thread.app] * (0.3 if company.any_order else 1))
        kept = min(kept, len(cues) // 2)
        self.spare[thread], cues = cues[:kept], cues[kept:]
        days = self._occasions.days(_ANY_TIME, company.at_work)
        season, lately = (bisect_left(days, NOW.date() - timedelta(n)) for n in (_SEASON, _LATELY))
        held = len(practical) // 7 if thread.app != "mail" else 0
        self.spare[thread] += practical[:held]
        practical = practical[held:]
        # Other news fills in where a thread has too little that is practical.
        news = [cue for cue in cues if "news" in cue.section.flags]
        news.sort(key=lambda cue: rng.random() - 0.5 * bool(_AHEAD.search(cue.exchange.script)))
        news = news[: max(0, round(len(cues) * (1 - season / len(days))) - len(practical))]
        chosen = set(map(id, news))
        self.early[thread] = others = [cue for cue in cues if id(cue) not in chosen]
        alike = practical + news
        recent, light = math.ceil(len(alike) * _RECENT), round(len(others) * _LIGHT)
        for left, span in (
            (others[light:], days[:season]),
            (others[:light], days[season:]),
            (alike[recent:], days[season:lately]),
            (alike[:recent], days[lately:]),
        ):
            left = rng.sample(left, len(left))
            while left:
                size = 1 if thread.app == "mail" else rng.choice((1, 1, 2, 2, 2, 3))
                tries = rng.choices(span, k=3)
                day = next((day for day in tries if day not in self._used[thread]), tries[0])
                when = moment_on(day, _ANY_TIME, company.at_work, rng)
                for number, cue in enumerate(left[:size]):
                    if number == 1 and rng.random() < _STRAIGHT_ON:
                        self._go_straight_on(cue)
                    else:
                        when = self._say(cue, when) + gap(rng)
                del left[:size]

    def _leave_unread(self, cue: Cue) -> bool:
        """Has it arrive this morning, and stops it before the owner would have answered."""
        when = NOW - timedelta(minutes=self._rng.randint(25, 125))
        passage = self.wording.passage(cue, when, self._rng)
        if said := tuple(takewhile(lambda line: line.speaker != ME, passage.lines)):
            self.passages.append(replace(passage, lines=said, unread=True))
            insort(self.starts[passage.thread], when)
        return bool(said)

    def _say(self, cue: Cue, when: datetime) -> datetime:
        thread = cue.company.thread
        when = claim(self.starts[thread], when)
        self._used[thread].add(when.date())
        city = self._occasions.city(when.date()) if cue.exchange.conditions else ""
        self.passages.append(self._worded(cue, when, city))
        return when

    def _go_straight_on(self, cue: Cue) -> None:
        last = self.passages.pop()
        following = self._worded(cue, last.when + breath(self._rng))
        self.passages += run_together(last, following, self._rng)

    def _worded(self, cue: Cue, when: datetime, city: str = "") -> Passage:
        said = self.wording.passage(cue, when, self._rng, city)
        if "news" not in cue.section.flags or self._rng.random() >= FOLLOWED_UP:
            return said
        self._followed[said.thread] += 1
        return self.follow_ups.added(said, self._followed[said.thread], self._rng)


_PLANS: WeakKeyDictionary[Life, OrdinaryTalk] = WeakKeyDictionary()


def ordinary_talk(life: Life) -> OrdinaryTalk:
    """Planned once for a life, since its remarks are set among it."""
    if life not in _PLANS:
        _PLANS[life] = OrdinaryTalk(life)
    return _PLANS[life]


def gap(rng: Random) -> timedelta:
    """From one exchange to the next of the same day."""
    return APART + timedelta(minutes=rng.randrange(50))


def breath(rng: Random) -> timedelta:
    """From one exchange to the next of the same burst."""
    return timedelta(seconds=rng.randrange(150, 360))


def claim(starts: list[datetime], when: datetime, step: timedelta = APART) -> datetime:
    """Adds to the sorted `starts` the nearest moment, going by `step`, that is clear of them all."""
    while (index := bisect_left(starts, when - APART + timedelta(seconds=1))) < len(starts):
        if starts[index] >= when + APART:
            break
        when += step
    insort(starts, when)
    return when
