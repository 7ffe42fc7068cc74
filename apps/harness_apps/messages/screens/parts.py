"""Pieces that several of Chirp's screens share."""

from datetime import date, datetime

from harness.sdk import World, ui
from harness_apps.messages import commands
from harness_apps.messages.state import GROUPS, Message


def face(world: World, chat: str, size: int) -> ui.Node:
    return portrait(chat, size, group=bool(world[GROUPS].first(name=chat)))


def portrait(chat: str, size: int, *, group: bool) -> ui.Node:
    if group:
        icon = "users"
    elif not chat[:1].isalpha():
        icon = "user"
    else:
        return ui.Avatar(chat, size)
    picture = ui.Icon(icon, size=size * 0.48, color="#ffffff")
    return ui.Center(
        picture, width=size, height=size, radius=size, bg=f"hsl({ui.hue_of(chat)},48%,52%)"
    )


def stamp(moment: datetime, today: date) -> str:
    age = (today - moment.date()).days
    return (
        ui.clock_time(moment) if age == 0 else f"{moment:%a}" if age < 7 else ui.short_date(moment)
    )


def first_name(name: str) -> str:
    return name.removeprefix("Dr. ").split()[0]


def speaker(message: Message) -> str:
    """What goes before a text where only its chat's name stands above it."""
    if not message.sender:
        return "You: "
    return "" if message.sender == message.chat else f"{first_name(message.sender)}: "


def preview(message: Message) -> str:
    return speaker(message) + (f"📷 {message.text}" if message.photo else message.text)


def confirm_delete(chat: str, *then: ui.Effect) -> ui.Effect:
    body = f"Every message in the chat with {chat} will be gone for good."
    return ui.Go(
        ui.Confirm("Delete this chat?", body, "Delete", (ui.Do(commands.delete_chat, chat), *then))
    )
