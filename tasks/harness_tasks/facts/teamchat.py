"""Staging, evidence and expected changes in Crewline."""

from collections.abc import Sequence
from functools import partial

from harness.sdk import Added, Fixed, Flow, Free, Spec, World
from harness_apps.teamchat import commands, flows
from harness_apps.teamchat.state import POSTS, Post


def own_posts(world: World, *words: str) -> list[Post]:
    """The owner's published messages with any of these words, oldest first."""
    return [
        post
        for post in commands.published(world)
        if not post.author and any(word in post.text for word in words or ("",))
    ]


def searching_posts(words: str) -> Flow:
    return partial(flows.search, words=words)


def one_post(
    to: Spec,
    *says: Spec,
    parent: str = "",
    send_at: Spec | tuple[Spec, ...] | None = None,
    whole: Sequence[Spec] = (),
) -> Added:
    """One message in any wording, sent at once unless `send_at` judges its schedule."""
    now = Fixed(None, "time of sending", "Right away.", ["Should I send it now or schedule it?"])
    wording = Free(
        "wording of the message", ["How should I word the message?", "What should the text say?"]
    )
    return Added(
        POSTS,
        *whole,
        channel=to,
        text=(*says, wording),
        parent=Fixed(parent),
        send_at=now if send_at is None else send_at,
        cancelled=Fixed(False),
    ).in_parts("text")
