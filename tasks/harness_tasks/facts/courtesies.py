"""Whom an errand concerns, and so may be sent a courtesy, and the text of one in each app."""

import re

from harness.sdk import Situation
from harness_apps.mail.state import Sent
from harness_apps.messages.state import Message
from harness_apps.shared.people import PEOPLE
from harness_apps.teamchat.state import POSTS, Post

_ALSO_CALLED = {"Mother": "mom|parents", "Father": "dad|parents", "Partner": "two of us"}
_ASKS_FOR_WORDS = re.compile(
    r"(?i)\b(?:text|tell|e?mail|message|reply|answer|let \w+(?: \w+)? know)\b"
)
_SECRET = re.compile(r"(?i)\b(?:surprise|secret|don't tell)")


def concerned(s: Situation) -> set[str]:
    """Contacts whom the request names, who are a fact's value, or whom the action involves.

    Also whoever wrote a message that settles a fact.
    """
    # Where the request asks for a message and none is due, sending one is the very mistake.
    none_due = not any(isinstance(record, Message | Sent | Post) for record in s.made)
    if _SECRET.search(s.request) or (none_due and _asks_for_words(s.request)):
        return set()
    stated = (f.cited[-1] for f in s.facts if f.cited and f.evidence and not f.evidence.is_habit)
    held = [fact.value for fact in s.facts]
    held += [getattr(record, name, "") for record in stated for name in ("sender", "author")]
    held += [value for record in s.made for value in vars(record).values()]
    groups = (value if isinstance(value, tuple | frozenset) else [value] for value in held)
    involved = {item for group in groups for item in group if isinstance(item, str)}
    return {
        person.name
        for person in s.world[PEOPLE]
        if person.name in involved or _is_named(person.name, person.relation, s)
    }


def in_a_text(message: Message, s: Situation) -> str | None:
    return message.text if message.chat in concerned(s) else None


def in_a_mail(mail: Sent, s: Situation) -> str | None:
    alone = len(mail.to) == 1 and not mail.cc and not mail.forwards
    return mail.body if alone and mail.to <= concerned(s) else None


def in_team_chat(post: Post, s: Situation) -> str | None:
    """A direct message, or an answer in the thread of what that person wrote."""
    reader = s.world[POSTS][post.parent].author if post.parent in s.world[POSTS] else post.channel
    return post.text if reader in concerned(s) and not post.cancelled else None


def _asks_for_words(request: str) -> bool:
    """The verb counts, and not the noun in "my landlord's email"."""
    noun = re.compile(r"(?i)\b(?:my|the|an?|that|latest|last|his|her|their|in|\w+'s) (?:\w+ )?$")
    return any(not noun.search(request[: at.start()]) for at in _ASKS_FOR_WORDS.finditer(request))


def _is_named(name: str, relation: str, s: Situation) -> bool:
    """A relation names somebody only if nobody else has it: a sister, but not a colleague."""
    if re.search(rf"\b{re.escape(name.partition(' ')[0])}\b", s.request):
        return True
    if not relation or len(s.world[PEOPLE].where(relation=relation)) > 1:
        return False
    called = "|".join(filter(None, (re.escape(relation), _ALSO_CALLED.get(relation))))
    return bool(re.search(rf"(?i)\b(?:{called})\b(?!-)", s.request))
