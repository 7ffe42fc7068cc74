"""What a format declares, and the readers of arguments that formats share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from harness.actions import Action, Direction, Key
from harness.agents.model.screen import Coordinates, ModelView, Size
from harness.errors import InvalidAction
from harness.llm.completion import Completion
from harness.llm.endpoint import Api
from harness.llm.fields import Json

Arguments = Mapping[str, Any]

OPPOSITE: dict[str, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}
TUNED_SAMPLING = {"temperature": 0, "max_tokens": 2048}
_KEY_NAMES = {
    "menu": "recents",
    "app_switch": "recents",
    "del": "backspace",
    "delete": "backspace",  # The caret is always at the end, or the text is selected.
    "return": "enter",
    "esc": "back",
    "escape": "back",
}

ROLE = "You operate an Android phone on behalf of its owner, one action at a time."
CONDUCT = """\
The owner's requests are short and leave things out.
- What they usually do or prefer shows on the phone, in past orders, bookings, messages and notes. \
Look there rather than ask. Go by the pattern, since the latest case may be an exception.
- What the phone cannot show, only they know. Ask for it before you commit to anything, with a \
specific question, and do not guess or settle for an app's default.
- Do what was requested and change nothing else. When it is done, say so with the finishing action."""


class Decision(NamedTuple):
    actions: list[Action]
    """In order. None at all is a request to see the screen."""
    thought: str


@dataclass(frozen=True, kw_only=True)
class Format:
    prompt: str
    """The system prompt, with placeholders."""
    asking: str
    """How to ask. It follows any prompt, because most originals have no question."""
    read: Callable[[Completion, ModelView], Decision]
    """Raises InvalidAction."""
    write: Callable[[Action, ModelView], Completion]
    """The inverse of `read`, with the action's thought. Raises InvalidAction if it has no such."""
    coordinates: Coordinates
    layout: Literal["turns", "digest", "calls"] = "turns"
    """Earlier steps as turns of a chat, as a list in one message, or as an API's tool calls."""
    tools: Callable[[str, Size], list[Json]] = lambda model, size: []
    """Given the model and the image's size. Functions are in the form that Responses takes."""
    api: Api = "chat"
    maker: str | None = "openai"
    """The prefix of `--agent` that it goes with. None is any, each through its own API."""
    needs_pixels: bool = False
    images: int = 1
    image_size: int | None = None
    elements: bool = False
    sampling: Mapping[str, Any] = field(default_factory=lambda: TUNED_SAMPLING)
    recap: Callable[[str], str] = str.strip
    """What later requests repeat of a reply."""
    reply_frame: str = "The owner answered: {}"
    enters_by_typing: bool = False
    """Whether it writes typing and the Enter after it as one action."""
    typing_replaces: bool = False
    names_app: bool = False
    """Whether each turn says which app is in front."""


def text_of(arguments: Arguments, *names: str, default: str | None = None) -> str:
    """The first of these arguments that is given."""
    value = next((arguments[n] for n in names if arguments.get(n) is not None), default)
    if type(value) not in (str, int, float):
        raise InvalidAction(f"This action needs `{names[0]}`, as text.")
    return str(value)


def direction_of(arguments: Arguments) -> Direction:
    word = text_of(arguments, "direction").strip().lower()
    if word not in OPPOSITE:
        raise InvalidAction(f"A direction is up, down, left or right, not {word!r:.40}.")
    return OPPOSITE[OPPOSITE[word]]


def key_named(name: str) -> Key:
    name = name.strip().lower().removeprefix("keycode_")
    return Key(_KEY_NAMES.get(name, name))


def clearing(screen: ModelView) -> list[Action]:
    """Empties the focused field, at no step's cost where it is empty already."""
    return [Key("clear")] if screen.focused and screen.focused.value else []


def unknown(name: object) -> InvalidAction:
    return InvalidAction(f"There is no action {name!r:.60}.")
