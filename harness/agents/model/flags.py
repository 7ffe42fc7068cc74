"""The options of agents that are a model. Every command imports this module, so it stays light."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer


def _option(metavar: str | None, help: str, *names: str) -> Any:
    return typer.Option(*names, help=f"(models) {help}", metavar=metavar)


def _shared(metavar: str, help: str) -> Any:
    return typer.Option(help=f"(models, cmd:) {help}", metavar=metavar)


@dataclass(frozen=True)
class ServerFlags:
    """Also those of a program's {model_url}."""

    base_url: Annotated[
        str | None,
        _shared(
            "URL", "The server, such as http://HOST/v1. Default: OPENAI_BASE_URL, or the maker's."
        ),
    ] = None
    api_key_env: Annotated[
        str | None,
        _shared("NAME", "The key's variable. Default: OPENAI_API_KEY, or the maker's."),
    ] = None
    prices: Annotated[
        str | None,
        _shared("IN,OUT[,CACHED[,WRITE]]", "Dollars for a million tokens, to record cost."),
    ] = None
    request_timeout: Annotated[
        float, _shared("SECONDS", "How long to wait for the server before trying again.")
    ] = 300


@dataclass(frozen=True)
class ModelFlags(ServerFlags):
    """None leaves the choice to the format."""

    format: Annotated[
        str,
        _option(
            "NAME",
            "How the model writes actions: general, qwen2.5-vl, qwen3-vl, gui-owl, mai-ui, "
            "ui-tars, autoglm, androidworld, openai-computer, tools or responses-tools. "
            "For anthropic: and gemini: the default is anthropic-computer or gemini-computer.",
        ),
    ] = "general"
    prompt: Annotated[Path | None, _option("FILE", "A system prompt in place of ours.")] = None
    coordinates: Annotated[
        str | None, _option("SPACE", "What points mean: 0-1000, 0-999, 0-1, pixels or resized.")
    ] = None
    images: Annotated[
        int | None, _option("N", "Screenshots in a request. 0 suits a text-only model.")
    ] = None
    image_size: Annotated[
        int | None, _option("PIXELS", "Shrink screenshots to this longer side.")
    ] = None
    max_pixels: Annotated[
        int | None, _option("N", "The server's limit on an image's area, for resized coordinates.")
    ] = None
    elements: Annotated[bool | None, _option(None, "List the screen's elements as text.")] = None
    clarify_first: Annotated[
        bool, _option(None, "Hold a question phase before acting.", "--clarify-first")
    ] = False
    retrieve: Annotated[
        int | None, _option("N", "With --history log, send only the N events that match best.")
    ] = None
    memory: Annotated[
        str | None, _option("reflect", "With --sessions, keep notes and rewrite them after each.")
    ] = None
    temperature: Annotated[float | None, _option("T", "Sampling temperature.")] = None
    top_p: Annotated[float | None, _option("P", "Nucleus sampling.")] = None
    max_tokens: Annotated[int | None, _option("N", "The longest reply.")] = None
    extra_body: Annotated[
        str | None, _option("JSON", "More fields for each request; null removes one.")
    ] = None
