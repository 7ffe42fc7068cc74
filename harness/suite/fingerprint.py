"""A hash of a suite's starting worlds, screens, replies and verdicts under reference play."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import cycle

from harness import plugins
from harness.agents.reference import REFERENCE_AGENTS
from harness.digest import digest
from harness.episode import Episode, Step
from harness.phone.markup import webview_html
from harness.phone.text import text_phone
from harness.scenario.definition import TaskDefinition
from harness.scenario.suite import Case, Suite
from harness.selection import find_task, load_persona
from harness.suite.cases import select_cases
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness.world.codec import change_to_json, world_to_json

_MISTAKEN = ("defaults", "always-ask", "never-ask")
"""Agents whose verdicts show the scoring rules, and whose questions show the user."""
_EVERY, _EVERY_ENDLESS = 9, 23
_OTHER_PEOPLE = ("seed:1", "seed:2")


Played = dict[tuple[str, TaskDefinition, str], str]
"""The hash of each play, by agent, task and person."""


async def fingerprint(suite: Suite, played: Played | None = None) -> str:
    """Suites that are given one `played` make the plays that they share once."""
    played = {} if played is None else played
    matcher = load_matcher("embeddings")
    # The reference agents' questions never reach the matcher's weights, so those are named.
    users, parts, worlds = Users(matcher), [repr(matcher.description)], set[str]()
    sample = _endless_sample(suite) if suite.rounds else _sample(suite)
    for agent, case in sorted(sample, key=lambda play: play[1].persona):
        if case.persona not in worlds:
            worlds.add(case.persona)
            parts.append(_hash(world_to_json(load_persona(case.persona).world)))
        if (key := (agent, suite.definitions[case.task], case.persona)) not in played:
            played[key] = await _play(agent, suite, case, users)
        parts.append(played[key])
    if suite.rounds:
        parts += [_hash(dict(suite.twists)), *(_setting(suite, c) for c in _first_sides(suite))]
    return _hash([select_cases(suite.name), suite.trials, suite.briefing, parts])


def _sample(suite: Suite) -> Iterator[tuple[str, Case]]:
    """The oracle plays every task, and the rest a spread. A pair's two people take turns."""
    own = _each_task(suite)
    whole = next((other for other in plugins.suites().values() if _is_part(suite, other)), suite)
    yield from (("oracle", case) for case in _each_task(whole) if case.task in suite.definitions)
    for start, agent in enumerate(_MISTAKEN):
        yield from ((agent, case) for case in own[start % len(own) :: _EVERY])
    for start, spec in enumerate(() if suite.draw else _OTHER_PEOPLE, len(_MISTAKEN)):
        yield from (("oracle", case._replace(persona=spec)) for case in own[start::_EVERY])


def _each_task(suite: Suite) -> list[Case]:
    cases = select_cases(suite.name)
    own = list({case.task: case for case in reversed(cases)}.values())[::-1]
    if sides := [case.persona for case in cases if case.pair and case.pair == cases[0].pair]:
        own = [case._replace(persona=side) for case, side in zip(own, cycle(sides))]
    return own


def _is_part(suite: Suite, whole: Suite) -> bool:
    """As `hard-lite` is of `hard`: then the oracle's plays are among those of the whole."""
    if not (suite.draw and whole.draw) or whole.rounds:
        return False
    fewer = set(suite.definitions.values()) < set(whole.definitions.values())
    return fewer and set(select_cases(suite.name)) <= set(select_cases(whole.name))


def _first_sides(suite: Suite) -> list[Case]:
    """Each task once. Living a mirror too would take as long as all the rest."""
    first = {case.task: case for case in reversed(select_cases(suite.name))}
    return [first[task] for task in sorted(first)]


def _endless_sample(suite: Suite) -> Iterator[tuple[str, Case]]:
    """The agents take turns at a spread of the short tasks. All tasks' settings are hashed too."""
    short = [case for case in _first_sides(suite) if suite.twists.get(case.task, 0) < 2]
    return zip(cycle(("oracle", *_MISTAKEN)), short[::_EVERY_ENDLESS])


def _setting(suite: Suite, case: Case) -> str:
    scenario = find_task(case.task, suite.name).build(load_persona(case.persona))
    facts = [(fact.name, fact.kind, fact.type.label(fact.value)) for fact in scenario.facts]
    twists = [(twist.id, twist.live) for twist in scenario.twists]
    return _hash([scenario.instruction, scenario.max_steps, facts, twists])


async def _play(agent: str, suite: Suite, case: Case, users: Users) -> str:
    scenario, phone = (
        find_task(case.task, suite.name).build(load_persona(case.persona)),
        text_phone(plugins.apps()),
    )
    screens, kinds = list[object](), set[tuple[str, str]]()

    def look(step: Step) -> None:
        screens.append([step.frame.elements, step.exchange and step.exchange.reply, step.message])
        if (kind := (step.frame.app, step.frame.screen)) not in kinds:
            kinds.add(kind)  # Colours and pictures are in the markup alone.
            screens.append(webview_html(phone.ui_state, phone.ui_state.beneath()))

    episode = Episode(scenario, phone, users.for_scenario(scenario), on_step=look)
    first = await episode.start()
    await REFERENCE_AGENTS[agent].play(episode)
    staged = [change_to_json(change) for change in scenario.world.journal]
    start = [first.instruction, first.now, first.elements, staged, episode.max_steps]
    return _hash([start, screens, _without_floats(asdict(episode.finish()))])


def _without_floats(value: object) -> object:
    """Without a model's scores, whose last digits differ between processors."""
    if isinstance(value, dict):
        return {
            key: _without_floats(part) for key, part in value.items() if not isinstance(part, float)
        }
    return [_without_floats(part) for part in value] if isinstance(value, list | tuple) else value


def _hash(value: object) -> str:
    return digest(json.dumps(value, default=str).encode())
