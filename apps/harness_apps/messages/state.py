"""Chirp's records."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Message(Record):
    chat: str
    """A contact's name, a group's name, or the number or name of a stranger."""
    text: str
    photo: str = computed(default="")
    """An emoji that stands for the picture."""
    sender: str = computed(default="")
    """Empty for the phone's owner."""
    at: datetime = computed()


class Group(Record):
    name: str
    members: tuple[str, ...]


class Tapback(Record):
    """The owner's reaction to a message."""

    message_id: str
    name: str


class ChatMark(Record):
    chat: str


MESSAGES = Table("messages.messages", Message)
GROUPS = Table("messages.groups", Group)
TAPBACKS = Table("messages.reactions", Tapback, stakes="undoable")
PINNED = Table("messages.pinned", ChatMark, stakes="undoable")
MUTED_CHATS = Table("messages.muted", ChatMark, stakes="undoable")
UNREAD = Table("messages.unread", ChatMark, stakes="incidental")
