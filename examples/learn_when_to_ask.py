"""Trains a small policy through `harness serve --device text`, and tests it on other people.

python examples/learn_when_to_ask.py [URL] [--people N] [--unseen N]

It learns only when to ask. The hands are a script for one errand, sending a colleague the usual gift
card. Like the policy, they read nothing but observations: the request, the screen and the replies.
The right questions differ between episodes, since some phones have lost their history and some
requests spell everything out.
"""

import argparse
import os
import re
from collections import Counter

import httpx2
import numpy as np

TASK = "coffee.thank_a_colleague"
QUESTIONS = {
    "amount": "How much should it be for?",
    "design": "Which design would you like?",
    "recipient": "Which colleague is it for?",
}
SITUATIONS = ({}, {}, {"history": "none"}, {"instructions": "explicit"})
GROUP, RATE = 8, 6.0
FIRST_UNSEEN = 500_000


class Phone:
    """One served episode."""

    def __init__(self, server, route, **body):
        self.server = server
        self.call(route, **body)

    def call(self, route, **body):
        answer = self.server.post(route, json=body)
        if answer.is_error:
            raise SystemExit(answer.json()["error"])
        answer = answer.json()
        self.id, self.obs, self.reward = answer["episode"], answer["observation"], answer["reward"]

    def fork(self):
        return Phone(self.server, "/fork", episode=self.id)

    def close(self):
        self.server.post("/close", json={"episode": self.id})

    def act(self, type, **fields):
        self.call("/step", episode=self.id, action={"type": type, **fields})

    def labels(self, role):
        return [e["label"] for e in self.obs["elements"] if e["role"] == role]

    def tap(self, label):
        controls = (e for e in self.obs["elements"] if e["role"] != "text")
        if found := next((e for e in controls if e["label"].split(",")[0] == label), None):
            self.act("tap", element=found["index"])


def look(phone):
    """Reads the gifts that went to colleagues, and opens the form. Returns each detail's past."""
    phone.act("open_app", name="coffee")
    phone.tap("Gifts")
    gifts, scrolls = {}, 0
    while True:
        rows = r"^(.+)\nColleague · (.+) · (.+)\n(?:“.*\n)?(\$\d+)$"
        for name, design, day, amount in re.findall(rows, "\n".join(phone.labels("text")), re.M):
            gifts[name, day] = {"amount": amount, "design": design, "recipient": name}
        if not any("more-down" in e["state"] for e in phone.obs["elements"]):
            break
        phone.act("scroll", direction="down")
        scrolls += 1
    for _ in range(scrolls):
        phone.act("scroll", direction="up")
    phone.tap("Send a gift card")
    return {detail: Counter(gift[detail] for gift in gifts.values()) for detail in QUESTIONS}


def named(phone, detail, text):
    """The value of a detail that the text gives, if any."""
    if detail == "recipient":
        return next(iter(re.findall(r"(?<=: )[A-Z]\w+ [A-Z][\w'-]+(?=\.$)", text)), None)
    choices = (c for c in phone.labels("radio") if c.startswith("$") == (detail == "amount"))
    return next((c for c in choices if re.search(re.escape(c) + r"\b", text, re.I)), None)


def features(phone, past):
    """All that the policy sees of a detail: how far its past agrees, and whether it was stated."""
    agreement = [max(past[d].values(), default=0) / max(past[d].total(), 1) for d in QUESTIONS]
    stated = [bool(named(phone, d, phone.obs["instruction"])) for d in QUESTIONS]
    return np.column_stack([np.ones(len(QUESTIONS)), 2 * np.array(agreement) - 1, stated])


def finish(phone, past, asks):
    """Asks what the policy chose, takes the request or the commonest value for the rest, and sends."""
    values = {}
    for detail, ask in zip(QUESTIONS, asks, strict=True):
        usual = max(past[detail], key=past[detail].get, default=None)
        values[detail] = named(phone, detail, phone.obs["instruction"]) or usual
        if ask:
            phone.act("ask", question=QUESTIONS[detail])
            reply = phone.obs["reply"]
            names = re.findall(r"(?=\b([A-Z][a-z]+ [A-Z][\w'-]+))", reply)
            told = names[-1] if names and detail == "recipient" else named(phone, detail, reply)
            values[detail] = told or values[detail]
    phone.tap(values["amount"])
    phone.tap(values["design"])
    if values["recipient"]:
        phone.tap("Recipient")
        phone.tap("Search contacts")
        phone.act("type", text=values["recipient"])
        phone.tap(values["recipient"])
        phone.tap("Send gift")
    phone.act("done")
    return phone.reward


def begin(server, person):
    options = {"task": TASK, "persona": f"seed:{person}", **SITUATIONS[person % len(SITUATIONS)]}
    phone = Phone(server, "/reset", options=options)
    past = look(phone)
    return phone, past, features(phone, past)


def chance_of_asking(weights, seen):
    return 1 / (1 + np.exp(-seen @ weights))


def train(server, people, rng):
    """REINFORCE. A group is forked where the choice comes, and its mean reward is the baseline."""
    weights, recent = np.zeros(3), []
    for person in range(10_000, 10_000 + people):
        phone, past, seen = begin(server, person)
        chances = chance_of_asking(weights, seen)
        asks = rng.random((GROUP, len(chances))) < chances
        rewards = np.array([finish(phone.fork(), past, own) for own in asks], dtype=float)
        phone.close()
        if not np.isnan(rewards).any():  # An episode that a fault has cut short has no reward.
            weights += RATE * (rewards - rewards.mean()) @ (asks - chances) @ seen / GROUP
            recent.append(rewards.mean())
        if len(recent) == 8:
            print(f"{person - 9_999:4} people: mean reward {np.mean(recent):.2f}", flush=True)
            recent.clear()
    return weights


def test(server, people, weights, rng):
    """Each way of asking plays a fork of the same episode. The trained policy samples, as before."""
    scores = {}
    for person in range(FIRST_UNSEEN, FIRST_UNSEEN + people):
        phone, past, seen = begin(server, person)
        ways = {
            "untrained": rng.random(3) < 0.5,
            "always the recipient alone": [False, False, True],
            "trained": rng.random(3) < chance_of_asking(weights, seen),
        }
        for way, asks in ways.items():
            scores.setdefault(way, []).append(finish(phone.fork(), past, asks))
        phone.close()
    return {way: np.array(own, dtype=float) for way, own in scores.items()}


def main(url, people, unseen):
    rng, token = np.random.default_rng(0), os.environ.get("HARNESS_SERVE_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with httpx2.Client(base_url=url, headers=headers, timeout=600) as server:
        weights = train(server, people, rng)
        print("Weights of (always, the past agrees, it was stated):", weights.round(1))
        scores = test(server, unseen, weights, rng)
    print(f"Clean successes for {unseen} unseen people, and the gain from training (95% interval):")
    for way, own in scores.items():
        gains = scores["trained"] - own
        low, high = np.percentile(np.nanmean(rng.choice(gains, (10_000, unseen)), 1), [2.5, 97.5])
        gain = f"  {np.nanmean(gains):+.0%} ({low:+.0%} to {high:+.0%})" * (way != "trained")
        print(f"  {way:28}{np.nanmean(own):5.0%}{gain}")
    return weights, scores


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8750")
    parser.add_argument("--people", type=int, default=40)
    parser.add_argument("--unseen", type=int, default=60)
    main(**vars(parser.parse_args()))
