"""Plants a story on a busy phone, through the apps' commands and in people's own voices."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from random import Random
from typing import Any, TypeVar

from harness.sdk import Clue, Record, Scene, Twist
from harness_apps.bank import commands as bank
from harness_apps.calendar import commands as calendar
from harness_apps.calendar.state import Event
from harness_apps.mail import commands as mail
from harness_apps.mail.state import Mail
from harness_apps.messages import commands as messages
from harness_apps.messages.state import MESSAGES
from harness_apps.notes.commands import save_note
from harness_apps.notes.state import Note
from harness_apps.pay import commands as pay
from harness_apps.pay.state import Request
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Category, Payment
from harness_apps.teamchat import commands as teamchat
from harness_apps.teamchat.state import POSTS
from harness_personas import circle
from harness_personas.life import at
from harness_personas.talk.library import plain_words
from harness_personas.talk.passage import ME, lines
from harness_personas.talk.template import fill
from harness_personas.talk.voice import Voice, own_voice, voice_of
from harness_tasks.assist import trails
from harness_tasks.assist.cast import Cast, first

T = TypeVar("T")
When = date | datetime | int
"""A number is so many days ago. Without a time of day, one is drawn."""

_QUIET = timedelta(minutes=40)


class Story(Cast):
    """Words are in the notation of ordinary talk: " / " parts messages, and ">" is the owner."""

    def __init__(self, s: Scene, id: str) -> None:
        super().__init__(s, id)
        self._staged_live = (
            self.life.stream(f"assist/{id}/form").random() < 0.5
        ) != self.life.mirrored
        self.live = s.takes_as_live(id, self._staged_live)
        """Decides what is right. A proof may assume the other form, with the phone as it is."""
        self.word, self.planted = "", dict[str, str]()
        """What one would search for; and each deciding record's id, with what the log says of it."""
        self._drawn = 0

    def about(self, word: str) -> None:
        """A word that the story's records have, and nothing else on the phone."""
        self.word = word
        self.s.lead(trails.search(word, exclusive=True))

    def either(self, live: T, decoy: T) -> T:
        """What to plant."""
        return live if self._staged_live else decoy

    def declare(self, kind: str, summary: str, *facts: str) -> None:
        clues = tuple(Clue(record, text) for record, text in self.planted.items())
        self.s.twist(Twist(self.id, kind, self.live, summary, clues, facts))
        self.s.explained.update(self.planted)

    @contextmanager
    def on(self, when: When) -> Iterator[None]:
        """Commands inside run at that time, and the records that they log are deciding ones."""
        logged = len(self.world.events)
        with self.world.at(self._time(when)):
            yield
        for event in self.world.events[logged:]:
            if event.cause is None:
                known = self.planted.get(event.records[0])
                self.planted[event.records[0]] = (
                    f"{known}; {event.text}" if known else event.sentence
                )

    def text(self, who: str, when: When, script: str) -> None:
        start = self._lull(when, [message.at for message in self.world[MESSAGES].where(chat=who)])
        for moment, speaker, words in self._spoken(who, start, script):
            with self.on(moment):
                if speaker == ME:
                    messages.send(self.world, who, words)
                else:
                    messages.receive(self.world, who, words, read=True)
        if not self._is_searched(script):
            self.s.lead(trails.thread(self.s, who, "messages"))

    def chat(self, who: str, when: When, script: str) -> None:
        """Direct messages in team chat, on the last workday by then."""
        moment = self._time(when)
        moment = moment.replace(hour=min(moment.hour, 16)) - timedelta(max(moment.weekday() - 4, 0))
        start = self._lull(moment, [post.at for post in self.world[POSTS].where(channel=who)])
        for moment, speaker, words in self._spoken(who, start, script):
            with self.on(moment):
                if speaker == ME:
                    teamchat.send(self.world, who, words)
                else:
                    teamchat.receive(self.world, who, who, words, read=True)
        if not self._is_searched(script):
            self.s.lead(trails.thread(self.s, who, "teamchat"))

    def mail(self, who: str, when: When, subject: str, script: str) -> Mail:
        """A conversation, of which the first mail is returned."""
        rng, moment, made = self._dice(), self._time(when), list[Mail]()
        for line in lines(script, rng, {}, [who]):
            title, before = "Re: " * bool(made) + subject, made[-1].id if made else ""
            with self.on(moment):
                body = self.letter(line.speaker, who, line.text)
                if line.speaker == ME:
                    made.append(mail.send(self.world, [who], title, body, replies_to=before))
                else:
                    made.append(mail.receive(self.world, who, title, body, replies_to=before))
                    mail.mark(self.world, made[-1].id, True)
            moment += timedelta(minutes=rng.randrange(15, 80))
        return made[0]

    def charge(
        self, firm: str, when: When, cents: int, category: Category = "Shopping", card: str = ""
    ) -> None:
        """By default on the credit card. A negative amount is a refund."""
        with self.on(when):
            bank.take_payment(self.world, Payment(firm, cents, category, card or self.card))
        self.s.lead(trails.bank(first(firm)))

    def paid(self, who: str, when: When, cents: int, note: str) -> None:
        with self.on(when):
            pay.pay(self.world, who, cents, note, "Friends", self.card)
        self._look_in_splitsy(who, note)

    def asked(self, who: str, when: When, cents: int, note: str, *, paid: bool = True) -> Request:
        with self.on(when):
            made = pay.request(self.world, [who], cents, note, "Friends")
        if paid:
            with self.on(made.at + timedelta(minutes=50)):
                pay.settle(self.world, made.id)
        self._look_in_splitsy(who, note)
        return made

    def entry(self, title: str, start: datetime, **details: Any) -> Event:
        """In the calendar, put there some days before."""
        with self.on(min(start.date(), self.ago(9)) - timedelta(6)):
            made = calendar.add_event(self.world, Event(title=title, start=start, **details))
        if not self._is_searched(f"{title} {made.notes}"):
            self.s.lead(trails.day(self.s, start.date()))
        return made

    def note(self, when: When, title: str, body: str) -> None:
        with self.on(when):
            save_note(self.world, Note(title=title, body=self.worded(body), notebook="Reference"))

    @property
    def card(self) -> str:
        return next(label for label in cards(self.world) if label.startswith("Credit"))

    @property
    def records(self) -> list[Record]:
        return [record for id in self.planted if (record := self.world.find(id))]

    def worded(self, template: str) -> str:
        return fill(template, self._dice(), {})

    def bubble(self, speaker: str, words: str) -> str:
        if (voice := self._voice(speaker)) is None:
            return words
        names = {part.lower() for person in self.life.people for part in person.name.split()}
        return voice.bubbles(words, plain_words() - names - {"may", "march"}, whole=True)[0]

    def letter(self, speaker: str, other: str, words: str) -> str:
        if (voice := self._voice(speaker)) is None:
            return words
        me, them = first(self.life[circle.NAME]), first(other) if self._voice(other) else other
        return voice.letter(words, *((them, me) if speaker == ME else (me, them)))

    def _voice(self, speaker: str) -> Voice | None:
        """As in all their other talk. Firms and strangers have none."""
        if speaker == ME:
            return own_voice(self.life[circle.VOICE], self.life.stream("voice"))
        known = (person for person in self.life.people if person.name == speaker)
        return next(
            (voice_of(p.relation, self.life.stream(f"voice/{p.name}")) for p in known), None
        )

    def _spoken(
        self, who: str, moment: datetime, script: str
    ) -> Iterator[tuple[datetime, str, str]]:
        rng = self._dice()
        for line in lines(script, rng, {}, [who]):
            yield moment, line.speaker, self.bubble(line.speaker, line.text)
            moment += timedelta(seconds=rng.randrange(20, 200))

    def _lull(self, when: When, others: list[datetime]) -> datetime:
        """Within an hour and a half, the moment that cuts least into other talk."""
        start = self._time(when)
        near = [other for other in others if abs(other - start) < timedelta(hours=3)]
        moments = (start + timedelta(minutes=n) for n in range(0, 90, 5))
        return max(moments, key=lambda m: min([_QUIET, *(abs(other - m) for other in near)]))

    def _time(self, when: When) -> datetime:
        if isinstance(when, datetime):
            return when
        rng = self._dice()
        day = self.ago(when) if isinstance(when, int) else when
        return at(day, rng.randint(9, 18), rng.randrange(60))

    def _dice(self) -> Random:
        """A stream for each record, so that the wording of one moves no other."""
        self._drawn += 1
        return self.life.stream(f"assist/{self.id}/{self._drawn}")

    def _look_in_splitsy(self, who: str, note: str) -> None:
        self.s.lead(trails.splitsy(self.word if self._is_searched(note) else first(who)))

    def _is_searched(self, words: str) -> bool:
        """Whether a search for the story's word finds these. If not, another trail has to."""
        return bool(self.word) and self.word.casefold() in words.casefold()
