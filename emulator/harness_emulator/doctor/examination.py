"""Runs the checks in order, and prints each result as it comes."""

import textwrap
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial

from harness import plugins
from harness.actions import Done
from harness.agents.reference import ORACLE
from harness.cli.output import printable
from harness.episode import Episode
from harness.errors import HarnessError
from harness.phone.base import DeviceOptions, Phone
from harness.scenario.definition import Setup
from harness.selection import find_task, load_persona, select_personas, spread_over_apps
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness_emulator.doctor import host
from harness_emulator.doctor.checklist import Checklist, Failed
from harness_emulator.doctor.probe import probe_app


class Examination:
    def __init__(self, device: str, options: DeviceOptions, solutions: int) -> None:
        self._device, self._options, self._solutions = device, options, solutions
        self.failures = 0

    async def run(self) -> None:
        kind = self._device.partition(":")[0]
        print("This machine")
        await self._check("browser", host.browser(self._options), needed=kind == "virtual")
        uses_adb = kind in ("adb", "emulator")
        await self._check("adb", host.adb(ask_server=uses_adb), needed=uses_adb)
        await self._check("Android SDK", host.sdk(), needed=kind == "emulator")
        await self._check("KVM", host.acceleration(), needed=kind == "emulator")
        if self.failures:
            return
        print(f"\n--device {kind}")
        async with AsyncExitStack() as stack:
            if await self._check("start", self._start(stack)):
                await self._checklist()
                for task in spread_over_apps(plugins.tasks())[: self._solutions]:
                    await self._check(task, _solve(task, self._phone))

    async def _start(self, stack: AsyncExitStack) -> str:
        device = await stack.enter_async_context(plugins.open_device(self._device, self._options))
        self._phone = await device.new_phone()
        stack.push_async_callback(self._phone.close)
        return device.description

    async def _checklist(self) -> None:
        apps = self._phone.apps
        probe = probe_app(next(iter(apps.values())))
        # The checks run on an empty world, which has no owner to notify.
        shown = {**apps, probe.id: probe}
        self._phone.apps = {key: replace(app, notifications=None) for key, app in shown.items()}
        for name, check in Checklist(self._phone, probe).checks().items():
            await self._check(name, check())
        self._phone.apps = apps

    async def _check(self, name: str, check: Awaitable[str], *, needed: bool = True) -> bool:
        try:
            mark, detail = "ok", await check
        except HarnessError as error:
            mark, detail = ("FAIL", str(error)) if needed else ("--", f"Not needed now. {error}")
            self.failures += needed
        head = f"  {mark:4}  {name:12}  "
        wrap = partial(textwrap.fill, width=100, break_long_words=False, break_on_hyphens=False)
        print(wrap(printable(detail), initial_indent=head, subsequent_indent=" " * 22), flush=True)
        return mark == "ok"


async def _solve(task: str, phone: Phone) -> str:
    scenario = find_task(task).build(load_persona(select_personas(None)[0]), Setup())
    episode = Episode(scenario, phone, Users(load_matcher("keywords")).for_scenario(scenario))
    await episode.start()
    await ORACLE.solve(episode)
    await episode.act(Done())
    if not episode.finish().success:
        raise Failed(
            f"The reference solution fails. If `harness verify --tasks {task}` passes, the device "
            "is at fault: do not publish scores from it."
        )
    return f"solved in {episode.steps} steps"
