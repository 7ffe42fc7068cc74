"""Measure this machine's speed against the targets."""

from typing import Annotated

from typer import Option

from harness.cli import options
from harness.cli.output import print_json, print_table


def command(
    limit: Annotated[int, Option(min=2, metavar="N", help="How many solutions to replay.")] = 13,
    browser: options.Browser = None,
    json: options.Json = False,
) -> None:
    """Time real reference solutions beside a bare browser. Keep the machine otherwise idle."""
    import asyncio

    from harness.bench.measure import measure
    from harness.bench.training import measure_training
    from harness.phone.base import DeviceOptions

    figures = asyncio.run(measure(limit, DeviceOptions(browser=browser)))
    found = vars(figures) | vars(asyncio.run(measure_training(browser)))
    measured = {key: round(v, 1) if isinstance(v, float) else v for key, v in found.items()}
    if json:
        print_json(measured)
        return
    floors = {"step_ms": 1.25, "step_p95_ms": 2.5, "reset_ms": 1.5, "cached_step_ms": 0.25}
    floors["fork_ms"] = 0.2
    notes = {
        key: (f"at most {most} x floor", f"{measured[key] / figures.floor_ms:.2f} x floor")
        for key, most in floors.items()
    }
    notes |= {
        "phone_mb": ("at most 40", ""),
        "text_steps_per_s": ("at least 1,500", ""),
        "env_mb": ("at most 20", ""),
        "persona_ms": ("at most 500", ""),
    }
    rows = ((key, str(value), *notes.get(key, ("", ""))[::-1]) for key, value in measured.items())
    print_table(("Key", ">Measured", "", "Target"), rows)
