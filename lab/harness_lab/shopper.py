"""The default simulator: a random-utility shopper with tastes, memory and fatigue.

Its numbers are ours. They are chosen to give plausible visits, and are not fitted to anyone.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from random import Random

from harness_apps.shop.catalogue import COFFEES
from harness_lab.catalogue import CATEGORIES, LISTINGS
from harness_lab.simulator import Odds, View, softmax
from harness_lab.steps import Move
from harness_lab.tastes import Tastes

PARTS = ("tastes", "memory", "fatigue")
_ERRANDS = 0.35
"""The share of visits that are made for something in one category."""
_STEADY = 0.5
"""The fatigue, throughout, of a shopper who does not tire: that of the middle of a visit."""


class Shopper:
    def __init__(self, tastes: Mapping[str, Tastes], without: Collection[str] = ()) -> None:
        """Anyone else gets tastes drawn from their id."""
        self._tastes, self._without, self._nobody = dict(tastes), without, Tastes()

    def __call__(self, view: View) -> Odds:
        tastes = self.tastes(view.person)
        fatigue = _STEADY if "fatigue" in self._without else view.visit.effort / tastes.stamina
        weigh = self._on_item if view.item else self._on_feed
        valid = {m: u for m, u in weigh(view, tastes, fatigue).items() if m.action in view.actions}
        # A log of ratings alone has them without the watching.
        return softmax(valid or self._ratings(view, tastes, 0))

    def tastes(self, person: str) -> Tastes:
        if "tastes" in self._without:
            return self._nobody
        if person not in self._tastes:
            self._tastes[person] = Tastes.drawn(person)
        return self._tastes[person]

    def _on_feed(self, view: View, tastes: Tastes, fatigue: float) -> dict[Move, float]:
        satisfied = view.visit.done["buy"] + view.visit.done["watch"]
        moves = {
            Move("scroll_down"): 0.0,
            Move("scroll_up"): -2.8,
            Move("end"): -3.9 + 3.2 * fatigue + 1.5 * satisfied,
        }
        eagerness = -2.6 + tastes.curiosity - 0.6 * fatigue
        for position, item in enumerate(view.shown):
            moves[Move("click", item)] = (
                eagerness - 0.1 * min(position, 6) + self._appeal(item, view, tastes)
            )
        return moves

    def _on_item(self, view: View, tastes: Tastes, fatigue: float) -> dict[Move, float]:
        item, done = view.item, view.visit.on_page
        appeal, kept = self._appeal(item, view, tastes), self._kept(item, view, tastes)
        variety = LISTINGS[item].variety if item in LISTINGS else ""
        study = tastes.diligence + 0.2 * appeal - 0.6 * fatigue
        wanting = tastes.impulse + 0.7 * appeal + 0.15 * min(len(done), 4)
        wanting += 0.7 * bool(_errand(view.seed, view.app))
        utilities = {
            "item_scroll_down": -0.4 + study,
            "item_scroll_up": -2.0 + study,
            "swipe_pictures": -0.7 + study,
            "open_specs": -1.6 + study,
            "open_reviews": -1.3 + study + ("item_scroll_down" in done),
            "open_review": -2.4 + study + 2.5 * ("open_reviews" in done),
            "add_to_cart": -3.4 + wanting,
            "buy": -4.4 + wanting + 1.5 * ("add_to_cart" in done or "add_to_cart" in kept),
            "watch": -2.2 + wanting + 5 * ("buy" in done),
        }
        if variety in ("movie", "series", "upcoming"):
            del utilities["buy"]
        if variety == "upcoming" or (variety == "rental" and "buy" not in (*done, *kept)):
            del utilities["watch"]
        over = "watch" in done or ("buy" in done and view.app != "video")
        moves = {
            Move(action): utility - (1.2 if "scroll" in action else 2.5) * done.count(action)
            for action, utility in utilities.items()
            if not over
        }
        moves[Move("back")] = 0.25 * len(done)
        if "watch" in done and "rate" not in done:
            moves |= self._ratings(view, tastes, moves[Move("back")])
        return moves

    def _ratings(self, view: View, tastes: Tastes, utility: float) -> dict[Move, float]:
        verdict = 3.1 + tastes.generosity + 0.7 * tastes.liking(view.item)
        return {Move("rate", stars=n): utility - (n - verdict) ** 2 for n in range(1, 6)}

    def _appeal(self, item: str, view: View, tastes: Tastes) -> float:
        tags = view.tags.get(item, ())
        appeal = tastes.liking(item) + 1.5 * (_errand(view.seed, view.app) in tags)
        if "memory" in self._without:
            return appeal
        past, kept = view.past, self._kept(item, view, tastes)
        if "watch" in kept or ("buy" in kept and view.app != "video" and item not in COFFEES):
            appeal -= 2
        elif kept:
            appeal += 0.6
        else:
            appeal -= 0.3 * min(past.opened[item], 4) + 0.1 * min(past.passed[item], 8)
        for tag in tags[:1]:
            total, count = past.tag_stars.get(tag, (0, 0))
            appeal += 0.4 * (total - 3.5 * count) / (count + 1)
        opened = view.visit.opened[:-1] if view.item else view.visit.opened
        if item in opened:
            return appeal - 3
        return appeal + 0.4 * any(tags and tags[0] in view.tags.get(o, ()) for o in opened[-1:])

    def _kept(self, item: str, view: View, tastes: Tastes) -> set[str]:
        if "memory" in self._without:
            return set()
        return {*tastes.kept.get(item, ()), *view.past.kept.get(item, ())}


def errand(view: View) -> str:
    """The category that the person came for, if any."""
    return _errand(view.seed, view.app)


@lru_cache(maxsize=64)
def _errand(seed: int, app: str) -> str:
    rng = Random(seed)
    return rng.choice(CATEGORIES[app]) if app in CATEGORIES and rng.random() < _ERRANDS else ""
