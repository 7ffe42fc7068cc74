"""Everything that changes Crewline's state, with its rules."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from harness.sdk import Refused, Table, World
from harness.sdk.ui import clock_time, day_name, duration
from harness_apps.shared.people import PEOPLE, Contact, everyone
from harness_apps.teamchat.catalogue import ANNOUNCEMENTS, CHANNELS
from harness_apps.teamchat.state import (
    BOOKMARKS,
    JOINED,
    PAUSES,
    POSTS,
    REACTIONS,
    STATUSES,
    UNREAD,
    Bookmark,
    ChannelMark,
    OwnReaction,
    Pause,
    Post,
    Status,
    Timed,
)

T = TypeVar("T", bound=Timed)

LONGEST_POST, LONGEST_STATUS = 2000, 60


def employer(world: World) -> str:
    companies = Counter(
        person.company for person in world[PEOPLE].where(relation="Colleague") if person.company
    )
    return max(companies, key=companies.__getitem__, default="Crewline")


def coworkers(world: World) -> list[Contact]:
    company = employer(world)
    return [
        person
        for person in everyone(world)
        if person.company == company or person.relation == "Colleague"
    ]


def published(world: World) -> list[Post]:
    """Oldest first, without what is deleted or still scheduled."""
    return sorted(
        (post for post in world[POSTS] if not post.cancelled and post.at <= world.now),
        key=lambda post: post.at,
    )


def send(
    world: World, channel: str, text: str, *, parent: str = "", send_at: datetime | None = None
) -> Post:
    if channel == ANNOUNCEMENTS and not parent:
        raise Refused("Only admins can post here. You can reply in a thread.")
    _check_time(world, send_at)
    post = world[POSTS].add(
        Post(
            channel=channel,
            text=_checked(text),
            parent=parent,
            send_at=send_at,
            written_at=world.now,
        )
    )
    verb = (
        f"Scheduled for {day_name(send_at)} at {clock_time(send_at)} a message"
        if send_at
        else "Replied in a thread"
        if parent
        else "Wrote"
    )
    world.log("teamchat.sent", f"{verb} to {channel}: “{post.text}”", post)
    return post


def receive(
    world: World,
    author: str,
    channel: str,
    text: str,
    *,
    parent: str = "",
    cheers: tuple[tuple[str, int], ...] = (),
    read: bool = False,
) -> Post:
    """A direct message has its author as the `channel`."""
    post = world[POSTS].add(
        Post(
            channel=channel,
            text=text,
            parent=parent,
            author=author,
            cheers=cheers,
            written_at=world.now,
        )
    )
    if not read and not world[UNREAD].first(channel=channel):
        world[UNREAD].add(ChannelMark(channel=channel))
    where = f"in {channel}" if channel in CHANNELS else "directly"
    world.log("teamchat.received", f"{author} wrote {where}: “{text}”", post)
    return post


def edit(world: World, post_id: str, text: str) -> None:
    if world[POSTS][post_id].author:
        raise Refused("You can only edit your own messages.")
    post = world[POSTS].update(post_id, text=_checked(text))
    world.log("teamchat.edited", f"Edited a message to {post.channel}: “{post.text}”", post)


def reschedule(world: World, post_id: str, send_at: datetime) -> None:
    _check_time(world, send_at)
    post = world[POSTS].update(post_id, send_at=send_at)
    world.log(
        "teamchat.rescheduled",
        f"Moved “{post.text}” to {day_name(send_at)} at {clock_time(send_at)}",
        post,
    )


def delete(world: World, post_id: str) -> None:
    if world[POSTS][post_id].author:
        raise Refused("You can only delete your own messages.")
    post = world[POSTS].update(post_id, cancelled=True)
    world.log("teamchat.deleted", f"Deleted “{post.text}” in {post.channel}", post)


def toggle_reaction(world: World, post_id: str, name: str) -> None:
    post = world[POSTS][post_id]
    if held := world[REACTIONS].first(post_id=post_id, name=name):
        world.log(
            "teamchat.unreacted",
            f"Took back {name} on “{post.text}”",
            world[REACTIONS].remove(held.id),
        )
    else:
        world.log(
            "teamchat.reacted",
            f"Reacted with {name} to “{post.text}” in {post.channel}",
            world[REACTIONS].add(OwnReaction(post_id=post_id, name=name)),
        )


def toggle_bookmark(world: World, post_id: str) -> None:
    text = world[POSTS][post_id].text
    if held := world[BOOKMARKS].first(post_id=post_id):
        world.log(
            "teamchat.unsaved", f"Removed “{text}” from Later", world[BOOKMARKS].remove(held.id)
        )
    else:
        world.log(
            "teamchat.saved",
            f"Saved “{text}” for later",
            world[BOOKMARKS].add(Bookmark(post_id=post_id)),
        )


def join(world: World, *channels: str) -> None:
    marks = [world[JOINED].add(ChannelMark(channel=channel)) for channel in channels]
    world.log("teamchat.joined", f"Joined {', '.join(channels)}", *marks)


def leave(world: World, channel: str) -> None:
    if channel in (ANNOUNCEMENTS, "#general"):
        raise Refused(f"Everyone stays in {channel}.")
    world.log(
        "teamchat.left",
        f"Left {channel}",
        world[JOINED].remove(world[JOINED].one(channel=channel).id),
    )


def mark_read(world: World, channel: str) -> None:
    if mark := world[UNREAD].first(channel=channel):
        world[UNREAD].remove(mark.id)


def running(world: World, table: Table[T]) -> T | None:
    """The status or the pause that is on now."""
    return next((held for held in world[table] if held.at <= world.now < held.until), None)


def set_status(world: World, icon: str, text: str, minutes: int) -> None:
    if not (text := text.strip()):
        raise Refused("Say what your status is.")
    if len(text) > LONGEST_STATUS:
        raise Refused(f"A status can have at most {LONGEST_STATUS} characters.")
    status = _start(world, STATUSES, Status(icon=icon, text=text, minutes=minutes, at=world.now))
    world.log(
        "teamchat.status_set",
        f"Set the status “{text}” with the {icon} emoji for {duration(minutes)}",
        status,
    )


def pause(world: World, minutes: int) -> None:
    world.log(
        "teamchat.paused",
        f"Paused notifications for {duration(minutes)}",
        _start(world, PAUSES, Pause(minutes=minutes, at=world.now)),
    )


def clear_status(world: World) -> None:
    if status := running(world, STATUSES):
        world.log(
            "teamchat.status_cleared",
            f"Cleared the status “{status.text}”",
            world[STATUSES].remove(status.id),
        )


def resume(world: World) -> None:
    if held := running(world, PAUSES):
        world.log("teamchat.resumed", "Turned notifications back on", world[PAUSES].remove(held.id))


def _start(world: World, table: Table[T], record: T) -> T:
    held = running(world, table)
    return world[table].save(replace(record, id=held.id) if held else record)


def _checked(text: str) -> str:
    if not (text := text.strip()):
        raise Refused("Write a message first.")
    if len(text) > LONGEST_POST:
        raise Refused(f"A message can have at most {LONGEST_POST:,} characters.")
    return text


def _check_time(world: World, send_at: datetime | None) -> None:
    if send_at is not None and send_at <= world.now:
        raise Refused("Choose a time in the future.")
