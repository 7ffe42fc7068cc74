"""Draws the events of a life, and lives their traces."""

import importlib
import pkgutil
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from random import Random

from harness_personas import circle
from harness_personas.kit import Moment, busy_routine
from harness_personas.life import NOW, Life
from harness_personas.life_events import kinds as topics
from harness_personas.life_events import wording
from harness_personas.life_events.draft import Draft, Kind, app_of
from harness_personas.life_events.elsewhere import as_written, with_pointer
from harness_personas.life_events.model import Form, LifeEvent, LifeEvents, Trace
from harness_personas.talk.passage import Passage, passage
from harness_personas.talk.template import fill
from harness_personas.talk.weaver import weave

_OKAY = "[Okay|Got it|Good to know|Noted|Okay, thanks|Understood|Makes sense|Fair enough]"
_THANKS = "[Thanks|Thank you|Thanks so much|Great, thanks|Oh good, thanks|Perfect, thank you]"


@cache
def kinds() -> dict[str, Kind]:
    names = [module.name for module in pkgutil.iter_modules(topics.__path__)]
    modules = [importlib.import_module(f"{topics.__name__}.{name}") for name in names]
    return {v.id: v for module in modules for v in vars(module).values() if isinstance(v, Kind)}


def events_of(life: Life) -> LifeEvents:
    """Every kind once, live on one side of the mirror, and again last winter if it repeats."""
    called, events = _called(life), []
    for id, kind in kinds().items():
        live, rng = _toss(life, id)
        turn, weeks_ago = rng.randrange(60), rng.randint(13, 17)
        events.append(_event(life, kind, "live" if live else kind.decoy, called, turn))
        if kind.repeats:
            events.append(_event(life, kind, "live", called, turn + 1, weeks_ago))
    return LifeEvents(life, events)


def is_live(life: Life, kind: str) -> bool:
    """Known without drawing the events."""
    return _toss(life, kind)[0]


def _toss(life: Life, kind: str) -> tuple[bool, Random]:
    rng = life.stream(f"life events/{kind}/form")
    return (rng.random() < 0.5) ^ life.mirrored ^ (kind in life.flipped), rng


def happening_later(life: Life, kind: str, id: str, today: date) -> LifeEvent:
    """A live event, drafted as if that day were today. Its traces are not lived with the history."""
    turn = life.stream(f"life events/{id}/form").randrange(60)
    weeks_ago = (NOW.date() - today).days // 7
    return _event(life, kinds()[kind], "live", _called(life), turn, weeks_ago, id)


@busy_routine
def traces(life: Life, rng: Random) -> Iterator[Moment]:
    yield from weave(life, [said for event in life.events for said in event.passages])
    for event in life.events:
        yield from (Moment(trace.at, trace.write) for trace in event.traces if trace.write)


def _called(life: Life) -> dict[str, str]:
    called = {person.name: person.first_name for person in life.people}
    called |= {name: name for name in called if name.startswith("Dr. ")}
    return called | {life[circle.MOTHER]: "Mom", life[circle.FATHER]: "Dad"}


def _event(
    life: Life,
    kind: Kind,
    form: Form,
    called: dict[str, str],
    turn: int,
    weeks_ago: int = 0,
    id: str = "",
) -> LifeEvent:
    """`turn` picks the wordings, so that what happens twice is not said twice in the same words."""
    id = id or (f"{kind.id}.2" if weeks_ago else kind.id)

    def drafted(form: Form) -> Draft:
        today = NOW.date() - timedelta(weeks=weeks_ago)
        draft = Draft(life, life.stream(f"life events/{id}"), form, today)
        kind.fill(draft)
        return draft

    draft, script = drafted(form), wording.scripts(kind.topic)[kind.id]
    slots = wording.slots(draft.details, called)
    passages, found = list[Passage](), list[Trace]()
    pick = 0
    for number, remark in enumerate(draft.remarks):
        rng = life.stream(f"life events/{id}/{remark.part}")
        table = script | script.get("elsewhere", {}) if remark.elsewhere else script
        options = wording.wordings(table, remark.part, draft.live != remark.contrary)
        # The forms' wordings mirror each other line by line, and nobody says both.
        pick = pick + 1 + turn % 3 if remark.part == "again" else turn + number * (turn // 4)
        text = options[pick % len(options)]
        text = text.replace("{ok}", _OKAY).replace("{thanks}", _THANKS)
        text = wording.tagged(text, f"{id}_{remark.part}".replace("-", "_").replace(".", "_"))
        heading = table.get("subject") or table.get(f"{remark.part}_subject", "")
        subject = fill(heading, rng, slots)
        if remark.thread.app != "mail":
            text = wording.led_in(text, rng)
        said = passage(
            remark.when, remark.thread, text, rng, slots, others=remark.others, subject=subject
        )
        if remark.points_to:
            said = with_pointer(said, remark.points_to, script, rng, slots)
        passages.append(said := as_written(said) if remark.elsewhere else said)
        app, thread = app_of(remark.thread), remark.thread.name
        found += [
            Trace(app, thread, remark.when, line.text, remark.deciding, line.tag)
            for line in said.lines
            if line.tag
        ]
    for entry in draft.entries:
        rng = life.stream(f"life events/{id}/{entry.part}")
        text = fill(rng.choice(wording.wordings(script, entry.part, draft.live)), rng, slots)
        title, _, notes = text.partition(" / ")
        words, write = f"{title}. {notes}" if notes else title, entry.make(title, notes)
        found.append(Trace(entry.app, "", entry.when, words, entry.deciding, "", write, entry.span))
    summary = fill(wording.wordings(script, "summary", draft.live)[0], Random(0), slots)
    return LifeEvent(
        id=id,
        kind=kind.id,
        twist=kind.twist,
        form="expired" if weeks_ago > 0 else form,
        summary=f"Last winter: {summary}" if weeks_ago > 0 else summary,
        start=draft.start,
        end=draft.last,
        people=tuple(dict.fromkeys(draft.people)),
        details=draft.details,
        effects=tuple(draft.effects),
        seeming=() if draft.live else tuple(drafted("live").effects),
        traces=tuple(sorted(found, key=lambda trace: trace.at)),
        leads=tuple(draft.leads),
        passages=tuple(passages),
    )
