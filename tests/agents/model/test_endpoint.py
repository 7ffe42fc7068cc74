import asyncio
import base64
import io
import json
import re
import traceback

import pytest
from PIL import Image
from PIL.ImageFilter import MinFilter
from starlette.responses import JSONResponse, PlainTextResponse

from harness.agents.base import RunContext
from harness.agents.model.agent import open_model
from harness.agents.model.flags import ModelFlags
from harness.agents.model.settings import ModelSettings
from harness.errors import EndpointError, UsageError
from harness.llm.completion import TokenCounts
from harness.llm.cost import Prices
from harness.llm.endpoint import Endpoint, Patience, Stalled

from .server import chat, image_sizes, in_turn, refusal, serving, text_in

KEY = "sk-test/0123456789abcdef"
PIXELS = RunContext(pixels=True)
LOGGED = re.compile(r"\d\d:\d\d \[\w+\]")


async def ask(script):
    async with serving(script) as server, Endpoint(server.url, KEY) as endpoint:
        completion = await endpoint.chat("m", [{"role": "user", "content": "Hi"}])
    assert set(server.keys) == {f"Bearer {KEY}"}
    return completion


async def test_passing_faults_are_tried_again():
    faults = (
        refusal(429, **{"retry-after": "0"}),
        refusal(200),
        refusal(503),
        PlainTextResponse("<html>Gateway</html>"),
    )
    completion = await ask(in_turn(*faults, "Hello"))
    assert (completion.text, completion.attempts) == ("Hello", 5)


@pytest.mark.parametrize(("status", "attempts"), [(429, 8), (500, 5), (200, 5), (400, 1), (401, 1)])
async def test_retries_are_bounded(status, attempts):
    async with serving(lambda body: refusal(status, "Out of luck")) as server:
        async with Endpoint(server.url) as endpoint:
            with pytest.raises(EndpointError, match="Out of luck"):
                await endpoint.chat("m", [])
        assert len(server.requests) == attempts


async def test_a_stall_is_an_endpoint_error():
    released = asyncio.Event()

    async def stall(body):
        await released.wait()
        return "Too late"

    async with serving(stall) as server, Endpoint(server.url, "", Patience(0.05, 2)) as endpoint:
        with pytest.raises(Stalled):
            await endpoint.chat("m", [])
        released.set()


@pytest.mark.parametrize(
    "echo",
    [
        refusal(401, f"Bad key {KEY}"),
        refusal(200, "x" * 360 + KEY),
        PlainTextResponse(f"Bad key {KEY}", 401),
        PlainTextResponse('{"error": "sk-test\\/0123456789abcdef"}', 401),
    ],
)
async def test_an_echoed_key_is_in_no_error(echo):
    with pytest.raises(EndpointError) as raised:
        await ask(lambda body: echo)
    printed = "".join(traceback.format_exception(raised.value))
    assert "[key]" in printed and "sk-test" not in printed
    assert raised.value.__context__ is None


async def test_replies_are_read_wherever_the_server_put_them():
    assert (await ask(lambda body: f"Your key is {KEY}")).text == "Your key is [key]"
    assert (await ask(lambda body: chat(content=[{"type": "text", "text": "Hi"}]))).text == "Hi"
    half = PlainTextResponse('{"choices": [{"message": {"content": "a\\ud83d"}}]}')
    assert (await ask(lambda body: half)).text == "a?"


def test_cached_tokens_have_their_own_price():
    usage = TokenCounts(1_000_000, 100_000, cached_tokens=400_000)
    assert Prices.parse("2,10").of(usage) == pytest.approx(3)
    assert Prices.parse("2,10,0.5").of(usage) == pytest.approx(2.4)


async def opened(script, context=PIXELS, **flags):
    async with (
        serving(script) as server,
        open_model("m", ModelFlags(base_url=server.url, **flags), context) as agent,
    ):
        return agent, server


