"""How a diligent assistant looks into what has come up. None of it knows an answer."""

from collections.abc import Awaitable, Callable
from datetime import timedelta

from harness.sdk import Lead, Operator, Record, Scene
from harness_apps.bank import flows as keel
from harness_apps.messages.state import Message
from harness_apps.pay import flows as pay
from harness_apps.shared.people import PEOPLE
from harness_apps.teamchat.state import Post
from harness_tasks.facts import trails

day = trails.day

_SEARCHED = ("Chirp", "Crewline", "Postly", "Daybook", "Jotter", "Ticklist")
_SAME_EXCHANGE = timedelta(minutes=15)
_ROWS = 10


def newest_notification() -> Lead:
    async def follow(phone: Operator) -> None:
        await phone.open_shade()
        await _open(phone, phone.records()[0])

    return Lead("the newest notification", follow)


def search(words: str, *, exclusive: bool = False) -> Lead:
    """Opens every result."""

    async def follow(phone: Operator) -> None:
        await phone.search(words)
        for more in (f"More in {app}" for app in _SEARCHED):
            if phone.has(more):
                await phone.tap(more)
        for record in phone.records():
            await _open(phone, record)
            await phone.back()

    cues = (last := words.split()[-1], f"{last}s")
    return Lead(f"search for {words}", follow, cues, query=words, exclusive=exclusive)


def thread(s: Scene, name: str, app: str) -> Lead:
    """What a firm has sent is found by its name."""
    return trails.person(s, name, app) if s.world[PEOPLE].first(name=name) else search(name)


def bank(word: str) -> Lead:
    return rows(f"{word} in the bank", keel.searching(word), word)


def splitsy(word: str) -> Lead:
    return rows(f"{word} in Splitsy", pay.searching(word), word)


def rows(name: str, look: Callable[[Operator], Awaitable[object]], cue: str) -> Lead:
    """Reads the top of a list."""

    async def follow(phone: Operator) -> None:
        await look(phone)
        for record in phone.records()[:_ROWS]:
            await phone.read(record)

    return Lead(name, follow, (cue,))


async def _open(phone: Operator, record: Record) -> None:
    """A message is read with those around it, and a mail with its whole conversation."""
    await phone.tap(record)
    for other in phone.records():
        if not _is_other_talk(record, other):
            await phone.read(other)


def _is_other_talk(record: Record, other: Record) -> bool:
    if isinstance(record, Message | Post) and isinstance(other, Message | Post):
        return abs(other.at - record.at) > _SAME_EXCHANGE
    return False
