"""The oracle's thoughts cite only what has been on screen, or was said by the owner."""

import re
from dataclasses import replace

import pytest

from harness import plugins
from harness.agents.reference import ORACLE, recorded_player
from harness.agents.thoughts import Narrator
from harness.episode import Episode
from harness.scenario.evidence import says

QUOTE = re.compile(r"“((?:[^“”]|“[^“”]*”)*)”")
COUNT = re.compile(r"(?:all|\d+ of the) (\d+) entries")
PEOPLE = {"core": ["maya"], "hard": ["busy:1", "mirror:1"], "assist": ["busy:1", "mirror:1"]}
EVERY = {"core": 7, "hard": 25, "assist": 8}


async def play(player, scenario, phone, user_for):
    steps = []
    episode = Episode(scenario, phone, user_for(scenario), on_step=steps.append)
    first = await episode.start()
    await player.play(episode)
    return first, steps


def leaks(scenario, first, steps):
    """Goes by the elements and the owner's words alone, as an agent would have had them."""
    known, elements, records = " ".join([first.instruction, *first.apps]), first.elements, set()
    values = [fact.type.label(fact.value) for fact in scenario.facts]
    for step in steps:
        known += " ".join(f" {e.label} {e.value} " for e in elements)
        known, thought = " ".join(known.split()), step.action.thought
        quotes = (quote.removesuffix("…") for quote in QUOTE.findall(thought))
        yield from (quote for quote in quotes if quote.casefold() not in known.casefold())
        yield from (n for n in COUNT.findall(thought) if int(n) > len(records))
        own = COUNT.sub("", QUOTE.sub(".", thought))
        names = re.findall(r"(?<=[^.] )(?!I\b)[A-Z]\w*|\d+", own)
        yield from (word for word in names if not says(known, word))
        yield from (v for v in values if len(v) > 4 and says(own, v) and not says(known, v))
        known += f" {step.exchange.reply if step.exchange else ''} {step.message or ''}"
        elements, records = step.frame.elements, records | {*step.frame.seen}


@pytest.mark.parametrize("suite", PEOPLE)
async def test_every_step_has_a_thought_and_none_runs_ahead(suite, load_persona, phone, user_for):
    thoughts = []
    for definition in list(plugins.suites()[suite].definitions.values())[:: EVERY[suite]]:
        for person in PEOPLE[suite]:
            scenario = definition.build(load_persona(person))
            first, steps = await play(recorded_player("oracle"), scenario, phone, user_for)
            assert not list(leaks(scenario, first, steps)), scenario.id
            thoughts += (step.action.thought for step in steps)
    assert all(thoughts)
    finding = "entries that I have read agree: “" if suite == "core" else "This may matter: “"
    assert any(finding in thought for thought in thoughts)


async def test_thoughts_change_no_action_and_proofs_have_none(maya, phone, user_for):
    scenario = plugins.tasks()["food.usual_dinner"].build(maya)
    _, thinking = await play(recorded_player("oracle"), scenario, phone, user_for)
    _, silent = await play(ORACLE, scenario, phone, user_for)
    assert [replace(step.action, thought="") for step in thinking] == [s.action for s in silent]


@pytest.mark.parametrize("blurt", ["It is “{}”.", "I want {}.", "On it, all 9 entries agree."])
async def test_an_oracle_that_says_too_much_is_caught(blurt, maya, phone, user_for):
    class Blurting(Narrator):
        def looks_for(self, fact):
            self._aim = blurt.format(fact.type.label(fact.value))

    scenario = plugins.tasks()["food.usual_dinner"].build(maya)
    assert list(
        leaks(scenario, *await play(replace(ORACLE, voice=Blurting), scenario, phone, user_for))
    )
