"""Turns what `--persona` says into a person."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from harness.errors import UsageError, did_you_mean
from harness.sdk import Persona, World
from harness_personas import added, circle, persona_file
from harness_personas.history import empty_world, live
from harness_personas.later.weeks import live_a_week
from harness_personas.life import Life
from harness_personas.life_events.build import kinds
from harness_personas.profile import complete, spell
from harness_personas.registry import choices, traits

_NAMED = Path(__file__).with_name("named")
_GENERATED = ("seed", "busy", "mirror")
_FLIP = "+flip="
"""As in busy:7+flip=knee-injury: that life event alone takes its other form."""


class _Source:
    default = "maya"

    def names(self) -> Sequence[str]:
        return sorted(file.stem for file in _NAMED.glob("*.yaml"))

    def load(self, spec: str) -> Persona:
        id, seed, profile, history = self.resolve(spec)
        life = _life(id, seed, profile)
        world, occasions = live(life)
        extra = added.live(world, life, history)
        return replace(_persona(id, profile, world), occasions=occasions, life=life, added=extra)

    def life(self, spec: str) -> Life:
        """The timeline alone, without living it."""
        return _life(*self.resolve(spec)[:3])

    def restore(self, id: str, profile: Mapping[str, Any], world: World) -> Persona:
        given = {key: str(spell(value)) for key, value in profile.items() if key in traits()}
        persona = _persona(id, complete(0, given), world)
        kind, _, number = id.partition(_FLIP)[0].partition(":")
        if kind in _GENERATED and number.isdecimal():
            return replace(persona, life=_life(id, int(number), persona.profile))
        if id in self.names() and self.resolve(id)[2] == persona.profile:
            return replace(persona, life=self.life(id))
        return persona  # A file's seed is not stored, and its life would follow from it.

    def week_later(
        self, persona: Persona, done_for: Mapping[datetime, Collection[str]]
    ) -> Persona | None:
        is_busy = isinstance(persona.life, Life) and persona.life.busy
        return live_a_week(persona, done_for) if is_busy else None

    def file_text(self, spec: str) -> str:
        return persona_file.dump(*self.resolve(spec)[1:])

    def meaning(self, key: str) -> str:
        return choices()[key].meaning

    def resolve(self, spec: str) -> tuple[str, int, dict[str, Any], list[added.Entry]]:
        """The id, the seed, the profile and a file's added history: all that a life follows from."""
        kind, colon, number = spec.partition(":")
        if colon and kind in _GENERATED:
            number, *flips = number.split(_FLIP) if kind != "seed" else [number]
            if not number.isdecimal() or len(number) > 20:
                raise UsageError(f"{spec!r} is no persona. Write a whole number, as in {kind}:7.")
            id = _FLIP.join([f"{kind}:{int(number)}", *sorted(set(flips))])
            return id, int(number), complete(int(number), {}), []
        name = self.default if spec == "default" else spec.casefold()
        path = _NAMED / f"{name}.yaml" if name in self.names() else Path(spec).expanduser()
        if not path.is_file():
            hint = did_you_mean(spec, self.names())
            if Path(f"{path}.yaml").is_file():
                hint = f" Did you mean '{spec}.yaml'?"
            raise UsageError(
                f"There is no persona {spec!r}.{hint} "
                f"Give one of {', '.join(self.names())}, a YAML file, seed:N, busy:N or mirror:N."
            )
        traits()  # A fault of a pack's habits is not the file's.
        try:
            seed, given, history = persona_file.read(path)
            profile = complete(seed, given)
            circle.check_names(profile)
        except UsageError as error:
            raise UsageError(f"The persona file {spec}: {error}") from error
        return path.stem, seed, profile, history


def _life(id: str, seed: int, profile: Mapping[str, Any]) -> Life:
    person = _persona(id, profile, empty_world())
    busy, mirrored = id.startswith("busy:"), id.startswith("mirror:")
    flipped = id.split(_FLIP)[1:] if busy or mirrored else []
    for name in flipped:
        if name not in kinds():
            raise UsageError(
                f"There is no life event {name!r} to flip.{did_you_mean(name, kinds())} "
                "docs/lives.md lists them."
            )
    return Life(person, seed, busy=busy, mirrored=mirrored, flipped=flipped)


def _persona(id: str, profile: Mapping[str, Any], world: World) -> Persona:
    return Persona(id, profile[circle.NAME.key], profile[circle.VOICE.key], profile, world)


SOURCE = _Source()
