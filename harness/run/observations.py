"""What the agent was given at each step of a stored episode."""

from dataclasses import replace

from harness import plugins
from harness.observation import Observation
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.stored_sessions import earlier_sessions
from harness.suite.cases import find_suite


def observations(run: RunFolder, episode: StoredEpisode) -> list[Observation]:
    """One more than there are steps. They hold no screenshot, and the clock stays at the start."""
    found = [_first(run, episode)]
    for step in episode.steps():
        reply = step.exchange.reply if step.exchange else found[-1].reply
        after = replace(found[-1], step=step.step + 1, elements=step.view.elements)
        found.append(replace(after, reply=reply, error=step.error, message=step.message))
    return found


def _first(run: RunFolder, episode: StoredEpisode) -> Observation:
    run.require_packs()
    result, start, settings, plan = (
        episode.result,
        episode.start(),
        run.info.settings,
        run.info.plan,
    )
    obs = Observation(
        instruction=result.instruction,
        step=0,
        now=start.now,
        elements=start.view.elements,
        apps=tuple(app.name for app in plugins.apps().values()),
        screen_size=settings.screen_size,
        briefing="" if plan.sessions else find_suite(plan.suite).briefing,
        max_steps=result.max_steps,
    )
    if settings.hints or settings.history == "log" or plan.sessions:
        scenario = run.scenario(result)
        log = scenario.world.events if settings.history == "log" else ()
        obs = replace(obs, instruction=scenario.request, history=tuple(e.sentence for e in log))
    if plan.sessions and (past := earlier_sessions(run, result)):
        obs = replace(obs, memory=past[-1].memory)
    persona = next(persona for persona in plan.personas if persona.id == result.persona)
    if settings.study and (study := run.study(persona)):
        obs = replace(obs, memory=study.notes, memory_folder=run.path)
    return obs
