from dataclasses import replace
from pathlib import Path

from harness.scenario.values.text import distinct
from harness.user.base import Conversation
from harness.user.likeness import examples_of
from harness.user.offline import OfflineUser
from harness.user.questions import question_for


def labelled_questions():
    task = None
    for line in Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            task = line.strip("[]")
        elif line and not line.startswith("#"):
            yield task, *line.replace(r"\n", "\n").split(" => ")


async def test_questions_are_taken_as_labelled(user_of):
    mistaken = []
    for task, question, label in labelled_questions():
        exchange = await user_of(task).answer(question)
        agreed = exchange.intent == "question"
        taken = " ".join(distinct(exchange.asked + exchange.corrected))
        taken = taken or ("read-back" if agreed else exchange.intent)
        if set(taken.split()) not in [set(one.split()) for one in label.split(" | ")]:
            mistaken.append(f"{task}: {question} => {taken}, not {label}")
    assert not mistaken, "\n".join(mistaken)


async def test_the_plain_question_asks_for_its_topic_alone(user_of, tasks):
    for task, (_, topics) in tasks.items():
        for topic in topics:
            exchange = await user_of(task).answer(question_for(topic))
            assert (exchange.intent, exchange.asked) == ("question", (topic.name,))


async def test_a_roundabout_example_teaches_its_like(matcher, tasks):
    instruction, topics = tasks["latte"]
    examples = ("What do you lighten it with?", "Do you take dairy?", "What should they pour in?")
    taught = [replace(t, questions=t.questions + examples * (t.name == "milk")) for t in topics]
    for known, asked in ((topics, ()), (taught, ("milk",))):
        user = Conversation(OfflineUser(known, matcher, instruction=instruction))
        assert (await user.answer("And what do you like to lighten yours with?")).asked == asked


async def test_a_reply_does_not_depend_on_what_was_asked_before(user_of):
    question = "Whereabouts should the car collect you?"
    first = await user_of("rides").answer(question)
    examples_of.cache_clear()
    await user_of("food").answer("Whereabouts is it going?")
    assert await user_of("rides").answer(question) == first


async def test_a_task_with_no_topics_discloses_nothing(matcher):
    exchange = await Conversation(OfflineUser([], matcher, instruction="Do it.")).answer(
        "Which sauce is best?"
    )
    assert (exchange.intent, exchange.asked) == ("unrelated", ())
