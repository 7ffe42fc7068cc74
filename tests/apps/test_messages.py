import pytest

from harness.sdk import Refused
from harness_apps.messages import commands
from harness_apps.messages.state import TAPBACKS, UNREAD
from harness_tasks.messages import LATE


def test_answering_clears_the_unread_mark(world):
    commands.receive(world, "Pat Doe", "Hello?")
    assert world[UNREAD].first(chat="Pat Doe")
    commands.send(world, "Pat Doe", "Hi")
    assert not world[UNREAD].first(chat="Pat Doe")


def test_a_blank_text_and_a_short_number_are_refused(world):
    with pytest.raises(Refused, match="Type a message"):
        commands.send(world, "Pat Doe", "  ")
    with pytest.raises(Refused, match="10-digit"):
        commands.chat_for_number(world, "555 01")


def test_a_message_holds_one_reaction(world):
    message = commands.receive(world, "Pat Doe", "Look!")
    for name in ("Like", "Wow"):
        commands.react(world, message.id, name)
    assert [tapback.name for tapback in world[TAPBACKS].where(message_id=message.id)] == ["Wow"]


@pytest.mark.parametrize(
    ("text", "late"),
    [
        ("I'll be 15 minutes late", True),
        ("Running 15 min behind, sorry", True),
        ("I need another 15 minutes", True),
        ("I'll be 15 minutes early", False),
        ("Not late! 15 minutes early", False),
        ("I'll be 15 minutes early, see you later", False),
    ],
)
def test_early_does_not_pass_for_late(text, late):
    assert LATE.test(text) is late
