from pathlib import Path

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
        taken = " ".join(exchange.asked) or exchange.intent
        if taken not in label.split(" | "):
            mistaken.append(f"{task}: {question} => {taken}, not {label}")
    assert not mistaken, "\n".join(mistaken)


async def test_the_plain_question_asks_for_its_topic_alone(user_of, tasks):
    for task, (_, topics) in tasks.items():
        for topic in topics:
            exchange = await user_of(task).answer(question_for(topic))
            assert (exchange.intent, exchange.asked) == ("question", (topic.name,))
