"""Turns the network's chances into a reading."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from harness.language import entailment
from harness.language.hub import load_tokenizer
from harness.scenario.dialogue import Exchange
from harness.user.keywords.reading import Reader, example_reading
from harness.user.keywords.turns import THE_OTHER
from harness.user.matcher import Claim, Force, Reading, Subject
from harness.user.neural import marks
from harness.user.neural.layout import ACTS, STANCES, Candidate, Layout, lay_out
from harness.user.neural.network import Chances, Network
from harness.user.neural.weighing import weighed

_FORCES: dict[str, Force] = {"check": "proposal", "plan": "plan", "usual": "habit"}
_POSSIBLE, _LIKELY, _SURE = 0.15, 0.5, 0.9


class NeuralReader:
    def __init__(self) -> None:
        self._rules, self._files = Reader(), entailment.require_model()
        self._read = lru_cache(maxsize=4096)(self._read_anew)
        self.description: dict[str, str | None] = {
            "name": "embeddings",
            "model": entailment.MODEL,
            "revision": entailment.REVISION,
        }

    @cached_property
    def _loaded(self) -> tuple[Any, Network]:
        """On first use: the reference agents' questions never need it."""
        tokenizer = load_tokenizer(self._files[0])
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer, Network(self._files[1])

    async def match(
        self,
        message: str,
        subjects: Sequence[Subject],
        instruction: str,
        transcript: Sequence[Exchange] = (),
    ) -> Reading:
        if reading := example_reading(message, subjects):
            return reading
        if transcript and THE_OTHER.search(message):  # only the transcript says which that is
            rules = self._rules.read(message, subjects, instruction, transcript)
            if rules.asked and not self._rules.read(message, subjects, instruction).asked:
                return rules
        return self._read(message, tuple(subjects), instruction)

    def _read_anew(self, message: str, subjects: tuple[Subject, ...], instruction: str) -> Reading:
        rules = self._rules.read(message, subjects, instruction)
        tokenizer, network = self._loaded
        layout = lay_out(message, subjects, instruction, rules, tokenizer)
        return _reading(subjects, rules, layout, weighed(network(layout), rules, subjects, layout))


def _reading(
    subjects: Sequence[Subject], rules: Reading, layout: Layout, chances: Chances
) -> Reading:
    asked, maybe, checked, claims = [], [], [], []
    for at, subject in enumerate(subjects):
        stances = dict(zip(STANCES, chances.stances[at].tolist(), strict=True))
        put = 1 - stances.pop("none")
        stance = max(stances, key=lambda name: stances[name])
        if put < _LIKELY:
            continue
        if stance == "ask" and _is_an_echo(subject.name, rules):
            continue
        if stance == "ask":
            asked += [subject.name] * (stances["ask"] >= _SURE)
            maybe += [{subject.name: stances["ask"]}] * (stances["ask"] < _SURE)
        elif own := _claims(at, _FORCES[stance], put, subjects, layout, chances):
            claims += own
        elif stance == "check":
            checked.append(subject.name)
    acts = dict(zip(ACTS, chances.acts.tolist(), strict=True))
    against, obstacle = acts.pop("against") >= _POSSIBLE, acts.pop("obstacle") >= _LIKELY
    does = {act for act, chance in acts.items() if chance >= _LIKELY}
    if rules.confirms and "extra" in does:
        does = does - {"extra"} | {"go"}
    if not (does or asked or maybe or checked or any(c.force == "proposal" for c in claims)):
        does.add(max(acts, key=lambda act: acts[act]))
    return Reading(
        tuple(asked),
        tuple(maybe),
        tuple(checked),
        tuple(claims),
        plan=rules.plan if against else "",
        confirms="go" in does,
        verifies="yes" in does,
        offers_more="extra" in does,
        obstacle=obstacle,
        blocked=tuple(
            s.name for s, p in zip(subjects, chances.blocked, strict=True) if p >= _LIKELY
        ),
        stuck="stuck" in does or (obstacle and "none" in does),
        again="again" in does,
        relation="relation" in does,
        catch_all="any" in does,
        unrelated=int("other" in does),
        unclear="unclear" in does,
    )


def _is_an_echo(name: str, rules: Reading) -> bool:
    """Whether only the network hears a question for it, where the rules see its value stated."""
    asked, *put = marks.stances(rules, name)
    stated = any(put) or name in rules.claimed("mention")
    return stated and asked < _POSSIBLE and bool(rules.asked or rules.maybe)


def _claims(
    at: int, force: Force, put: float, subjects: Sequence[Subject], layout: Layout, chances: Chances
) -> list[Claim]:
    """The value that a subject is put with, and as mere mentions those that it might be."""
    pointed = list(zip(layout.candidates, chances.values.tolist(), strict=True))
    own = [(candidate, chance) for candidate, chance in pointed if candidate.subject == at]
    if sum(chance for _, chance in own) < _LIKELY:
        return []

    def share(one: Candidate) -> float:
        return float(sum(chance for c, chance in own if c.mention.value == one.mention.value))

    best, _ = max(own, key=lambda pair: (share(pair[0]), pair[1]))
    # The same words may be meant for another subject, as a time may be either train's.
    values = {
        subjects[c.subject].name: c.mention.value
        for c, chance in pointed
        if set(c.tokens) & set(best.tokens)
        and chance * (1 - chances.stances[c.subject, 0]) >= _POSSIBLE
    }
    name = subjects[at].name
    # Only what the rules see too is sure enough to hold against the agent.
    backed = best.traits.firm
    if not backed and force != "proposal":
        return [Claim({name: best.mention.value}, "mention", best.mention.written)]
    values[name] = best.mention.value
    others = [c for c, chance in own if chance >= _POSSIBLE and c.mention.value != values[name]]
    return [
        Claim(
            values,
            force,
            best.mention.written,
            likely=name,
            chance=put * share(best) if backed else _LIKELY,
        ),
        *(Claim({name: c.mention.value}, "mention", c.mention.written) for c in others),
    ]
