"""Builds each request from what has happened in an episode. Nothing here sends one."""

from harness.agents.model.conversation.base import Conversation
from harness.agents.model.conversation.chat import CallingChat, Chat
from harness.agents.model.conversation.interactions import Interactions
from harness.agents.model.conversation.messages import Messages
from harness.agents.model.conversation.responses import Responses
from harness.agents.model.settings import ModelSettings
from harness.llm.endpoint import Api

_KINDS: dict[Api, type[Conversation]] = {
    "chat": Chat,
    "responses": Responses,
    "messages": Messages,
    "interactions": Interactions,
}


def conversation_for(settings: ModelSettings) -> type[Conversation]:
    calling = settings.api == "chat" and settings.format.layout == "calls"
    return CallingChat if calling else _KINDS[settings.api]
