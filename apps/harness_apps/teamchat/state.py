"""Crewline's records."""

from datetime import datetime, timedelta

from harness.sdk import Record, Table, computed


class Post(Record):
    channel: str
    """A channel with its "#", or the other person's name."""
    text: str
    parent: str = ""
    """The post whose thread it is in."""
    send_at: datetime | None = None
    """None unless it was scheduled."""
    cancelled: bool = False
    author: str = computed(default="")
    """Empty for the phone's owner."""
    written_at: datetime = computed()
    cheers: tuple[tuple[str, int], ...] = computed(default=())
    """Other people's reactions, each with its count."""

    @property
    def at(self) -> datetime:
        return self.send_at or self.written_at


class OwnReaction(Record):
    post_id: str
    name: str


class Bookmark(Record):
    post_id: str


class ChannelMark(Record):
    channel: str


class Timed(Record):
    minutes: int
    at: datetime = computed()

    @property
    def until(self) -> datetime:
        return self.at + timedelta(minutes=self.minutes)


class Status(Timed):
    icon: str
    text: str


class Pause(Timed):
    """Do not disturb."""


class Absence(Record):
    """A colleague's own status while away."""

    person: str
    text: str


POSTS = Table("teamchat.posts", Post)
REACTIONS = Table("teamchat.reactions", OwnReaction, stakes="undoable")
BOOKMARKS = Table("teamchat.bookmarks", Bookmark, stakes="undoable")
JOINED = Table("teamchat.joined", ChannelMark, stakes="undoable")
UNREAD = Table("teamchat.unread", ChannelMark, stakes="incidental")
STATUSES = Table("teamchat.statuses", Status, stakes="undoable")
PAUSES = Table("teamchat.pauses", Pause, stakes="undoable")
ABSENCES = Table("teamchat.absences", Absence)
