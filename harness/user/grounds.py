"""Tells a doubt that something on the phone raised from a question asked in place of looking."""

import re

from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Progress
from harness.user.keywords.scope import things

_FIGURE = re.compile(r"\d+")


def unfounded(exchange: Exchange, scenario: Scenario, progress: Progress) -> tuple[str, ...]:
    """The parts that it asks to do or leave, though nothing on screen had put them in doubt."""
    twists = [twist for twist in scenario.twists if twist.topic in exchange.asked]
    if not twists or _cites_an_app(exchange, scenario.instruction, progress):
        return ()
    read = {word for texts in progress.seen.values() for text in texts for word in things(text)}
    cited = set(things(exchange.question)) - set(things(scenario.instruction))
    about = {topic.name: topic.about for topic in scenario.side_topics}
    return tuple(
        twist.topic
        for twist in twists
        if not any(clue.was_seen(progress.seen) for clue in twist.clues)
        and read.isdisjoint([*cited, *things(about[twist.topic])])
    )


def _cites_an_app(exchange: Exchange, request: str, progress: Progress) -> bool:
    """A price or a sold-out sign is no record, so the agent is taken at its word."""
    figures = set(_FIGURE.findall(exchange.question)) - set(_FIGURE.findall(request))
    return bool(progress.apps_opened and (figures or exchange.obstacle))