async def test_a_sound_endpoint_is_tried_once_at_full_size(monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    agent, server = await opened(lambda body: "Hm.", api_key_env="MY_KEY", temperature=0.5)
    [request] = server.requests
    assert image_sizes(request) == [(1080, 2400)] * 3
    assert agent.secrets == (KEY,) and KEY not in str(agent.settings)
    assert agent.settings["sampling"] == {"temperature": 0.5} and request["temperature"] == 0.5


def _too_large(body):
    return max(map(max, image_sizes(body)), default=0) > 2000


@pytest.mark.parametrize(
    ("objects_to", "status", "fix", "flags"),
    [
        (lambda body: len(image_sizes(body)) > 1, 400, "--images 1", {"images": 1}),
        (_too_large, 400, "--image-size 2000", {"image_size": 2000}),
        (image_sizes, 500, "--images 0", {"images": 0}),
        (
            lambda body: _too_large(body) or len(image_sizes(body)) > 1,
            400,
            "--images 1 --image-size 2000",
            {"images": 1, "image_size": 2000},
        ),
        (
            lambda body: "top_p" in body,
            400,
            """--extra-body '{"top_p": null}'""",
            {"extra_body": '{"top_p": null}'},
        ),
    ],
)
async def test_a_limit_is_found_before_the_run_with_a_fix_that_works(
    objects_to, status, fix, flags
):
    def script(body):
        return refusal(status) if objects_to(body) else "Hm."

    with pytest.raises(UsageError) as raised:
        await opened(script, top_p=0.9)
    assert f"It answered with {fix}, so" in str(raised.value)
    await opened(script, top_p=0.9, **flags)


async def test_only_the_field_that_is_refused_is_named():
    def script(body):
        return refusal(400) if "temperature" in body else "Hm."

    with pytest.raises(UsageError, match='with "temperature": null in --extra-body, so'):
        await opened(
            script, RunContext(), format="ui-tars", extra_body='{"reasoning_effort": "low"}'
        )


def _tapping(aim):
    """A model that finds the blue button in the image, and reports `aim(its centre, the size)`."""

    def script(body):
        url = body["messages"][-1]["content"][-1]["image_url"]["url"]
        image = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        left, top, right, bottom = (
            image.getchannel("R").point(lambda red: red == 0x1A).filter(MinFilter()).getbbox()
        )
        point = aim(((left + right) / 2, (top + bottom) / 2), image.size)
        return json.dumps({"action_type": "click", "coordinate": point})

    return script


def _share(at, size, grid):
    return [at[0] / size[0] * grid, at[1] / size[1] * grid]


@pytest.mark.parametrize(
    ("aim", "warning"),
    [
        (lambda at, size: _share(at, size, 1000), ""),
        (lambda at, size: _share(at, size, 1), "landed with --coordinates 0-1, so"),
        (lambda at, size: at, "landed with --coordinates pixels, so"),
        (
            lambda at, size: [n * min(1, 1280 / size[1]) for n in at],  # Its server shrinks images.
            "landed with --coordinates pixels --image-size 1280, so",
        ),
        (lambda at, size: [5, 5], "No other --coordinates did better"),
        (lambda at, size: "there", "coordinates are unchecked"),
    ],
)
async def test_a_tap_that_misses_in_the_trial_names_the_setting(aim, warning, capsys):
    await opened(_tapping(aim), RunContext(pixels=True, screen_size=(720, 1600)), images=1)
    printed = capsys.readouterr().err
    assert warning in printed and bool(printed) == bool(warning)


async def test_a_log_too_long_for_the_model_suggests_retrieval():
    with pytest.raises(UsageError, match="with --retrieve 50, so"):
        await opened(
            lambda body: refusal(400) if len(LOGGED.findall(text_in(body))) > 50 else "Hm.",
            RunContext(history="log"),
        )


@pytest.mark.parametrize(("status", "fix"), [(401, "OPENAI_API_KEY"), (404, "--base-url")])
async def test_other_refusals_name_their_fix(status, fix):
    with pytest.raises(UsageError, match=fix):
        await opened(lambda body: refusal(status), RunContext())


async def test_a_cost_limit_needs_prices_and_token_counts():
    limited = RunContext(max_cost=1)
    with pytest.raises(UsageError, match="--prices"):
        await opened(lambda body: "Hm.", limited)
    with pytest.raises(UsageError, match="no token counts"):
        await opened(
            lambda body: JSONResponse({"choices": [{"message": {}}]}), limited, prices="1,2"
        )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"base_url": None}, "OPENAI_BASE_URL"),
        ({"base_url": "localhost:8000"}, "not an HTTP address"),
        ({"base_url": "http://me:hunter2@127.0.0.1/v1"}, "no password"),
        ({"format": "uitars"}, "Did you mean 'ui-tars'"),
        ({"coordinates": "inches"}, "0-1000"),
        ({"images": -1}, "--images must be"),
        ({"temperature": float("nan")}, "--temperature must be"),
        ({"images": 0, "elements": False}, "see nothing"),
        ({"format": "openai-computer", "images": 2}, "takes no --images"),
        ({"retrieve": 5}, "--history log"),
        ({"prices": "$2"}, "INPUT,OUTPUT"),
        ({"extra_body": "[1]"}, "JSON object"),
        ({"extra_body": '{"stream": true}'}, "cannot set 'stream'"),
        ({"prompt": "no-such-prompt.txt"}, "cannot be read"),
    ],
)
def test_bad_settings_name_the_fix(flags, message):
    with pytest.raises(UsageError, match=message) as raised:
        ModelSettings.of("m", ModelFlags(**{"base_url": "http://127.0.0.1/v1", **flags}), PIXELS)
    assert "hunter2" not in str(raised.value)
