"""A model shopper with and without screenshots: `python benchmarks/lab_vision.py URL MODEL [PAGES]`.

The `persona` shopper browses the virtual phone, and the model is asked for a move on some of its
pages: freely, as `harness lab simulate` asks, and held to the valid moves by a JSON schema. The
agreement is the chance that the `persona` shopper gave the model's move. Each page is of another person.
"""

import asyncio
import copy
import sys
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

from scipy.stats import binomtest

from harness.errors import InvalidAction
from harness.llm.endpoint import Endpoint
from harness_lab import Move, rates
from harness_lab.catalogue import ITEMS
from harness_lab.model import ModelShopper
from harness_lab.people import load_person
from harness_lab.recommenders import feed
from harness_lab.shopper import Shopper
from harness_lab.simulation import Arm, Venue, simulate, visitors
from harness_lab.simulator import check
from harness_lab.tastes import Tastes


async def pages(people, shopper):
    """In turn of the two apps, and of their feeds and their items' pages."""
    found = []
    for number, app in enumerate(ITEMS):
        seen = {}

        def watched(view, seen=seen):
            frozen = replace(view, visit=copy.deepcopy(view.visit), past=copy.deepcopy(view.past))
            seen.setdefault(view.person, []).append(frozen)
            return shopper(view)

        arm = Arm("", {app: feed("random", ITEMS[app], [])}, watched)
        plan = [(visitor, arm) for visitor in visitors(people[number::2])]
        await simulate(Venue([app], device="virtual"), plan, 1, lambda visit: None)
        for turn, views in enumerate(seen.values()):
            wanted = [view for view in views if bool(view.item) == turn % 2] or views
            found.append(Random(turn).choice(wanted))
    return sorted(found, key=lambda view: int(view.person.removeprefix("seed:")))


def moves(view):
    options = {
        "click": [Move("click", item) for item in view.shown],
        "rate": [Move("rate", stars=stars) for stars in range(1, 6)],
    }
    return [move for action in view.actions for move in options.get(action, [Move(action)])]


class Asking:
    """An endpoint that answers without sampling, and only with one of `allowed` if there are any."""

    def __init__(self, endpoint, allowed):
        self._endpoint, self._fields = endpoint, {"temperature": 0, "max_tokens": 32}
        if allowed:
            answers = [{key: v for key, v in move._asdict().items() if v} for move in allowed]
            schema = {"name": "move", "schema": {"enum": answers}}
            self._fields["response_format"] = {"type": "json_schema", "json_schema": schema}

    async def chat(self, model, messages):
        return await self._endpoint.chat(model, messages, **self._fields)


async def ask(endpoint, model, shopper, view, held):
    try:
        asking = Asking(endpoint, moves(view) if held else ())
        check(move := await ModelShopper(asking, model, shopper.tastes)(view), view)
    except InvalidAction:
        return None
    return Move(move.action, move.item * (move.action == "click"), move.stars)


def report(views, shopper, answers):
    def agreement(chosen):
        return {
            v.person: (shopper(v).get(move, 0), 1) for v, move in zip(views, chosen, strict=True)
        }

    chance = fmean(fmean(shopper(view).get(move, 0) for move in moves(view)) for view in views)
    itself = fmean(sum(p * p for p in shopper(view).values()) for view in views)
    print(
        f"{len(views)} pages. Agreement of a random move {chance:.1%}, of the shopper itself {itself:.1%}"
    )
    for held in (False, True):
        text, shots = answers[held, False], answers[held, True]
        print("held to valid moves" if held else "free")
        for name, own in (("text", text), ("screenshots", shots)):
            valid = binomtest(len(own) - own.count(None), len(own))
            low, high = valid.proportion_ci(method="wilson")
            actions = dict(Counter(move.action for move in own if move))
            print(f"  {name}: {valid.k} valid ({low:.0%} to {high:.0%}), {actions}")
        gap = rates.difference(agreement(text), agreement(shots))
        print(
            f"  agreement {gap.a:.1%} and {gap.b:.1%}: {rates.with_interval('', gap, signed=True)}"
        )
        print(
            f"  the screenshot changed {sum(a != b for a, b in zip(text, shots, strict=True))} answers"
        )


async def main(url, model, count="12"):
    people = [load_person(f"seed:{number + 1}") for number in range(int(count))]
    shopper = Shopper({person.id: Tastes.of(person) for person in people})
    views, answers = await pages(people, shopper), {}
    async with Endpoint(url) as endpoint:
        for view in views:
            for sees in (False, True):
                for held in (False, True):
                    page = view if sees else replace(view, screenshot=None)
                    move = await ask(endpoint, model, shopper, page, held)
                    answers.setdefault((held, sees), []).append(move)
            print(view.person, view.app, [own[-1] for own in answers.values()], flush=True)
            report(
                views[: len(answers[False, False])], shopper, answers
            )  # a small machine takes long


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
