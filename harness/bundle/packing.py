"""Makes a bundle from a run folder."""

import gzip
from dataclasses import replace

from harness import plugins
from harness.bundle import format
from harness.bundle.format import Header, Move, Played, sealed
from harness.errors import UsageError
from harness.run.folder import DamagedRecord, RunFolder, StoredEpisode
from harness.run.planning import planned_persona
from harness.run.records import PlannedPersona, encode
from harness.sessions.records import Writes


def pack(run: RunFolder, name: str | None = None) -> bytes:
    """The same run gives the same bytes."""
    info, plan = run.info, run.info.plan
    if info.suite is None:
        raise UsageError(
            f"{run.path} is from before suites had versions, so nobody could replay it. Run it again."
        )
    if len(plan) > format.MAX_EPISODES:
        raise UsageError(f"A bundle holds at most {format.MAX_EPISODES:,} episodes.")
    lines, seals = [], {}
    for episode in run.episodes():
        line = sealed(_played(run, episode))
        lines.append(encode(line))
        seals[episode.result.id] = line["seal"]
    if not lines:
        raise UsageError(f"{run.path} has no scored episode yet. Resume the run first.")
    files = {persona.id: _file_text(persona) for persona in plan.personas if persona.from_file}
    # Where a file was on this machine is nobody else's business.
    people = (replace(p, spec=p.id + ".yaml" * (p.id in files)) for p in plan.personas)
    info = replace(info, name=name or info.name, plan=replace(plan, personas=tuple(people)))
    errors = tuple(record.id for record in run.errors())
    studied = filter(None, map(run.study, plan.personas))
    studies = tuple(replace(study, notes="", files={}, seen=()) for study in studied)
    lines.insert(0, encode(sealed(Header(format.FORMAT, info, seals, errors, files, studies))))
    packed = gzip.compress(b"".join(lines), mtime=0)
    if (
        len(packed) > format.MAX_FILE
        or sum(map(len, lines)) > format.MAX_UNPACKED
        or max(map(len, lines)) > format.MAX_LINE
    ):
        raise UsageError(f"{run.path} is too large for a bundle. Split it by --persona.")
    return packed


def _played(run: RunFolder, episode: StoredEpisode) -> Played:
    if not episode.is_whole(as_session=run.info.plan.sessions > 0):
        raise DamagedRecord(f"{episode.path} is damaged. Resume the run to play it again.")
    with_changes = run.info.settings.device not in format.REPLAYED_DEVICES
    moves = tuple(Move.of(step, with_changes=with_changes) for step in episode.steps())
    session = None
    if run.info.plan.sessions:
        session = replace(episode.session(), memory="", files={}, memory_problem="")
        if not with_changes:
            session = replace(session, writes=Writes((), (), (), {}))
    return Played(episode.result, moves, session)


def _file_text(persona: PlannedPersona) -> str:
    fix = f"A bundle carries the persona file {persona.spec}, so put it back as it was in the run."
    try:
        unchanged = planned_persona(persona.spec).profile == persona.profile
    except UsageError as error:
        raise UsageError(f"{fix} It cannot be read from this folder.") from error
    if not unchanged:
        raise UsageError(f"{fix} It has changed since.")
    return plugins.persona_source().file_text(persona.spec)
