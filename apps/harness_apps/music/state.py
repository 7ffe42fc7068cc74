"""What Wavelet remembers. Songs are named by their key in the catalogue."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Player(Record):
    """There is at most one."""

    source: str
    """A playlist or an album."""
    track: str
    device: str
    sleep: int = 0
    """Minutes; zero is off."""
    shuffle: bool = False
    repeat: str = "Off"
    paused: bool = False
    position: int = 0
    session: str = computed(default="")


class Session(Record):
    """A playlist or an album that was put on."""

    source: str
    device: str
    sleep: int
    at: datetime = computed()


class Song(Record):
    """A play, a like or a place in the queue."""

    track: str
    at: datetime = computed()


class Playlist(Record):
    name: str
    visibility: str
    at: datetime = computed()


class Entry(Record):
    playlist: str
    track: str
    at: datetime = computed()


class Download(Record):
    album: str
    quality: str
    at: datetime = computed()


class Device(Record):
    name: str
    at: datetime = computed()


PLAYER = Table("music.player", Player, stakes="incidental")
SESSIONS = Table("music.sessions", Session, stakes="incidental")
PLAYS = Table("music.plays", Song, stakes="incidental")
QUEUE = Table("music.queue", Song, stakes="incidental")
LIKES = Table("music.likes", Song, stakes="undoable")
PLAYLISTS = Table("music.playlists", Playlist, stakes="undoable")
ENTRIES = Table("music.entries", Entry, stakes="undoable")
DOWNLOADS = Table("music.downloads", Download, stakes="undoable")
PAIRED = Table("music.paired", Device, stakes="undoable")
OFFLINE = Table("music.offline", Device, stakes="undoable")
