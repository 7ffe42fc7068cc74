"""Episodes as training data: each action beside what the agent saw before it."""

from harness.report.story import retell
from harness.run.folder import DamagedRecord, RunFolder, StoredEpisode
from harness.run.records import Json
from harness.run.stored_sessions import earlier_sessions
from harness.sessions.reward import reflection_reward


def require_frames(episode: StoredEpisode) -> None:
    if lost := episode.lost_frames():
        raise DamagedRecord(
            f"{episode.path / lost[0]} is missing or damaged. Resume the run to play it again."
        )


def trajectory(run: RunFolder, episode: StoredEpisode) -> Json:
    result, settings = episode.result, run.info.settings
    require_frames(episode)
    observations, steps = [], []
    reply = error = None
    for moment in retell(episode, settings.screen_size):
        view, step = moment.view, moment.step
        observations.append(
            {
                "screenshot": view.frame and str((episode.path / view.frame).absolute()),
                "elements": [element._asdict() for element in view.elements],
                "reply": reply,
                "error": error,
            }
        )
        if step is not None:
            steps.append(
                {
                    "step": step.step,
                    "observation": observations[-1],
                    "thought": step.thought,
                    "action": step.action,
                    "raw": step.notes.get("raw"),
                    "valid": step.error is None,
                }
            )
            reply, error = step.exchange.reply if step.exchange else reply, step.error
    kept = "id", "task", "persona", "trial", "instruction", "success", "clean_success", "ending"
    return {
        **{name: getattr(result, name) for name in kept},
        "suite": run.info.plan.suite,
        "agent": settings.agent,
        "privileged": settings.privileged,
        "now": episode.start().now,
        "screen_size": settings.screen_size,
        "steps": steps,
        "last_observation": observations[-1],
        "facts": result.facts,
        **({"session": _session(run, episode)} if run.info.plan.sessions else {}),
    }


def _session(run: RunFolder, episode: StoredEpisode) -> Json:
    """What `harness export` adds for a session."""
    record, past = episode.session(), earlier_sessions(run, episode.result)
    so_far = {name for session in (*past, record) for name in session.enforced}
    return {
        "number": record.number,
        "user_effort": record.user_effort,
        "enforced": record.enforced,
        "transcript": record.transcript,
        "memory_before": past[-1].memory if past else "",
        "memory_after": record.memory,
        "reflection_reward": reflection_reward(record.memory, so_far, record.preferences),
    }
