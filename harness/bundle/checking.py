"""Confirms a bundle: its claim to a suite, and then each verdict."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.agents.base import Agent, shared
from harness.agents.reference import is_privileged
from harness.bundle.differences import first_difference, verdict_difference
from harness.bundle.format import REPLAYED_DEVICES, Played
from harness.bundle.reading import Bundle, NotConfirmed
from harness.bundle.replaying import Impossible, Replayer
from harness.errors import TaskError, UsageError
from harness.phone.base import DeviceOptions
from harness.run.records import Job, Plan, PlannedPersona, Result, RunInfo
from harness.run.request import Request, screen_width
from harness.run.secrets import Secrets
from harness.run.standard import stamp
from harness.run.versions import versions
from harness.run.workers import open_pool
from harness.scenario.definition import Setup
from harness.scoring.judge import judge
from harness.selection import find_task, load_persona
from harness.sessions.errands import Series
from harness.sessions.learner import SESSION_AGENTS
from harness.sessions.records import SessionRecord
from harness.sessions.session import set_session
from harness.suite.cases import MAX_EPISODES, find_suite, select_cases
from harness.world.codec import change_from_json

_OFFLINE_USERS = ("embeddings", "keywords")
_Examine = Callable[[Job, list[SessionRecord]], Awaitable[str | None]]


def on_trust(info: RunInfo) -> Iterator[str]:
    """What a check of this run cannot confirm, beyond what no check can."""
    if info.settings.device not in REPLAYED_DEVICES:
        yield (
            f"It was played on Android ({info.settings.device}), so its stored changes and dialogue "
            "are judged, and its actions are not replayed."
        )
    elif _has_stored_user(info):
        yield (
            "Its user was a model or the author's own, so the stored replies, and what each "
            "question counted as, stand as they are."
        )
    if info.settings.study:
        yield "Its studies are not replayed: they change nothing, and their steps and cost are as stated."


async def check(
    bundle: Bundle, advance: Callable[[], None] = lambda: None, browser: str | None = None
) -> None:
    """Raises NotConfirmed at the first difference."""
    _check_claims(bundle)
    with TemporaryDirectory(prefix="usual-check-") as folder:
        plan = bundle.info.plan
        people = tuple(_at_hand(bundle, persona, Path(folder)) for persona in plan.personas)
        plan, past = replace(plan, personas=people), list[SessionRecord]()
        async with _examiner(bundle, plan, browser) as examine:
            for job in plan:
                past = past if job.session > 1 else []
                if bundle.find(job.id) is None:
                    continue
                try:
                    if len(past) < job.session - 1:
                        raise Impossible("a session before it is missing.")
                    difference = await examine(replace(job, past=tuple(past)), past)
                except (Impossible, TaskError) as error:
                    difference = str(error)
                if difference:
                    raise _differs(bundle, job, difference)
                if job.id in bundle.edited:
                    raise bundle.refusal(f"the episode {job.id} was edited after packing.")
                advance()


@asynccontextmanager
async def _examiner(bundle: Bundle, plan: Plan, browser: str | None) -> AsyncIterator[_Examine]:
    """Yields what finds an episode's first difference, and adds its session to the past."""
    settings, stored_user = bundle.info.settings, _has_stored_user(bundle.info)

    async def rejudge(job: Job, past: list[SessionRecord]) -> str | None:
        played = bundle.played(job.id)
        past += [bundle.session(job.id)] if job.session else []
        return verdict_difference(played.result, _judged(bundle.info, job, played))

    if settings.device not in REPLAYED_DEVICES:
        yield rejudge
        return
    width = screen_width("{}x{}".format(*settings.screen_size))
    request = replace(
        _request(bundle.info),
        agent="replay",
        user="offline",
        device_options=DeviceOptions(width=width, browser=browser, pixels=False),
    )
    replayer = Replayer(stored_user=stored_user)
    async with (
        open_pool(request, plan, Secrets(), Agent(shared(replayer))) as pool,
        pool.worker(0) as worker,
    ):

        async def replay(job: Job, past: list[SessionRecord]) -> str | None:
            played = bundle.played(job.id)
            found = await replayer.again(worker, job, played)
            past += [found.session] if found.session else []
            return first_difference(played, found, stored_user=stored_user)

        yield replay


