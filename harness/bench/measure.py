"""The measurements of `harness bench`. docs/performance.md defines each."""

import asyncio
import json
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil

from harness import plugins
from harness.actions import Action, Ask, Done, OpenApp, action_to_json
from harness.agents.reference import ORACLE
from harness.bench import replayer
from harness.episode import Episode, Step
from harness.errors import HarnessError
from harness.phone.base import DeviceOptions, Phone
from harness.phone.display import PageDisplay
from harness.phone.local import LocalPhone
from harness.phone.pages import Markup, Page
from harness.run.folder import RunFolder
from harness.run.planning import make_plan
from harness.run.records import Failure, Job, Plan, Result
from harness.run.request import Request
from harness.run.runner import RunTotals, evaluate
from harness.scenario.definition import Scenario, Setup
from harness.selection import find_task, load_persona
from harness.user.offline import load_matcher
from harness.user.users import Users

_FLOOR_SAMPLES, _FURTHER_PHONES, _PERSONAS, _TEXT_ROUNDS = 25, 8, 5, 3
_FRAME_WIDTH, _FRAME_SOLUTIONS = 540, 6

Script = list[tuple[Scenario, list[Action]]]


@dataclass(frozen=True)
class Figures:
    floor_ms: float
    step_ms: float
    step_p95_ms: float
    reset_ms: float
    cached_step_ms: float
    cached_pixels_identical: bool
    frames_per_cpu_s: float
    phone_mb: float
    text_steps_per_s: float
    persona_ms: float


class _Wait(NamedTuple):
    step: int
    ms: float
    seen_before: bool
    frame: int


async def measure(limit: int, options: DeviceOptions) -> Figures:
    once, twice = (make_plan(None, None, trials, limit) for trials in (1, 2))
    script = await _record(twice, "virtual", replace(options, pixels=False))
    floor = await _floor(options)
    cold = await _replay(once, script, replace(options, settings={"cache": False}))
    floor += await _floor(options)
    warm = await _replay(twice, script, options)
    actions = [action for _, actions in script for action in actions]
    # Each wait follows an action: a question draws no frame, and Done leads to a reset.
    steps = [w.ms for w, a in zip(cold, actions, strict=False) if not isinstance(a, Ask | Done)]
    repeats = zip(warm, actions, strict=False)
    cached = [w.ms for w, a in repeats if w.seen_before and not isinstance(a, Ask | Done)]
    return Figures(
        floor_ms=median(floor),
        step_ms=median(steps),
        step_p95_ms=quantiles(steps, n=20)[-1],
        reset_ms=median(wait.ms for wait in cold if wait.step == 0),
        cached_step_ms=median(cached),
        cached_pixels_identical=all(a.frame == b.frame for a, b in zip(cold, warm, strict=False)),
        frames_per_cpu_s=await _frame_rate(min(limit, _FRAME_SOLUTIONS), options),
        phone_mb=await _phone_memory(options),
        text_steps_per_s=await _text_speed(make_plan(None, None, 1, None), options),
        persona_ms=_persona_time(),
    )


async def _record(plan: Plan, device: str, options: DeviceOptions) -> Script:
    users, script, steps = Users(load_matcher("keywords")), Script(), list[Step]()
    async with plugins.open_device(device, options) as opened:
        phone = await opened.new_phone()
        for job in plan:
            scenario = find_task(job.task).build(
                load_persona(job.persona.spec), Setup(trial=job.trial)
            )
            episode = Episode(scenario, phone, users.for_scenario(scenario), on_step=steps.append)
            await episode.start()
            await ORACLE.play(episode)
            script.append((scenario, [step.action for step in steps if step.action]))
            steps.clear()
    return script


class _Unwatched:
    def began(self, run: RunFolder, totals: RunTotals) -> None: ...

    def scored(self, result: Result) -> None: ...

    def failed(self, job: Job, failure: Failure, *, again: bool) -> None:
        raise HarnessError(f"The benchmark's episode {job.id} failed: {failure.message}")


async def _replay(plan: Plan, script: Script, options: DeviceOptions) -> list[_Wait]:
    """A real run: recording on, and the agent in a process of its own."""
    with TemporaryDirectory() as name:
        folder, os.environ[replayer.FOLDER] = Path(name), name
        actions = [action_to_json(action) for _, actions in script for action in actions]
        (folder / "actions.json").write_text(json.dumps(actions))
        request = Request(replayer.__name__, device_options=options, matcher="keywords")
        totals = (await evaluate(request, plan, folder / "run", _Unwatched())).totals
        if totals.successes != len(plan):
            raise HarnessError("A replayed solution failed, so its times would mean nothing.")
        return [
            _Wait(*json.loads(line)) for line in (folder / "waits.jsonl").read_text().splitlines()
        ]


