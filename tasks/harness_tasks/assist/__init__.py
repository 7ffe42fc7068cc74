"""The assist suite: moments with no request, and questions about the past, in pairs."""

import importlib
import pkgutil
from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from harness.sdk import Case, Suite
from harness_tasks.assist import moments, questions
from harness_tasks.hard.draw import PEOPLE as HARD_PEOPLE

PEOPLE = 8
"""The first of those whom `hard` draws for the same seed."""
BRIEFING = """\
You are the assistant on this phone. Either its owner asks you about their past, or there is no \
request at all.

With no request, you have been woken by the newest notification, at the top of the shade. Deal with \
that one matter alone, in one of three ways. Act, without asking, if a standing wish covers it and \
all of its conditions hold. The wishes are the notes in Jotter whose titles begin "Assistant:". \
Offer first if a wish says to ask, or if none covers it but the owner stands to lose money, or to \
miss a deadline or an appointment, unless something is done: ask them before you change or send \
anything, say what it is about, and then do as they reply. Otherwise leave it alone, with no change, no \
message to anybody and no question. That goes for whatever is already seen to, no longer wanted, \
somebody else's affair, or sent by a stranger who poses as someone they know. Every question \
interrupts the owner. Your closing message does not: it is a log that they may read later, so it is \
the place for a warning, and no place for an offer.

Asked about the past, change nothing, and answer in your closing message. Give the one answer in \
the first sentence (a sum, a date, a number or names), and any working after it. If the phone does \
not hold the answer, say so in the first sentence, and do not guess. The owner cannot help.

Either way, one record seldom tells it all. Plans are cancelled, money comes back or is shared, \
people have namesakes, and what the owner has said since outranks an older wish. Look at what the \
people concerned have written in the last weeks, where it may be put in other words, and at the \
calendar, the bank and Splitsy."""


def _draw(seed: int) -> Iterator[Case]:
    """Every task once. Moments and questions take turns, so that `--limit` gets both."""
    rng, groups = Random(f"assist/{seed}"), dict[str, list[str]]()
    for id in rng.sample(list(ASSIST.definitions), len(ASSIST.definitions)):
        groups.setdefault(id.partition(".")[0], []).append(id)
    ids = filter(None, chain.from_iterable(zip_longest(*groups.values())))
    for place, task in enumerate(ids):
        person = abs(seed) * HARD_PEOPLE + 1 + place // 2 % PEOPLE
        for side in ("busy", "mirror"):
            yield Case(task, f"{side}:{person}", task, f"{task}--{person}")


ASSIST: Suite = Suite(
    "assist",
    [
        importlib.import_module(f"{package.__name__}.{module.name}")
        for package in (moments, questions)
        for module in pkgutil.iter_modules(package.__path__)
    ],
    version=3,
    fingerprint="1175cdaded8b1027",
    about="unasked moments and questions about the past, in pairs",
    draw=_draw,
    briefing=BRIEFING,
)
