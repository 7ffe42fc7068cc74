"""In every format, a scripted server plays the oracle's solution on the virtual phone."""

import asyncio
from dataclasses import replace

import pytest
import pytest_asyncio

from harness import Ask, Done, Key, Scroll, Swipe, Type, Wait, plugins, selection
from harness.agents.base import RunContext
from harness.agents.model.agent import open_model
from harness.agents.model.flags import ModelFlags
from harness.agents.model.formats import FORMATS
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.formats import TEXT_FORMATS
from harness.phone.base import DeviceOptions
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness_tasks.hard import HARD

from .calls import computer_call, function_call
from .server import image_sizes, in_turn, serving, text_in
from .speakers import speak

pytestmark = pytest.mark.asyncio(loop_scope="module")
TASK, SIZE = "food.usual_dinner", (270, 600)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def phone():
    async with plugins.open_device("virtual", DeviceOptions(width=SIZE[0])) as device:
        yield await device.new_phone()


class OracleAsModel:
    """Stands in for the oracle's episode: each of its actions leaves as the server's next reply."""

    def __init__(self, episode, name, solver=ORACLE):
        self._solver = solver
        self._episode, self._name, self._size = episode, name, episode.observation.screen_size
        self._actions, self._requests = asyncio.Queue(), asyncio.Queue()
        self._oracle = self._image = None

    def __getattr__(self, name):
        return getattr(self._episode, name)

    async def act(self, action):
        if self._name == "autoglm" and action == Key("enter"):  # It has no such key.
            held = next(e.value for e in self.observation.elements if "focused" in e.state)
            action = Type(held + "\n")
        self._actions.put_nowait(action)
        if not isinstance(action, Done):
            self._request = await self._requests.get()
        return self.observation

    async def ask(self, question):
        reply = (await self.act(Ask(question))).reply
        return reply if reply in text_in(self._request) else "(the model was not told)"

    async def reply(self, body):
        latest = body["messages"][-1] if "messages" in body else body
        self._image = (image_sizes(latest) or [self._image])[-1]
        if self._oracle is None:
            self._oracle = asyncio.create_task(self._solver.play(self))
            self._oracle.add_done_callback(lambda _: self._actions.put_nowait(Done()))
        else:
            self._requests.put_nowait(body)
        said = speak(self._name, await self._actions.get(), self._size, self._image)
        return said if isinstance(said, str) else [said]


async def play(phone, name, script_for, scenario=None, briefing="", **flags):
    steps = []
    scenario = scenario or plugins.tasks()[TASK].build(selection.load_persona("maya"))
    user = Users(load_matcher("keywords")).for_scenario(scenario)
    episode = Episode(scenario, phone, user, on_step=steps.append, briefing=briefing)
    await episode.start()
    maker = FORMATS[name].maker or "openai"
    async with serving(lambda body: []) as server:
        url = server.url if maker == "openai" else server.root
        given = ModelFlags(base_url=url, format=name, **flags)
        async with (
            open_model("m", given, RunContext(pixels=True, screen_size=SIZE), maker) as agent,
            agent.player(None) as player,
        ):
            server.script = script_for(episode)
            await player.play(episode)
    return episode, steps, server.requests[1:]


@pytest.mark.parametrize("name", [*TEXT_FORMATS, "openai-computer", "tools", "responses-tools"])
async def test_a_real_task_is_completed(phone, name):
    shrunk = {"image_size": 500} if name in ("androidworld", "openai-computer") else {}
    episode, steps, requests = await play(
        phone, name, lambda episode: OracleAsModel(episode, name).reply, **shrunk
    )
    assert episode.finish().success, episode.reason
    assert not any(step.error for step in steps)
    kinds = {type(step.action) for step in steps}
    assert {Type, Ask} <= kinds and kinds & {Swipe, Scroll}
    assert max(len(image_sizes(request)) for request in requests) == (
        FORMATS[name].images if FORMATS[name].api == "chat" else 1
    )
    obs = episode.observation
    assert all(told in text_in(requests[0]) for told in (f"{obs.now:%Y-%m-%d}", *obs.apps))


@pytest.mark.parametrize("name", ["anthropic-computer", "gemini-computer"])
async def test_a_hard_errand_with_a_question_and_news_is_completed(phone, name, load_persona):
    # The oracle's search for evidence is most of its steps, and tests nothing more here.
    knowing = replace(ORACLE, inferable=lambda episode, _, fact: asyncio.sleep(0, fact.value))
    scenario = HARD.definitions["trains.off_to_the_parents"].build(load_persona("busy:1"))
    episode, steps, requests = await play(
        phone,
        name,
        lambda episode: OracleAsModel(episode, name, knowing).reply,
        scenario,
        HARD.briefing,
    )
    assert episode.finish().success and episode.dialogue, episode.reason
    assert not any(step.error for step in steps)
    assert f"{HARD.briefing} You have {scenario.max_steps} actions" in text_in(requests[0])
    [told] = [step for step in steps if step.message]
    assert told.message not in text_in(requests[told.number])
    assert f"The owner says: {told.message}" in text_in(requests[told.number + 1])
    assert all(image_sizes(r["messages"][-1] if "messages" in r else r) for r in requests)


async def test_computer_calls_are_answered_and_one_look_is_free(phone):
    look = {**computer_call({"type": "screenshot"}), "pending_safety_checks": [{"id": "s"}]}
    replies = [function_call("go_home")], [look], [look], [function_call("finish", message="Bye")]
    _, steps, requests = await play(phone, "openai-computer", lambda _: in_turn(*replies))
    assert [step.action for step in steps] == [Key("home"), Wait(), Done("Bye")]
    assert sum(step.notes["input_tokens"] for step in steps) == 4000
    assert [request.get("previous_response_id") for request in requests] == [None, "r2", "r3", "r4"]
    [function_output], [screenshot] = requests[1]["input"], requests[2]["input"]
    assert (function_output["type"], function_output["call_id"]) == ("function_call_output", "f")
    assert (screenshot["type"], screenshot["call_id"]) == ("computer_call_output", "c")
    assert screenshot["acknowledged_safety_checks"] == [{"id": "s"}]
