"""The general routine that follows an errand's leads. It knows no answer."""

from harness.agents.inquiry import Inquiry
from harness.agents.thoughts import Voice
from harness.episode import Episode
from harness.scenario.evidence import says
from harness.scenario.operator import Operator


async def follow_trails(episode: Episode, voice: Voice | None = None) -> None:
    """Reads the habits, then looks into whatever the request or any screen has brought up."""
    voice = voice or Voice(episode)
    scenario, inquiry = episode.scenario, Inquiry(episode, voice)
    for fact in scenario.facts if scenario.leads else ():
        if fact.evidence and fact.evidence.is_habit:
            await inquiry.read(fact)
    waiting = list(scenario.leads)
    while waiting:
        known = "\n".join([scenario.instruction, *map("\n".join, episode.seen.values())])
        ready = (lead for lead in waiting if not lead.after or lead.after in episode.seen)
        due = [lead for lead in ready if not lead.cues or any(says(known, c) for c in lead.cues)]
        if not due:
            return
        for lead in due:
            waiting.remove(lead)
            voice.follows(lead)
            await lead.follow(Operator(voice.hands))
