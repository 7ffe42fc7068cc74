"""How a diligent assistant looks into a word, a person or a day. None of it knows an answer."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial

from harness.sdk import Flow, Lead, Operator, Record, Scene, World
from harness_apps.calendar import flows as calendar
from harness_apps.calendar import queries
from harness_apps.calendar.catalogue import ONCE
from harness_apps.messages.commands import conversation
from harness_apps.messages.flows import open_chat
from harness_apps.pay import flows as pay
from harness_apps.teamchat.flows import open_channel
from harness_apps.teamchat.state import POSTS
from harness_personas.life import life_of
from harness_personas.life_events import model

_SEARCHED, _READ_BACK = timedelta(weeks=14), timedelta(weeks=6)
"""How far back one goes through the results of a search, and through somebody's thread."""
_TALK = {"messages": "Chirp", "teamchat": "Crewline", "mail": "Postly"}
_MOST_PAGES = 2
_CALLED = {"Mother": ("mom", "parents"), "Father": ("dad", "parents"), "Manager": ("boss",)}


def word(s: Scene, query: str) -> Lead:
    """Followed once the request or a screen has said it."""
    return Lead(f"search for {query}", partial(_search, s.world, query), (query,), query=query)


def person(s: Scene, name: str, app: str = "messages") -> Lead:
    """Followed once the request or a screen has named them, or the request their relation."""
    relations = [one.relation for one in life_of(s.persona).people if one.name == name]
    called = (word for relation in relations for word in (relation, *_CALLED.get(relation, ())))
    cues = name.removeprefix("Dr. ").split()[0], *called
    follow: Flow = partial(_read_thread, s.world, app, name)
    if app == "mail":
        follow = partial(_search, s.world, name)
    elif app == "pay":
        follow = pay.searching(name)
    return Lead(f"{name} in {app}", follow, cues)


def day(s: Scene, when: date) -> Lead:
    """A day that the errand is about."""
    return Lead(f"the calendar on {when}", partial(_read_day, s.world, when), day=when)


def history(look: Flow) -> Lead:
    return Lead(f"the history in {look!r}", look)


def incoming(app: str, sender: str) -> Lead:
    """The banner of a text that arrives while the agent is in that app."""

    async def follow(phone: Operator) -> None:
        await phone.open(app)
        await open_chat(phone, sender)

    return Lead(f"the text from {sender}", follow)


def from_event(s: Scene, lead: model.Lead, first: str) -> Lead:
    """`first` is the record of the event's first remark."""
    if lead.by == "pointer":
        there = person(s, lead.value, lead.app)
        return Lead(f"{there.name}, as a remark says", there.follow, after=first)
    if lead.by == "day":
        return day(s, date.fromisoformat(lead.value))
    return person(s, lead.value, lead.app) if lead.by == "person" else word(s, lead.value)


async def _search(world: World, query: str, phone: Operator) -> None:
    await phone.search(query)
    for app in sorted(_TALK, key=lambda app: [*_apps_shown(phone), app].index(app)):
        more = f"More in {_TALK[app]}"
        for _ in range(_MOST_PAGES):
            if not phone.has(more) or len(_recent(world, phone, app)) < len(_of(phone, app)):
                break
            await phone.tap(more)
        for record in _recent(world, phone, app):
            await phone.read(record)


async def _read_thread(world: World, app: str, name: str, phone: Operator) -> None:
    said: Iterable[Record]
    if app == "messages":
        await open_chat(phone, name)
        said = [m for m in conversation(world, name) if m.at > world.now - _READ_BACK]
    else:
        await open_channel(phone, name)
        posts = (p for p in world[POSTS].where(channel=name) if p.at > world.now - _READ_BACK)
        said = sorted(posts, key=lambda post: post.at)
    for record in reversed(said):
        if not phone.shows(record) and phone.has("Earlier messages"):
            await phone.tap("Earlier messages")
        if phone.shows(record):
            await phone.read(record)


async def _read_day(world: World, when: date, phone: Operator) -> None:
    entries = queries.diary(world).on(when)
    await calendar.open_schedule(phone, when)
    for entry in entries:
        await phone.read(entry)
    for entry in (entry for entry in entries if entry.repeat == ONCE and entry.notes):
        await phone.tap(entry)
        await phone.back()


def _apps_shown(phone: Operator) -> list[str]:
    return [record.id.partition(".")[0] for record in phone.records()]


def _of(phone: Operator, app: str) -> list[Record]:
    return [record for record in phone.records() if record.id.startswith(f"{app}.")]


def _recent(world: World, phone: Operator, app: str) -> list[Record]:
    return [
        record
        for record in _of(phone, app)
        if world.now - getattr(record, "at", world.now) < _SEARCHED
    ]
