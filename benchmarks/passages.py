"""Prints passages from busy phones for a blind reader, who is to tell life events from other talk.

    python benchmarks/passages.py 40 --key key.json > passages.txt
    python benchmarks/passages.py 40 --key key.json --masked > masked.txt
    python benchmarks/passages.py 800 --features

Half hold a life event's remark. Each of the others is ordinary talk that matches one of those: on
another phone, in the same app, with the same sort of person, and near it in time. So only wording
or place in the thread can give a passage away. `--features` measures that without a reader, and
`--masked` leaves a reader only the form.
"""

import argparse
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import count, groupby, islice, pairwise
from pathlib import Path
from random import Random
from statistics import mean

from harness.sdk import World
from harness_apps.mail.state import RECEIVED, SENT
from harness_apps.messages.state import MESSAGES
from harness_apps.teamchat.state import POSTS
from harness_personas.life import Life
from harness_personas.life_events.records import locate
from harness_personas.source import SOURCE
from harness_personas.talk.occasions import MONTHS

CONTEXT, NEAREST, PAIRS_PER_PHONE, FOLDS = 4, 4, 4, 5
PAUSE, LATE_REPLY = timedelta(minutes=6), timedelta(hours=3)
"""A longer pause ends a passage of texts or team messages, unless a lone reply follows."""
DATE = re.compile(rf"\b({'|'.join(MONTHS)}) (\d\d?)\b")
SPAN = re.compile(rf"\b(from|until|till|through|starting) ({'|'.join(MONTHS)})")
BACK_REFERENCE = re.compile(
    r"\b(as (i|you|we) (said|mailed|agreed|wrote)|as in my|was that you|(got|saw) your (message|mail|note)"
    r"|(i|you) (said|sent|mailed|mentioned|told you)|still (good|on) for)\b"
)
MID_CAPITAL = re.compile(rf"(?<=[a-z] )(?!I\b|(?i:{'|'.join(MONTHS)}) \d)[A-Z]")
"""A name in mid-sentence. Dates are counted apart, and a comma sets off greetings."""
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
FUNCTION_WORDS = re.compile(
    r"(a|an|the|this|that|these|those|some|any|no|not|and|or|but|so|if|as|than|then|there|still|just"
    r"|i|me|my|you|your|he|him|his|she|her|it|its|we|us|our|they|them|their|what|who|when|where|how"
    r"|why|which|at|by|for|from|in|of|on|to|up|out|with|until|till|through|before|after|about|am|is"
    r"|are|was|were|be|been|do|does|did|have|has|had|can|could|will|would|should|yes|hi|please"
    r"|thanks|thank|sorry|okay)('(s|m|d|re|ve|ll))?|\w+n't",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Said:
    at: datetime
    id: str
    speaker: str
    text: str
    subject: str = ""


@dataclass(frozen=True, eq=False)
class Shown:
    persona: str
    event: str | None
    name: str
    role: str
    """The app, and the relation, firm or sort of group that the thread is with."""
    thread: list[Said]
    passage: range

    @property
    def at(self) -> datetime:
        return self.thread[self.passage.start].at


def threads(world: World) -> dict[str, list[Said]]:
    found = defaultdict[str, list[Said]](list)
    for text in world[MESSAGES]:
        found[f"Texts: {text.chat}"].append(Said(text.at, text.id, text.sender, text.text))
    for post in world[POSTS]:
        found[f"Team chat: {post.channel}"].append(Said(post.at, post.id, post.author, post.text))
    mails = [(mail.sender, mail.sender, mail) for mail in world[RECEIVED]]
    for other, sender, mail in [*mails, *((min(mail.to), "", mail) for mail in world[SENT])]:
        said = Said(mail.at, mail.id, sender, " ".join(mail.body.split()), mail.subject)
        found[f"Mail: {other}"].append(said)
    return {name: in_order(said) for name, said in found.items()}


def in_order(thread: list[Said]) -> list[Said]:
    """By time, but a mail's replies stay with it."""
    began, keys = dict[str, datetime](), {}
    for said in sorted(thread, key=lambda one: one.at):
        if not said.subject.startswith("Re: "):
            began[said.subject] = said.at
        keys[said.id] = began.get(said.subject.removeprefix("Re: "), said.at), said.at
    return sorted(thread, key=lambda one: keys[one.id])


def passages(thread: list[Said]) -> Iterator[range]:
    start = 0
    for end, (last, this) in enumerate(pairwise(thread), 1):
        if this.subject:
            goes_on = this.subject == "Re: " + last.subject.removeprefix("Re: ")
        else:
            is_alone = end + 1 == len(thread) or thread[end + 1].at - this.at > PAUSE
            is_reply = is_alone and this.speaker != last.speaker
            goes_on = this.at - last.at <= (LATE_REPLY if is_reply else PAUSE)
        if not goes_on:
            yield range(start, end)
            start = end
    yield range(start, len(thread))


def read(spec: str, world: World, life: Life) -> list[Shown]:
    """Every passage on a phone."""
    event_of = {found.record: event.id for event in life.events for found in locate(world, event)}
    relations, found = {person.name: person.relation for person in life.people}, []
    for name, thread in threads(world).items():
        app, _, other = name.partition(": ")
        is_group = len({said.speaker for said in thread}) > 2
        sort = "group" if is_group else "number" if other[0] in "(+" else other
        role = f"{app}: {relations.get(other, sort)}"
        for passage in passages(thread):
            event = next(
                (event_of[thread[n].id] for n in passage if thread[n].id in event_of), None
            )
            found.append(Shown(spec, event, name, role, thread, passage))
    return found


def pairs(
    phone: list[Shown], other: list[Shown], rng: Random, seen: set[tuple[str, str]] | None = None
) -> Iterator[tuple[Shown, Shown]]:
    """Remarks on one phone, each with its match on the other. No thread joins `seen` twice."""

    def is_new(one: Shown) -> bool:
        return seen is None or (one.persona, one.name) not in seen

    remarks, ordinary = [one for one in phone if one.event], defaultdict[str, list[Shown]](list)
    for one in other:
        if not one.event:
            ordinary[one.role].append(one)
    for remark in filter(is_new, rng.sample(remarks, len(remarks))):
        near = sorted(filter(is_new, ordinary[remark.role]), key=lambda p: abs(p.at - remark.at))
        if near:
            ordinary[remark.role].remove(match := rng.choice(near[:NEAREST]))
            if seen is not None:
                seen |= {(remark.persona, remark.name), (match.persona, match.name)}
            yield remark, match


def masked(text: str) -> str:
    """Keeps function words, punctuation, capitals and the shape of numbers."""

    def mask(word: re.Match[str]) -> str:
        if FUNCTION_WORDS.fullmatch(word[0]):
            return word[0]
        return "".join(
            "0" if c.isdigit() else "X" if c.isupper() else "x" if c.isalpha() else c
            for c in word[0]
        )

    return WORD.sub(mask, text)


def in_context(one: Shown, *, mask: bool = False) -> str:
    thread, passage = one.thread, one.passage
    rows = [f"{one.name}, messages {passage.start + 1} to {passage.stop} of {len(thread)}"]
    for n in range(max(0, passage.start - CONTEXT), min(len(thread), passage.stop + CONTEXT)):
        said, mark = thread[n], ">>" if n in passage else "  "
        text = f"[{said.subject}] {said.text}" if said.subject else said.text
        text = masked(text) if mask else text
        rows.append(f"{mark} {said.at:%a %b %d %H:%M}  {said.speaker or 'Me'}: {text}")
    return "\n".join(rows)


def features(one: Shown) -> dict[str, bool]:
    """A passage's form, with nothing of what it is about."""
    thread, start, stop = one.thread, one.passage.start, one.passage.stop
    said = thread[start:stop]
    text, lengths = " ".join(x.text for x in said).lower(), [len(x.text.split()) for x in said]
    turns, words = len(list(groupby(x.speaker for x in said))), sum(lengths)
    ahead = [is_ahead(month, int(day), one.at.date()) for month, day in DATE.findall(text)]
    hour = timedelta(hours=2)
    return {
        "1 turn": turns == 1,
        "2 turns": turns == 2,
        "3 or 4 turns": 3 <= turns <= 4,
        "5 turns or more": turns >= 5,
        "two messages running": len(said) > turns,
        "under 20 words": words < 20,
        "over 40 words": words > 40,
        "a message over 15 words": max(lengths) > 15,
        "owner starts": not said[0].speaker,
        "question first": "?" in said[0].text,
        "question later": any("?" in x.text for x in said[1:]),
        "flat last reply": turns > 1 and lengths[-1] <= 3,
        "future date": any(ahead),
        "past date": not all(ahead),
        "from or until a date": bool(SPAN.search(text)),
        "mid-sentence capital": any(MID_CAPITAL.search(x.text) for x in said),
        "back-reference": bool(BACK_REFERENCE.search(text)),
        "last tenth of thread": stop > 0.9 * len(thread),
        "ends the thread": stop == len(thread),
        "talk in 2 hours before": start > 0 and one.at - thread[start - 1].at < hour,
        "talk in 2 hours after": stop < len(thread) and thread[stop].at - said[-1].at < hour,
        "before 10 AM": one.at.hour < 10,
        "after 6 PM": one.at.hour >= 18,
    }


def is_ahead(month: str, day: int, today: date) -> bool:
    """A date without a year is the nearest such."""
    months = (MONTHS.index(month) + 1 - today.month + 6) % 12 - 6
    return (months, day) > (0, today.day)


def accuracy(matched: Sequence[tuple[Shown, Shown]]) -> float:
    """Of a logistic regression on `features`, cross-validated. Chance is a half."""
    rows = [
        (n * FOLDS // len(matched), ["", *(k for k, on in features(one).items() if on)], one.event)
        for n, pair in enumerate(matched)
        for one in pair
    ]
    right, rng = 0, Random(0)
    for fold in range(FOLDS):
        weights, known = defaultdict[str, float](float), [row for row in rows if row[0] != fold]
        for sweep in range(1, 21):
            for _, names, event in rng.sample(known, len(known)):
                error = bool(event) - 1 / (1 + math.exp(-sum(weights[k] for k in names)))
                for name in names:
                    weights[name] += 0.1 / sweep * error
        held_out = [row for row in rows if row[0] == fold]
        right += sum((sum(weights[k] for k in names) > 0) == bool(e) for _, names, e in held_out)
    return right / len(rows)


def print_features(matched: Sequence[tuple[Shown, Shown]]) -> None:
    sides = [[features(one) for one in side] for side in zip(*matched, strict=True)]
    print(f"{f'{2 * len(matched)} passages':26}remarks  ordinary")
    for name in sides[0][0]:
        remarks, ordinary = (mean(row[name] for row in side) for side in sides)
        print(f"{name:26}{remarks:7.0%}{ordinary:10.0%}")
    print(f"A classifier on these alone is right on {accuracy(matched):.1%}. Chance is 50%.")


def phones(rng: Random) -> Iterator[list[Shown]]:
    for number in count(rng.randrange(10_000)):
        yield read(spec := f"busy:{number}", SOURCE.load(spec).world, SOURCE.life(spec))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("count", type=int, nargs="?", help="even; 40, or 800 with --features")
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--key", type=Path, help="where the answers are written")
    mode.add_argument("--features", action="store_true", help="compare the two halves' form")
    parser.add_argument("--masked", action="store_true", help="hide all but function words")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    wanted = (800 if args.features else 40) if args.count is None else args.count
    if wanted < 2 or wanted % 2:
        parser.error(f"{wanted} passages cannot be halved. Give an even number, such as 40.")
    if args.masked and args.features:
        parser.error("--features prints no passages to mask. Use --masked with --key.")
    if args.key and not args.key.parent.is_dir():
        parser.error(f"There is no folder {args.key.parent} for the key.")
    rng = Random(args.seed)
    seen, most = (None, None) if args.features else (set[tuple[str, str]](), PAIRS_PER_PHONE)
    drawn = (islice(pairs(one, other, rng, seen), most) for one, other in pairwise(phones(rng)))
    matched = list(islice((pair for some in drawn for pair in some), wanted // 2))
    if args.features:
        print_features(matched)
        return
    shown = rng.sample([one for pair in matched for one in pair], wanted)
    for number, one in enumerate(shown, 1):
        print(f"Passage {number}. {in_context(one, mask=args.masked)}\n")
    key = {n: {"persona": one.persona, "event": one.event} for n, one in enumerate(shown, 1)}
    args.key.write_text(json.dumps(key, indent=1) + "\n")


if __name__ == "__main__":
    main()
