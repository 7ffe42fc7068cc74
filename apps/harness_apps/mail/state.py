"""Postly's records. A correspondent is a name where the phone knows one, else an address."""

from datetime import date, datetime

from harness.sdk import Record, Table, computed


class Received(Record):
    sender: str
    subject: str
    body: str
    category: str = "Primary"
    folder: str = "Inbox"
    starred: bool = False
    thread: str = computed(default="")
    """The id of the conversation's first mail; empty in that mail itself."""
    at: datetime = computed()


class Sent(Record):
    to: frozenset[str]
    cc: frozenset[str] = frozenset()
    subject: str
    body: str
    replies_to: str = ""
    forwards: str = ""
    """The id of the mail that goes along."""
    thread: str = computed(default="")
    at: datetime = computed()


Mail = Received | Sent


class Draft(Record):
    to: str
    cc: str
    subject: str
    body: str
    replies_to: str
    forwards: str


class Folder(Record):
    name: str


class ReadMark(Record):
    mail_id: str
    read: bool


class AutoReply(Record):
    first: date
    last: date
    message: str
    audience: str
    cancelled: bool = False


RECEIVED = Table("mail.received", Received, stakes="undoable")
SENT = Table("mail.sent", Sent)
DRAFTS = Table("mail.drafts", Draft, stakes="incidental")
FOLDERS = Table("mail.folders", Folder, stakes="undoable")
READ_MARKS = Table("mail.read_marks", ReadMark, stakes="incidental")
AUTO_REPLIES = Table("mail.auto_replies", AutoReply, stakes="undoable")
