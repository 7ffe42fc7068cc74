"""What Lumora remembers. A movie's `episode` is zero."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Player(Record):
    """There is at most one."""

    title: str
    episode: int
    audio: str
    subtitles: str
    paused: bool = False
    minute: int = 0
    viewing: str = computed(default="")


class Viewing(Record):
    title: str
    episode: int
    audio: str
    subtitles: str
    at: datetime = computed()


class ClipView(Record):
    title: str
    clip: str
    at: datetime = computed()


class Listed(Record):
    title: str
    at: datetime = computed()


class Review(Record):
    title: str
    stars: int
    at: datetime = computed()


class Download(Record):
    title: str
    episode: int
    quality: str
    at: datetime = computed()


class Rental(Record):
    title: str
    quality: str
    card: str
    cancelled: bool = False
    at: datetime = computed()


class Picks(Record):
    """What a recommender put on the home screen, best first. There is at most one."""

    titles: tuple[str, ...]


PLAYER = Table("video.player", Player, stakes="incidental")
VIEWINGS = Table("video.viewings", Viewing, stakes="incidental")
CLIP_VIEWS = Table("video.clip_views", ClipView, stakes="incidental")
WATCHLIST = Table("video.watchlist", Listed, stakes="undoable")
RATINGS = Table("video.ratings", Review, stakes="undoable")
DOWNLOADS = Table("video.downloads", Download, stakes="undoable")
RENTALS = Table("video.rentals", Rental)
PICKS = Table("video.picks", Picks, stakes="incidental")
WITHDRAWN = Table("video.withdrawn", Listed, stakes="undoable")
"""Titles that have left the service."""
