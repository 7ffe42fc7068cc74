"""`--user openai:MODEL`, against a scripted server."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import pytest

from harness import plugins
from harness.errors import SimulatedUserError, UsageError
from harness.llm import endpoint
from harness.run.users import open_users
from harness.scenario.definition import Setup
from harness.selection import load_persona
from harness.user.base import Conversation

from ..agents.model.server import in_turn, refusal, serving

INVENTED = "Zanzibar"


def says(intent="question", **values):
    topics = [{"name": name, "value": value} for name, value in values.items()]
    return json.dumps({"topics": topics, "intent": intent})


READY = says(time=None)


@pytest.fixture(autouse=True)
def _no_outside_server_and_no_pauses(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 0)


@pytest.fixture(scope="module")
def scenario():
    return plugins.tasks()["food.usual_dinner"].build(load_persona("maya"), Setup(seed=0))


def label(scenario, name):
    topic = next(topic for topic in scenario.topics if topic.name == name)
    return topic.type.label(topic.value)


@asynccontextmanager
async def opened(script, **flags):
    async with (
        serving(script) as server,
        open_users("openai:m", "keywords", {"user_base_url": server.url, **flags}) as users,
    ):
        yield server, users


async def test_the_model_matches_in_any_language_and_sees_no_value(scenario):
    script = in_turn(READY, says(delivery_time=None), says(tip=None))
    async with opened(script) as (server, users):
        user = Conversation(users.for_scenario(scenario))
        exchange = await user.answer("几点送到?")
        await user.answer("¿Y la propina?")
    assert (
        exchange.asked == ("delivery_time",) and label(scenario, "delivery_time") in exchange.reply
    )
    seen = "".join(request["messages"][-1]["content"] for request in server.requests)
    assert "几点送到" in seen and "ask-only" not in seen
    options = [topic.type.label(option) for topic in scenario.topics for option in topic.options]
    assert len(options) > 10 and not [option for option in options if option in seen]


async def test_proposals_and_read_backs_follow_the_same_policy(scenario):
    recited = says(
        "read-back", dish=label(scenario, "dish"), tip=label(scenario, "tip"), address="home"
    )
    async with opened(in_turn(READY, says(tip="$77"), recited, recited)) as (_, users):
        user = Conversation(users.for_scenario(scenario))
        wrong, free, counted = [await user.answer("...?") for _ in range(3)]
    assert wrong.corrected == ("tip",) and label(scenario, "tip") in wrong.reply
    assert (free.intent, free.asked) == ("read-back", ())
    assert (counted.asked, counted.effort) == ((), 1)


@pytest.mark.parametrize(
    ("answer", "asked"),
    [
        (f"<think>{says(tip=None)}</think>{INVENTED}!\n```json\n{says(dish=None)}\n```", ("dish",)),
        (says(dish=INVENTED), ("dish",)),
        (json.dumps({"intent": "unrelated", "reply": INVENTED}), ()),
        (says("catch-all", delivery_time=None), ()),
    ],
)
async def test_nothing_that_the_model_writes_is_in_the_reply(scenario, answer, asked):
    async with opened(in_turn(READY, answer)) as (_, users):
        exchange = await Conversation(users.for_scenario(scenario)).answer("Well?")
    assert exchange.asked == asked and INVENTED not in exchange.reply


@pytest.mark.parametrize(
    "fault",
    [
        INVENTED,
        says(**{INVENTED: None}),
        says(INVENTED),
        json.dumps({"intent": "question", "topics": [[INVENTED]]}),
        refusal(500, INVENTED),
        refusal(401, INVENTED),
    ],
)
async def test_a_fault_is_an_error_that_quotes_nothing(scenario, fault):
    async with opened(in_turn(READY, *[fault] * 5)) as (_, users):
        with pytest.raises(SimulatedUserError) as raised:
            await Conversation(users.for_scenario(scenario)).answer("When?")
    assert INVENTED not in str(raised.value)


async def test_refused_fields_are_dropped_and_recorded(monkeypatch):
    monkeypatch.setenv("USER_KEY", "sk-user-0123456789")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-agent-0123456789")
    async with opened(
        lambda body: refusal(400) if "temperature" in body else READY, user_api_key_env="USER_KEY"
    ) as (server, users):
        described = users.matcher.description
    assert (described["temperature"], described["response_format"]) == (None, "json_schema")
    assert set(server.keys) == {"Bearer sk-user-0123456789"}


@pytest.mark.parametrize(
    ("answer", "flags", "complaint"),
    [
        (refusal(404, "No such model"), {}, "No such model"),
        ("Hello!", {}, "JSON"),
        (READY, {"user_base_url": None}, "--user-base-url"),
        (READY, {"user_request_timeout": 0}, "--user-request-timeout"),
    ],
)
async def test_a_bad_setup_is_refused_at_the_start(answer, flags, complaint):
    with pytest.raises(UsageError, match=complaint):
        async with opened(lambda body: answer, **flags):
            pass


async def harness(server, *words):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "harness", *words),
        *("--user", "openai:m", "--user-base-url", server.url),
        stdout=asyncio.subprocess.PIPE,
    )
    return (await process.communicate())[0]


async def test_the_benchmark_measures_a_model(tmp_path):
    path = tmp_path / "questions.txt"
    path.write_text("[food.usual_dinner]\nterse | tip | Tip?\nterse | dish | Dish?\n")
    async with serving(in_turn(READY, says(tip=None), says(tip=None))) as server:
        result = json.loads(await harness(server, "ask", "--benchmark", path, "--json"))
    assert (result["right"], result["leak"], result["matcher"]["model"]) == (1, 1, "m")


@pytest.mark.parametrize(("answer", "scored"), [(says(delivery_time=None), 1), (refusal(403), 0)])
async def test_a_run_scores_no_episode_whose_user_failed(tmp_path, answer, scored):
    run = "eval", "--agent", "oracle", "--device", "text", "--tasks", "food.usual_dinner"
    async with serving(in_turn(READY, *[answer] * 9)) as server:
        await harness(server, *run, "--workers", "1", "--out", tmp_path)
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["scored"], summary["errors"]) == (scored, 1 - scored)
