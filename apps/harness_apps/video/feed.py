"""The order of the home screen: the one place where a recommender would plug in."""

from collections.abc import Iterable

from harness.sdk import World
from harness_apps.video.catalogue import Title
from harness_apps.video.state import WITHDRAWN


def rank(world: World, titles: Iterable[Title]) -> list[Title]:
    """Best first. It ignores the owner's history, so that the feed gives no habit away."""
    gone = {listed.title for listed in world[WITHDRAWN]}
    return sorted((t for t in titles if t.name not in gone), key=lambda t: (-t.score, t.name))
