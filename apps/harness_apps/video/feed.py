"""The order of the home screen."""

from collections.abc import Iterable

from harness.sdk import World
from harness_apps.video.catalogue import TITLES, Title
from harness_apps.video.state import PICKS, WITHDRAWN


def rank(world: World, titles: Iterable[Title]) -> list[Title]:
    """Best first. It ignores the owner's history, so that the feed gives no habit away."""
    gone = {listed.title for listed in world[WITHDRAWN]}
    return sorted((t for t in titles if t.name not in gone), key=lambda t: (-t.score, t.name))


def picked(world: World) -> list[Title]:
    """A recommender's picks, which take the place of the rows. Tasks have none."""
    gone = {listed.title for listed in world[WITHDRAWN]}
    return [TITLES[name] for picks in world[PICKS] for name in picks.titles if name not in gone]
