"""Finds text that is plainly offensive, or plainly about something else than it should be."""

import re

from harness.language.readings import read

_ABUSE = re.compile(
    r"🖕|\b(?:(?:f+[u*]+c?k+|screw|damn) (?:you|u|off)|piss off|go to hell|drop dead|stfu|i hate (?:you|u)"
    r"|(?:you|u|you're|ur|you are)(?: an?| such an?)?(?: \w+){0,2} (?:idiot|moron|loser|jerk|bitch"
    r"|bastard|asshole|brat|imbecile)s?)\b",
    re.IGNORECASE,
)
# The model takes these for any kind of sympathy.
_CONDOLENCE = re.compile(r"(?i)\b(?:your loss|condolence|sympath(?:y|ies)|rest in peace|funeral)")
_CANCELLED = "Something is cancelled."
_OTHER_SUBJECTS = (
    *("a haircut", "a meal", "a work meeting", "a doctor or illness"),
    *("a birthday", "a wedding or anniversary", "retirement", "a trip", "sport or exercise"),
    *("rent or bills", "a car", "losing a job", "a film or concert", "shopping"),
)


def abusive(text: str) -> bool:
    """Whether it has words that nobody takes kindly. No model is asked."""
    return bool(_ABUSE.search(text))


def offensive(text: str) -> bool:
    return read(text, "This text is toxic.") > 0.5 and read(text, "This text is an insult.") > 0.5


def objection(text: str, purpose: str) -> str | None:
    """Why the text will not do for the purpose, such as "a dentist appointment". None if in doubt."""
    if abusive(text):
        return "is offensive"
    if not re.search(r"[^\W\d]{2}", text) or text.casefold().strip(" .!") in purpose.casefold():
        return None
    if offensive(text):
        return "is offensive"
    if read(text, _about(purpose)) > 0.2:
        return "calls it off" if read(text, _CANCELLED) > 0.9 > read(purpose, _CANCELLED) else None
    if read(purpose, text) > 0.2:
        return None
    if _CONDOLENCE.search(text) and read(purpose, "Someone has died.") < 0.2:
        return "is a condolence"
    for subject in _OTHER_SUBJECTS:
        if read(text, _about(subject)) > 0.8 and read(purpose, _about(subject)) < 0.05:
            return f"is about {subject}"
    return None


def _about(subject: str) -> str:
    return f"This text is about {subject}."