async def _floor(options: DeviceOptions) -> list[float]:
    """A page of plain rows, rewritten and captured with the browser tuned as the phone's is."""
    async with plugins.open_device("virtual", options) as device:
        phone = await device.new_phone()
        assert isinstance(phone, LocalPhone) and isinstance(phone.display, PageDisplay)
        return (await phone.display.pages.use(_time_bare_page))[3:]


async def _time_bare_page(page: Page) -> list[float]:
    style, times = "font:15px Roboto;padding:19px;border-bottom:1px solid #ddd", []
    for turn in range(_FLOOR_SAMPLES + 3):
        rows = "".join(f'<p style="{style}">Row {turn + n} of a bare page</p>' for n in range(14))
        markup, start = Markup(rows, {}), perf_counter()
        await page.show(markup, [])
        await page.screenshot()
        times.append((perf_counter() - start) * 1000)
    return times


async def _frame_rate(solutions: int, options: DeviceOptions) -> float:
    users, frames = Users(load_matcher("keywords")), 0
    uncached = replace(options, width=_FRAME_WIDTH, settings={"cache": False})
    plan = make_plan(None, None, 1, solutions)
    script = await _record(plan, "virtual", replace(uncached, pixels=False))
    async with plugins.open_device("virtual", uncached) as device:
        phone = await device.new_phone()
        await phone.reset(script[0][0].world.fork())
        for name in plugins.apps():  # Loads every font.
            await phone.perform(OpenApp(name))
        before = _cpu_seconds()
        for scenario, actions in script:
            episode = Episode(scenario, phone, users.for_scenario(scenario))
            await episode.start()
            drawing = [action for action in actions if not isinstance(action, Ask | Done)]
            for action in drawing:
                if error := (await episode.act(action)).error:
                    raise HarnessError(f"A replayed action drew no frame: {error}")
            frames += 1 + len(drawing)
        return frames / (_cpu_seconds() - before)


def _cpu_seconds() -> float:
    """Of this process and all below it, with those that have ended."""
    total = 0.0
    for process in (me := psutil.Process(), *me.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


async def _phone_memory(options: DeviceOptions) -> float:
    world, apps = load_persona(plugins.persona_source().default).world, list(plugins.apps())

    async def use(phone: Phone, names: list[str]) -> None:
        await phone.reset(world.fork())
        for name in names:
            await phone.perform(OpenApp(name))

    async with plugins.open_device(
        "virtual", replace(options, settings={"cache": False})
    ) as device:
        # The first phone loads every font, which all phones then share.
        await use(await device.new_phone(), apps)
        before, phones = _megabytes(), [await device.new_phone() for _ in range(_FURTHER_PHONES)]
        # All at once, so that the browser opens every page that it would in a run.
        await asyncio.gather(
            *(use(phone, apps[n::_FURTHER_PHONES]) for n, phone in enumerate(phones))
        )
        return (_megabytes() - before) / _FURTHER_PHONES


def _megabytes() -> float:
    """Of this process and the browser: PSS where the system has it, else USS."""
    total = 0
    for process in (me := psutil.Process(), *me.children(recursive=True)):
        try:
            memory = process.memory_full_info()
        except (psutil.NoSuchProcess, psutil.AccessDenied):
            continue
        total += getattr(memory, "pss", memory.uss)
    return total / 1e6


async def _text_speed(plan: Plan, options: DeviceOptions) -> float:
    script, users = await _record(plan, "text", options), Users(load_matcher("keywords"))
    rates = []
    async with plugins.open_device("text", options) as device:
        phone = await device.new_phone()
        for _ in range(_TEXT_ROUNDS):
            start = perf_counter()
            for scenario, actions in script:
                episode = Episode(scenario, phone, users.for_scenario(scenario))
                await episode.start()
                for action in actions:
                    await episode.act(action)
                episode.finish()
            rates.append(sum(len(actions) for _, actions in script) / (perf_counter() - start))
    return median(rates)


def _persona_time() -> float:
    times = []
    for seed in range(_PERSONAS):
        start = perf_counter()
        plugins.persona_source().load(f"seed:{5000 + seed}")
        times.append((perf_counter() - start) * 1000)
    return median(times)
