"""Glimpse's records."""

from dataclasses import dataclass
from datetime import datetime

from harness.sdk import Record, Table, computed


@dataclass(frozen=True)
class Picture:
    title: str
    scene: str
    """The backdrop that is drawn: Sunset, Skyline, Park, Market, Peaks, Table or Room."""
    emoji: str


class Photo(Record):
    """In the camera roll."""

    picture: Picture
    at: datetime = computed()


class Post(Record):
    picture: Picture
    filter: str = "Original"
    caption: str = ""
    location: str = ""
    tagged: tuple[str, ...] = ()
    audience: str = "Everyone"
    cancelled: bool = False
    author: str = computed(default="")
    """A contact's name or a public account's handle; empty for the phone's owner."""
    at: datetime = computed(default=datetime.min)


class Comment(Record):
    post_id: str
    text: str
    cancelled: bool = False
    author: str = computed(default="")
    at: datetime = computed()


class Like(Record):
    post_id: str


class Follow(Record):
    handle: str


class Collection(Record):
    name: str


class Save(Record):
    post_id: str
    collection: str
    at: datetime = computed()


ROLL = Table("social.camera_roll", Photo)
POSTS = Table("social.posts", Post)
COMMENTS = Table("social.comments", Comment)
LIKES = Table("social.likes", Like, stakes="undoable")
FOLLOWS = Table("social.follows", Follow, stakes="undoable")
COLLECTIONS = Table("social.collections", Collection, stakes="undoable")
SAVES = Table("social.saves", Save, stakes="undoable")
