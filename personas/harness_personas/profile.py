"""Completes a profile: given entries stand, and the rest are drawn to fit them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import time
from random import Random
from typing import Any, TypeVar, cast

from harness.errors import UsageError, did_you_mean
from harness.sdk import Time, Trait
from harness_personas.registry import traits

V = TypeVar("V")

_ATTEMPTS = 400
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class _Misfit(Exception):
    def __init__(self, trait: Trait[Any], options: Sequence[Any]) -> None:
        self.trait, self.options = trait, options


class _Draw:
    """One attempt. Each trait has a random stream of its own."""

    def __init__(self, seed: int, given: Mapping[str, str], redraws: Counter[str]) -> None:
        self._seed, self._given, self._redraws = seed, given, redraws
        self.values: dict[str, Any] = {}
        self.parents: dict[str, set[str]] = {}
        self._open: list[str] = []

    def __getitem__(self, trait: Trait[V]) -> V:
        if trait.key not in self.values:
            self.parents[trait.key] = set()
            self._open.append(trait.key)
            options = trait.options(self) if callable(trait.options) else trait.options
            self._open.pop()
            self.values[trait.key] = self._choose(trait, options)
        if self._open:
            self.parents[self._open[-1]] |= {trait.key, *self.parents[trait.key]}
        return cast("V", self.values[trait.key])

    def _choose(self, trait: Trait[Any], options: Sequence[Any]) -> Any:
        if trait.key not in self._given:
            return Random(f"{self._seed}/{trait.key}/{self._redraws[trait.key]}").choice(options)
        text = " ".join(self._given[trait.key].split())
        if trait.any_text and text:
            return text
        for option in options:
            if _reads_as(text, option):
                return option
        raise _Misfit(trait, options)


def complete(seed: int, given: Mapping[str, str]) -> dict[str, Any]:
    """`given` holds entries as a file spells them."""
    for key in given:
        if key not in traits():
            raise UsageError(
                f"There is no profile entry {key}.{did_you_mean(key, traits())} "
                "`harness persona` lists them all; those of a pack need its --pack."
            )
    redraws, offered = Counter[str](), dict[str, dict[str, None]]()
    for attempt in range(_ATTEMPTS + 1):
        draw = _Draw(seed, given, redraws)
        try:
            return {key: draw[trait] for key, trait in traits().items()}
        except _Misfit as misfit:
            key, parents = misfit.trait.key, draw.parents[misfit.trait.key]
            # What is on offer may depend on entries that are still being drawn.
            offered.setdefault(key, {}).update({str(spell(o)): None for o in misfit.options})
            if parents <= given.keys() or attempt == _ATTEMPTS:
                fixed = sorted(parents & given.keys())
                raise UsageError(_explain(key, list(offered[key]), given, fixed)) from None
            redraws.update(parents - given.keys())
    raise AssertionError("The last attempt returns or raises.")


def spell(value: object) -> str | int | bool:
    """A value as a persona file holds it."""
    return f"{value:%H:%M}" if isinstance(value, time) else cast("str | int | bool", value)


def _reads_as(text: str, option: object) -> bool:
    if isinstance(option, bool):
        return _YES_NO.get(text.casefold()) is option
    if isinstance(option, time):
        return text == spell(option) or Time().read(text, [option]) == option
    if isinstance(option, int):
        return text.replace(",", "").removesuffix(".0").removesuffix(".00") == str(option)
    return _plain(text) == _plain(str(option))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'")


def _explain(
    key: str, options: Sequence[str], given: Mapping[str, str], parents: Sequence[str]
) -> str:
    clash = " and ".join(f"{parent} ({given[parent]})" for parent in parents)
    problem = f"contradicts {clash}" if parents else "is not a possible value"
    choices = ", ".join(options[:12]) + (", …" if len(options) > 12 else "")
    return f"{key}: {given[key]!r} {problem}.{did_you_mean(given[key], options)} Choose from: {choices}."
