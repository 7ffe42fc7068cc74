"""Life events as a task meets them. Whichever it consults becomes one of its twists."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from harness.sdk import Bystander, Clue, Persona, Record, Scene, Twist, World
from harness_personas.life import Life, life_of
from harness_personas.life_events.model import LifeEvent, LifeEvents
from harness_personas.life_events.records import locate
from harness_personas.source import SOURCE
from harness_tasks.facts import trails

_Traces = tuple[list[str], tuple[Clue, ...]]
_located = WeakKeyDictionary[World, dict[str, _Traces]]()


def life_events(s: Scene) -> LifeEvents:
    """As they are, or as a proof or a reference agent assumes them to be."""
    life = life_of(s.persona)
    flips = [
        e.id for e in life.events if e.id == e.kind and s.takes_as_live(e.id, e.live) != e.live
    ]
    if not flips:
        return life.events
    other = _opposite(s.persona.id).events
    return LifeEvents(life, [other[e.id] if e.id in flips else e for e in life.events])


def consult(s: Scene, event_id: str, *facts: str) -> LifeEvent:
    """The event, declared as a twist that decides these facts, with the leads that go to it."""
    event, own = life_events(s)[event_id], life_of(s.persona).events[event_id]
    records, clues = _traces(s.persona, event_id)
    s.twist(Twist(event.id, event.twist, event.live, event.summary, clues, facts))
    s.explained.update(records)
    for lead in own.leads:
        s.lead(trails.from_event(s, lead, records[0]))
    return event


def deciding_records(s: Scene, event_id: str) -> list[Record]:
    clues = next(twist.clues for twist in s.twists if twist.id == event_id)
    return [record for clue in clues if (record := s.world.find(clue.record))]


def dismiss(s: Scene, *event_ids: str) -> None:
    """These events fall on the errand's day or share a word with it, and have no bearing on it."""
    for event_id in event_ids:
        s.explained.update(_traces(s.persona, event_id)[0])
    s.bystanders[:] = [other for other in s.bystanders if other.id not in event_ids]


def list_bystanders(s: Scene) -> None:
    """Every event of today's, until the task consults or dismisses it."""
    for event in (e for e in life_of(s.persona).events if e.id == e.kind):
        queries = frozenset(lead.value for lead in event.leads if lead.by == "search")
        days = frozenset([event["day"]] if "day" in event.details else [])
        s.bystanders.append(Bystander(event.id, event.summary, queries, days))


def _traces(persona: Persona, event_id: str) -> _Traces:
    """The records that the event has left, and the clues among them. Each build asks again."""
    known, event = _located.setdefault(persona.world, {}), life_of(persona).events[event_id]
    if event_id not in known:
        traces = locate(persona.world, event)
        ids = {trace.logged for trace in traces}
        sentences = {e.id: e.sentence for e in persona.world.events if e.id in ids}
        clues = tuple(Clue(t.record, sentences[t.logged]) for t in traces if t.trace.deciding)
        known[event_id] = [trace.record for trace in traces], clues
    return known[event_id]


@lru_cache(maxsize=4)
def _opposite(persona: str) -> Life:
    """The life with every event in its other form."""
    side, _, rest = persona.partition(":")
    return SOURCE.life(f"{'mirror' if side == 'busy' else 'busy'}:{rest}")
