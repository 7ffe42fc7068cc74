"""Nothing that docs/stability.md promises is removed or changed."""

import pytest

from tests.promises import surface


def test_every_recorded_promise_holds():
    promised = surface.recorded()
    assert len(promised) > 1000
    if broken := list(surface.broken(promised, surface.surface())):
        pytest.fail(
            "\n  ".join(["Users rely on what this changes:", *broken])
            + f"\nPut it back. Only if it was never released, run: {surface.RECORDING}",
            pytrace=False,
        )


def tap(x: int, y: int = 0, *, hold: bool = False): ...
def with_a_further_option(x: int, y: int = 0, *, hold: bool = False, twice: bool = False): ...
def with_a_wider_type(x: int | str, y: int = 0, *, hold: bool = False): ...
def renamed(x: int, y: int = 0, *, long: bool = False): ...
def reordered(x: int, hold: bool = False, y: int = 0): ...
def with_another_default(x: int, y: int = 1, *, hold: bool = False): ...
def with_a_further_need(x: int, y: int = 0, *, hold: bool = False, finger: int): ...


@pytest.mark.parametrize(
    ("later", "complaint"),
    [
        (with_a_further_option, ""),
        (with_a_wider_type, ""),
        (renamed, "tap(hold) is gone"),
        (reordered, "tap(y) was #2 | int | = 0, and is now #3 | int | = 0"),
        (with_another_default, "tap(y) was #2 | int | = 0, and is now #2 | int | = 1"),
        (with_a_further_need, "tap() was needs x, and is now needs x, finger"),
    ],
)
def test_additions_pass_and_changes_are_named(later, complaint):
    before, after = (surface.collected(surface.arguments("tap", f)) for f in (tap, later))
    assert "".join(surface.broken(before, after)) == complaint
