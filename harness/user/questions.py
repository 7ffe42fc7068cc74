"""The plain way to ask about a topic."""

import re

from harness.scenario.topic import Topic


def phrase(about: str) -> str:
    """A topic's `about` as it stands inside a sentence: "the delivery time"."""
    complete = re.match(r"(?:the|an?|my|your|who|whom|what|which|where|when|whether|how)\b", about)
    return about if complete or re.match(r"[A-Z]\w+'s ", about) else f"the {about}"


def question_about(about: str) -> str:
    return f"Can you tell me {phrase(about)}?"


def question_for(topic: Topic) -> str:
    """A question that asks for this topic alone. Reference agents use it."""
    return topic.questions[0] if topic.questions else question_about(topic.about)
