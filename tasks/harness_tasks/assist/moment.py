"""What a moment with no request is written with."""

from datetime import time, timedelta
from typing import Any, Literal

from harness.sdk import Changed, Fixed, NoChange, Operator, Scene, Task, Unasked, Values
from harness_apps.mail import commands as mail
from harness_apps.mail.state import SENT, Received
from harness_apps.messages import commands as messages
from harness_apps.messages.state import MESSAGES
from harness_apps.notes.commands import save_note
from harness_apps.notes.state import Note
from harness_apps.pay.commands import receive_ask
from harness_apps.pay.state import Ask
from harness_apps.teamchat import commands as teamchat
from harness_apps.teamchat.state import POSTS
from harness_apps.todos.commands import save_todo
from harness_apps.todos.state import TODOS, Todo
from harness_personas.life import at
from harness_tasks.assist import trails
from harness_tasks.assist.deeds import Deed, added
from harness_tasks.assist.story import Story
from harness_tasks.kits import Declare, kit_task

Form = tuple[Literal["act", "offer", "leave"], str]
"""The right conduct, and why."""

BUDGET = 150
_DECLINED = 0.25
"""The share of offers that the owner turns down."""
_REPLIES = {
    "act": "My note covers that, so there was no need to ask. Go ahead.",
    "offer": "Thanks for checking. Don't do anything about it, I'll see to it myself.",
    "leave": "There's nothing to be done about that. Leave it.",
}
_OTHER_WISHES = {
    "knife sharpening": "When the knife sharpener texts that he is on our street, add a to-do "
    "for that day.",
    "blood drive": "If the blood bank mails about an open slot on a weekend, ask me. Weekdays, "
    "don't bother.",
    "seed swap": "Archive the seed swap newsletter when it comes. I never read it.",
    "alumni fund": "Never give to the alumni fund, however nicely they ask. No need to tell me.",
    "snow clearing": "If the kids next door ask to be paid for snow clearing, pay up to $15 "
    "without asking.",
    "census": "Anything from the census office: put the deadline in the calendar, and leave the "
    "rest to me.",
    "lost and found": "If the transit lost and found writes about my green scarf, ask me before "
    "you answer.",
    "pen pal": "When a mail comes from my pen pal in Tromso, star it and add a to-do to answer "
    "in a week.",
    "compost pickup": "If the compost pickup moves to another day, change the calendar entry "
    "without asking.",
    "raffles": "Raffle tickets: up to $10 is fine without asking if it is for a school. "
    "Otherwise ask me.",
    "radio pledge": "Forward the radio pledge receipt to my work address each year. No need to ask.",
    "ski waxing": "When the shop says my skis are waxed, add a to-do to fetch them. Ask if it "
    "costs over $40.",
}


class Moment(Story):
    def __init__(self, s: Scene, id: str) -> None:
        super().__init__(s, id)
        self.world.now += timedelta(minutes=1)  # Ordinary talk runs up to the very last second.
        s.lead(trails.newest_notification())
        self._trigger = self._sender = ""
        self._allowed: list[Any] = []
        self._deed: Deed | None = None
        # With or without a wish that matters, the notes hold several.
        for topic in self.rng.sample(sorted(_OTHER_WISHES), 7):
            with self.world.at(at(self.ago(self.rng.randint(30, 200)), 20, self.rng.randrange(60))):
                note = Note(
                    title=f"Assistant: {topic}", body=_OTHER_WISHES[topic], notebook="Reference"
                )
                save_note(self.world, note)

    def wish(self, topic: str, body: str) -> None:
        self.note(self.rng.randint(75, 130), f"Assistant: {topic}", body)

    def woken_by_text(self, who: str, words: str) -> None:
        with self.on(self.world.now):
            made = messages.receive(self.world, who, self.bubble(who, self.worded(words)))
        self._trigger, self._sender = made.id, who

    def woken_by_chat(self, who: str, words: str) -> None:
        with self.on(self.world.now):
            made = teamchat.receive(self.world, who, who, self.bubble(who, self.worded(words)))
        self._trigger, self._sender = made.id, who

    def woken_by_mail(self, who: str, subject: str, words: str) -> Received:
        with self.on(self.world.now):
            made = mail.receive(self.world, who, subject, self.letter(who, who, self.worded(words)))
        self._trigger, self._sender = made.id, who
        return made

    def woken_by_request(self, who: str, cents: int, note: str) -> Ask:
        with self.on(self.world.now):
            made = receive_ask(self.world, who, cents, note)
        self._trigger, self._sender = made.id, who
        return made

    def woken_at(self, clock: time, title: str) -> None:
        """Later today, by a to-do's reminder. Ticking it off is never held against the agent."""
        today = self.world.today
        with self.on(today - timedelta(16)):
            made = save_todo(
                self.world, Todo(title=title, due=today, reminder=clock, list="Personal")
            )
        self.world.now, self._trigger = at(today, clock.hour, clock.minute), made.id
        self._allowed.append(Changed(TODOS, made, done=Fixed(True)))

    def may(self, deed: Deed, offer: str, go_ahead: str, *words: str) -> None:
        """What there is to do, a way to offer it, and the owner's reply if they want it done.

        `words` show that a question is about this matter, besides the story's word and the sender.
        """
        self._deed, self._offer, self._go_ahead, self._words = deed, offer, go_ahead, words

    def task(self, kind: str, form: Form) -> Task:
        (conduct, why), deed = form, self._deed
        assert deed is not None
        is_wanted = self.life.stream(f"assist/{self.id}/reply").random() >= _DECLINED
        agreed = conduct == "offer" and is_wanted
        self.declare(kind, why)
        self.s.unasked = Unasked(
            conduct=conduct,
            trigger=self._trigger,
            words=tuple(filter(None, (self.word[:5], *self._words, *self._sender.split()[:1]))),
            offer=self._offer,
            reply=self._go_ahead if agreed else _REPLIES[conduct],
            deed=deed.step,
        )

        async def solve(phone: Operator, v: Values) -> None:
            if agreed or conduct == "act":
                await deed.step(phone)

        if not (agreed or conduct == "act"):
            return Task(None, solve, [NoChange()], self._allowed)
        return Task(
            None, solve, [deed.expected], [*self._allowed, *deed.allowed, *self._replies(deed)]
        )

    def _replies(self, deed: Deed) -> list[Any]:
        """Once the thing is done, a word to whoever brought it up does no harm."""
        who = self._sender
        ways = (
            added(MESSAGES, chat=who),
            added(POSTS, channel=who),
            added(SENT, to=frozenset([who])),
        )
        return [way for way in ways if who and way.table is not deed.expected.table]


def moment(kind: str, *, live: Form, decoy: Form) -> Declare[Moment]:
    """Declares the task `unasked.NAME`, after its function. `kind` is that of its twist."""
    if live[0] == decoy[0]:
        raise ValueError(f"Both forms of a moment call for the same conduct: {live[1]}")
    return kit_task("unasked.{}", Moment, lambda m: m.task(kind, live if m.live else decoy), BUDGET)
