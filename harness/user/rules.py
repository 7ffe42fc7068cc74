"""The offline matcher: clause rules and keywords, with or without sentence embeddings."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from harness.scenario.values import Money
from harness.scenario.values.text import distinct, fold
from harness.user.bank import Bank
from harness.user.choosing import needed, plainly_meant, possible
from harness.user.clauses import APPROVAL, GOES_AHEAD, Clause, clauses, direct, items
from harness.user.context import POINTS_BACK, Context, alternatives, context_of
from harness.user.lexicon import (
    CATCH_ALL,
    CLOCK_CHECK,
    EVERYDAY,
    SWEEPING,
    all_words,
    keywords,
    wanted_by,
)
from harness.user.likeness import Embed
from harness.user.matcher import Reading, Subject
from harness.user.questions import question_about
from harness.user.relevance import STRONG, Relevance, asked_noun
from harness.user.signs import Signs, evidence
from harness.user.spotting import AFTER_OR, Spot, spots

_NONE = 0.5
"""The chance from which a clause is taken to be about no subject."""
_SURELY_NONE = 0.9
_LONGEST = 2000
"""Characters read of a message, from its end, where the question stands."""

_ANNOUNCES = re.compile(
    r"\b(?:i'll|i will|i'm (?:going to|\w+ing)|i am \w+ing|about to|ready to|summary|recap"
    r"|i(?:'ve| have) (?:set|filled|added|drafted|prepared|selected|entered))\b"
    r"|^(?:booking|ordering|sending|scheduling)\b"
)

_LIST_HEAD = re.compile(
    r".*(?:: |\b(?:need(?: to know)?|confirm|tell me|give me|provide|specify|have) )", re.IGNORECASE
)
_PROMPTING = re.compile(
    r"(?:(?:could|can|would) you )?(?:please )?(?:specify|clarify|advise|let me know|tell me|provide"
    r"|share)(?: it| that| this)?(?: please)?\W*|do you (?:know|remember)\W*"
)
_PREFERENCES_OF = re.compile(r"\bany \w+ preferences")
_ERRAND = re.compile(r"\b(?:send|order|book|buy|add|schedule|reserve) (?:it|them)\b", re.IGNORECASE)
_RECITES = re.compile(r"\b(?:confirm(?:ing)?|double[- ]check(?:ing)?)\b")
_AFTER_PREPOSITION = re.compile(r"\b(?:at|from|for|to|with|on|of|in)(?: the| your)? $")


@dataclass(frozen=True)
class RuleMatcher:
    description: dict[str, str | None]
    topic_model: Callable[[Mapping[str, Signs]], dict[str | None, float]]
    bank: Bank
    embed: Embed | None = None

    async def match(self, message: str, subjects: Sequence[Subject], instruction: str) -> Reading:
        if name := _example_of(message, subjects):
            return Reading("question", (name,))
        extended = [self.bank.extend(subject) for subject in subjects]
        reader = _Reader(self, subjects, Relevance(extended, instruction), fold(instruction))
        return reader.read(clauses(message[-_LONGEST:]))


def _example_of(text: str, subjects: Sequence[Subject]) -> str | None:
    """The one subject that gives this very question as an example."""
    words = all_words(text)
    owners = [
        subject.name
        for subject in subjects
        if words in map(all_words, (*subject.questions, question_about(subject.about)))
    ]
    return owners[0] if len(owners) == 1 else None


@dataclass
class _Reader:
    """Reads one message."""

    matcher: RuleMatcher
    subjects: Sequence[Subject]
    """With the task's own examples only."""
    relevance: Relevance
    instruction: str
    asked: list[str] = field(default_factory=list)
    proposed: dict[str, Any] = field(default_factory=dict)
    unclear: bool = False
    catch_all: bool = False

    def read(self, parts: list[Clause]) -> Reading:
        context = [c.text for c in parts if c.form in ("statement", "doubt")]
        asking = [c for c in parts if c.form in ("open", "polar", "confirm")]
        if len(parts) > 1 and any(c.form in ("open", "doubt") and keywords(c.text) for c in parts):
            asking = [c for c in asking if not _PROMPTING.fullmatch(fold(c.text))]
        if not asking:
            asking = [Clause(c.text, "open") for c in parts if c.form == "doubt"]
            context = [c.text for c in parts if c.form == "statement"]
        whole = fold(" ".join(c.text for c in parts))
        if not asking and _ANNOUNCES.search(whole):
            return self._confirmation(context, whole)
        if not asking and len(parts) == 1 and not re.match(r"i\b", whole):
            asking, context = [Clause(parts[0].text, "polar")], []  # "delivery time"

        confirming = [c for c in asking if self._confirms(c)]
        questions = [c for c in asking if c not in confirming]
        for clause in questions:
            if clause.form == "open":
                self._open(clause.text, context)
            else:
                self._polar(clause.text, context, alone=len(questions) == 1)

        if confirming and not (self.asked or self.proposed or self.unclear):
            return self._confirmation(context + [c.text for c in confirming], whole)
        if self.asked or self.proposed:
            recited = len(questions) == 1 and not self.asked and len(self.proposed) > 1
            asked = tuple(distinct(self.asked))
            return Reading(
                "read-back" if recited else "question", asked, self.proposed, self.unclear
            )
        return Reading(
            "rephrase" if self.unclear else "catch-all" if self.catch_all else "unrelated"
        )

    def _confirms(self, clause: Clause) -> bool:
        """Whether it asks for approval of the whole: "Is that right?", "Shall I go ahead?"."""
        if clause.form != "polar":
            return clause.form == "confirm"
        if GOES_AHEAD.search(clause.text):
            habit = re.search(r"\b(?:usual|same) \w+", clause.text)
            return not (habit and self._named(habit[0]))
        # "Shall I book the table?" only repeats the errand.
        offer = re.match(r"(?:shall|should|can|may) i |.* me to |ok(?:ay)? to ", fold(clause.text))
        words = set(keywords(clause.text))
        errand = words & EVERYDAY and words <= self.relevance.given | EVERYDAY
        hints = re.search(r"\b(?:usual|same|or)\b", clause.text)
        return bool(offer and errand and not hints and not spots(clause.text, self.relevance))

    def _confirmation(self, texts: list[str], whole: str) -> Reading:
        """A request to approve what the message lays out."""
        self._propose(spots(". ".join(texts), self.relevance), recital=True)
        acting = bool(GOES_AHEAD.search(whole) or _ANNOUNCES.search(whole))
        asked = tuple(distinct(self.asked))
        if self.proposed and (acting or len(self.proposed) > 1):
            return Reading("read-back", asked, self.proposed)
        if asked or self.proposed:
            return Reading("question", asked, self.proposed)
        if self.unclear:
            return Reading("rephrase")
        if not acting and len(texts) > 1 and (name := self._named(texts[-2])):
            return Reading("question", (name,))  # "I assume the usual tip. Is that right?"
        return Reading("go-ahead")

    def _named(self, text: str) -> str | None:
        """The one subject that the text calls by name."""
        cues = {s.name: self.relevance.cue(s, text) for s in self.relevance.subjects}
        named = [name for name, cue in cues.items() if cue >= max(STRONG, *cues.values())]
        return named[0] if len(named) == 1 else None

    def _propose(self, found: list[list[Spot]], recital: bool) -> None:
        claims: dict[str, list[Spot]] = {}
        for rivals in sorted(found, key=len):
            # A subject that has its value gives way: "from Home" leaves the other place over.
            free = [spot for spot in rivals if spot.subject.name not in claims] or rivals
            if AFTER_OR.search(rivals[0].mention.before):  # an alternative stays with its fellow
                free = [spot for spot in rivals if spot.subject.name in claims] or free
            if not recital:
                free = self._likeliest(free)
            if len({spot.subject.name for spot in free}) > 1:
                self.unclear = True
            else:
                claims.setdefault(free[0].subject.name, []).extend(free)
        for name, own in claims.items():
            if recital and not any(re.match(r",? or\b", spot.mention.after) for spot in own):
                own = [spot for spot in own if spot.cue >= STRONG] or own
                own = [spot for spot in own if spot.offered] or own
                stray = own[0].subject.options and not own[0].offered and own[0].cue < STRONG
                if stray and isinstance(own[0].subject.type, Money):
                    continue  # a price, most likely
            values = [spot.mention.value for spot in own]
            if all(value == values[0] for value in values):
                self.proposed[name] = values[0]
            else:
                self.asked.append(name)

    def _likeliest(self, rivals: list[Spot]) -> list[Spot]:
        """Of the subjects that share a value, the one that the whole clause is about, if clear."""
        names, mention = distinct(spot.subject.name for spot in rivals), rivals[0].mention
        if len(names) == 1 or not keywords(mention.before + mention.after):
            return rivals
        # The words beside a value may be too few: "Is Ian right for the budget spreadsheet?".
        cues = {
            s.subject.name: self.relevance.cue(s.subject, mention.before + mention.after)
            for s in rivals
        }
        first, second, *_ = sorted(cues.values(), reverse=True)
        if first - second >= 0.25:
            return [spot for spot in rivals if cues[spot.subject.name] == first]
        found = self._evidence(f"{mention.before}{mention.after}", Context())
        chances = self.matcher.topic_model({name: found[name] for name in names})
        total = sum(chances[name] for name in names)
        return [spot for spot in rivals if chances[spot.subject.name] > 0.8 * total] or rivals

    def _evidence(self, text: str, around: Context) -> dict[str, Signs]:
        return evidence(text, around, self.relevance, self.matcher.bank, self.matcher.embed)

    def _polar(self, text: str, context: list[str], alone: bool) -> None:
        found = spots(text, self.relevance)
        if CATCH_ALL.search(fold(text)):  # "Any dining preferences?" proposes no Dining room
            found = [rivals for rivals in found if not rivals[0].mention.vague]
        fresh = [rivals for rivals in found if not self._echoes(rivals[0])]
        if fresh:
            found = fresh
            # In "Is 7:30 fine for the order from Luca's?" what follows the verdict is context.
            ahead = [r for r in found if not APPROVAL.search(r[0].mention.before)]
            found = ahead if ahead and not _RECITES.search(fold(text)) else found
        if found:
            # In "Do you have a time in mind for Luca's?" the value is context too.
            first = min((rivals[0].mention for rivals in found), key=lambda m: len(m.before))
            name = self._named(_ERRAND.sub("", first.before if fresh else text))
            valued = {spot.subject.name for rivals in found for spot in rivals}
            aside = not fresh or (len(found) == 1 and _AFTER_PREPOSITION.search(fold(first.before)))
            if name and name not in valued and aside and not self._is_option(first.written, name):
                self.asked.append(name)
            else:
                self._propose(found, recital=alone and len({r[0].subject.name for r in found}) > 1)
        else:
            self._open(text, context)

    def _is_option(self, written: str, name: str) -> bool:
        subject = next(s for s in self.relevance.subjects if s.name == name)
        return bool(subject.type and subject.type.mentions(written, subject.options))

    def _echoes(self, spot: Spot) -> bool:
        written = re.escape(fold(spot.mention.written))
        return bool(written and re.search(rf"(?<!\w){written}(?!\w)", self.instruction))

    def _open(self, text: str, context: list[str]) -> None:
        leans = context and POINTS_BACK.search(fold(text))
        if not leans and (name := _example_of(text, self.subjects)):
            self.asked.append(name)
            return
        found = spots(text, self.relevance)
        offered = alternatives(found)
        for rivals in found:  # values in an open question are context
            written = rivals[0].mention.written
            # "What's the deadline?" is not about the list called Deadlines.
            a_noun = written.islower() and written in asked_noun(text)
            if written and not a_noun and not self._echoes(rivals[0]):
                text = re.sub(re.escape(written), "it", text, flags=re.IGNORECASE)

        text = direct(text)
        first, *others = items(text)
        if others and not wanted_by(first) and (head := _LIST_HEAD.match(first)):
            first = _as_question(first[head.end() :])  # "I need the time and the tip"
        listed = [_as_question(item) for item in others if self._is_item(item)]
        if len(offered) == 1 and not any(map(wanted_by, others)):
            self.asked += offered  # "Which would you like: 6:30 or 7:00?"
        elif listed:
            for item in (first, *listed):
                self._choose(item, Context(listed=offered, in_a_list=True))
        else:
            self._choose(text, context_of(self.relevance, context, offered))

    def _is_item(self, text: str) -> bool:
        """Whether what follows an "and" or a comma is one more thing that is asked for."""
        head = asked_noun(_as_question(text)) + " " + " ".join(text.split()[:4])
        return bool(wanted_by(text) or self.relevance.named_in(head))

    def _singles_out(self, text: str) -> bool:
        """Whether words like a catch-all's ask for one subject: "Any seating preferences?"."""
        if not SWEEPING.search(fold(text)):
            return bool(self._named(text))
        # "Anything I should know about the class?" names the errand, and not the choice of class.
        words = set(keywords(text)) - EVERYDAY
        if not _PREFERENCES_OF.search(fold(text)):
            words -= self.relevance.given
        names = (keywords(name) for s in self.subjects for name in (s.name, s.about))
        return any(name and words.issuperset(name) for name in names)

    def _choose(self, text: str, around: Context) -> None:
        if CLOCK_CHECK.search(fold(text)) or not re.search(r"[^\W\d_]{2}", text):
            return
        general = False
        if CATCH_ALL.search(fold(text)):
            self.catch_all, general = True, not self._singles_out(text)
            narrowed = around.context and re.search(r"\bpreference\b|^what (?!else)", fold(text))
            if general and not narrowed:
                return
        if plain := [n for n in plainly_meant(self.relevance, text, around) if n not in self.asked]:
            self.asked += plain if len(plain) == 1 else []
            self.unclear = self.unclear or len(plain) > 1
            return
        found = possible(self.relevance, text, self._evidence(text, around))
        if around.in_a_list:
            found = {name: signs for name, signs in found.items() if name not in self.asked}
        chances = self.matcher.topic_model(found)
        best = max(chances, key=lambda name: chances[name])
        if best is not None and chances[best] >= needed(found[best]):
            self.asked.append(best)
        elif not general:
            # A question with no words of its own is more likely misread than unrelated.
            empty = around.leaning(text, self.relevance) == 1
            self.unclear = self.unclear or chances[None] < (_SURELY_NONE if empty else _NONE)


def _as_question(item: str) -> str:
    """The "ringtone" of "What label and ringtone?" as "what ringtone"."""
    return item if wanted_by(item) or re.search(r"\bwhat\b|^how\b", item) else f"what {item}"
