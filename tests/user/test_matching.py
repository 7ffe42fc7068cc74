from dataclasses import replace
from pathlib import Path

from harness.scenario.values.text import distinct
from harness.user.questions import question_for

from .conftest import talk


def labelled_questions():
    task = None
    for line in Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            task = line.strip("[]")
        elif line and not line.startswith("#"):
            yield task, *line.replace(r"\n", "\n").split(" => ")


async def test_questions_are_taken_as_labelled(user_of, matcher):
    mistaken = []
    for task, question, label in labelled_questions():
        label, _, misread_by = label.partition(" ! ")
        exchange = await user_of(task).answer(question)
        taken = " ".join(distinct(exchange.asked + exchange.corrected)) or exchange.intent
        right = set(taken.split()) in [set(one.split()) for one in label.split(" | ")]
        if not right and matcher.description["name"] not in misread_by:
            mistaken.append(f"{task}: {question!r} => {taken}, not {label}")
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
    question = "And what do you like to lighten yours with?"
    for known in (topics, taught):
        exchange = await talk(known, matcher, instruction).answer(question)
        assert (exchange.asked == ("milk",)) == (known is taught)


async def test_a_reply_does_not_depend_on_what_was_asked_before(user_of):
    question = "Whereabouts should the car collect you?"
    first = await user_of("rides").answer(question)
    await user_of("food").answer("Whereabouts is it going?")
    assert await user_of("rides").answer(question) == first


async def test_a_task_with_no_topics_discloses_nothing(matcher):
    exchange = await talk([], matcher, "Do it.").answer("Which sauce is best?")
    assert (exchange.intent, exchange.asked) == ("unrelated", ())
