"""`harness export --format chat`: what a model is trained on is what evaluation asks of it."""

import asyncio
import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from harness import Done, Key, OpenApp, Tap
from harness.agents.model.formats import FORMATS
from harness.agents.model.player import ModelPlayer
from harness.episode import Episode
from harness.errors import UsageError
from harness.formats import TEXT_FORMATS, Prompter
from harness.llm.replies import read_chat
from harness.report.chats import Chats


@pytest.fixture(scope="module")
def solved(evaluate):
    return evaluate("oracle")


@pytest.fixture
def export(harness, tmp_path):
    def rows(run, *more):
        done = harness("export", run.path, "--format", "chat", "--out", tmp_path / "a.jsonl", *more)
        assert done.status == 0, done.err
        rows.err = done.err
        return [json.loads(line) for line in (tmp_path / "a.jsonl").read_text().splitlines()]

    return rows


def as_sent(message):
    """Servers take a call's arguments as text, and no content as null."""
    if "tool_calls" not in message:
        return message
    [call] = message["tool_calls"]
    arguments = json.dumps(call["function"]["arguments"], ensure_ascii=False)
    calls = [call | {"function": call["function"] | {"arguments": arguments}}]
    return message | {"content": message["content"] or None, "tool_calls": calls}


async def replay(run, rows, name, phone, user_for):
    """Evaluates a model that gives the exported completions, and returns what it was sent."""
    scenario, sent = run.scenario(next(run.episodes()).result), []

    async def complete(api, request):
        sent.append(request)
        return read_chat({"choices": [{"message": as_sent(rows[len(sent) - 1]["completion"][0])}]})

    episode = Episode(scenario, phone, user_for(scenario))
    await episode.start()
    settings = Chats(run, {"format": name}, None).settings
    await ModelPlayer(settings, SimpleNamespace(complete=complete)).play(episode)
    return episode, sent


@pytest.mark.parametrize("name", [*TEXT_FORMATS, "tools"])
async def test_a_model_that_gives_the_completions_gets_the_prompts_and_succeeds(
    name, solved, export, phone, user_for
):
    rows = export(solved, "--action-format", name, "--per-step")
    episode, sent = await replay(solved, rows, name, phone, user_for)
    assert episode.finish().clean_success and len(sent) == len(rows)
    for row, request in zip(rows, sent, strict=True):
        assert [*map(as_sent, row["prompt"])] == request["messages"]
        assert row.get("tools") == request.get("tools")


def test_prompts_hold_the_log_as_the_agent_had_it(evaluate, export, phone, user_for):
    run = evaluate("noop", "--history", "log")
    [row] = export(run, "--per-step")
    _, [request] = asyncio.run(replay(run, [row], "general", phone, user_for))
    assert row["prompt"] == request["messages"] and "oldest first" in row["prompt"][1]["content"]


@pytest.mark.parametrize("mode", ["--sessions", "--study"])
def test_prompts_hold_the_request_and_the_notes_that_the_agent_had(mode, evaluate, export):
    async def noting(episode):
        given.append(episode.observation)
        await episode.act(Done("Likes oat milk."))

    given = []
    rows = export(evaluate(defaultdict(lambda: noting, {0: noting}), mode, 2))
    asked = [obs for obs in given if not obs.studying]
    for row, obs in zip(rows, asked, strict=True):
        assert row["messages"][1]["content"] == Prompter().messages(obs)[1]["content"]
    assert ("oat milk" in rows[-1]["messages"][1]["content"]) == (mode == "--study")


def test_an_episode_is_one_conversation_with_every_screen_and_the_owner_s_reply(solved, export):
    [row], [episode] = export(solved), solved.episodes()
    system, *turns = row["messages"]
    assert (row["suite"], row["action_format"], system["role"]) == ("core", "general", "system")
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * episode.result.steps
    assert all("Elements on the screen" in turn["content"] for turn in turns[::2])
    assert all(turn["content"].startswith("Thought: ") for turn in turns[1::2])
    assert '"app_name": "Forkful"' in turns[1]["content"] and "images" not in row
    asked = next(n for n, turn in enumerate(turns) if "ask_user" in turn["content"])
    assert episode.result.dialogue[0].reply in turns[asked + 1]["content"]


@pytest.mark.parametrize("name", FORMATS)
def test_each_image_part_has_a_file_of_the_size_that_the_model_is_sent(name, pictured, tmp_path):
    chats = Chats(pictured, {"format": name, "image_size": 224}, tmp_path / "a.jsonl")
    [episode] = pictured.episodes()
    [whole], steps = (chats.rows(episode, per_step=each) for each in (False, True))
    for row in (whole, *steps):
        parts = [part for m in row.get("messages") or row["prompt"] for part in m["content"]]
        assert parts.count({"type": "image"}) == len(row["images"]) > 0
    assert len(whole["images"]) == len(steps) and whole["messages"][-1]["role"] == "assistant"
    assert len(steps[-1]["images"]) == chats.settings.images
    size = chats.settings.screen(SimpleNamespace(screen_size=(360, 800), elements=())).sent
    assert Image.open(whole["images"][0]).size == size


def test_screenshots_that_need_no_resizing_stay_in_the_run(pictured, export):
    [row] = export(pictured)
    assert all(Path(image).is_relative_to(pictured.path) for image in row["images"])
    with pytest.raises(UsageError, match="Give --out"):
        Chats(pictured, {"image_size": 400}, None).rows(next(pictured.episodes()), per_step=False)


def test_refused_steps_are_no_examples_and_what_cannot_be_told_is_counted(evaluate, export):
    async def stumbling(episode):
        await episode.act(OpenApp("Nope"))
        await episode.reject("No action.")
        await episode.act(Done("Bye."))

    async def switching(episode):
        await episode.act(Key("recents"))
        await episode.act(Done())

    async def raw(episode):
        await episode.input(Tap(100, 500))
        await episode.input(Key("home"))
        await episode.act(Done())

    run = evaluate([stumbling, switching, raw])
    [row] = export(run, "--action-format", "autoglm")
    assert len(row["messages"]) == 3 and 'finish(message="Bye.")' in row["messages"][2]["content"]
    assert all(said in export.err for said in ("1 episode of 3", "no key recents", "raw inputs"))


def test_a_model_s_run_keeps_its_format_and_prompt(solved):
    own = {"format": "ui-tars", "prompt": "Mine."}
    settings = replace(solved.info.settings, agent="openai:m", agent_settings=own)
    info = replace(solved.info, settings=settings, flags={"coordinates": "0-1", "top_p": 1})
    run = SimpleNamespace(info=info, episodes=solved.episodes)
    kept, other = (Chats(run, {"format": name}, None).settings for name in (None, "general"))
    assert (kept.format_name, kept.prompt, kept.coordinates) == ("ui-tars", "Mine.", "0-1")
    assert other.prompt != "Mine." and other.coordinates == "0-1000"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--per-step"], "Add --format chat"),
        (["--format", "chat", "--action-format", "uitars"], "no --action-format 'uitars'"),
        (["--format", "chat", "--action-format", "gemini-computer"], "needs screenshots"),
    ],
)
def test_wrong_use_is_explained(arguments, says, solved, harness, tmp_path):
    done = harness("export", solved.path, "--out", tmp_path / "a.jsonl", *arguments)
    assert done.status == 2 and says in done.err
