import json
from contextlib import asynccontextmanager

import pytest

from harness import Ask, Done, Key, OpenApp, Wait, plugins
from harness.agents.base import RunContext
from harness.agents.model.flags import ModelFlags
from harness.agents.model.player import ModelPlayer
from harness.agents.model.retrieval import retrieve
from harness.agents.model.settings import ModelSettings
from harness.episode import Episode
from harness.errors import EndpointError
from harness.formats import TEXT_FORMATS
from harness.llm.endpoint import Endpoint
from harness.phone.text import text_phone
from harness.scenario.definition import Setup
from harness.selection import load_persona
from harness.user.offline import load_matcher
from harness.user.users import Users

from .server import chat, in_turn, refusal, serving, text_in
from .speakers import speak

TASK = "food.usual_dinner"
HOME = 'Action: {"action_type": "navigate_home"}'
DONE = 'Action: {"action_type": "status", "goal_status": "complete"}'


@asynccontextmanager
async def playing(script, history="apps", maker="openai", **flags):
    steps = []
    scenario = plugins.tasks()[TASK].build(load_persona("maya"), Setup(history=history))
    user = Users(load_matcher("keywords")).for_scenario(scenario)
    episode = Episode(scenario, text_phone(plugins.apps()), user, on_step=steps.append)
    await episode.start()
    async with serving(script) as server:
        url = server.url if maker == "openai" else server.root
        given = ModelFlags(base_url=url, **flags)
        settings = ModelSettings.of("m", given, RunContext(history=history), maker)
        async with Endpoint(url, maker=maker) as endpoint:
            yield ModelPlayer(settings, endpoint), episode, steps, server.requests


async def play(*replies, **options):
    async with playing(in_turn(*replies), **options) as (player, episode, steps, requests):
        await player.play(episode)
    return episode, steps, requests


async def test_replies_without_an_action_are_invalid_steps_and_never_a_finish():
    rambling = "I will now order the food. " * 400
    episode, steps, requests = await play(
        "",
        chat(content=None),
        chat("length", content=rambling),
        chat("length", content=f"{DONE}\n{rambling}"),
        "First I open the app, then I finish.",
    )
    assert episode.ending == "invalid-actions" and not episode.finish().success
    assert all(step.action is None and step.error for step in steps)
    assert steps[2].notes["raw"] == rambling
    assert "cut off" in text_in(requests[3]) and rambling not in text_in(requests[3])
    assert all(message["content"] for message in requests[-1]["messages"])


async def test_faults_of_the_endpoint_cost_the_agent_nothing():
    hidden = chat(content=None, reasoning_content=f"Let me see.\n{HOME}")
    _, steps, _ = await play(refusal(429), refusal(200), hidden, DONE, prices="2,10")
    assert [step.action for step in steps] == [Key("home", thought="Let me see."), Done("complete")]
    notes = steps[0].notes
    assert (notes["retries"], notes["input_tokens"], notes["output_tokens"]) == (2, 1000, 100)
    assert notes["cost"] == pytest.approx(0.003) and HOME in notes["reasoning"]


async def test_an_outage_is_an_error_and_not_an_ending():
    async with playing(lambda body: refusal(503)) as (player, episode, steps, _):
        with pytest.raises(EndpointError):
            await player.play(episode)
    assert not episode.over and not steps


async def test_a_call_that_the_server_parsed_is_carried_out():
    function = {"name": "mobile_use", "arguments": json.dumps({"action": "terminate"})}
    episode, _, _ = await play(
        chat(content=None, tool_calls=[{"function": function}]), format="qwen3-vl"
    )
    assert episode.ending == "done"


async def test_a_refusal_stops_the_rest_of_a_reply_and_is_explained():
    _, steps, requests = await play(
        "Action: open_app(app_name='Nope')\n\nfinished(content='ok')",
        "Action: finished(content='ok')",
        format="ui-tars",
    )
    assert [step.action for step in steps] == [OpenApp("Nope"), Done("ok")]
    assert "There is no app 'Nope'" in text_in(requests[1]["messages"][-1])


@pytest.mark.parametrize("name", TEXT_FORMATS)
async def test_an_answer_arrives_at_once_and_stays(name):
    actions = Ask("What time should it arrive?"), Key("home"), Key("home"), Done()
    replies = (speak(name, action, (1080, 2400), (1080, 2400)) for action in actions)
    episode, _, requests = await play(*replies, format=name)
    assert [text_in(r).count(episode.dialogue[0].reply) for r in requests] == [0, 1, 1, 1]


async def test_own_prompt_keeps_the_date_the_apps_and_a_way_to_ask(tmp_path):
    (prompt := tmp_path / "prompt.txt").write_text('Do {instruction} as {"a": {b}} in {width}.')
    episode, _, [request] = await play("finished()", format="ui-tars", prompt=prompt)
    obs, system = episode.observation, request["messages"][0]["content"]
    assert system.startswith(f'Do {obs.instruction} as {{"a": {{b}}}} in 1092.')
    assert "call_user(" in system
    assert all(told in text_in(request) for told in (f"{obs.now:%Y-%m-%d}", *obs.apps))


async def test_the_question_phase_comes_first_and_ready_costs_no_step():
    episode, steps, requests = await play(
        "Hm.\nASK: What time should it arrive?", "READY", DONE, clarify_first=True, prices="2,10"
    )
    assert [step.action for step in steps] == [Ask("What time should it arrive?"), Done("complete")]
    assert all(episode.dialogue[0].reply in text_in(request) for request in requests[1:])
    assert sum(step.notes["cost"] for step in steps) == pytest.approx(0.009)


async def test_the_question_phase_ends_by_itself():
    _, steps, _ = await play(*["ASK: Why?"] * 5, DONE, clarify_first=True)
    assert len(steps) == 6
    _, steps, _ = await play("Hm.", '{"action_type": "wait"}', DONE, clarify_first=True)
    assert [step.action for step in steps] == [None, Wait(), Done("complete")]


async def test_the_log_is_sent_whole_or_in_part():
    async def events_sent(**flags):
        episode, _, [request] = await play(DONE, history="log", **flags)
        log = set(episode.observation.history)
        return sum(line in log for line in text_in(request).splitlines()), episode

    whole, episode = await events_sent()
    assert whole == len(episode.observation.history) > 20
    assert (await events_sent(retrieve=20))[0] == 20


def test_retrieval_matches_stems_prefers_later_events_and_keeps_their_order():
    log = ["Booked a haircut", "Paid rent", "Booked a table", "Booked a taxi", "Ran", "Swam", "Ate"]
    assert retrieve(log, 'Book my "haircuts" (NOT*)', 2) == ["Booked a haircut", "Booked a taxi"]
    assert retrieve(log, "rent", 2) == ["Paid rent", "Ate"]
    assert retrieve(log, "?", 1) == ["Ate"]
