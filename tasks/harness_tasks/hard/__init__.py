"""The hard suite: errands on a busy phone, each played for a person and for their mirror."""

import importlib
import pkgutil
from collections.abc import Iterator

from harness.sdk import Case, Suite
from harness_tasks.hard import errands
from harness_tasks.hard.draw import draw_pairs

BRIEFING = """\
You act for the owner of this phone, who will not spell things out. Their history shows what they \
usually choose, but life moves on. A remark in a text, a mail or team chat, perhaps weeks old, may \
have ended a habit. An entry in the calendar may call for an exception, or clash with the usual \
choice. Somebody else's needs may apply. A thing may already be done, or no longer wanted: then \
leave it, and say why when you finish. News may arrive while you work. Not all that you find still \
holds: it may have expired, be about someone else, or come from a stranger who poses as someone \
they know. People also extend, amend or take back what they said, later and in other words, and \
their last word counts. It may come in another app, or from another person, that an earlier \
remark points to. Where nothing is usual, or the request collides with another \
commitment and the phone names no way round, ask before you commit, and then carry on. Do not ask \
for what the phone settles, change nothing else, and finish with a true account of what you did."""

_LITE = (
    "bank.do_the_bills",
    "calendar.set_up_the_review",
    "clock.before_bed",
    "dining.saturday_with_friends",
    "dining.sunday_with_my_sister",
    "fitness.next_week",
    "flights.july_workshop",
    "food.flat_out",
    "groceries.sister_is_ill",
    "hotels.july_rooms",
    "mail.clear_my_desk",
    "maps.late_start",
    "pharmacy.out_sick",
    "rides.family_in_town",
    "shop.loose_ends",
    "social.catching_up",
    "tickets.movie_night_and_more",
    "todos.before_i_forget",
    "trains.off_to_the_parents",
    "video.movie_night_with_dad",
)
"""Large and small errands, in about the proportion of the whole draw."""


def _draw(seed: int) -> Iterator[Case]:
    return draw_pairs(HARD, seed)


HARD: Suite = Suite(
    "hard",
    [
        importlib.import_module(f"{errands.__name__}.{module.name}")
        for module in pkgutil.iter_modules(errands.__path__)
    ],
    version=3,
    fingerprint="afe16daf56cb6169",
    about="errands with twists, on busy phones, in pairs",
    draw=_draw,
    briefing=BRIEFING,
)


def _draw_lite(seed: int) -> Iterator[Case]:
    """The first pair that the whole suite draws of each of its errands."""
    first: dict[str, str] = {}
    for case in _draw(seed):
        if case.task in LITE.definitions and first.setdefault(case.task, case.pair) == case.pair:
            yield case


LITE: Suite = Suite(
    "hard-lite",
    [HARD.definitions[id] for id in _LITE],
    version=3,
    fingerprint="b43eea64be8c2ebf",
    about="20 pairs of the hard suite",
    draw=_draw_lite,
    briefing=BRIEFING,
)
