"""Turns passages into moments, through the apps' own commands."""

from collections.abc import Iterable, Iterator, MutableMapping
from datetime import datetime, timedelta
from random import Random

from harness.sdk import World
from harness_apps.mail import commands as mail
from harness_apps.messages import commands as messages
from harness_apps.teamchat import commands as teamchat
from harness_personas import circle
from harness_personas.kit import Moment, busy_routine
from harness_personas.life import NOW, START, Life, at
from harness_personas.talk.library import plain_words
from harness_personas.talk.occasions import MONTHS
from harness_personas.talk.ordinary import ordinary_talk
from harness_personas.talk.passage import ME, Line, Passage
from harness_personas.talk.setting import Setting
from harness_personas.talk.voice import Voice, own_voice, voice_of

Ids = MutableMapping[str, str]


def weave(
    life: Life, passages: Iterable[Passage], ids: Ids | None = None, now: datetime = NOW
) -> Iterator[Moment]:
    """As the moments are lived, `ids` gains the record id of each tagged line, under its tag.

    A passage with a tagged line is set in the middle of ordinary talk, on the day of its `when`.
    """
    weaver = _Weaver(life, {} if ids is None else ids, now)
    setting = Setting(life, now)
    for passage in passages:
        is_remark = any(line.tag for line in passage.lines)
        for part in setting.around(passage) if is_remark else [passage]:
            yield from weaver.moments(part)


@busy_routine
def conversations(life: Life, rng: Random) -> Iterator[Moment]:
    talk = ordinary_talk(life)
    for name, members in talk.new_groups:
        yield Moment(at(START, 19, 30), messages.create_group, name, members)
    yield from weave(life, talk.passages)


class _Weaver:
    def __init__(self, life: Life, ids: Ids, now: datetime) -> None:
        self._now = now
        self._ids, self._me = ids, life[circle.NAME]
        self._voices: dict[str, Voice] = {
            p.name: voice_of(p.relation, life.stream(f"voice/{p.name}")) for p in life.people
        }
        self._voices[ME] = own_voice(life[circle.VOICE], life.stream("voice"))
        self._called = {life[circle.MOTHER]: "Mom", life[circle.FATHER]: "Dad", ME: self._me}
        names = {word.lower() for person in life.people for word in person.name.split()}
        self._plain = (
            plain_words() - names - set(self._me.lower().split()) - {*MONTHS, "march", "mon", "fri"}
        )

    def moments(self, passage: Passage) -> list[Moment]:
        is_mail = passage.thread.app == "mail"
        rng, said = Random(int((passage.when - NOW).total_seconds())), list[tuple[int, Line]]()
        seconds, last = 0, None
        for line in passage.lines:
            for n, text in enumerate(self._worded(passage, line)):
                if said and is_mail:
                    seconds += rng.randrange(900, 9000)
                elif said:
                    seconds += rng.randrange(8, 50) if n or line.speaker == last else _pause(rng)
                said.append((seconds, Line(line.speaker, text, line.tag)))
            last = line.speaker
        # What is said just before now, or before the next passage, is said faster.
        room = min(self._now, passage.ends_by or self._now) - passage.when
        pace = min(1, room.total_seconds() / max(seconds, 1))
        times = [passage.when + timedelta(seconds=int(offset * pace)) for offset, _ in said]
        mails: list[str] = []
        return [
            Moment(when, self._say, passage, line, mails)
            for when, (_, line) in zip(times, said, strict=True)
        ]

    def _worded(self, passage: Passage, line: Line) -> list[str]:
        if (voice := self._voices.get(line.speaker)) is None:
            return [line.text]
        if passage.thread.app == "mail":
            reader = passage.thread.name if line.speaker == ME else ME
            return [voice.letter(line.text, self._call(reader), self._call(line.speaker))]
        return voice.bubbles(line.text, self._plain, whole=passage.whole or bool(line.tag))

    def _call(self, person: str) -> str:
        name = self._called.get(person, person)
        if name.startswith("Dr. "):
            return f"Dr. {name.split()[-1]}"
        return name.split()[0] if person in self._voices else name

    def _say(self, world: World, passage: Passage, line: Line, mails: list[str]) -> None:
        (app, name), who, text = (passage.thread.app, passage.thread.name), line.speaker, line.text
        read = not passage.unread
        if app == "text" and who == ME:
            made = messages.send(world, name, text).id
        elif app == "text":
            group = "" if who == name else name
            made = messages.receive(world, who, text, group=group, read=read).id
        elif app == "team" and who == ME:
            made = teamchat.send(world, name, text).id
        elif app == "team":
            made = teamchat.receive(world, who, name, text, read=read).id
        else:
            subject, before = "Re: " * bool(mails) + passage.subject, "".join(mails[-1:])
            if who == ME:
                made = mail.send(world, [name], subject, text, replies_to=before).id
            else:
                made = mail.receive(world, who, subject, text, replies_to=before).id
                if passage.unread or _is_fresh(world.now):
                    mail.mark(world, made, read)
            mails.append(made)
        if line.tag:
            self._ids[line.tag] = made


def _pause(rng: Random) -> int:
    return int(20 + 260 * rng.random() ** 3)


def _is_fresh(when: datetime) -> bool:
    """Postly takes older mail as read."""
    return NOW - when <= timedelta(2)
