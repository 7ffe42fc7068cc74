"""Puts the reason for each of a busy person's one-off exceptions on their phone."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from random import Random
from typing import Any

from harness import plugins
from harness.sdk import Trait
from harness.sdk.ui import clock_time
from harness_personas.choices import ONE_OFF
from harness_personas.excuses import EXCUSES
from harness_personas.kit import Moment
from harness_personas.life import NOW, START, Life, at, between
from harness_personas.talk.passage import App, Passage, Thread, passage
from harness_personas.talk.weaver import weave


def reasons(
    life: Life, moments: Iterable[Moment], now: datetime = NOW
) -> Iterator[tuple[Moment, Trait[Any], Moment]]:
    """A moment with an exception, the trait, and a moment that says why, some hours earlier."""
    for moment in moments:
        for trait, reason in moment.reasons.items():
            if reason == ONE_OFF and trait in moment.values:
                rng = life.stream(f"one-off/{trait.key}/{moment.when}")
                for told in weave(life, [_passage(life, rng, moment, trait)], now=now):
                    yield moment, trait, told


def _passage(life: Life, rng: Random, moment: Moment, trait: Trait[Any]) -> Passage:
    excuse, when = rng.choice(EXCUSES[trait.key]), _earlier(rng, moment.when)
    day = moment.day or moment.when.date()
    slots = {
        "usual": _said(life[trait]),
        "instead": _said(moment.values[trait]),
        "day": {0: "today", 1: "tomorrow"}.get((day - when.date()).days, f"on {day:%A}"),
    }
    if excuse.subject:
        thread = Thread("mail", plugins.apps()[excuse.sender].name)
    else:
        app: App = "team" if excuse.sender in ("Colleague", "Manager") else "text"
        thread = Thread(app, rng.choice(life.named(excuse.sender)))
    return passage(when, thread, excuse.script, rng, slots, subject=excuse.subject)


def _earlier(rng: Random, chosen: datetime) -> datetime:
    """Earlier that day or, for an early choice, the afternoon before."""
    if chosen.hour >= 11:
        return between(rng, chosen.date(), 9, chosen.hour - 1)
    return max(between(rng, chosen.date() - timedelta(1), 15, 18), at(START, 10))


def _said(value: object) -> str:
    return clock_time(value) if isinstance(value, time) else str(value)
