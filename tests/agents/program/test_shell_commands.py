"""`harness look` and `harness act`."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from harness import plugins
from harness.agents.program.api import serve_api
from harness.agents.program.live import LiveEpisode
from harness.episode import Episode
from harness.phone.text import text_phone
from harness.user.offline import load_matcher
from harness.user.users import Users
from tests.emulator.adb_server.rig import Background


@pytest.fixture
def episode(workspace, maya, monkeypatch):
    """A live episode on the text phone, at HARNESS_URL."""

    scenario = plugins.tasks()["food.usual_dinner"].build(maya)
    user = Users(load_matcher("keywords")).for_scenario(scenario)
    played = Episode(scenario, text_phone(plugins.apps()), user)
    with Background() as background:
        background.run(played.start())
        monkeypatch.setenv("HARNESS_URL", background.enter(serve_api(LiveEpisode(played))))
        yield played


def test_a_shell_passes_a_task(workspace, episode, usual):
    def act(*words):
        call = workspace.call("act", *words)
        assert call.status == 0, call
        return call.out

    def tap(label):
        pattern = rf'^\[(\d+)\] (?!text)\w+ "{re.escape(label)}.* at (\d+),(\d+)$'
        while not (found := re.findall(pattern, workspace.call("look").out, re.MULTILINE)):
            act("scroll", "down")
        act("tap", *(found[-1][1:] if episode.steps % 2 else found[-1][:1]))

    shown = workspace.call("look").out
    assert f"Request: {episode.scenario.request}\nNow: Wednesday, 2026-05-13" in shown
    time = re.search(r"replies: .*?(\d+:\d+ PM)", act("ask", "What time should it arrive?"))[1]
    restaurant, dish, tip = usual
    act("open-app", "food")
    tap("Search")
    assert f'= "{restaurant}" (focused)' in act("type", restaurant)
    assert json.loads(act('{"type": "key", "name": "enter"}', "--json"))["step"] == episode.steps
    for label in (f"{restaurant},", dish, "Add to cart", "View cart", "Delivery time", time, tip):
        tap(label)
    tap("Place order")
    assert act("done", "Ordered.") == "The episode has ended.\n"
    assert episode.finish().clean_success
    assert "has ended" in workspace.call("act", "wait").err


def test_a_refused_action_costs_a_step_and_a_wrong_call_does_not(workspace, episode):
    for words, hint in [
        (["tapp", 1], "Did you mean 'tap'"),
        (["tap", "one"], "`harness act tap ELEMENT` or `harness act tap X Y`"),
        (["type", "two", "words"], "in quotes"),
        (["{tap"], "not JSON"),
    ]:
        call = workspace.call("act", *words)
        assert call.status == 2 and hint in call.err
    assert episode.steps == 0
    call = workspace.call("act", "tap", 999)
    assert (call.status, episode.steps) == (1, 1) and call.out.startswith("Refused: ")


def test_a_screenshot_is_saved(workspace, episode):

    episode.observation = replace(episode.observation, png=b"\x89PNG")
    assert workspace.call("look", "--screenshot", "screen.png").status == 0
    assert Path("screen.png").read_bytes() == b"\x89PNG"
    assert "Cannot write" in workspace.call("look", "--screenshot", "no/folder.png").err


def test_outside_an_episode_it_says_how_to_start_one(workspace):
    call = workspace.call("look")
    assert call.status == 2 and "--agent 'cmd:" in call.err
