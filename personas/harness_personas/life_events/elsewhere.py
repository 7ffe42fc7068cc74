"""A matter whose last word may come in another app, or from another person.

The first remark says where, in the very message that carries its point. So whoever has read that
message has been told where else to look.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from harness_personas.life import NOW
from harness_personas.life_events import wording
from harness_personas.life_events.draft import Draft, app_of
from harness_personas.life_events.model import Lead
from harness_personas.talk.passage import ME, App, Passage, Thread
from harness_personas.talk.template import fill

_MOVES = 3 / 4
"""Otherwise nothing comes there, so that a pointer does not by itself overturn anything."""
_TO_AN_APP = {
    "mail": (
        "If that changes I may [email you|send you an email|put it in an email]",
        "[Watch|Check] your [email|inbox] too, in case I have news on it",
        "Any [update|change] might come by [email|mail]",
        "I may [follow up|say more] by [email|mail]",
    ),
    "text": (
        "Should any of this change, I may simply text you",
        "Any further word on all this may come by text",
        "If there is more to say about any of it, I might text instead",
        "Do watch your texts too, in case something here changes",
    ),
    "team": (
        "If any of this changes I may just message you on Crewline",
        "Updates on all this might come as a Crewline message",
        "Watch our Crewline chat too, in case something here changes",
        "I may follow up on these in Crewline",
    ),
}
_BY_THE_OWNER = (
    "We can [follow up|go on with this] by [email|mail] too",
    "If that changes, [email|mail] is fine too",
    "Any [update|change] can go by [email|mail] as well",
    "[Just email me|Send me an email] if you have news on it",
)


def may_go_on_in(d: Draft, app: App) -> None:
    """The same person may have the last word in another app. It goes last in a kind."""
    _refer(d, Thread(app, d.remarks[0].thread.name))


def may_go_on_with(d: Draft, relation: str) -> None:
    """The last word may be in the texts with another person, `via`. It goes last in a kind."""
    d.note(via=d.life.named(relation)[0])
    _refer(d, Thread("text", d["via"]))


def _refer(d: Draft, there: Thread) -> None:
    if d.today != NOW.date():  # Last winter's and next season's stay in one thread.
        return
    d.remarks[0] = replace(d.remarks[0], points_to=there)
    d.leads.append(Lead("pointer", app_of(there), there.name))
    if d.rng.random() < _MOVES and len(d.remarks) > 1:
        d.remarks[-1] = replace(d.remarks[-1], thread=there, elsewhere=True)


def with_pointer(
    said: Passage, there: Thread, script: Mapping[str, Any], rng: Random, slots: Mapping[str, str]
) -> Passage:
    """The first remark, with a sentence on where else the matter may go on."""
    lines = list(said.lines)
    n = next(n for n, line in enumerate(lines) if line.tag)
    if there.name != said.thread.name:
        options = wording.wordings(script, "pointer", True)
    else:
        options = list(_BY_THE_OWNER if lines[n].speaker == ME else _TO_AN_APP[there.app])
    pointer = fill(rng.choice(options), rng, slots)
    lines[n] = replace(lines[n], text=f"{_stopped(lines[n].text)} {pointer}")
    return as_written(replace(said, lines=tuple(lines)))


def as_written(said: Passage) -> Passage:
    """In mail, a line that was worded for a chat ends with a full stop."""
    if said.thread.app != "mail":
        return said
    return replace(said, lines=tuple(replace(one, text=_stopped(one.text)) for one in said.lines))


def _stopped(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
