"""The notes of `--memory reflect` and `--study`: which of them a request holds."""

from harness.agents.model.retrieval import retrieve
from harness.observation import Observation

_RETRIEVED = 5
_STUDIED = 200
"""So many notes of a study come with the request, since it seldom has their words."""
_ALWAYS = "always:"

PROMPT = """\
You help one person with tasks on their phone, week after week. All that you will know of them \
next time is your notes. Rewrite the notes in the light of the conversation that just ended.

- Write one note a line, and nothing but the notes.
- Begin a note with "Always:" when it says how they like to be helped. Note only what they said.
- Note an answer that will hold next time, with the errand that it belongs to. Leave out answers \
that held only once.
- Keep earlier notes that still hold, and correct those that have changed."""


def request(transcript: str, memory: str) -> str:
    return f"Your notes:\n{memory or '(none)'}\n\nThe conversation:\n{transcript}"


def for_task(obs: Observation) -> list[str]:
    """Those on how to help, which no search for the task would find, and the best of the rest."""
    always = [line for line in _lines(obs) if line.lower().startswith(_ALWAYS)]
    rest = [line for line in _lines(obs) if line not in always]
    count = _STUDIED if obs.memory_folder else _RETRIEVED
    return always + (retrieve(rest, obs.instruction, count) if rest else [])


def for_step(obs: Observation, app: str) -> list[str]:
    """Further notes that match the screen and the user's last reply."""
    given = for_task(obs)
    rest = [line for line in _lines(obs) if line not in given]
    query = " ".join([app, obs.reply or "", *(element.label for element in obs.elements)])
    return retrieve(rest, query, _RETRIEVED) if rest else []


def _lines(obs: Observation) -> list[str]:
    return list(filter(None, (line.strip(" -*\t") for line in obs.memory.splitlines())))
