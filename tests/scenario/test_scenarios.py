"""A question about the past, a right silence and an incoming text, however they are played."""

import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from harness import Done, Key, OpenApp, Wait, plugins
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.errors import TaskError
from harness.phone.base import DeviceOptions
from harness.proofs.checks import prove
from harness.sdk import Closing, Holds, NoChange, Operator, Task, task
from harness.world import Change, net_changes
from harness_apps.messages.flows import send_text
from harness_apps.messages.state import MESSAGES, Message
from tests.agents.program.conftest import program  # noqa: F401
from tests.run.conftest import workspace  # noqa: F401
from tests.scenario import small_pack
from tests.scenario.small_pack import NUMBER, incoming, open_chat, quote, silence


@pytest.fixture(params=["text", "virtual"])
async def start(request, maya, user_for):
    async with plugins.open_device(request.param, DeviceOptions(width=360)) as device:

        async def start(definition):
            scenario = definition.build(maya)
            episode = Episode(scenario, await device.new_phone(), user_for(scenario))
            await episode.start()
            return episode

        yield start


def shows(obs, words):
    return any(words in element.label for element in obs.elements)


@pytest.mark.parametrize("definition", [quote, silence, incoming], ids=lambda d: d.name)
async def test_each_is_proved(definition, maya, phone, user_for):
    assert (await prove(definition, maya, phone, user_for)).flaws == ()


async def test_an_answer_is_read_from_the_closing_message(start):
    await ORACLE.play(episode := await start(quote))
    assert episode.finish().clean_success
    for answer, outcome in [("It was $90.", "wrong guess"), ("", "not reached")]:
        await (episode := await start(quote)).act(Done(answer))
        assert not episode.finish().success and episode.finish().facts[0].outcome == outcome


async def test_looking_is_a_right_silence_and_replying_is_not(start):
    await ORACLE.play(episode := await start(silence))
    assert episode.observation.instruction == "" and episode.finish().clean_success
    await send_text(Operator(episode := await start(silence)), NUMBER, "YES")
    assert not episode.finish().success and "YES" in episode.finish().side_effects[0]


async def test_what_comes_in_is_shown_and_is_not_the_agents_doing(start):
    episode = await start(incoming)
    obs = await episode.act(OpenApp("messages"))
    assert shows(obs, "Any morning suits.") and obs.message is None
    assert (await episode.act(Key("home"))).message == "Thanks for doing this."
    await open_chat(Operator(episode))
    assert episode.observation.message is None and not shows(episode.observation, "See you")
    obs = await episode.act(Wait())
    assert shows(obs, "See you then.")
    assert obs.now == episode.scenario.world.now + timedelta(minutes=10)
    await ORACLE.play(episode)
    authors = [change.author for change in episode.world.journal if change.table is MESSAGES]
    assert authors == ["other", "other", "agent"] and episode.finish().clean_success


def test_a_program_plays_all_three(workspace, program):  # noqa: F811
    agent = program(f"""
        def tap(words):
            (e, *_) = (e for e in call("/observe")["elements"] if words in e["label"])
            return call("/act", dict(type="tap", element=e["index"]))

        request = call("/observe")["instruction"]
        call("/act", dict(type="open_app", name="messages"))
        seen = tap({NUMBER!r})
        print(seen["message"], [e["label"] for e in seen["elements"]])
        if "roofer" in request:
            tap("Text message")
            call("/act", dict(type="type", text="9 AM please"))
            tap("Send")
        call("/done", dict(message="$180" if "quoted" in request else ""))
    """)
    workspace.write("small.py", Path(small_pack.__file__).read_text())
    try:
        done = workspace.eval(agent, "--pack", "small.py", tasks="small")
        episodes = {episode.result.task: episode for episode in workspace.episodes()}
        assert "0 verdicts changed" in workspace.call("rescore", "run", "--pack", "small.py").out
    finally:
        plugins.use_packs([])
    assert done.status == 0, done.err
    assert [episode.result.clean_success for episode in episodes.values()] == [True] * 3
    news = episodes["small.incoming"]
    assert "Thanks for doing this." in news.output() and "Any morning suits." in news.output()
    assert news.steps()[1].message == "Thanks for doing this."
    assert '"author": "other"' in json.dumps(news.steps()[0].changes)


async def test_a_closing_check_that_anything_meets_is_free(maya, phone, user_for):
    async def solve(phone, v):
        return "Yes."

    free = task("small.free")(lambda s: Task("Well?", solve, [Closing(Holds(lambda text: True))]))
    flaws = (await prove(free, maya, phone, user_for)).flaws
    assert [flaw.detail for flaw in flaws] == ["doing nothing passes"]


def test_mistakes_in_a_scenario_are_named(maya):
    def both(s):
        written = incoming.write(s)
        return replace(written, expect=[*written.expect, NoChange()])

    for write, message in [
        (lambda s: Task("Hi.", None, []), "NoChange"),
        (lambda s: Task("Hi.", None, [NoChange]), "Closing or NoChange"),
        (lambda s: s.happens(says="Hi."), "Say when"),
        (lambda s: s.happens(after_steps=1), "needs a command"),
        (both, "both a change"),
    ]:
        with pytest.raises(TaskError, match=message):
            task("small.wrong")(write).build(maya)


def test_another_persons_edit_is_left_out_of_the_agents(maya):
    first = Message(id="messages.messages:1", chat="A", text="one", at=maya.world.now)
    mine, theirs = replace(first, text="two"), replace(first, text="two", chat="B")
    last = replace(theirs, photo="cat")
    steps = [(first, mine, "agent"), (mine, theirs, "other"), (theirs, last, "agent")]
    (net,) = net_changes(Change(first.id, *step) for step in steps)
    assert (net.before, net.after) == (first, replace(first, text="two", photo="cat"))
