"""The device, the simulated user and the agent of a run, and the workers that play with them."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol, TypeVar

from harness import plugins
from harness.agents.base import Agent, RunContext, WorkerSlot, shared
from harness.agents.memory import Forgets
from harness.agents.own import open_own_agent
from harness.agents.reference import REFERENCE_AGENTS, is_privileged, recorded_player
from harness.episode import Episode, Player
from harness.errors import DeviceError, EpisodeOver
from harness.language.entailment import require_model
from harness.phone.base import Device, Phone
from harness.run.kinds import AGENT_KINDS
from harness.run.recorder import Append, Recorder
from harness.run.records import (
    Job,
    Plan,
    PlannedPersona,
    Result,
    Settings,
    StudyRecord,
    Usage,
    encode,
)
from harness.run.request import Request
from harness.run.secrets import Secrets
from harness.run.users import open_users
from harness.scenario.definition import Setup
from harness.selection import find_task, load_persona
from harness.sessions.choosing import choose
from harness.sessions.errands import Series
from harness.sessions.folder import lent_folder, with_files
from harness.sessions.learner import SESSION_AGENTS, check_agent
from harness.sessions.session import Session
from harness.study.episode import StudyEpisode
from harness.study.memory import lent_copy, what_is_kept
from harness.suite.cases import find_suite
from harness.user.users import Users

E = TypeVar("E", bound=Episode)


class Worker(Protocol):
    """Plays one episode at a time."""

    @property
    def usage(self) -> Usage:
        """Of the attempt in hand or last made, however it ended."""

    async def attempt(self, job: Job, append: Append) -> Result | StudyRecord: ...


@dataclass(frozen=True)
class WorkerPool:
    settings: Settings
    device: str
    """Its description."""
    worker: Callable[[int], AbstractAsyncContextManager[Worker]]


@asynccontextmanager
async def open_pool(
    request: Request, plan: Plan, secrets: Secrets, agent: Agent | None = None
) -> AsyncIterator[WorkerPool]:
    """Makes every check that can be made before the first episode. `agent` overrides the request's."""
    check_agent(request.agent, in_sessions=plan.sessions > 0)
    secrets.add_from(request.device, request.agent, *map(str, request.flags.values()))
    device_settings = secrets.public(request.device_options.settings)
    device_settings.pop("public_url", None)  # a tunnel's address changes, and moves no score
    context = RunContext(
        workers=request.workers,
        step_timeout=request.step_timeout,
        device=request.device,
        history=request.history,
        max_cost=request.max_cost,
        sessions=plan.sessions > 0,
    )
    require_model()
    prefix, _, argument = request.agent.partition(":")
    async with AsyncExitStack() as stack:
        # A broken module is found before an emulator boots, and a broken device before a model call.
        if agent is None and request.agent in REFERENCE_AGENTS:
            player = shared(recorded_player(request.agent))
            agent = Agent(player, privileged=is_privileged(request.agent))
        elif agent is None and plan.sessions and request.agent in SESSION_AGENTS:
            agent = Agent(shared(SESSION_AGENTS[request.agent]), privileged=True)
        elif agent is None and prefix not in AGENT_KINDS:
            agent = await stack.enter_async_context(open_own_agent(request.agent, context))
        options = replace(request.device_options, workers=request.workers)
        device = await stack.enter_async_context(plugins.open_device(request.device, options))
        phones = _Phones(device)
        stack.push_async_callback(phones.close_spare)
        phones.spare = await device.new_phone()
        frame = await phones.spare.reset(load_persona(plan.personas[0].spec).world.fork())
        users = await stack.enter_async_context(
            open_users(request.user, request.matcher, request.flags)
        )
        if agent is None:
            context = replace(context, pixels=frame.png is not None, screen_size=frame.size)
            opening = AGENT_KINDS[prefix].open(argument, request.flags, context)
            agent = await stack.enter_async_context(opening)
        secrets.add(agent.secrets)
        settings = Settings(
            agent=request.agent,
            agent_settings=dict(agent.settings),
            agent_source=agent.source,
            privileged=agent.privileged,
            user=dict(users.description),
            device=request.device.partition(":")[0],
            device_settings=device_settings,
            screen_size=frame.size,
            seed=request.seed,
            max_steps=request.max_steps,
            step_timeout=request.step_timeout,
            history=request.history,
            instructions=request.instructions,
            distractions=request.distractions,
            hints=request.hints,
            study=request.study,
        )

        @asynccontextmanager
        async def open_worker(number: int) -> AsyncIterator[Worker]:
            worker = _LocalWorker(request, plan, phones, users)
            try:
                async with agent.player(WorkerSlot(number, worker.log)) as worker.player:
                    yield worker
            finally:
                await worker.drop_phone()

        yield WorkerPool(settings, device.description, open_worker)


