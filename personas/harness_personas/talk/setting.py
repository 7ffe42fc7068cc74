"""Sets a remark in the middle of ordinary talk, so that its place in a thread gives nothing away."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from random import Random

from harness_personas.life import NOW, Life
from harness_personas.talk.ordinary import APART, FOLLOWED_UP, breath, claim, gap, ordinary_talk
from harness_personas.talk.passage import Passage, Thread
from harness_personas.talk.wording import Cue, run_together

_GOES_ON, _LED_UP_TO = 0.24, 0.36
_IN_ONE_BURST = 0.42
"""Of the talk after a remark, or before it, the share that comes without a pause."""


class Setting:
    def __init__(self, life: Life, now: datetime = NOW) -> None:
        self._now = now
        self._life, self._talk = life, ordinary_talk(life)
        self._people = {person.name for person in life.people}
        self._starts: dict[Thread, list[datetime]] = {}
        self._said: set[int] = set()
        self._followed = Counter[Thread]()

    def around(self, remark: Passage) -> list[Passage]:
        """The remark with what is said before and after it. Strangers and firms get no answer."""
        thread = remark.thread
        # Drawn by the day and the thread alone, so that both forms of a remark are set alike.
        rng = self._life.stream(f"talk/setting/{thread.name}/{remark.when.date()}")
        if thread.app == "mail":
            is_open = remark.lines[-1].tag and thread.name in self._people
            return [
                self._followed_up(self._talk.wording.closed(remark, rng) if is_open else remark)
            ]
        starts = self._starts.setdefault(thread, list(self._talk.starts.get(thread, ())))
        when = min(claim(starts, remark.when), max(remark.when, self._now - 2 * APART))
        remark, talk = self._followed_up(replace(remark, when=when)), []
        earlier, later = when - gap(rng), when + gap(rng)
        goes_on, is_led_up_to = rng.random() < _GOES_ON, rng.random() < _LED_UP_TO
        is_last, burst = starts[-1] <= when, rng.random()
        if (goes_on or is_last) and (cue := self._unsaid(thread, rng, needed=is_last)):
            at_once = burst < _IN_ONE_BURST
            later = when + breath(rng) if at_once else claim(starts, later)
            after = self._talk.wording.passage(
                cue, min(later, when + (self._now - when) * 0.75), rng
            )
            if at_once:
                remark, after = run_together(remark, after, rng)
            talk.append(after)
        if (is_led_up_to or starts[0] >= when) and (cue := self._unsaid(thread, rng)):
            at_once = burst > 1 - _IN_ONE_BURST
            earlier = when - breath(rng) if at_once else claim(starts, earlier, -APART)
            before = self._talk.wording.passage(cue, earlier, rng)
            talk.append(run_together(before, remark, rng)[0] if at_once else before)
        return [remark, *talk]

    def _followed_up(self, remark: Passage) -> Passage:
        """Ordinary talk takes a thread's follow-ups from the front, and remarks from the back."""
        rng = self._life.stream(f"talk/follow-up/{remark.thread.name}/{remark.when}")
        if rng.random() >= FOLLOWED_UP:
            return remark
        self._followed[remark.thread] += 1
        return self._talk.follow_ups.added(remark, -self._followed[remark.thread], rng)

    def _unsaid(self, thread: Thread, rng: Random, *, needed: bool = False) -> Cue | None:
        """The last two spare ones are saved for a remark that would end its thread."""
        cues = [cue for cue in self._talk.spare.get(thread, ()) if id(cue) not in self._said]
        if not needed and len(cues) <= 2:
            return None
        if not (cues := cues or self._talk.early.get(thread, [])):
            return None
        self._said.add(id(cue := rng.choices(cues, list(map(_likeness, cues)))[0]))
        return cue


def _likeness(cue: Cue) -> int:
    """Talk beside a remark is mostly of its form."""
    return 1 + 2 * ("news" in cue.section.flags) + 12 * ("practical" in cue.section.flags)
