"""The checks of a scenario's twists: findable, decisive and unambiguous."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import islice

from harness.episode import Episode
from harness.scenario.definition import Scenario
from harness.scenario.evidence import says
from harness.scenario.values import Choice, Person, Place
from harness.ui.screen import App

TRAIL_SHARE = 0.75
"""Of the budget, for following every trail and then doing the errand."""
_RECENT = timedelta(weeks=13)
_HITS = 200


def unfound(solution: Episode) -> Iterator[str]:
    for twist in solution.scenario.twists:
        for clue in twist.clues:
            if not clue.was_seen(solution.seen):
                yield f"no trail leads to this record of {twist.id}: {clue.text}"


def asks(scenario: Scenario) -> set[str]:
    return {fact.name for fact in scenario.facts if fact.kind == "ask-only"}


def unaccounted_events(scenario: Scenario) -> Iterator[str]:
    """Life events that the errand's own trails lead to, and that it neither uses nor dismisses."""
    queries = {lead.query.casefold() for lead in scenario.leads}
    days = {lead.day for lead in scenario.leads}
    for other in scenario.bystanders:
        shared = [q for q in other.queries if q.casefold() in queries] + [*(other.days & days)]
        if shared:
            yield f"{shared[0]} also leads to {other.id}, which the errand leaves out: {other.summary}"


def rival_remarks(scenario: Scenario, apps: Mapping[str, App]) -> Iterator[str]:
    """Recent words that a search brings up, that name a wrong value, and that nothing explains."""
    world, occasions = scenario.world, scenario.persona.occasions.values()
    explained = {id for own in occasions for o in own for id in (*o.records, *o.told_in)}
    explained |= scenario.explained
    since = world.now - _RECENT
    said = {
        event.records[0]: event
        for event in world.events
        if event.at > since and event.cause is None and event.records
    }
    named = [f for f in scenario.facts if isinstance(f.type, Choice | Place | Person)]
    people = {o for f in named if isinstance(f.type, Person) for o in f.options}
    searches = [app.search for app in apps.values() if app.search]
    for query in sorted({lead.query for lead in scenario.leads} - {""}):
        hits = {hit.record.id for search in searches for hit in islice(search(world, query), _HITS)}
        for text in (said[id].sentence for id in sorted(hits - explained) if id in said):
            for fact in (fact for fact in named if fact.kind == "inferable"):
                rivals = (
                    fact.type.label(o) for o in fact.options if not fact.among(o, [fact.value])
                )
                words = (
                    _about_people(text, query in people) if isinstance(fact.type, Person) else text
                )
                for label in rivals:
                    # A common word, such as Work or Large, names no value by itself.
                    if " " in label and label != query and says(words, label):
                        yield f"a search for {query} suggests {label} for {fact.name}: {text}"


def _about_people(text: str, by_name: bool) -> str:
    """Only what is said: nobody is suggested by being a writer, a guest or beside a searched name."""
    return "" if by_name else text.partition("“")[2].rpartition("”")[0]
