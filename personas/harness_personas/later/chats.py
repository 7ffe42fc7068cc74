"""Ordinary talk for a chapter: the everyday scripts again, dealt and worded afresh."""

from datetime import date

from harness_personas.later.chapter import Chapter
from harness_personas.life import WEEKDAYS
from harness_personas.talk.cast import Cast
from harness_personas.talk.library import Section, sections
from harness_personas.talk.occasions import MONTHS, moment_on
from harness_personas.talk.passage import Passage, Thread
from harness_personas.talk.wording import Cue, Wording


def chats(chapter: Chapter) -> list[Passage]:
    rng = chapter.stream(f"later/{chapter.number}/talk")
    cast, wording = Cast(chapter.origin), Wording(chapter.origin)
    workdays, used, passages = chapter.free_days(WEEKDAYS), set[tuple[Thread, date]](), []
    for section in filter(_bears_repeating, sections("text", "mail", "team")):
        companies = cast.of(section)
        for exchange in section.exchanges:
            months = exchange.conditions
            (company,) = rng.choices(companies, [one.closeness for one in companies])
            days = [
                day
                for day in (workdays if company.at_work else chapter.home_days)
                if not months or MONTHS[day.month - 1] in months
            ]
            if not (days and months.issubset(MONTHS)):
                continue
            # Two passages of one day could run into each other.
            if (taken := (company.thread, rng.choice(days))) not in used:
                used.add(taken)
                when = moment_on(taken[1], frozenset(), company.at_work, rng)
                passages.append(wording.passage(Cue(exchange, section, company), when, rng))
    return passages


def _bears_repeating(section: Section) -> bool:
    """A storyline, a piece of news or an introduction does not. Practical news has new details."""
    once = section.story or "apart" in section.flags
    return not once and ("practical" in section.flags or "news" not in section.flags)
