"""How a person operates Chirp. Tasks build their solutions from these."""

from harness.sdk import Operator
from harness_apps.messages.state import Message


async def open_chat(phone: Operator, chat: str) -> None:
    """By a contact's or a group's name. It shows the latest 30 messages."""
    await phone.open("messages")
    if not phone.has(chat):
        await phone.tap("Start chat")
        await phone.fill("Name or number", chat)
    await phone.tap(chat)


async def send_text(phone: Operator, chat: str, text: str) -> None:
    await open_chat(phone, chat)
    await phone.fill("Text message", text)
    await phone.tap("Send")


async def search(phone: Operator, words: str) -> None:
    """Lists the matching messages in full, newest first, each with its chat's name."""
    await phone.open("messages")
    await phone.tap("Search")
    await phone.fill("Search messages", words, enter=True)


async def react(phone: Operator, message: Message, name: str) -> None:
    await open_chat(phone, message.chat)
    while not phone.has(message):
        await phone.tap("Earlier messages")
    await phone.long_press(message)
    await phone.select(name)
