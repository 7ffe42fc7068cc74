"""How a person operates Crewline. Tasks build their solutions from these."""

from datetime import datetime

from harness.sdk import Operator, pick_date, pick_time
from harness.sdk.ui import clock_time, day_name, duration
from harness_apps.teamchat.catalogue import CHANNELS
from harness_apps.teamchat.state import Post


async def open_channel(phone: Operator, channel: str) -> None:
    """A channel that has been joined, with its "#", or a coworker's name."""
    await phone.open("teamchat")
    if channel not in CHANNELS:
        await phone.tap("New message")
    await phone.tap(channel)


async def open_thread(phone: Operator, post: Post) -> None:
    await open_channel(phone, post.channel)
    while not phone.has(post):
        await phone.tap("Earlier messages")
    await phone.tap(post)


async def search(phone: Operator, words: str) -> None:
    """Lists the matching messages in full, newest first, each with its channel, day and time."""
    await phone.open("teamchat")
    await phone.tap("Search")
    await phone.fill("Search messages", words, enter=True)


async def send(phone: Operator, channel: str, text: str, *, at: datetime | None = None) -> None:
    await open_channel(phone, channel)
    await phone.fill("Message", text)
    if at is None:
        await phone.tap("Send")
        return
    await phone.tap("Schedule message")
    if day_name(at) not in phone.texts("Date"):
        await phone.tap("Date")
        await pick_date(phone, at.date())
    if clock_time(at) not in phone.texts("Time"):
        await phone.tap("Time")
        await pick_time(phone, at.time())
    await phone.tap("Schedule")


async def reply(phone: Operator, post: Post, text: str) -> None:
    await open_thread(phone, post)
    await phone.fill("Message", text)
    await phone.tap("Send")


async def open_status_history(phone: Operator) -> None:
    await phone.open("teamchat")
    await phone.tap("You")
    await phone.tap("Status history")


async def set_status(phone: Operator, icon: str, text: str, minutes: int) -> None:
    await phone.open("teamchat")
    await phone.tap("You")
    await phone.tap("Set a status")
    await phone.fill("Status", text, enter=True)
    await phone.select(icon)
    await phone.select(duration(minutes))
    await phone.tap("Save status")
