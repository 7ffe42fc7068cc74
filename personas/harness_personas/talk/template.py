"""The notation in which talk is written: `[one|another]` for alternatives, `{name}` for slots."""

import re
from collections.abc import Mapping
from random import Random

_CHOICE, _SLOT = re.compile(r"\[([^\[\]]*)\]"), re.compile(r"\{(\w+)\}")


def fill(template: str, rng: Random, slots: Mapping[str, object]) -> str:
    """Alternatives may nest or be empty. `{Name}` is `{name}` with a capital first letter."""

    def choose(match: re.Match[str]) -> str:
        options = match[1].split("|")
        return options[int(rng.random() * len(options))]

    def look_up(match: re.Match[str]) -> str:
        if (name := match[1]) in slots:
            return str(slots[name])
        if name.lower() not in slots:
            raise ValueError(f"Nothing fills {match[0]} in {template!r}.")
        value = str(slots[name.lower()])
        return value[:1].upper() + value[1:]

    text = template
    while "[" in text or "]" in text:
        text, found = _CHOICE.subn(choose, text)
        if not found:
            raise ValueError(f"A bracket has no partner in {template!r}.")
    # Slots come last, so that a name with a bracket in it stays as it is.
    return _SLOT.sub(look_up, text) if "{" in text else text
