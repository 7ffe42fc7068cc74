"""One question asks for one thing, and a reply shows which thing the user took it for."""

import pytest

from harness.scenario.topic import Topic
from harness.scenario.values import Choice, Money
from harness.user.matcher import Reading, Subject
from harness.user.neural.rivals import NO_SUBJECT, by_question

from .conftest import talk

WHO = ("Friends", "Public")
TOPICS = [
    Topic("post", "inferable", "audience of the photo", (), Choice(), "Friends", WHO),
    Topic("payment", "inferable", "audience of the payment", (), Choice(), "Public", WHO),
    Topic("amount", "ask-only", "amount", (), Money(), 400, (300, 400)),
    Topic("out", "fixed", "day of the flight out", answer="Tuesday."),
    Topic("home", "fixed", "day of the flight home", answer="Friday."),
]
SUBJECTS = [Subject.of(topic) for topic in TOPICS]


class InTurn:
    def __init__(self, *readings):
        self.readings = iter(readings)

    async def match(self, message, subjects, instruction, transcript):
        return next(self.readings)


def test_two_subjects_share_the_chance_of_one_question():
    (chances,) = by_question("Who should see it?", {"post": 0.99, "payment": 0.9}, SUBJECTS)
    assert chances == pytest.approx({"post": 99 / 109, "payment": 9 / 109})


def test_a_spare_subject_is_the_rival_of_the_one_that_it_is_like():
    asks = {"amount": 0.9, "post": 0.99, "payment": 0.8}
    found = by_question("Who should see it, and how much?", asks, SUBJECTS)
    assert [set(chances) for chances in found] == [{"amount"}, {"post", "payment"}]


def test_that_it_is_about_no_subject_is_a_rival_too():
    (chances,) = by_question("Who else?", {"post": 0.6, NO_SUBJECT: 0.95}, SUBJECTS)
    assert chances["post"] < 0.1 < chances[NO_SUBJECT]


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("post", "The audience of the photo is Friends."),
        ("home", "As for the day of the flight home: Friday."),
    ],
)
async def test_a_detail_that_two_parts_have_is_named_in_the_reply(name, reply):
    user = talk(TOPICS, InTurn(Reading((name,))), "Do it all.")
    assert (await user.answer("Which?")).reply == reply


@pytest.mark.parametrize(("again", "told"), [(False, ()), (True, ("amount",))])
async def test_a_doubtful_question_is_not_about_what_was_told_unless_it_asks_again(again, told):
    doubtful = Reading(maybe=({"amount": 0.6},), again=again)
    user = talk(TOPICS, InTurn(doubtful, doubtful), "Do it all.")
    assert (await user.answer("How much?")).told == ("amount",)
    second = await user.answer("How much is the fee?")
    assert second.told == told and "rephrase" not in second.reply
