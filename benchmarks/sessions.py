"""Does memory lower the user's effort? `python benchmarks/sessions.py [PERSONAS [SESSIONS]]`

Plays the same lives with four scripted agents on the text phone, and compares the second half of
the sessions persona by persona.
"""

import asyncio
import sys
import time
from collections import Counter
from contextlib import suppress
from statistics import fmean

import numpy as np

from harness import plugins
from harness.errors import EpisodeOver
from harness.phone.text import text_phone
from harness.run.records import encode
from harness.scenario.definition import Setup
from harness.sessions.choosing import ChosenTask, choose
from harness.sessions.errands import Series
from harness.sessions.learner import SESSION_AGENTS
from harness.sessions.records import SessionRecord
from harness.sessions.session import Session
from harness.user.offline import load_matcher
from harness.user.users import Users

Played = list[tuple[SessionRecord, dict[str, float]]]
KEYS = ("effort", "questions", "success", "clean")


async def live(
    series: Series,
    agent: str,
    sessions: int,
    chosen: dict[bytes, ChosenTask],
    lent: Played | None = None,
) -> Played:
    """With `lent`, each session starts from the memory that another life had at that point."""
    users, phone = Users(load_matcher("keywords")), text_phone(plugins.apps())
    played: Played = []
    for number in range(sessions):
        past = [record for record, _ in played]
        # Agents that have left the same phone get the same task, so it is proved once.
        if (key := encode([(r.task, r.restored, r.writes) for r in past])) not in chosen:
            chosen[key] = await choose(series, past)
        session = Session(series, past, chosen[key], users)
        if lent and number:
            session.memory = lent[number - 1][0].memory
        episode = session.episode(phone)
        await episode.start()
        with suppress(EpisodeOver):
            await SESSION_AGENTS[agent].play(episode)
        record, verdict = await session.close(SESSION_AGENTS[agent]), episode.finish()
        figures = record.user_effort, len(episode.dialogue), verdict.success, verdict.clean_success
        played.append((record, dict(zip(KEYS, figures, strict=True))))
    return played


def paired(ours: list[float], theirs: list[float]) -> str:
    """The mean difference, with a 95% bootstrap interval over personas."""
    differences = np.subtract(ours, theirs)
    draws = np.random.default_rng(0).choice(differences, (10_000, len(differences))).mean(axis=1)
    low, high = np.percentile(draws, [2.5, 97.5])
    return f"{differences.mean():+.3f} ({low:+.3f} to {high:+.3f})"


async def main(personas: int = 30, sessions: int = 20) -> None:
    def life_of(seed: int) -> Series:
        return Series(
            plugins.persona_source().load(f"seed:{seed}"), Setup(), tuple(plugins.tasks())
        )

    arms: dict[str, list[Played]] = {name: [] for name in (*SESSION_AGENTS, "borrowed")}
    lender = await live(life_of(personas + 1), "learner", sessions, {})
    for seed in range(1, personas + 1):
        series, chosen = life_of(seed), dict[bytes, ChosenTask]()
        for name in SESSION_AGENTS:
            arms[name].append(await live(series, name, sessions, chosen))
        arms["borrowed"].append(await live(series, "forgetful", sessions, chosen, lender))
        lender = arms["learner"][-1]
        print(f"{seed}/{personas}, {time.process_time():.0f} CPU-seconds", file=sys.stderr)

    def late(arm: str, key: str) -> list[float]:
        return [fmean(row[key] for _, row in played[sessions // 2 :]) for played in arms[arm]]

    print(f"Sessions {sessions // 2 + 1} to {sessions}, {personas} personas")
    for arm, lives in arms.items():
        means = "  ".join(f"{key} {fmean(late(arm, key)):.3f}" for key in KEYS)
        counts = Counter[str]()
        for played, reference in zip(lives, arms["learner"], strict=True):
            for (record, _), (other, _) in zip(played, reference, strict=True):
                counts["same task as learner"] += record.task == other.task
                counts["restored"] += record.restored
        print(f"{arm:10} {means}  of {personas * sessions} sessions: {dict(counts)}")
    for ours, theirs in ("learner", "forgetful"), ("borrowed", "forgetful"), ("hoarder", "learner"):
        for key in ("effort", "success"):
            print(f"{ours} - {theirs}, {key}: {paired(late(ours, key), late(theirs, key))}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
