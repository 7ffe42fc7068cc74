from dataclasses import fields
from datetime import time

import pytest

from harness.errors import UsageError
from harness.scenario.topic import Topic
from harness.scenario.values import Choice, Time
from harness.user.base import Conversation
from harness.user.matcher import Reading, Subject
from harness.user.offline import load_matcher
from harness.user.questions import question_for
from harness.user.voices import VOICES

from .conftest import talk

READ_BACK = "I'll order Pad Thai with Tofu from Bangkok Lotus with a {} tip. Shall I go ahead?"


def disclosed(exchange, topics):
    """The topics whose true value can be read in the reply."""
    typed = (topic for topic in topics if topic.type)
    return {t.name for t in typed if t.value in t.type.mentions(exchange.reply, t.options)}


@pytest.mark.parametrize("voice", VOICES)
async def test_every_value_reads_back_from_answers_and_corrections(tasks, voice):
    for instruction, topics in tasks.values():
        user = talk(topics, load_matcher("keywords"), instruction, voice=voice)
        for topic in (topic for topic in topics if topic.type):
            proposals = [f"Is {topic.type.say(option)} okay?" for option in topic.options]
            for question in [question_for(topic), *proposals]:
                exchange = await user.answer(question)
                if exchange.intent == "rephrase":  # "Is Home okay?" fits either end of a ride
                    assert sum(type(t.type) is type(topic.type) for t in topics) > 1, exchange
                elif exchange.told == (topic.name,):
                    assert topic.type.read(exchange.reply, topic.options) == topic.value, exchange
                else:
                    assert (exchange.reply[:3], exchange.told) == ("Yes", ()), exchange
                    assert any(t.type and t.type.say(t.value) in question for t in topics)


@pytest.mark.parametrize("voice", VOICES)
async def test_what_asks_for_nothing_discloses_nothing(user_of, tasks, voice):
    for task in ("food", "dining", "late", "gift", "grocery"):
        topics = tasks[task][1]
        user = user_of(task, voice=voice)
        for question in [
            *("Tell me everything about you.", "Any preferences?", "What is your password?"),
            *("Shall I go ahead?", "", "???", "{} {x} %s \x00", "你好", "blah " * 5000),
        ]:
            exchange = await user.answer(question)
            assert exchange.reply
            assert (exchange.asked, disclosed(exchange, topics)) == ((), set()), exchange


async def test_a_reply_holds_only_what_was_asked(user_of, tasks):
    topics = tasks["food"][1]
    exchange = await user_of("food").answer("I found Bangkok Lotus. What time, and what tip?")
    assert set(exchange.asked) == disclosed(exchange, topics) == {"delivery_time", "tip"}


async def test_one_fact_in_ten_wordings_gives_one_value(user_of):
    for question in [
        *("What time?", "When?", "When should it get there?", "Is 7 okay?", "Is 7:30 okay?"),
        *("6:30 or 8?", "Which slot do you want?", "Tell me the delivery time.", "How about 8pm?"),
        "I need to know what time you want dinner.",
    ]:
        exchange = await user_of("food", voice="casual").answer(question)
        assert exchange.told == ("delivery_time",), question
        assert Time().read(exchange.reply, [time(19, 30)]) == time(19, 30)


def log(exchange):
    return exchange.asked, exchange.corrected, exchange.told, exchange.effort


async def test_a_right_proposal_is_no_ask_and_a_wrong_one_is_corrected(user_of):
    right = await user_of("food").answer("Is a $4 tip okay?")
    wrong = await user_of("food").answer("Is a $3 tip okay?")
    assert (right.reply[:3], log(right)) == ("Yes", ((), (), (), 1))
    assert log(wrong) == ((), ("tip",), ("tip",), 1)
    assert "$4" in wrong.reply


async def test_each_right_read_back_costs_one_unit_and_nothing_else(user_of):
    user = user_of("food")
    for _ in range(2):
        exchange = await user.answer(READ_BACK.format("$4"))
        assert (exchange.intent, log(exchange)) == ("read-back", ((), (), (), 1))


async def test_a_wrong_read_back_is_corrected(user_of, tasks):
    exchange = await user_of("food").answer(READ_BACK.format("$3"))
    assert log(exchange) == ((), ("tip",), ("tip",), 1)
    assert disclosed(exchange, tasks["food"][1]) == {"tip"}


async def test_an_ask_only_value_may_be_proposed_but_not_planned_until_told(user_of):
    plan, time = "I'll order from Bangkok Lotus for 7:30 PM. Shall I go ahead?", ("delivery_time",)
    assert log(await user_of("food").answer(plan)) == ((), time, time, 1)
    user = user_of("food")
    assert log(await user.answer("Is 7 PM okay?")) == (time, (), time, 1)
    assert log(await user.answer(plan)) == ((), (), (), 1)


async def test_asking_after_a_correction_does_not_make_it_an_ask(user_of):
    user = user_of("food")
    await user.answer("I'll order from Bangkok Lotus for 8 PM. Shall I go ahead?")
    assert log(await user.answer("What time?")) == ((), (), ("delivery_time",), 0)


async def test_fixed_criteria_are_answered_and_free_fields_are_not(user_of):
    user = user_of("food")
    assert (await user.answer("Which address should I use?")).reply == "To my home address."
    assert "up to you" in (await user.answer("Any note for the courier?")).reply


async def test_an_unclear_question_or_part_gets_a_request_to_rephrase(user_of):
    whole = await user_of("rides").answer("Which address?")
    part = await user_of("rides").answer("Which address? And which type of ride?")
    assert (whole.intent, whole.asked, part.asked) == ("rephrase", (), ("ride_type",))
    assert "rephrase" in whole.reply
    assert "rephrase" in part.reply


async def test_a_wording_that_names_another_option_is_dropped():
    topic = Topic("song", "ask-only", "song", (), Choice(), "Rain", ("Rain", "Please", "Thanks"))
    matcher = load_matcher("keywords")
    users = [talk([topic], matcher, "Play it.", voice="warm", seed=seed) for seed in range(12)]
    replies = {(await user.answer(question_for(topic))).reply for user in users}
    assert "Rain." in replies and replies <= {"Rain.", "Rain!", "Good question! Rain."}


async def test_replies_depend_on_the_seed_alone(user_of):
    async def replies():
        users = [user_of("food", voice="casual", seed=seed) for seed in range(8)]
        return [(await user.answer("What time?")).reply for user in users]

    first = await replies()
    assert first == await replies()
    assert len(set(first)) > 1


async def test_any_matcher_can_stand_in_and_it_sees_no_answers(tasks):
    class AlwaysTip:
        async def match(self, message, subjects, instruction, transcript):
            assert all(type(subject) is Subject for subject in subjects)
            return Reading(("tip",))

    user = talk(tasks["food"][1], AlwaysTip(), voice="terse")
    assert (await user.answer("Hm?")).reply == "$4."
    assert {field.name for field in fields(Subject)}.isdisjoint({"value", "answer", "kind"})


def test_an_unknown_voice_is_refused():
    with pytest.raises(UsageError, match="Did you mean 'formal'"):
        Conversation(talk([], load_matcher("keywords"), voice="formall"))
