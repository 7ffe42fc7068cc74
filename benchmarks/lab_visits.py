"""Intents and lengths of whole visits: `python benchmarks/lab_visits.py FOLDER [--held-out]`.

lab_protocol.py has the logs and what decides. FOLDER keeps the simulated log for the next run.
Without --held-out, a third of the other people are scored, and the rest learnt from.
"""

import asyncio
import sys
from dataclasses import replace
from functools import cached_property
from math import log as ln
from pathlib import Path

import lab_protocol as protocol

from harness_lab import View, rates
from harness_lab.cli.fidelity_report import verdict
from harness_lab.distilling.optd import School
from harness_lab.fidelity.levels import MEASURES, score
from harness_lab.fidelity.trials import FidelityTest
from harness_lab.fitting.examples import Corpus
from harness_lab.fitting.population import Population
from harness_lab.fitting.training import Recipe, fit
from harness_lab.intents import Outline
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.steps import Log

PLAIN = Recipe(stops=False, memory=False, tendency=False)
RECIPES = {
    "one softmax": PLAIN,
    "stopping first": replace(PLAIN, stops=True),
    "no tendency": Recipe(tendency=False),
    "fitted": Recipe(),
}
PREDICTING = ("population", "one softmax", "fitted")
"""The others are judged on whole visits alone, which saves a third of the time."""
INTENTS = ["no intent", "drawn intent", "true intent"]
SIMULATORS = {
    "shoppers": [*PREDICTING, *INTENTS, "optd"],
    "sittings": ["population", "one softmax", "stopping first", "no tendency", "fitted", *INTENTS],
    "returners": ["population", "no tendency", "fitted"],
}
BASELINES = {
    "one softmax": ["population"],
    "stopping first": ["one softmax"],
    "fitted": ["population", "one softmax", "no tendency"],
    "no intent": ["one softmax"],
    "drawn intent": ["no intent", "one softmax"],
    "true intent": ["no intent"],
    "optd": ["drawn intent", "no intent"],
}
SHOWN = [
    "log_loss",
    "length_error",
    "length_score",
    "visit_score",
    "intent_divergence",
    "focus_error",
]


class Unpredicted(Replay):
    def moments(self, *arguments):
        return iter(())


class Experiment:
    def __init__(self, log, held_out):
        if not held_out:
            log = Log([v for v in log.visits if not protocol.is_held_out(v.person)], log.tags)
        self.tags, self.people = log.tags, log.by_person()
        names = sorted(self.people)
        self.scored = list(filter(protocol.is_held_out, names)) if held_out else names[::3]
        self.learnt = set(names) - set(self.scored)
        known = Log([visit for visit in log.visits if visit.person in self.learnt], log.tags)
        self.replay, self.stages = Replay(known), {True: Replay(log), False: Unpredicted(log)}
        self.corpus = Corpus(known, self.replay)

    @cached_property
    def school(self):
        return School(self.corpus, self.replay, self.learnt, 0)

    def intent(self, visit):
        return Outline.of(visit.steps, self.tags).intent(self.corpus.words.usual_length)

    async def simulator(self, name):
        if name == "population":
            return Population(self.corpus.log.visits)
        if name in RECIPES:
            return fit(self.corpus, self.learnt, RECIPES[name])
        guided = self.school.teacher
        if name == "true intent":  # the ceiling: it is told that of the visit that it stands in for
            true = {who: list(map(self.intent, self.people[who])) for who in self.scored}
            return lambda view: guided.told(view, true[view.person][view.past.visits])
        if name == "optd":
            return await self.school.distilled()
        return guided.told if name == "no intent" else guided

    async def scores(self, name):
        simulator, people = await self.simulator(name), self.people
        test = FidelityTest(self.stages[name in PREDICTING], 0, 0)
        tallies = {w: await test.tally(simulator, people[w], people[w]) for w in self.scored}
        return score(tallies, people)

    def surprise(self):
        """At a visit's intent, in nats, given nobody's past and the person's own."""
        guidance, sums = self.school.teacher.guidance, ({}, {})
        for who in self.scored:
            past = LongTerm()
            for visit in self.people[who]:
                counts, intent = dict(guidance.counts[visit.app]), self.intent(visit)
                if intent in counts:
                    odds = guidance.odds(
                        View(who, visit.app, self.tags, past, 0), self.corpus.words
                    )
                    chances = counts[intent] / sum(counts.values()), odds[intent]
                    for own, chance in zip(sums, chances, strict=True):
                        total, count = own.get(who, (0, 0))
                        own[who] = total - ln(chance), count + 1
                past.absorb(visit.steps, self.tags)
        return rates.difference(*sums)


def interval(found):
    if found.low is None:
        return "–"
    return f"{found.value:.3f} ({found.low:.3f} to {found.high:.3f})"


async def report(title, experiment):
    print(
        f"\n== {title}: {len(experiment.scored)} people scored, {len(experiment.learnt)} learnt from"
    )
    print("in this order:", ", ".join(SHOWN))
    found = {}
    for name in SIMULATORS[title]:
        own = found[name] = await experiment.scores(name)
        print(f"{name}:", " | ".join(interval(own.estimate(key)) for key in SHOWN))
        for baseline in filter(found.__contains__, BASELINES.get(name, ())):
            gaps = {key: own.less(found[baseline], key) for key in MEASURES}
            worse = [key for key, gap in gaps.items() if verdict(key, gap.low, gap.high) == "worse"]
            print(f"  less {baseline}:", " | ".join(interval(gaps[key]) for key in SHOWN))
            print("    clearly worse in:", ", ".join(worse) or "nothing", flush=True)
    if "drawn intent" in found:
        gap = experiment.surprise()
        print(f"surprise at the intent: {gap.a:.3f} nats; the person's past adds {interval(gap)}")


if __name__ == "__main__":
    Path(folder := sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for title in SIMULATORS:
        log = getattr(protocol, title)(folder)
        asyncio.run(report(title, Experiment(log, "--held-out" in sys.argv[2:])))
