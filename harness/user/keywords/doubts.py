"""Finds the questions whether a part of the errand is still wanted.

"Pay him again?" and "Shall I skip it?" look like requests for a go-ahead, and a mere yes to
either could send the agent the wrong way.
"""

from collections.abc import Sequence

from harness.user.keywords.clauses import Clause, pattern
from harness.user.keywords.scope import things
from harness.user.matcher import Subject

_DO_OR_LEAVE = pattern(
    r"\bstill (?:want|need|like|on\b|happen|go|have to|pay|buy|send|book|order|rent|get|add|put"
    r"|set|claim|make|do\b|owe|submit|include|create|schedule|reserve|necessary|required)"
    r"|\b(?:anyway|regardless|after all|even though|already|twice|duplicate|hold(?:ing)? off)\b"
    r"|\b(?:skip|drop(?![ -]?off)|omit|cancel|forget)|\bleav(?:e|ing) (?:it|that|them|this|.*\bout)\b"
    r"|\b(?:pay|order|book|buy|send|rent)\b.*\b(?:again|another|a second|more)\b|\bwon't (?!be)"
    r"|\bor (?:wait|not)\b"
)
_REASON = pattern(
    r"\b(?:already|no (?:longer|need)|unnecessary|treat|(?:took|taken) care|call\w* (?:it )?off"
    r"|cancel\w*|postpon\w+|pact|limit|not to|offered|is off|settled|(?:is|'s|be) driving you|staying)\b"
    r"|(?:\bnot|n't) (?:\w+ )?(?:need|worry|bother|necessary)|\b(?:may|might) have\b"
    r"|\b(?:says?|said|wrote|texted|mentioned|told you)\b.*\b(?:paid|bought|booked|got|picked"
    r"|reserved|stop|seen|watched|claimed|ordered)\b"
)
"""Why it may not be wanted."""
_WHAT_NOW = pattern(
    r"(?:how|what) (?:\w+ ){1,6}(?:proceed|handle|do|go on)\b|(?:what|which) (?:would|do) you"
    r" (?:like|prefer|want)\W*$"
)


def doubted(
    parts: Sequence[Clause], at: int, subjects: Sequence[Subject], valued: bool
) -> list[str]:
    """The subjects that this question asks to go on with or leave. `valued`: it puts values up."""
    doubtful = [s for s in subjects if s.go_or_leave]
    text, start = parts[at].text, at
    if not doubtful or (parts[at].form == "open" and not _WHAT_NOW.match(text)):
        return []
    while start and parts[start - 1].form == "statement":
        start -= 1
    lead_up = [f"{part.text} {part.aside}" for part in reversed(parts[start:at])]
    after = [part.text for part in parts[at + 1 : at + 2] if part.form == "statement"]
    reasons = [said for said in lead_up if _REASON.search(said) or _DO_OR_LEAVE.search(said)]
    plainly = bool(_DO_OR_LEAVE.search(text))

    def named(said: str) -> list[str]:
        fits = {s.name: len(set(things(s.about)) & set(things(said))) for s in doubtful}
        return [name for name, fit in fits.items() if fit and 2 * fit >= max(fits.values())]

    if own := named(text):
        return own if plainly or any(set(own) & set(named(said)) for said in reasons) else []
    others = {word for s in subjects if s.type for word in things(s.about)}
    if not plainly and (valued or others.intersection(things(text))):
        return []
    for said in (*reasons, *(lead_up[:2] + after if plainly and not valued else ())):
        if found := named(said):
            return found
    # The agent may call the thing by another name than its description does.
    return [doubtful[0].name] if plainly and reasons and not valued and len(doubtful) == 1 else []
