"""Pieces that several of Chirp's screens share."""

from datetime import date, datetime

from harness.sdk import World
from harness.sdk.ui import (
    Avatar,
    Center,
    Confirm,
    Do,
    Effect,
    Go,
    Icon,
    Node,
    clock_time,
    hue_of,
    short_date,
)
from harness_apps.messages import commands
from harness_apps.messages.state import GROUPS, Message


def face(world: World, chat: str, size: int) -> Node:
    if world[GROUPS].first(name=chat):
        icon = "users"
    elif not chat[:1].isalpha():
        icon = "user"
    else:
        return Avatar(chat, size)
    picture = Icon(icon, size=size * 0.48, color="#ffffff")
    return Center(picture, width=size, height=size, radius=size, bg=f"hsl({hue_of(chat)},48%,52%)")


def stamp(moment: datetime, today: date) -> str:
    age = (today - moment.date()).days
    return clock_time(moment) if age == 0 else f"{moment:%a}" if age < 7 else short_date(moment)


def first_name(name: str) -> str:
    return name.removeprefix("Dr. ").split()[0]


def preview(message: Message) -> str:
    text = f"📷 {message.text}" if message.photo else message.text
    if not message.sender:
        return f"You: {text}"
    return text if message.sender == message.chat else f"{first_name(message.sender)}: {text}"


def confirm_delete(chat: str, *then: Effect) -> Effect:
    body = f"Every message in the chat with {chat} will be gone for good."
    return Go(Confirm("Delete this chat?", body, "Delete", (Do(commands.delete_chat, chat), *then)))