def _judged(info: RunInfo, job: Job, played: Played) -> Result:
    settings, result = info.settings, played.result
    shared_fields = {
        f.name: vars(settings)[f.name] for f in fields(Setup) if f.name in vars(settings)
    }
    setup, persona = Setup(trial=job.trial, **shared_fields), load_persona(job.persona.spec)
    try:
        if played.session and job.session:
            series, restored = Series(persona, setup, info.plan.tasks), played.session.restored
            scenario = set_session(series, job.past, result.task, restored=restored)[1]
        else:
            scenario = find_task(job.task, info.plan.suite).build(persona, setup)
        journal = [change_from_json(change) for move in played.moves for change in move.changes]
        done = result.ending == "done"
        verdict = judge(
            scenario, journal, result.dialogue, finished=done, closing=result.reason * done
        )
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        raise Impossible("its changes do not fit this version's apps.") from error
    budget = settings.max_steps or scenario.max_steps
    result = replace(result, steps=min(len(played.moves), budget), max_steps=budget)
    return replace(result, **vars(verdict), instruction=scenario.instruction)


def _check_claims(bundle: Bundle) -> None:
    info, plan, agent = bundle.info, bundle.info.plan, bundle.info.settings.agent
    bundle.require_packs()
    claimed, suite = info.suite, find_suite(plan.suite)
    if claimed is None:
        raise bundle.refusal("it names no version of its suite.")
    if (claimed.version, claimed.fingerprint) != (suite.version, suite.fingerprint):
        raise UsageError(
            f"{bundle.path} is of {claimed.name} v{claimed.version} ({claimed.fingerprint}), and this "
            f"is {suite.name} v{suite.version} ({suite.fingerprint}). Check it from the commit "
            "that docs/suites.md names for its version."
        )
    if (due := stamp(_request(info), plan, info.settings)) != claimed:
        raise bundle.refusal(f"it says “{claimed}”, and its settings make it “{due}”.")
    if (is_privileged(agent) or agent in SESSION_AGENTS) and not info.settings.privileged:
        raise bundle.refusal(f"it does not say that {agent} is privileged.")
    drawn = select_cases(suite.name, seed=info.settings.seed)
    if suite.rounds:  # Twice as many, since a task may come twice in a round.
        limit = min(2 * len(plan.episodes), MAX_EPISODES)
        drawn += select_cases(suite.name, plan.tasks, None, limit, info.settings.seed, plan.subset)
    listed = {case[:2]: case[2:] for case in drawn}
    for episode in plan.episodes:
        if listed.get(episode[:2], (episode.task, "")) != (episode.cluster, episode.pair):
            raise bundle.refusal(f"it pairs or clusters {episode.task} as its suite does not.")
        if episode.trial not in plan.trial_numbers:
            raise bundle.refusal(f"it has a trial of {episode.task} that its run did not plan.")
    if plan.episodes and len(plan.episodes) != len({e[:2] for e in plan.episodes}) * plan.trials:
        raise bundle.refusal("its plan leaves out some trials.")


def _request(info: RunInfo) -> Request:
    """The request that these settings came from, as far as it can move a score."""
    stored, user = vars(info.settings), info.settings.user
    same = {field.name: stored[field.name] for field in fields(Request) if field.name in stored}
    same["user"] = "offline"
    if _has_stored_user(info):
        same["user"] = user.get("user") or f"openai:{user.get('model')}"
    keywords = user.get("name") == "keywords"
    if _has_stored_user(info) and info.suite:  # Beside such a user, the matcher moves no verdict.
        keywords = "--matcher keywords" in info.suite.departures
    return Request(**same, matcher="keywords" if keywords else "embeddings")


def _has_stored_user(info: RunInfo) -> bool:
    return info.settings.user.get("name") not in _OFFLINE_USERS


def _at_hand(bundle: Bundle, persona: PlannedPersona, folder: Path) -> PlannedPersona:
    """A person is one of ours, or comes with the bundle. No path is opened on its word."""
    if not persona.from_file and persona.spec == persona.id:
        return persona
    text = bundle.header.personas.get(persona.id)
    if text is None or not re.fullmatch(r"[^/\0]{1,200}", persona.id):
        raise bundle.refusal(f"it lacks the persona {persona.id:.80}.")
    (path := folder / f"{persona.id}.yaml").write_text(text, "utf-8")
    return replace(persona, spec=str(path))


def _differs(bundle: Bundle, job: Job, difference: str) -> NotConfirmed:
    message = f"{bundle.path} is not confirmed. In {job.id}, {difference}"
    if job.id in bundle.edited:
        message += "\nThat episode was edited after packing."
    elif others := [
        part for part, now in versions().items() if bundle.info.versions.get(part) != now
    ]:
        message += (
            f"\nIt was played with other sources ({', '.join(others)}), which may be the cause."
        )
    return NotConfirmed(message)
