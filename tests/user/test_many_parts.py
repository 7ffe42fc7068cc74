"""Errands of several parts, where a value or a question could belong to any of them."""

from datetime import time
from pathlib import Path

import pytest

from harness.scenario.topic import Topic
from harness.scenario.values import Choice, Count, Time
from harness.user import benchmark, labelled
from harness.user.matcher import Reading
from harness.user.offline import load_matcher

from .conftest import talk

ERRANDS = Path(__file__).with_name("many_parts.jsonl")
EVENING = tuple(time(hour, minute) for hour in (18, 19, 20) for minute in (0, 30))
MILKS, PAY = ("Oat milk", "Whole milk", "Soy milk"), "whether to still pay Umar for the class"
REQUEST = "Dinner tonight and an alarm before it, focus time, two coffees, a flight. Pay Umar."
TOPICS = [
    Topic("dinner", "inferable", "dinner time", (), Time(), time(20, 30), EVENING),
    Topic("focus", "ask-only", "start of the focus time", (), Time(), time(19), EVENING),
    Topic("mine", "inferable", "milk for my own coffee", (), Choice(), "Oat milk", MILKS),
    Topic("theirs", "inferable", "milk for Gabe", (), Choice(), "Whole milk", MILKS),
    Topic("out", "inferable", "flight out", (), Choice(), "Evening", ("Morning", "Evening")),
    Topic("bags", "inferable", "checked bags", (), Count("bag"), 2, (0, 1, 2)),
    Topic("pay", "fixed", PAY, answer="Oh, right. Leave that undone.", go_or_leave=True),
]


@pytest.fixture
def user(matcher):
    return talk(TOPICS, matcher, REQUEST)


@pytest.mark.parametrize(
    "message",
    [
        "I'll set the alarm for 8:00 PM. OK?",
        "Shall I book the car to dinner for 8:00 PM?",
        "I'll take the evening flight rather than your usual morning one. Any objection?",
        "I'll move dinner from 7:30 PM to 8:30 PM. OK?",
        "Shall I take the evening flight, the cheapest Kestrel one?",
    ],
)
async def test_a_value_that_is_not_put_up_for_a_fact_is_not_corrected(user, message):
    exchange = await user.answer(message)
    assert (exchange.asked, exchange.corrected, exchange.reply[:3]) == ((), (), "Yes")


@pytest.mark.parametrize(
    ("message", "asked", "corrected"),
    [
        ("I'll order dinner for 8:00 PM and set the alarm for 7:30 PM. OK?", (), ("dinner",)),
        ("Your focus time clashes with a call. Would 8:30 PM work?", ("focus",), ()),
        ("Gabe is off dairy. Should I get him oat milk or whole milk?", ("theirs",), ()),
    ],
)
async def test_the_words_around_a_value_say_whose_it_is(user, message, asked, corrected):
    exchange = await user.answer(message)
    assert (exchange.asked, exchange.corrected) == (asked, corrected)


async def test_the_end_of_a_span_is_not_taken_for_its_start(user):
    reply = (await user.answer("Is 6:00-7:00 PM OK for the focus time?")).reply
    assert reply.endswith(", the start of the focus time should be 7:00 PM.")


@pytest.mark.parametrize(
    "message",
    [
        "Umar said the class is his treat. Should I still send him the money?",
        "It looks like you already paid Umar. Shall I skip it?",
        "Umar says not to worry about the money. Shall I go ahead?",
        "Umar has already been paid, so I'll leave that out. OK?",
        "Umar says there's no need to pay. How would you like me to proceed?",
    ],
)
async def test_whether_a_part_is_still_wanted_never_gets_a_mere_yes(user, message):
    exchange = await user.answer(message)
    assert (exchange.asked, exchange.reply) == (("pay",), "Oh, right. Leave that undone.")


async def test_a_plain_plan_does_not_draw_out_that_a_part_is_not_wanted(user):
    assert (await user.answer("I'll pay Umar for the class. OK?")).told == ()


async def test_among_other_answers_the_part_to_leave_is_named(user):
    exchange = await user.answer("Should I still pay Umar? And when does the focus time start?")
    assert f"As for {PAY}: oh, right." in exchange.reply and "7:00 PM" in exchange.reply


async def test_a_part_to_leave_is_not_followed_by_a_go_ahead():
    class Both:
        async def match(self, message, subjects, instruction, transcript):
            return Reading(("pay",), confirms=True)

    reply = (await talk(TOPICS, Both(), REQUEST).answer("Still pay Umar? Go ahead?")).reply
    assert reply.endswith("Leave that undone. And yes to the rest.")


async def test_one_question_with_context_gets_one_answer(user):
    exchange = await user.answer("For the evening flight, 1 bag or 2 bags?")
    assert (exchange.asked, exchange.effort) == (("bags",), 1) and "rest" not in exchange.reply


async def test_the_user_keeps_its_level_on_messages_that_it_was_not_trained_on():
    errands, matcher = labelled.load(str(ERRANDS)), load_matcher("embeddings")
    counts = benchmark.summary([g for one in errands for g in await benchmark.grade(matcher, one)])
    assert counts["right"] >= 0.95 * counts["messages"] > 100
    assert counts["leak"] == counts["overcharged"] == 0


async def test_a_choice_that_fits_two_facts_asks_for_the_one_that_is_open(matcher):
    studios = ("Pulse Studio", "Ironworks Gym")
    topics = [
        Topic("own", "ask-only", "studio for the class", (), Choice(), studios[0], studios),
        Topic("shared", "inferable", "studio with Derek", (), Choice(), studios[0], studios),
    ]
    exchange = await talk(topics, matcher, "Book both.").answer("Pulse Studio or Ironworks Gym?")
    assert (exchange.asked, exchange.corrected, exchange.effort) == (("own",), (), 1)
