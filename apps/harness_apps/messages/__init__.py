"""Chirp: text messages."""

from harness.sdk import App, Theme, World, ui
from harness_apps.messages import outside
from harness_apps.messages.screens.chat import Chat
from harness_apps.messages.screens.compose import NewChat
from harness_apps.messages.screens.inbox import Inbox


def _link(world: World, link: str) -> ui.Screen:
    """A contact's name opens that chat; "share:TEXT" asks whom to send the text to."""
    return NewChat(draft=link.removeprefix("share:")) if link.startswith("share:") else Chat(link)


APP = App(
    id="messages",
    name="Chirp",
    aliases=("Messages", "Messaging", "SMS", "Texts", "Text messages"),
    icon="message-circle",
    theme=Theme(accent="#1a73e8", tint="#dce9fd", surface="#eef2f8", status_bar="#eef2f8"),
    home=Inbox(),
    link=_link,
    search=outside.search,
    notifications=outside.notifications,
)
