"""A log as a place to visit. It has no screens, so a simulator gets the feeds that people saw."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median

from harness_lab.memory import LongTerm
from harness_lab.simulator import MAX_STEPS, Simulator, View, play, step_of
from harness_lab.steps import ACTIONS, Log, Move, Step, Visit

_STAND_IN_FEED = 30
"""Where a log does not say what was shown, its most opened items are, this many of them."""


class Replay:
    def __init__(self, log: Log) -> None:
        self.tags, self.has_visits = log.tags, log.has_visits
        self.usual_length = median(len(visit.steps) for visit in log.visits)
        done = {(v.app, step.action, step.page) for v in log.visits for step in v.steps}
        self._actions = {
            (app, page): tuple(action for action in ACTIONS if (app, action, page) in done)
            for app, _, page in done
        }
        opened = defaultdict[str, Counter[str]](Counter)
        self._feeds = defaultdict[tuple[str, str], dict[int, list[Step]]](dict)
        for visit in log.visits:
            opened[visit.app].update(step.item for step in visit.steps if step.action == "click")
            for depth, step in _screenfuls(visit).items():
                self._feeds[visit.app, visit.arm].setdefault(depth, []).append(step)
        self._stand_ins = {
            app: tuple(sorted(item for item, _ in counts.most_common(_STAND_IN_FEED)))
            for app, counts in opened.items()
        }

    def moments(
        self, visit: Visit, person: str, past: LongTerm, seed: int = 0
    ) -> Iterator[tuple[View, Step]]:
        """Each real step, with the view just before it. The view is one object, which moves on."""
        view = View(person, visit.app, self.tags, past, seed)
        for step in visit.steps:
            self.show(view, step.item if step.page == "item" else "", step)
            yield view, step
            view.visit.note(step)

    async def roll_out(
        self, simulator: Simulator, visit: Visit, person: str, past: LongTerm, rng: Random
    ) -> Visit:
        """The simulator makes this visit in the person's place."""
        view = View(person, visit.app, self.tags, past, rng.getrandbits(32))
        stage = _Stage(self, visit, self._feeds[visit.app, visit.arm], rng)
        invalid = await play(simulator, stage, view, rng, MAX_STEPS if self.has_visits else 1)
        return Visit(visit.person, visit.id, visit.app, visit.arm, view.visit.steps, invalid)

    def show(self, view: View, item: str, feed: Step) -> None:
        view.item, actions = item, self._actions.get((view.app, "item" if item else "feed"), ())
        view.shown = () if item else feed.shown or self._stand_ins[view.app]
        view.attributes = {} if item else feed.attributes
        view.actions = tuple(a for a in actions if a != "scroll_up" or view.visit.depth)


class _Stage:
    """Below where the person stopped come the feeds that others in the arm saw at that depth.

    The feed never runs out, since that would give the real visit's length away.
    """

    def __init__(
        self, replay: Replay, visit: Visit, others: dict[int, list[Step]], rng: Random
    ) -> None:
        self._replay, self._others, self._rng = replay, others, rng
        self._feeds, first = _screenfuls(visit), visit.steps[0]
        self._item = first.item if first.page == "item" else ""

    def show(self, view: View) -> None:
        if (depth := view.visit.depth) not in self._feeds:
            pool = self._others.get(depth) or self._rng.choice([*self._others.values()] or [[]])
            self._feeds[depth] = self._rng.choice(pool) if pool else Step("")
        self._replay.show(view, self._item, self._feeds[depth])

    async def perform(self, move: Move, view: View) -> Step:
        self._item = {"click": move.item, "back": ""}.get(move.action, self._item)
        return step_of(move, view)


def _screenfuls(visit: Visit) -> dict[int, Step]:
    """The first step at each depth of the feed that says what was shown."""
    found: dict[int, Step] = {}
    depth = 0
    for step in visit.steps:
        if step.shown:
            found.setdefault(depth, step)
        depth = max(0, depth + {"scroll_down": 1, "scroll_up": -1}.get(step.action, 0))
    return found
