"""Plays a bundle's moves again, through the same episode and recorder as a run."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness.actions import action_from_json
from harness.agents.program.live import MAX_INPUTS
from harness.bundle.format import Move, Played
from harness.episode import Episode
from harness.errors import EpisodeOver, HarnessError, InvalidAction
from harness.run.folder import decode
from harness.run.records import Job, Result, StepRecord
from harness.run.workers import Worker
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Progress
from harness.sessions.records import SessionRecord


class Impossible(HarnessError):
    """A bundle holds a step that no agent could have made."""


class Replayer:
    """The player of a check. With `stored_user`, the bundle's replies stand in for the user."""

    _played: Played

    def __init__(self, *, stored_user: bool) -> None:
        self._stored_user = stored_user

    async def again(self, worker: Worker, job: Job, played: Played) -> Played:
        self._played, moves, sessions = played, [], []

        def append(name: str, data: bytes) -> None:
            if name == "steps.jsonl" and data:
                moves.append(Move.of(decode(data, StepRecord, Path(name))))
            elif name == "session.json":
                sessions.append(decode(data, SessionRecord, Path(name)))

        result = await worker.attempt(job, append)
        assert isinstance(result, Result)
        return Played(result, tuple(moves), next(iter(sessions), None))

    async def play(self, episode: Episode) -> None:
        result, moves = self._played.result, self._played.moves
        lost = result.ending in ("crash", "timeout")
        if self._stored_user:
            episode.user = _StoredUser(iter(result.dialogue))
        with suppress(EpisodeOver):
            for number, move in enumerate(moves):
                if lost and move.action is None and number == len(moves) - 1:
                    await episode.lose(result.ending, result.reason, {})
                    return
                try:
                    await _make(episode, move)
                except InvalidAction as invalid:
                    raise Impossible(f"step {number} holds no action. {invalid}") from invalid
        if lost:
            episode.end(result.ending, result.reason)


async def _make(episode: Episode, move: Move) -> None:
    if len(move.inputs) > MAX_INPUTS:
        raise InvalidAction(f"A step takes at most {MAX_INPUTS} inputs.")
    for place in range(len(move.inputs) + 1):
        for app in (app for after, app in move.stopped if after == place):
            if app not in episode.phone.apps:
                raise InvalidAction(f"There is no app {app!r:.80} to stop.")
            episode.stop_app(app)
        if place < len(move.inputs):
            await episode.input(action_from_json(move.inputs[place]))
    if move.inputs:
        await episode.close_inputs()
    elif move.action is None:
        await episode.reject("No usable action.")
    else:
        await episode.act(action_from_json(move.action))


@dataclass
class _StoredUser:
    exchanges: Iterator[Exchange]

    async def answer(self, question: str, progress: Progress) -> Exchange:
        exchange = next(self.exchanges, None)
        if exchange is None or exchange.question != question:
            raise Impossible(f"the question of step {progress.steps} is not in its dialogue.")
        return exchange
