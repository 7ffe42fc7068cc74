"""The options of `--user openai:MODEL`. Every command imports this module, so it stays light."""

from dataclasses import dataclass
from typing import Annotated, Any

import typer


def _option(metavar: str, help: str) -> Any:
    return typer.Option(help=f"(--user openai:MODEL) {help}", metavar=metavar or None)


@dataclass(frozen=True)
class UserFlags:
    user_base_url: Annotated[
        str | None, _option("URL", "The server, ending in /v1. Default: OPENAI_BASE_URL.")
    ] = None
    user_api_key_env: Annotated[
        str | None, _option("NAME", "The variable that holds the key. Default: OPENAI_API_KEY.")
    ] = None
    user_request_timeout: Annotated[
        float, _option("SECONDS", "How long to wait for the server before trying again.")
    ] = 60
    user_json_schema: Annotated[
        bool, _option("", "Hold the model's reading to a JSON schema. Some servers refuse one.")
    ] = True
    user_greedy: Annotated[
        bool, _option("", "Ask for temperature 0. Some servers refuse a temperature.")
    ] = True
    user_words_replies: Annotated[
        bool, _option("", "Let the model word each reply too, checked against the facts decided.")
    ] = False
