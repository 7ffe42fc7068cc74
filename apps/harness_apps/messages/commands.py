"""Everything that changes Chirp's state, with its rules. Screens, habits and tasks call these."""

from collections.abc import Iterable

from harness.sdk import Refused, Table, World
from harness_apps.messages.catalogue import LONGEST_TEXT, REACTIONS
from harness_apps.messages.state import (
    GROUPS,
    MESSAGES,
    MUTED_CHATS,
    PINNED,
    TAPBACKS,
    UNREAD,
    ChatMark,
    Group,
    Message,
    Tapback,
)
from harness_apps.shared.people import PEOPLE, phone_number


def conversation(world: World, chat: str) -> list[Message]:
    """Oldest first."""
    return sorted(world[MESSAGES].where(chat=chat), key=lambda message: message.at)


def send(world: World, chat: str, text: str) -> Message:
    if not (text := text.strip()):
        raise Refused("Type a message first.")
    if len(text) > LONGEST_TEXT:
        raise Refused(f"A message can have at most {LONGEST_TEXT:,} characters.")
    message = world[MESSAGES].add(Message(chat=chat, text=text, at=world.now))
    mark_read(world, chat)
    world.log("messages.sent", f"Texted {chat}: “{text}”", message)
    return message


def receive(
    world: World, sender: str, text: str, *, group: str = "", photo: str = "", read: bool = False
) -> Message:
    """`sender` is a contact's name, a number or a business."""
    chat = group or sender
    message = world[MESSAGES].add(
        Message(chat=chat, text=text, photo=photo, sender=sender, at=world.now)
    )
    if not read:
        mark_unread(world, chat)
    kind, where = "Photo" if photo else "Text", f" in {group}" if group else ""
    world.log("messages.received", f"{kind} from {sender}{where}: “{text}”", message)
    return message


def mark_read(world: World, chat: str) -> None:
    if mark := world[UNREAD].first(chat=chat):
        world[UNREAD].remove(mark.id)


def mark_unread(world: World, chat: str) -> None:
    if not world[UNREAD].first(chat=chat):
        world[UNREAD].add(ChatMark(chat=chat))


def react(world: World, message_id: str, name: str) -> None:
    """Choosing the same reaction again takes it back."""
    message, held = world[MESSAGES][message_id], world[TAPBACKS].first(message_id=message_id)
    what = f"{'the photo ' * bool(message.photo)}“{message.text}” in {message.chat}"
    if held and held.name == name:
        world.log(
            "messages.unreacted",
            f"Took back the reaction to {what}",
            world[TAPBACKS].remove(held.id),
        )
        return
    if held:
        tapback = world[TAPBACKS].update(held.id, name=name)
    else:
        tapback = world[TAPBACKS].add(Tapback(message_id=message_id, name=name))
    world.log("messages.reacted", f"Reacted with {name} {REACTIONS[name]} to {what}", tapback)


def delete_message(world: World, message_id: str) -> None:
    message = _drop(world, message_id)
    world.log(
        "messages.deleted", f"Deleted “{message.text}” from the chat with {message.chat}", message
    )


def delete_chat(world: World, chat: str) -> None:
    messages = [_drop(world, message.id) for message in conversation(world, chat)]
    if group := world[GROUPS].first(name=chat):
        world[GROUPS].remove(group.id)
    mark_read(world, chat)
    world.log("messages.chat_deleted", f"Deleted the chat with {chat}", *messages)


def create_group(world: World, name: str, members: Iterable[str]) -> Group:
    people = tuple(sorted(members))
    if len(people) < 2:
        raise Refused("A group needs at least two other people.")
    name = name.strip() or ", ".join(people)
    if world[GROUPS].first(name=name) or world[PEOPLE].first(name=name):
        raise Refused(f"There is already a chat called {name}.")
    group = world[GROUPS].add(Group(name=name, members=people))
    world.log("messages.group_created", f"Started the group {name} with {', '.join(people)}", group)
    return group


def toggle_pin(world: World, chat: str) -> None:
    _toggle(world, PINNED, chat, "pinned")


def toggle_mute(world: World, chat: str) -> None:
    _toggle(world, MUTED_CHATS, chat, "muted")


def chat_for_number(world: World, typed: str) -> str:
    """The contact who has this number, else the number in its standard spelling."""
    number = phone_number(typed)
    contact = world[PEOPLE].first(phone=number)
    return contact.name if contact else number


def _toggle(world: World, table: Table[ChatMark], chat: str, verb: str) -> None:
    if mark := world[table].first(chat=chat):
        mark, verb = world[table].remove(mark.id), f"un{verb}"
    else:
        mark = world[table].add(ChatMark(chat=chat))
    world.log(f"messages.{verb}", f"{verb.capitalize()} the chat with {chat}", mark)


def _drop(world: World, message_id: str) -> Message:
    world[TAPBACKS].remove_where(message_id=message_id)
    return world[MESSAGES].remove(message_id)
