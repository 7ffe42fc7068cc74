"""Words a reply from the topics that were asked for, and from nothing else."""

from collections.abc import Sequence

from harness.scenario.topic import Topic
from harness.scenario.values import YesNo
from harness.user.questions import phrase


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _misreadings(reply: str, told: Sequence[Topic], untold: Sequence[Topic]) -> int:
    """How many told values cannot be read back, plus how many others seem to be given."""
    lost = sum(t.type.read(reply, t.options or [t.value]) != t.value for t in told if t.type)
    return lost + sum(bool(t.type.mentions(reply, t.options)) for t in untold if t.type)


def reply_about(
    asked: Sequence[Topic], topics: Sequence[Topic], wording: str, up_to_you: str
) -> str:
    """The asked topics' answers in this wording, or more plainly where it would mislead."""
    valued = [(t, t.type.say(t.value)) for t in asked if t.type and t.kind != "free"]
    rest = []
    for topic in asked:
        if topic.kind == "free":
            alone = len(asked) == 1
            rest.append(up_to_you if alone else f"As for {phrase(topic.about)}, that's up to you.")
        elif not topic.type:
            rest.append(_sentence(topic.answer))
    if not valued:
        return " ".join(rest)

    bare = [said for _, said in valued]
    labelled = [
        said if isinstance(topic.type, YesNo) else f"{said} for {phrase(topic.about)}"
        for topic, said in valued
    ]
    candidates = [wording.format("; ".join(labelled))] if len(valued) > 1 else []
    candidates += [wording.format("; ".join(bare)), _sentence("; ".join(bare))]
    replies = [" ".join([candidate.replace("..", "."), *rest]) for candidate in candidates]
    told = [topic for topic, _ in valued]
    untold = [topic for topic in topics if all(topic is not other for other in asked)]
    return min(replies, key=lambda reply: _misreadings(reply, told, untold))