@dataclass
class _Phones:
    device: Device
    spare: Phone | None = None
    """The one that was tried before the run."""

    async def take(self) -> Phone:
        phone, self.spare = self.spare, None
        return phone or await self.device.new_phone()

    async def close_spare(self) -> None:
        await _close(self.spare)


class _LocalWorker:
    player: Player

    def __init__(self, request: Request, plan: Plan, phones: _Phones, users: Users) -> None:
        self._tasks, self._briefing = plan.tasks, find_suite(plan.suite).briefing
        self._suite = plan.suite
        self._request, self._phones, self._users = request, phones, users
        self._phone: Phone | None = None
        self._recorder: Recorder | None = None
        self._last: PlannedPersona | None = None

    @property
    def usage(self) -> Usage:
        return self._recorder.usage if self._recorder else Usage()

    def log(self, text: str) -> None:
        if self._recorder is not None:
            self._recorder.log(text)

    async def attempt(self, job: Job, append: Append) -> Result | StudyRecord:
        request = self._request
        self._recorder = recorder = Recorder(job, append)
        setup = Setup(
            request.seed,
            job.trial,
            request.history,
            request.instructions,
            distractions=request.distractions,
            hints=request.hints,
        )
        persona = load_persona(job.persona.spec)
        if request.study:
            await self._keep_phones_apart(job)
        if job.studying:
            with lent_copy(self.player, {}) as empty:
                given = partial(StudyEpisode, persona, setup, request.study, self._briefing, empty)
                studied = await self._play(given, recorder)
                return recorder.finish_study(studied, *await what_is_kept(self.player, studied))
        if not job.session:
            scenario = find_task(job.task, self._suite).build(persona, setup)
            user, been_here = self._users.for_scenario(scenario), bool(request.study)
            new = partial(
                Episode, scenario, user=user, briefing=self._briefing, been_here=been_here
            )
            if job.memory is None:
                return recorder.finish(await self._play(new, recorder))
            with lent_copy(self.player, job.memory.files) as copy:
                new = partial(new, memory=job.memory.notes, memory_folder=copy)
                return recorder.finish(await self._play(new, recorder))
        series = Series(persona, setup, self._tasks)
        session = Session(series, job.past, await choose(series, job.past), self._users)
        with lent_folder(self.player, job.past) as folder:
            episode = await self._play(session.episode, recorder)
            record = await session.close(self.player)
            record = with_files(record, folder, job.past) if folder else record
        append("session.json", encode(record, indent=2))
        recorder.usage += Usage.of(session.reflection.notes)
        return recorder.finish(episode)

    async def _keep_phones_apart(self, job: Job) -> None:
        """An agent's globals must carry nothing from one phone to another."""
        last, self._last = self._last, job.persona
        if last not in (None, job.persona) and isinstance(self.player, Forgets):
            await self.player.forget()

    async def _play(self, new: Callable[..., E], recorder: Recorder) -> E:
        try:
            self._phone = phone = self._phone or await self._phones.take()
            episode = new(phone, max_steps=self._request.max_steps, on_step=recorder.step)
            await episode.start()
            recorder.start(episode)
            with suppress(EpisodeOver):
                await self.player.play(episode)
        except DeviceError:
            await self.drop_phone()
            raise
        return episode

    async def drop_phone(self) -> None:
        phone, self._phone = self._phone, None
        await _close(phone)


async def _close(phone: Phone | None) -> None:
    if phone is not None:
        with suppress(DeviceError):
            await phone.close()
