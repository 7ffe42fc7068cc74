"""`harness.formats`, which must give what evaluation sends."""

from dataclasses import replace

import pytest

from harness import Ask, Done, Key, OpenApp
from harness.errors import UsageError
from harness.formats import TEXT_FORMATS, InvalidAction, Prompter

from .server import in_turn
from .speakers import speak
from .test_player import playing

SIZE = (1080, 2400)


@pytest.mark.parametrize("name", TEXT_FORMATS)
async def test_its_messages_and_actions_are_those_of_an_evaluation(name):
    actions = Ask("What time should it arrive?"), OpenApp("Nope"), Key("home"), Done()
    replies = ["Hm.", *(speak(name, action, SIZE, SIZE) for action in actions)]
    async with playing(in_turn(*replies), format=name) as (player, episode, steps, requests):
        twin = episode.fork()
        await player.play(episode)
    prompter = Prompter(name)
    for reply, request, step in zip(replies, requests, steps, strict=True):
        prompter.messages(twin.observation)  # Asking twice changes nothing.
        assert prompter.messages(twin.observation, "System Home") == request["messages"]
        try:
            [action] = prompter.actions(reply)
        except InvalidAction as invalid:
            await twin.reject(str(invalid))
        else:
            assert action == step.action
            [again] = prompter.actions(prompter.reply(action))
            assert replace(again, thought="") == replace(action, thought="")
            prompter.actions(reply)
            await twin.act(action)


def test_wrong_use_is_explained():
    with pytest.raises(UsageError, match="Use one of general"):
        Prompter("openai-computer")
    with pytest.raises(UsageError, match="messages"):
        Prompter().actions("Hm.")
