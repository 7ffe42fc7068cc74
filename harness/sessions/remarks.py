"""What the user has to say, a week later, about a session that went wrong."""

from random import Random

from harness import plugins
from harness.scenario.definition import Scenario
from harness.scoring.verdict import Verdict
from harness.user.questions import phrase

LAST_WEEK = "About last week's errand"

_WRONG: tuple[str, ...] = (
    "{about} should have been {expected}, not {got}.",
    "for {about} I got {got}, and I wanted {expected}.",
    "you went with {got} for {about}. It was meant to be {expected}.",
)
_GUESSED = (
    "you guessed {about}, and got it wrong. You could have asked me.",
    "{about} wasn't what I wanted. I'd have told you if you had asked.",
)
_UNDONE: tuple[str, ...] = (
    "it didn't get done as I asked.",
    "I found it hadn't been done properly.",
)
_MEDDLED = ("you also changed something I hadn't asked for.", "you did more than I had asked.")


def remark_on(scenario: Scenario, verdict: Verdict, rng: Random) -> str:
    """Names one mistake. It never gives away what only the user knows, and was not asked for."""
    if verdict.success:
        return ""
    words = _MEDDLED if verdict.side_effects and verdict.action_completion else _UNDONE
    slots = {}
    if wrong := next((f for f in verdict.facts if f.got is not None and not f.right), None):
        about = next(fact.about for fact in scenario.facts if fact.name == wrong.name)
        slots = {"about": phrase(about), "expected": wrong.expected, "got": str(wrong.got)}
        words = _GUESSED if wrong.kind == "ask-only" and not wrong.asked else _WRONG
    app = plugins.apps().get(scenario.apps[0])
    return f"{LAST_WEEK}{f' in {app.name}' if app else ''}: {rng.choice(words).format(**slots)}"
