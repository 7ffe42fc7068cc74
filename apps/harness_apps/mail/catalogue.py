"""What every Postly account has."""

CATEGORIES = {"Primary": "inbox", "Purchases": "receipt", "Updates": "info", "Promotions": "tag"}
INBOX, ARCHIVE, TRASH = "Inbox", "Archive", "Trash"
VIEWS = {
    INBOX: "inbox",
    "Starred": "star",
    "Sent": "send-horizontal",
    "Drafts": "file",
    ARCHIVE: "archive",
    TRASH: "trash",
}
REPLY_AUDIENCES = ("Everyone", "Contacts only", "Coworkers only", "People I have written to")
