"""Words a reply from what was decided, and from nothing else."""

import re
from collections.abc import Sequence
from random import Random

from harness.scenario.topic import Topic
from harness.scenario.values import Choice, Choices, YesNo
from harness.scenario.values.text import distinct, listed
from harness.user.policy import Decision
from harness.user.questions import phrase
from harness.user.voices import VOICES, Voice

_DETAIL = re.compile(r" (?:of|for|in|at|on|to) ")
_BARE = Voice(**{**vars(VOICES["terse"]), "confirm": ("{}.",), "correct": ("{}.",)})


def word(decision: Decision, topics: Sequence[Topic], voice: Voice, seed: str) -> str:
    """The reply in this voice, or a barer one where the voice's own words would mislead."""
    # If the user took a question to be about another part of the errand, the agent must see that.
    twins = frozenset(t.name for t in decision.told if any(_twins(t, other) for other in topics))
    replies = (
        _reply(decision, wordings, named, Random(seed))
        for named in distinct([twins, frozenset[str]()])
        for wordings in (voice, _BARE)
    )
    return min(replies, key=lambda reply: misreadings(reply, decision.told, topics))


def misreadings(reply: str, told: Sequence[Topic], topics: Sequence[Topic]) -> int:
    """How many told values cannot be read back, plus how many others seem to be given."""
    names = {topic.name for topic in told}
    lost = sum(t.type.read(reply, t.options or [t.value]) != t.value for t in told if t.type)
    others = (topic for topic in topics if topic.name not in names)
    return lost + sum(bool(t.type.mentions(reply, t.options)) for t in others if t.type)


def _reply(decision: Decision, voice: Voice, to_name: frozenset[str], random: Random) -> str:
    parts: list[str] = []
    valued = [topic for topic in decision.answers if topic.type]
    alike = _alike(decision.told) or any(t.type and t.name in to_name for t in decision.told)
    if disputed := decision.disputed:
        # "No, $4" answers one proposal. In a plan, the person says which detail is wrong.
        named = alike or len(decision.told) > 1 or disputed[0].name not in decision.asked
        said = [_about(topic, "should be") if named else _value(topic) for topic in disputed]
        parts.append(random.choice(voice.correct).format(listed(said)))
    if decision.agreed:
        wording = "You have {} right." if parts else random.choice(voice.confirm)
        parts.append(wording.format(listed(map(_value, decision.agreed))))
    if valued and (alike or parts):
        parts.append(f"{listed(_about(topic, 'is') for topic in valued)}.")
    elif valued:
        parts.append(random.choice(voice.tell).format(listed(map(_value, valued))))
    # The values keep their own spelling, so only words of ours get a capital.
    parts = [
        re.sub(r"^(?:the|my|who|wh\w+|how|an?) ", lambda m: m[0].capitalize(), p) for p in parts
    ]
    several = len(decision.told) > 1 or decision.approves
    fixed = distinct(
        _fixed(topic, named=topic.name in to_name or (several and topic.go_or_leave))
        for topic in decision.answers
        if topic.kind == "fixed" and not topic.type
    )
    parts += [text if text.endswith((".", "!", "?")) else f"{text}." for text in fixed]
    parts += [decision.repeats] * bool(decision.repeats) + [voice.relation] * decision.relation

    free = [phrase(topic.about) for topic in decision.answers if topic.kind == "free"]
    alone = not (parts or decision.approves)
    if len(free) == 1 and alone:
        parts.append(random.choice(voice.free))
    elif free:
        parts.append(voice.also_free.format(listed(free)))
    elif decision.unrelated:
        other = voice.also_free.format("the other thing")
        parts.append(random.choice(voice.unrelated) if alone else other)

    if decision.approves and disputed:
        parts += [voice.otherwise] * decision.go_ahead
    elif decision.approves and decision.told:
        # After "Leave that undone", a plain "go ahead" would contradict it.
        in_doubt = any(topic.go_or_leave for topic in decision.told)
        parts.append(voice.also_go if decision.go_ahead and not in_doubt else voice.also_yes)
    elif decision.approves:
        parts.insert(0, random.choice(voice.approve if decision.go_ahead else voice.agree))
    parts += [voice.decline] * decision.declines
    if decision.catch_all:
        parts.append("Nothing else comes to mind." if parts else random.choice(voice.catch_all))
    if decision.unclear:
        parts.append(voice.also_unclear if parts else random.choice(voice.rephrase))
    return re.sub(r"(?<!\.)\.\.(?!\.)", ".", " ".join(parts))


def _value(topic: Topic) -> str:
    return topic.type.say(topic.value) if topic.type else topic.answer


def _fixed(topic: Topic, named: bool) -> str:
    if not named:
        return topic.answer
    answer = topic.answer
    if topic.go_or_leave:  # other answers may begin with a name
        answer = answer[:1].lower() + answer[1:]
    return f"As for {phrase(topic.about)}: {answer}"


def _about(topic: Topic, verb: str) -> str:
    """As in "the tip should be $4"."""
    if isinstance(topic.type, YesNo):
        return f"make it {_value(topic)}"
    what = phrase(topic.about)
    if verb == "is" and isinstance(topic.type, Choices) and what.endswith("s"):
        verb = "are"
    return f"{what} {verb} {_value(topic)}"


def _twins(one: Topic, other: Topic) -> bool:
    """Whether they are the same detail of two parts: the day of the flight out, and home."""
    heads = {_DETAIL.split(topic.about)[0].rpartition(" ")[2] for topic in (one, other)}
    return one.name != other.name and (len(heads) == 1 or _alike([one, other]))


def _alike(topics: Sequence[Topic]) -> bool:
    """Whether one of these values could be taken for another's."""
    for at, one in enumerate(topics):
        for other in topics[at + 1 :]:
            if isinstance(one.type, Choice) and isinstance(other.type, Choice):
                if set(one.options) & set(other.options):
                    return True
            elif one.type and type(one.type) is type(other.type):
                return True
    return False
