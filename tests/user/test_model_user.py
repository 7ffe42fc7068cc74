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
from harness.user.knowledge import Knowledge
from harness.user.labelled import described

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


async def test_the_model_matches_in_any_language_and_sees_no_untold_value(scenario):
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
    # It sees the transcript, and so the one value that has been told.
    assert len(options) > 10
    assert [option for option in options if option in seen] == [label(scenario, "delivery_time")]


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


async def test_a_second_answer_after_the_first_never_tells_the_wrong_fact(scenario):
    both = f"{says(delivery_time=None)} For a tip, I would have written {says(tip=None)}."
    async with opened(in_turn(READY, both, says(delivery_time=None), both, both)) as (_, users):
        user = Conversation(users.for_scenario(scenario))
        assert (await user.answer("When?")).told == ("delivery_time",)
        with pytest.raises(SimulatedUserError):
            await user.answer("When?")


@pytest.mark.parametrize(
    ("field", "setting"), [("temperature", "user_greedy"), ("response_format", "user_json_schema")]
)
async def test_a_refused_field_names_the_flag_that_drops_it(monkeypatch, field, setting):
    monkeypatch.setenv("USER_KEY", "sk-user-0123456789")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-agent-0123456789")

    def script(body):
        return refusal(400, f"Unsupported: {field}") if field in body else READY

    with pytest.raises(UsageError, match=f"pass --no-{setting.replace('_', '-')}.$"):
        async with opened(script):
            pass
    async with opened(script, user_api_key_env="USER_KEY", **{setting: False}) as (server, users):
        assert users.description[field] is None
    assert set(server.keys) == {"Bearer sk-user-0123456789"}


@pytest.mark.parametrize(
    ("worded", "used"),
    [
        ("Ooh, make it {delivery_time} if you can", True),
        ("Make it 3:05 AM", False),
        ("Whenever you like", False),
        ("{delivery_time}, and tip {tip}", False),
        ("{delivery_time}, from " + INVENTED, False),
        ("{delivery_time}, and yes, go ahead", False),
    ],
)
async def test_a_worded_reply_is_used_only_if_it_tells_exactly_the_facts(scenario, worded, used):
    worded = worded.format(**{name: label(scenario, name) for name in ("delivery_time", "tip")})
    script = in_turn(READY, says(delivery_time=None), worded)
    async with opened(script, user_words_replies=True) as (_, users):
        exchange = await Conversation(users.for_scenario(scenario)).answer("When?")
    assert (exchange.reply == worded) == used
    assert label(scenario, "delivery_time") in exchange.reply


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


async def test_the_benchmark_measures_a_model(tmp_path, scenario):
    turns = [{"message": "?", "asks": [name], "corrects": []} for name in ("tip", "dish")]
    line = {"task": scenario.id, **described(Knowledge.of(scenario)), "turns": turns}
    (path := tmp_path / "conversations.jsonl").write_text(json.dumps(line))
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
