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
            is_open = remark.lines[-1].tag and thread.name in self._people
            return [self._talk.wording.closed(remark, rng) if is_open else remark]
        starts = self._starts.setdefault(thread, list(self._talk.starts.get(thread, ())))
        when = min(claim(starts, remark.when), max(remark.when, NOW - 2 * APART))
        passages = [replace(remark, when=when)]
        earlier, later = when - gap(rng), when + gap(rng)
        goes_on, is_led_up_to = rng.random() < 0.5, rng.random() < 0.45
        is_last = starts[-1] <= when
        if (goes_on or is_last) and (cue := self._unsaid(thread, rng, needed=is_last)):
            later = min(claim(starts, later), when + (NOW - when) * 0.75)
            passages.append(self._talk.wording.passage(cue, later, rng))
        if (is_led_up_to or starts[0] >= when) and (cue := self._unsaid(thread, rng)):
            passages.append(self._talk.wording.passage(cue, claim(starts, earlier, -APART), rng))
        return passages

    def _unsaid(self, thread: Thread, rng: Random, *, needed: bool = False) -> Cue | None:
        """The last two spare ones are saved for a remark that would end its thread."""
        cues = [cue for cue in self._talk.spare.get(thread, ()) if id(cue) not in self._said]
        if not needed and len(cues) <= 2:
            return None
        if not (cues := cues or self._talk.early.get(thread, [])):
            return None
        self._said.add(id(cue := rng.choice(cues)))
        return cue
