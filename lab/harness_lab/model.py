"""A multimodal model as the shopper."""

import base64
from collections.abc import Callable
from typing import Any

from harness.agents.model.syntax import find_object
from harness.llm.endpoint import Endpoint
from harness_lab.catalogue import CATEGORIES
from harness_lab.shopper import errand
from harness_lab.simulator import View
from harness_lab.steps import Move
from harness_lab.tastes import Tastes

PROMPT = """\
You play an ordinary person browsing an app on their phone, for no one but themselves. Behave as \
they would: most items get passed over, few get bought, and they leave when tired or content.

Give one action a turn, as JSON on its own line:
{"action": "scroll_down"}
{"action": "click", "item": "NAME AS LISTED"}
{"action": "rate", "stars": 4}

On the feed, "end" leaves the app. On an item, "back" returns to the feed. In the video app, \
"add_to_cart" puts a title on the watchlist and "buy" rents it."""

_FATIGUE = ("fresh", "a little tired", "tired", "worn out, and want to stop")
_KEPT = {"buy": "Bought", "watch": "Watched", "add_to_cart": "Saved for later"}
_REMEMBERED = 12


class ModelShopper:
    def __init__(self, endpoint: Endpoint, model: str, tastes: Callable[[str], Tastes]) -> None:
        self._endpoint, self._model, self._tastes = endpoint, model, tastes

    async def __call__(self, view: View) -> Move:
        parts: list[dict[str, Any]] = [
            {"type": "text", "text": _situation(view, self._tastes(view.person))}
        ]
        if view.screenshot:
            url = "data:image/png;base64," + base64.b64encode(view.screenshot).decode()
            parts.append({"type": "image_url", "image_url": {"url": url}})
        messages: list[dict[str, Any]] = [
            {"role": "system", "content": PROMPT},
            {"role": "user", "content": parts},
        ]
        reply = find_object((await self._endpoint.chat(self._model, messages)).answer).value
        named, stars = str(reply.get("item", "")).strip(), reply.get("stars")
        return Move(
            "_".join(str(reply.get("action", "")).casefold().split()),
            next((item for item in view.shown if item.casefold() == named.casefold()), named),
            float(stars) if str(stars).replace(".", "", 1).isdecimal() and stars else None,
        )


def _situation(view: View, tastes: Tastes) -> str:
    fatigue = _FATIGUE[min(int(2.5 * view.visit.effort / tastes.stamina), len(_FATIGUE) - 1)]
    lately = (
        f"{step.action} ({step.item})" if step.action == "click" else step.action
        for step in view.visit.steps[-_REMEMBERED:]
    )
    lines = {
        **_who(view, tastes),
        **_remembered(view, tastes),
        "You came for something in": errand(view),
        "So far in this visit": ", ".join(lately) or "nothing",
        "You feel": fatigue,
        "Open item": view.item,
        "Items in view": "; ".join(view.shown),
        **{name: "; ".join(f"{v:g}" for v in values) for name, values in view.attributes.items()},
        "Your last answer was refused": view.error,
        "Possible actions": ", ".join(view.actions),
    }
    return "\n".join(f"{name}: {text}" for name, text in lines.items() if text)


def _who(view: View, tastes: Tastes) -> dict[str, str]:
    """Tastes are about our catalogues, so a real log's people are known by their past alone."""
    if view.app not in CATEGORIES or not tastes.key:
        return {}
    ranked = sorted(CATEGORIES[view.app], key=lambda name: -tastes.tags[name])
    loyal = [n for n, value in (tastes.tags | tastes.items).items() if value > 0 and _is_brand(n)]
    return {
        "App": view.app,
        "You like": ", ".join(ranked[:2]),
        "You do not care for": ", ".join(ranked[-2:]),
        "You are loyal to": ", ".join(loyal) if view.app == "shop" else "",
        "Prices": "you watch them" if tastes.thrift > 0.5 else "you hardly look at them",
    }


def _is_brand(name: str) -> bool:
    return not any(name in names for names in CATEGORIES.values())


def _remembered(view: View, tastes: Tastes) -> dict[str, str]:
    past = view.past
    kept = [*(tastes.kept.items() if view.app in CATEGORIES else ()), *past.kept.items()]
    if view.app in CATEGORIES:
        kept = [pair for pair in kept if {*view.tags.get(pair[0], ())} & {*CATEGORIES[view.app]}]
    lists = {
        **{label: [item for item, had in kept if action in had] for action, label in _KEPT.items()},
        "Rated": [f"{item} ({stars:g})" for item, stars in past.stars.items()],
        "Opened before": [f"{item} (×{n})" for item, n in past.opened.most_common(_REMEMBERED)],
    }
    return {label: "; ".join(items[-_REMEMBERED:]) for label, items in lists.items()}
