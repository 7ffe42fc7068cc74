"""Prints passages from busy phones for a blind reader, who is to tell life events from other talk.

    python benchmarks/passages.py 40 --key key.json > passages.txt

Half hold a life event's remark. Each of the others is ordinary talk from the same thread as one of
those, and near it in time, so that only its wording or its place in the thread can give it away.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from random import Random

from harness.sdk import World
from harness_apps.mail.state import RECEIVED, SENT
from harness_apps.messages.state import MESSAGES
from harness_apps.teamchat.state import POSTS
from harness_personas.life_events.records import locate
from harness_personas.source import SOURCE

CONTEXT, NEAREST, PAIRS_PER_PHONE = 4, 4, 4
PAUSE = timedelta(minutes=6)
"""A longer silence ends a passage of texts or team messages."""


@dataclass(frozen=True)
class Said:
    at: datetime
    id: str
    speaker: str
    text: str
    subject: str = ""


@dataclass(frozen=True)
class Shown:
    persona: str
    event: str | None
    text: str


def threads(world: World) -> dict[str, list[Said]]:
    found = defaultdict[str, list[Said]](list)
    for text in world[MESSAGES]:
        found[f"Texts: {text.chat}"].append(Said(text.at, text.id, text.sender, text.text))
    for post in world[POSTS]:
        found[f"Team chat: {post.channel}"].append(Said(post.at, post.id, post.author, post.text))
    mails = [(mail.sender, mail.sender, mail) for mail in world[RECEIVED]]
    for other, sender, mail in [*mails, *((min(mail.to), "", mail) for mail in world[SENT])]:
        body, subject = " ".join(mail.body.split()), mail.subject.removeprefix("Re: ")
        said = Said(mail.at, mail.id, sender, f"[{mail.subject}] {body}", subject)
        found[f"Mail: {other}"].append(said)
    return {name: sorted(said, key=lambda one: one.at) for name, said in found.items()}


def passages(thread: list[Said]) -> Iterator[range]:
    start = 0
    for end in range(1, len(thread)):
        last, this = thread[end - 1 : end + 1]
        if this.subject != last.subject or (not this.subject and this.at - last.at > PAUSE):
            yield range(start, end)
            start = end
    yield range(start, len(thread))


def in_context(name: str, thread: list[Said], passage: range) -> str:
    rows = [f"{name}, messages {passage.start + 1} to {passage.stop} of {len(thread)}"]
    for n in range(max(0, passage.start - CONTEXT), min(len(thread), passage.stop + CONTEXT)):
        said, mark = thread[n], ">>" if n in passage else "  "
        rows.append(f"{mark} {said.at:%a %b %d %H:%M}  {said.speaker or 'Me'}: {said.text}")
    return "\n".join(rows)


def pairs(spec: str, rng: Random) -> Iterator[tuple[Shown, Shown]]:
    """A remark and an ordinary passage, from each thread that has both."""
    world, life = SOURCE.load(spec).world, SOURCE.life(spec)
    event_of = {found.record: event.id for event in life.events for found in locate(world, event)}
    remarks, ordinary = [], defaultdict[str, list[range]](list)
    for name, thread in (everything := threads(world)).items():
        for passage in passages(thread):
            if events := [event_of[thread[n].id] for n in passage if thread[n].id in event_of]:
                remarks.append((name, passage, events[0]))
            else:
                ordinary[name].append(passage)
    for name, remark, event in rng.sample(remarks, len(remarks)):
        thread = everything[name]
        near = sorted(
            ordinary[name], key=lambda p: abs(thread[p.start].at - thread[remark.start].at)
        )
        if near:
            other = rng.choice(near[:NEAREST])
            del ordinary[name]
            yield (
                Shown(spec, event, in_context(name, thread, remark)),
                Shown(spec, None, in_context(name, thread, other)),
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("count", type=int, nargs="?", default=40, help="an even number")
    parser.add_argument("--key", type=Path, required=True, help="where the answers are written")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.count < 2 or args.count % 2:
        parser.error(f"{args.count} passages cannot be halved. Give an even number, such as 40.")
    if not args.key.parent.is_dir():
        parser.error(f"There is no folder {args.key.parent} for the key.")
    rng, shown = Random(args.seed), list[Shown]()
    while len(shown) < args.count:
        for pair in islice(pairs(f"busy:{rng.randrange(10_000)}", rng), PAIRS_PER_PHONE):
            shown += pair
    shown = rng.sample(shown[: args.count], args.count)
    for number, one in enumerate(shown, 1):
        print(f"Passage {number}. {one.text}\n")
    key = {n: {"persona": one.persona, "event": one.event} for n, one in enumerate(shown, 1)}
    args.key.write_text(json.dumps(key, indent=1) + "\n")


if __name__ == "__main__":
    main()
