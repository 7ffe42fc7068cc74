"""Reads the kinds' wordings, and words an event's details as people would."""

import re
import tomllib
from collections.abc import Mapping
from datetime import date, time
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from harness.sdk.ui import clock_time, money, short_date

_LEAD_INS = ("Oh, ", "Also, ", "By the way, ", "Oh and ", "Before I forget, ")
_STAR = re.compile(r"(^| / )(>|\+*)\* ")
_PLAIN_START = re.compile(
    r"(>?\*\w+\* )(?=(?:The|My|Your|We|They|It|That|If|When|Any|Don't|Can|Did|Got|Just|You|Turns)\b)(.)"
)


@cache
def scripts(topic: str) -> dict[str, dict[str, Any]]:
    """Each kind's table, from the TOML file beside the topic's module."""
    path = Path(__file__).with_name("kinds") / f"{topic}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def wordings(script: Mapping[str, Any], part: str, live: bool) -> list[str]:
    """One to a line. A part is the same in both forms, or is a table of `live` and `decoy`.

    `again` revives what was called off. In the form that calls it off, the words are `then`'s.
    """
    text, form = script[part], "live" if live else "decoy"
    if part == "again" and form not in text:
        text = script["then"]
    if not isinstance(text, str):
        text = text[form]
    return [line.strip() for line in text.strip().splitlines()]


def tagged(wording: str, name: str) -> str:
    """Tags the lines that are marked "* ", or else the first, as NAME0, NAME1 and so on."""
    if not _STAR.search(wording):
        wording = f">* {wording[1:]}" if wording.startswith(">") else f"* {wording}"
    numbers = iter(range(9))
    return _STAR.sub(lambda mark: f"{mark[1]}{mark[2]}*{name}{next(numbers)}* ", wording)


def led_in(wording: str, rng: Random) -> str:
    """Now and then a remark opens as an afterthought."""
    lead_in, wanted = rng.choice(_LEAD_INS), rng.random() < 0.4 and "by the way" not in wording
    if wanted and (start := _PLAIN_START.match(wording)):
        return f"{start[1]}{lead_in}{start[2].lower()}{wording[start.end() :]}"
    return wording


def slots(details: Mapping[str, Any], called: Mapping[str, str]) -> dict[str, str]:
    """Text also fills NAME_full and NAME_lower, a date NAME_month, and NAME_cents fills NAME."""
    filled: dict[str, str] = {}
    for key, value in details.items():
        if isinstance(value, date):
            filled |= {key: short_date(value), f"{key}_month": f"{value:%B}"}
        elif isinstance(value, time):
            filled[key] = clock_time(value).replace(":00", "")
        elif key.endswith("_cents"):
            filled[key.removesuffix("_cents")] = money(value).removesuffix(".00")
        elif isinstance(value, str):
            filled |= {key: called.get(value, value), f"{key}_full": value}
            filled[f"{key}_lower"] = value.lower()
        else:
            filled[key] = str(value)
    return filled
