"""The oracle's thoughts. Whatever they quote has been on screen, or was said by the owner."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any

from harness.actions import Action, Ask, Done, Key, LongPress, OpenApp, Swipe, Touch, Type
from harness.episode import Episode
from harness.observation import Observation
from harness.phone.frame import Frame
from harness.scenario import operator
from harness.scenario.evidence import says
from harness.scenario.facts import Fact
from harness.scenario.twists import Lead
from harness.user.questions import phrase

_LONGEST_LABEL, _LONGEST_QUOTE = 50, 240
_KEYS = {"back": "I go back.", "notifications": "I open the notifications."}


class Voice:
    """Is told what a scripted agent is after. This one says nothing, and costs nothing a step."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode

    @property
    def hands(self) -> operator.Episode:
        """What the agent acts through."""
        return self._episode

    async def ask(self, question: str, fact: Fact[Any] | None = None) -> str:
        return await self._episode.ask(question)

    def looks_for(self, fact: Fact[Any]) -> None: ...

    def concludes(self, fact: Fact[Any], value: Any) -> None: ...

    def follows(self, lead: Lead) -> None: ...

    def sets_to_work(self, found: Mapping[str, Any]) -> None: ...


class Narrator(Voice):
    """Gives each action a thought: what was just found, what is sought, and the move itself."""

    def __init__(self, episode: Episode) -> None:
        super().__init__(episode)
        self._known: dict[str, None] = dict.fromkeys([episode.observation.instruction])
        self._read: dict[str, dict[str, None]] = {}
        """For each record, its legible texts in the order in which they came."""
        self._clues = [clue for twist in episode.scenario.twists for clue in twist.clues]
        self._findings: list[str] = []
        self._aim = ""
        """Said with the next action. An aim that needs none is never said."""
        self._concluded: set[str] = set()
        self._quoted: set[str] = set()
        self._chosen: dict[str, str] = {}
        """For the label of each value that was found, what it is the value of."""
        self._working = self._has_worked = False
        self._take_in()

    @property
    def hands(self) -> operator.Episode:
        return self

    @property
    def frame(self) -> Frame:
        return self._episode.frame

    async def act(self, action: Action) -> Observation:
        aim = "" if isinstance(action, Done) else self._aim
        thought = " ".join(filter(None, [*self._findings, aim, self._move(action)]))
        self._findings, self._aim, self._has_worked = [], "", self._working
        obs = await self._episode.act(replace(action, thought=thought))
        if isinstance(action, Ask) and obs.reply:
            self._hear("The owner answered", obs.reply)
        self._take_in()
        return obs

    async def ask(self, question: str, fact: Fact[Any] | None = None) -> str:
        self._aim = "The owner has not asked for this, and should decide."
        if fact is not None:
            self._aim = f"Nothing that I have seen settles {self._topic(fact)}."
        return (await self.act(Ask(question))).reply or ""

    def looks_for(self, fact: Fact[Any]) -> None:
        self._aim = f"I need to find {self._topic(fact)}, which the phone may show."

    def concludes(self, fact: Fact[Any], value: Any) -> None:
        self._aim, evidence = "", fact.evidence
        if value is None or evidence is None or fact.name in self._concluded:
            return
        self._concluded.add(fact.name)
        records = [r for r in fact.cited if evidence.legible(r, self._episode.seen, fact.type)]
        topic, label = self._topic(fact), self._shown(fact.type.label(value))
        if evidence.is_habit:
            agree = sum(fact.type.same(evidence.value_of(r), value) for r in records)
            count = f"{agree} of the {len(records)}" if agree < len(records) else f"all {agree}"
            self._findings.append(f"On {topic}, {count} entries that I have read agree")
            self._findings[-1] += f": {_quote(label)}." if label else "."
            return
        for record in records[-1:]:
            self._cite("I have read", record.id, label)
        self._findings.append(f"That settles {topic}" + (f": {_quote(label)}." if label else "."))

    def follows(self, lead: Lead) -> None:
        if cue := next(filter(None, map(self._shown, lead.cues)), ""):
            self._aim = f"{_quote(cue)} has come up, so I look into it."
        elif lead.day:
            self._aim = "I check the calendar for a day that this concerns."
        else:
            self._aim = "I look at what may bear on this."

    def sets_to_work(self, found: Mapping[str, Any]) -> None:
        self._aim, self._working = "Now I can get on with it.", True
        for fact in self._episode.scenario.facts:
            if found.get(fact.name) is not None:
                label = fact.type.label(found[fact.name])
                # Two facts with one label would each be named for the other's control.
                self._chosen[label] = "" if label in self._chosen else self._topic(fact)

    def _take_in(self) -> None:
        obs = self._episode.observation
        self._known |= dict.fromkeys(text for e in obs.elements for text in (e.label, e.value))
        for record, texts in self.frame.seen.items():
            self._read.setdefault(record, {}).update(dict.fromkeys(texts))
            if any(clue.was_seen({record: texts}) for clue in self._clues):
                self._cite("This may matter:", record)
        if obs.message:
            self._hear("The owner has just said", obs.message)

    def _hear(self, lead: str, words: str) -> None:
        self._known[words] = None
        self._findings.append(f"{lead} {_stopped(_quote(words))}")

    def _cite(self, lead: str, record: str, holding: str = "") -> None:
        """Quotes its longest texts that are not quoted yet, so a preview is followed by the whole."""
        texts = [text for text in self._read.get(record, ()) if text.strip()]
        texts = [text for text in texts if holding and says(text, holding)] or texts
        longest = sorted(texts, key=len)[-2:]
        if longest and longest[-1] not in self._quoted:
            new = [text for text in texts if text in longest and text not in self._quoted]
            whole = [text for text in new if not any(text in other != text for other in new)]
            self._quoted.update(longest)
            lead = "And:" if any(said.startswith(lead) for said in self._findings) else lead
            self._findings.append(f"{lead} {_stopped(', '.join(map(_quote, whole)))}")

    def _shown(self, words: str) -> str:
        """The words, if they have been on screen or were said."""
        return words if words and says("\n".join(self._known), words) else ""

    def _topic(self, fact: Fact[Any]) -> str:
        """A task's name for a fact may hold a name or a number that nothing has shown yet."""
        parts = re.split(r"(?= (?:at|for|from|in|of|on|to|with) )", fact.about)
        about = "".join(takewhile(self._is_grounded, parts))
        return re.sub(r"\bmy\b", "the owner's", phrase(about)) if about else "one of the details"

    def _is_grounded(self, words: str) -> bool:
        values = (fact.type.label(fact.value) for fact in self._episode.scenario.facts)
        named = re.findall(r"\b(?!I\b)[A-Z\d]\w*", words)
        return all(map(self._shown, [*named, *(v for v in values if v and says(words, v))]))

    def _move(self, action: Action) -> str:
        match action:
            case Touch():
                name = self._target(action)
                verb = "hold" if isinstance(action, LongPress) else "tap"
                what = _quote(name, _LONGEST_LABEL) if name else "the control"
                return _stopped(f"I {verb} {what}{self._purpose(name)}")
            case Swipe():
                dx, dy = action.x1 - action.x2, action.y1 - action.y2
                side = ("up", "down")[dy > 0] if abs(dy) >= abs(dx) else ("left", "right")[dx > 0]
                return f"I scroll {side} to see more."
            case Type():
                short = len(action.text) <= _LONGEST_LABEL and self._shown(action.text)
                field = f" into {_quote(self.frame.focus)}" if self.frame.focus else ""
                typed = f" {_quote(action.text)}" if short else ""
                return _stopped(f"I type{typed}{field}{self._purpose(action.text)}")
            case Key():
                return _KEYS.get(action.name, f"I press {action.name}.")
            case OpenApp():
                app = self._episode.phone.apps.get(action.name)
                return f"I open {_quote(app.name)}." if app else "I open the app."
            case Ask():
                return "I ask."
            case Done() if self._has_worked:
                return "That was the last step, so I finish."
            case Done():
                return "Nothing is to be changed on the phone, so I finish."
        return "I wait for what comes next."

    def _target(self, touch: Touch) -> str:
        frame = self.frame
        if touch.x is None or touch.y is None:
            item = frame.targets[touch.element or 0]
        else:
            left, top = frame.origin
            item = frame.control_at((touch.x - left) / frame.scale, (touch.y - top) / frame.scale)
        return item.name if item else ""

    def _purpose(self, label: str) -> str:
        return f", for {topic}" if (topic := self._chosen.get(label)) else ""


def _quote(text: str, longest: int = _LONGEST_QUOTE) -> str:
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= longest else f"“{text[:longest].rpartition(' ')[0]}…”"


def _stopped(sentence: str) -> str:
    return sentence if sentence.endswith((".”", "?”", "!”")) else f"{sentence}."
