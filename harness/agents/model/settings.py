"""Flags, checked and completed with the format's defaults."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, cast, get_args
from urllib.parse import urlsplit

from harness.agents.base import RunContext
from harness.agents.model import clarify, notes
from harness.agents.model.flags import ModelFlags
from harness.agents.model.formats import FORMATS
from harness.agents.model.formats.base import Format
from harness.agents.model.screen import MAX_PIXELS, MIN_PIXELS, Coordinates, ModelView, sent_size
from harness.errors import UsageError, did_you_mean
from harness.llm.cost import Prices
from harness.llm.endpoint import Api, checked_base_url
from harness.observation import Observation

_RANGES = {
    "images": (0, 100),
    "image_size": (112, math.inf),
    "max_pixels": (MIN_PIXELS, math.inf),
    "retrieve": (1, math.inf),
    "temperature": (0, math.inf),
    "top_p": (0, 1),
    "max_tokens": (1, math.inf),
    "request_timeout": (0.01, math.inf),
}
_OURS = (
    *("model", "messages", "input", "instructions", "system", "system_instruction", "tools"),
    *("previous_response_id", "previous_interaction_id", "stream", "background"),
)
_NATIVE: dict[str, Api] = {"anthropic": "messages", "gemini": "interactions"}
_ANTHROPIC_SAMPLING = {"max_tokens": 16_000, "cache_control": {"type": "ephemeral"}}


@dataclass(frozen=True)
class ModelSettings:
    model: str
    base_url: str
    format_name: str
    prompt: str
    own_prompt: bool
    coordinates: Coordinates
    images: int
    image_size: int | None
    max_pixels: int
    elements: bool
    clarify_first: bool
    retrieve: int | None
    sampling: Mapping[str, Any]
    prices: Prices | None
    memory: str | None = None
    maker: str = "openai"

    @classmethod
    def of(cls, model: str, flags: ModelFlags, context: RunContext, maker: str = "openai") -> Self:
        if not model.strip():
            raise UsageError(f"Name the model, as in --agent {maker}:MODEL.")
        _check_ranges(flags)
        form = FORMATS[name := _format_name(flags, context, maker)]
        api = _NATIVE.get(maker, form.api)
        usual = "0-1000" if maker == "gemini" else form.coordinates
        space = _one_of("coordinates", flags.coordinates or usual, get_args(Coordinates))
        shown = (form.images if api == "chat" else 1) * context.pixels
        images = shown if flags.images is None else flags.images
        elements = flags.elements if flags.elements is not None else form.elements or not images
        if images and not context.pixels:
            raise UsageError("This device has no screenshots. Drop --images, or use another.")
        if form.needs_pixels and not images:
            raise UsageError(
                f"--format {name} needs screenshots. Without them, use --format tools."
            )
        if api != "chat" and images > 1:
            raise UsageError(
                f"--format {name} takes no --images above 1: every screenshot is kept."
            )
        if not images and not elements:
            raise UsageError("With no screenshots the model would see nothing. Drop --no-elements.")
        if flags.max_pixels and space != "resized":
            raise UsageError("--max-pixels is for resized coordinates. Use --image-size instead.")
        if flags.retrieve and context.history != "log":
            raise UsageError("--retrieve picks events from the log. Add --history log.")
        if flags.memory and not context.sessions:
            raise UsageError("--memory keeps notes between sessions. Add --sessions N.")
        base_url = checked_base_url(flags.base_url, maker=maker)
        return cls(
            model=model,
            base_url=base_url,
            format_name=name,
            prompt=f"{_read(flags.prompt) if flags.prompt else form.prompt}\n\n{form.asking}",
            own_prompt=flags.prompt is not None,
            coordinates=cast(Coordinates, space),
            images=images,
            image_size=flags.image_size or form.image_size,
            max_pixels=flags.max_pixels or MAX_PIXELS,
            elements=elements,
            clarify_first=flags.clarify_first,
            retrieve=flags.retrieve,
            sampling=_sampling(flags, form, api, base_url),
            prices=_prices(flags.prices, maker),
            memory=flags.memory and _one_of("memory", flags.memory, ("reflect",)),
            maker=maker,
        )

    @property
    def format(self) -> Format:
        return FORMATS[self.format_name]

    @property
    def api(self) -> Api:
        return _NATIVE.get(self.maker, self.format.api)

    def screen(self, obs: Observation) -> ModelView:
        sent = sent_size(obs.screen_size, self.coordinates, self.image_size, self.max_pixels)
        return ModelView(obs.screen_size, sent, self.coordinates, obs.elements, self.elements)

    def to_json(self) -> dict[str, Any]:
        fields = dict(vars(self))
        del fields["maker"]  # The agent's name holds it.
        if fields.pop("memory"):
            fields |= {"memory": self.memory, "memory_prompt": notes.PROMPT}
        return {
            "format": fields.pop("format_name"),
            **fields,
            "clarify_prompt": clarify.PROMPT if self.clarify_first else None,
            "prices": self.prices and self.prices._asdict(),
        }


def _format_name(flags: ModelFlags, context: RunContext, maker: str) -> str:
    name = _one_of("format", flags.format, tuple(FORMATS))
    if maker in _NATIVE and name == ModelFlags.format:
        return f"{maker}-computer" if context.pixels and flags.images != 0 else "tools"
    if (needed := FORMATS[name].maker) not in (None, maker):
        known = ", ".join(n for n, form in FORMATS.items() if form.maker in (None, maker))
        raise UsageError(
            f"--format {name} goes with --agent {needed}:MODEL. {maker}: takes {known}."
        )
    return name


def _prices(text: str | None, maker: str) -> Prices | None:
    prices = None if text is None else Prices.parse(text)
    if text and maker == "anthropic" and text.count(",") < 3:
        raise UsageError(
            "Most of Claude's input goes through the cache, so --prices needs all of "
            "INPUT,OUTPUT,CACHED,CACHE_WRITE, such as 3,15,0.3,3.75."
        )
    return prices


def _check_ranges(flags: ModelFlags) -> None:
    for name, (low, high) in _RANGES.items():
        value = getattr(flags, name)
        if value is not None and not (low <= value <= high and value < math.inf):
            span = f"at least {low}" if high == math.inf else f"from {low} to {high}"
            raise UsageError(f"--{name.replace('_', '-')} must be {span}, not {value}.")


def _one_of(flag: str, given: str, known: tuple[str, ...]) -> str:
    if given not in known:
        hint = did_you_mean(given, known)
        raise UsageError(f"There is no --{flag} {given!r}.{hint} Use one of {', '.join(known)}.")
    return given


def _read(file: Path) -> str:
    try:
        prompt = Path(file).expanduser().read_text(encoding="utf-8-sig").strip()
    except OSError as error:
        raise UsageError(f"--prompt {file} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"--prompt {file} is not UTF-8 text. Save it as that.") from error
    if not prompt:
        raise UsageError(f"--prompt {file} is empty. Put the system prompt in it.")
    return prompt


def _sampling(flags: ModelFlags, form: Format, api: Api, base_url: str) -> dict[str, Any]:
    given = {"temperature": flags.temperature, "top_p": flags.top_p, "max_tokens": flags.max_tokens}
    fields = {**form.sampling, **{k: value for k, value in given.items() if value is not None}}
    if api == "messages":
        fields = _ANTHROPIC_SAMPLING | fields
    elif api != "chat":
        fields["max_output_tokens"] = fields.pop("max_tokens", None)
    elif urlsplit(base_url).hostname == "api.openai.com":
        fields["max_completion_tokens"] = fields.pop("max_tokens", None)
    fields |= _extra_body(flags.extra_body or "{}")
    if api in ("responses", "interactions") and fields.get("store") is False:
        raise UsageError("--extra-body cannot turn off `store`: the server keeps the conversation.")
    if not isinstance(fields.get("generation_config") or {}, dict):
        raise UsageError("In --extra-body, generation_config must be a JSON object.")
    return {key: value for key, value in fields.items() if value is not None}


def _extra_body(text: str) -> dict[str, Any]:
    try:
        extra = json.loads(text)
        json.dumps(extra, allow_nan=False)
    except ValueError:
        extra = None
    if not isinstance(extra, dict):
        raise UsageError("""--extra-body takes a JSON object, such as '{"seed": 1}'.""")
    if taken := [key for key in _OURS if key in extra]:
        raise UsageError(f"--extra-body cannot set {taken[0]!r}, which the harness decides.")
    return extra
