"""Names the first thing in which a replayed episode differs from a bundle's."""

import json
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from harness.bundle.format import Played
from harness.run.records import Result, encode
from harness.scoring.verdict import Verdict

_OUTCOME = (
    *("ending", "steps", "max_steps"),
    # The probabilities behind a verdict may differ in their last digit on another processor.
    *(field.name for field in fields(Verdict) if field.name != "readings"),
    *("apps", "tags", "setup"),
)


def first_difference(claimed: Played, found: Played, *, stored_user: bool) -> str | None:
    return next(_differences(claimed, found, stored_user), None)


def _differences(claimed: Played, found: Played, stored_user: bool) -> Iterator[str]:
    old, new = claimed.result, found.result
    yield from _of(old, new, "task", "instruction")
    asked = 0
    for number, (was, now) in enumerate(zip(claimed.moves, found.moves, strict=False)):
        step = f"step {number} ({_brief(was.action)})"
        if was.action != now.action:
            yield f"{step} is not what its raw input comes to."
        if was.refused != now.refused:
            yield f"{step} is {'refused' if now.refused else 'carried out'} in the replay only."
        if was.screen != now.screen:
            yield f"{step} leads to {was.screen:.80} in the bundle, and to {now.screen} in the replay."
        if was.wrote != now.wrote:
            yield f"{step} makes other changes to the phone in the replay than in the bundle."
        if (now.action or {}).get("type") == "ask":
            said = (result.dialogue[asked : asked + 1] for result in (old, new))
            yield from _within(
                f"{step}: exchange", *(_plain(own[0]) if own else None for own in said)
            )
            asked += 1
    if len(claimed.moves) != len(found.moves):
        yield f"it has {len(claimed.moves)} steps, and the replay ends after {len(found.moves)}."
    yield from _of(old, new, "dialogue", *_OUTCOME, *["reason"] * (new.ending == "done"))
    yield from _within("twists", *([(t.id, t.kind, t.live) for t in r.twists] for r in (old, new)))
    if found.session and not stored_user:
        yield from _of(claimed.session, found.session, "number", "user_effort", "objections")


def verdict_difference(claimed: Result, found: Result) -> str | None:
    return next(_of(claimed, found, "instruction", *_OUTCOME), None)


def _of(claimed: object, found: object, *names: str) -> Iterator[str]:
    for name in names:
        yield from _within(name, *(_plain(getattr(side, name, None)) for side in (claimed, found)))


def _within(path: str, claimed: Any, found: Any) -> Iterator[str]:
    if isinstance(claimed, dict) and isinstance(found, dict):
        for key in found | claimed:
            yield from _within(f"{path}.{key:.80}", claimed.get(key), found.get(key))
    elif isinstance(claimed, list) and isinstance(found, list) and len(claimed) == len(found):
        for number, pair in enumerate(zip(claimed, found, strict=True)):
            yield from _within(f"{path}[{number}]", *pair)
    elif claimed != found:
        yield f"{path} is {_brief(claimed)} in the bundle, and {_brief(found)} in the replay."


def _plain(value: object) -> Any:
    return json.loads(encode(value))


def _brief(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 160 else text[:159] + "…"
