"""Reading Postly's mail quickly, however much there is."""

from collections import Counter

from harness.sdk import World, ui
from harness_apps.mail import commands
from harness_apps.mail.catalogue import TRASH
from harness_apps.mail.state import RECEIVED, SENT, Mail, Received
from harness_apps.shared.derived import derived


@derived(RECEIVED, SENT)
def newest_first(world: World) -> list[Mail]:
    everything: list[Mail] = [*world[RECEIVED], *world[SENT]]
    return sorted(everything, key=lambda mail: mail.at)[::-1]


@derived(RECEIVED, SENT)
def by_folder(world: World) -> dict[tuple[str, str], list[Mail]]:
    """Newest first, by folder and category. The category "" holds the whole folder."""
    folders: dict[tuple[str, str], list[Mail]] = {}
    for mail in newest_first(world):
        folders.setdefault((folder_of(mail), ""), []).append(mail)
        if isinstance(mail, Received):
            folders.setdefault((mail.folder, mail.category), []).append(mail)
            if mail.starred and mail.folder != TRASH:
                folders.setdefault(("Starred", ""), []).append(mail)
    return folders


@derived(RECEIVED, SENT)
def correspondents(world: World) -> list[str]:
    """The most frequent first."""
    counts = Counter(name for mail in newest_first(world) for name in people(mail))
    return [name for name, _ in counts.most_common()]


@derived(RECEIVED, SENT)
def index(world: World) -> ui.Index[Mail]:
    return ui.Index(newest_first(world), lambda mail: (*people(mail), mail.subject, mail.body))


def folder_of(mail: Mail) -> str:
    return mail.folder if isinstance(mail, Received) else "Sent"


def people(mail: Mail) -> list[str]:
    return [mail.sender] if isinstance(mail, Received) else sorted(mail.to | mail.cc)


def heading(mail: Mail) -> str:
    return mail.sender if isinstance(mail, Received) else f"To: {commands.listed(mail.to)}"
