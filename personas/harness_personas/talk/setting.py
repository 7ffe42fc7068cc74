"""Sets a remark in the middle of ordinary talk, so that its place in a thread gives nothing away."""

from dataclasses import replace
from datetime import datetime
from random import Random

from harness_personas.life import NOW, Life
from harness_personas.talk.ordinary import APART, claim, gap, ordinary_talk
from harness_personas.talk.passage import Passage, Thread
from harness_personas.talk.wording import Cue


class Setting:
    def __init__(self, life: Life) -> None:
        self._life, self._talk = life, ordinary_talk(life)
        self._people = {person.name for person in life.people}
        self._starts: dict[Thread, list[datetime]] = {}
        self._said: set[int] = set()

    def around(self, remark: Passage) -> list[Passage]:
        """The remark with what is said before and after it. Strangers and firms get no answer."""
        thread = remark.thread
        # Drawn by the day and the thread alone, so that both forms of a remark are set alike.
        rng = self._life.stream(f"talk/setting/{thread.name}/{remark.when.date()}")
        if thread.app == "mail":
            is_last = remark.lines[-1].tag and thread.name in self._people
            return [self._talk.wording.closed(remark, rng) if is_last else remark]
        starts = self._starts.setdefault(thread, list(self._talk.starts.get(thread, ())))
        when = min(claim(starts, remark.when), max(remark.when, NOW - 2 * APART))
        passages = [replace(remark, when=when)]
        earlier, later = when - gap(rng), when + gap(rng)
        goes_on, is_led_up_to = rng.random() < 0.5, rng.random() < 0.45
        if (goes_on or starts[-1] <= when) and (cue := self._spare(thread, rng)):
            later = min(claim(starts, later), when + (NOW - when) * 0.75)
            passages.append(self._talk.wording.passage(cue, later, rng))
        if (is_led_up_to or starts[0] >= when) and (cue := self._spare(thread, rng)):
            passages.append(self._talk.wording.passage(cue, claim(starts, earlier, -APART), rng))
        return passages

    def _spare(self, thread: Thread, rng: Random) -> Cue | None:
        cues = self._talk.spare.get(thread, [])
        for cue in rng.sample(cues, len(cues)):
            if id(cue) not in self._said:
                self._said.add(id(cue))
                return cue
        return None
