import asyncio
import json
import os
import signal
from itertools import count
from types import SimpleNamespace

import httpx2
import psutil
import pytest

from examples import learn_when_to_ask as example
from harness import Done, OpenApp
from harness.cli import main
from harness.errors import DeviceError
from harness.phone.local import LocalPhone
from harness.rollout.settings import Settings
from harness.rollout.stage import read_action
from harness.serve import worker
from harness.serve.app import listen
from harness.serve.episodes import Limits, open_episodes
from harness.user.offline import OfflineUser
from tests.serve.conftest import DINNER, QUICK

FOOD = {"type": "open_app", "name": "food"}
TOKEN = "a-token-for-this-test"
SLOW = pytest.mark.skipif("SLOW_TESTS" not in os.environ, reason="set SLOW_TESTS to run it")


async def test_a_served_verdict_is_that_of_eval(start, solution, tmp_path):
    call = "eval --agent oracle --tasks food.usual_dinner --seed 3 --device text --matcher keywords"
    assert await asyncio.to_thread(run_eval, call, tmp_path) == 0
    (stored,) = (json.loads(path.read_text()) for path in tmp_path.rglob("result.json"))
    server = await start()
    last = await server.play(episode := await server.reset(), solution)
    assert (last["reward"], last["done"], last["observation"]["step"]) == (1, True, stored["steps"])
    for key in ("success", "clean_success", "facts", "side_effects", "effort"):
        assert last["info"][key] == stored[key]
    await server.post("step", 404, episode=episode, action=FOOD)
    assert server.episodes.status()["open"] == 0


def run_eval(call, out):
    """Without the signal handlers of the command, which only the main thread may set."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("harness.cli.interrupts._stops", list)
        return main([*call.split(), "--out", str(out)])


async def test_forks_go_their_own_ways_and_spread_over_the_workers(start, solution):
    server = await start(workers=2)
    await server.play(parent := await server.reset(), solution[:-3])
    forks = [await server.post("fork", episode=parent) for _ in range(10)]
    assert all(fork["observation"] == forks[0]["observation"] for fork in forks)
    assert all(own["open"] for own in server.episodes.status()["workers"])
    assert (await server.play(forks[1]["episode"], [{"type": "done"}]))["reward"] == 0
    for episode in (forks[0]["episode"], forks[-1]["episode"], parent):
        assert (await server.play(episode, solution[-3:]))["reward"] == 1


async def test_a_lost_worker_costs_nothing_and_the_user_is_not_asked_again(
    start, solution, monkeypatch
):
    server, calls, answer = await start(), count(), OfflineUser.answer
    monkeypatch.setattr(OfflineUser, "answer", lambda *given: (next(calls), answer(*given))[1])
    await server.play(episode := await server.reset(), solution[:-2])
    server.links[0].is_dead = True
    assert (await server.play(episode, solution[-2:]))["reward"] == 1
    assert len(server.links) == 2
    assert next(calls) == sum(action["type"] == "ask" for action in solution) > 0


async def test_a_silent_worker_is_replaced(start, monkeypatch):
    server = await start()
    episode = await server.reset()

    async def hang(*_):
        await asyncio.Event().wait()

    async def wake(gently):
        monkeypatch.setattr(worker, "SILENCE", 300)

    monkeypatch.setattr(worker, "SILENCE", 0.01)
    server.links[0].call, server.links[0].end = hang, wake
    assert (await server.play(episode, [FOOD]))["observation"]["step"] == 1
    assert server.episodes.status()["workers"][0]["lost"] == 1


@pytest.mark.parametrize("device", ["text", pytest.param("virtual", marks=SLOW)])
async def test_a_real_worker_and_its_browser_may_be_killed(device):
    settings = Settings(**QUICK | {"device": device, "screen": "360x800"})
    async with open_episodes(settings, workers=1) as episodes:

        async def step(episode, action):
            return json.loads(await episodes.step(episode, action))

        calm, *shaken = [json.loads(await episodes.reset(0, DINNER))["episode"] for _ in range(3)]
        for episode in (calm, *shaken):
            await step(episode, OpenApp("food"))
        process = psutil.Process(episodes.status()["workers"][0]["pid"])
        for child in process.children(recursive=True):
            child.kill()
        seen = [await step(episode, OpenApp("mail")) for episode in (shaken[0], calm)]
        os.kill(process.pid, signal.SIGKILL)
        seen.append(await step(shaken[1], OpenApp("mail")))
        assert seen[0]["observation"] == seen[1]["observation"] == seen[2]["observation"]
        assert bool(seen[0]["observation"]["screenshot"]) == (device == "virtual")
        assert seen[0]["observation"]["step"] == 2
        assert (await step(calm, Done()))["info"]["ending"] == "done"
        (own,) = episodes.status()["workers"]
    assert own["lost"] == 1 and not psutil.pid_exists(own["pid"])


async def test_a_lasting_fault_masks_one_episode(start, monkeypatch):
    async def unplugged(*_):
        raise DeviceError("unplugged")

    server = await start()
    episode, other = await server.reset(), await server.reset()
    with monkeypatch.context() as patch:
        patch.setattr(LocalPhone, "perform", unplugged)
        last = await server.play(episode, [FOOD])
    assert (last["reward"], last["done"], last["info"]["masked"]) == (None, True, True)
    assert (await server.play(other, [FOOD]))["reward"] == 0
    assert len(server.links[0].host._open) == server.episodes.status()["open"] == 1


async def test_the_limit_holds_until_episodes_are_closed_or_expire(start, monkeypatch):
    server = await start(Limits(episodes=2, idle_seconds=100))
    answers = await asyncio.gather(*(server.http.post("reset") for _ in range(3)))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 429]
    first, second = (answer.json()["episode"] for answer in answers if answer.is_success)
    assert "--max-episodes" in (await server.post("fork", 429, episode=first))["error"]
    assert [(await server.post("close", episode=first))["was_open"] for _ in "12"] == [True, False]
    monkeypatch.setattr("harness.serve.episodes.monotonic", lambda: 10**12)
    third = await server.reset()
    await server.episodes.expire()
    await server.post("step", 404, episode=second, action=FOOD)
    await server.play(third, [FOOD])
    assert list(server.links[0].host._open) == [third]


async def test_a_format_is_spoken_and_outlasts_a_fork_and_a_loss(start):
    server = await start()
    first = await server.post("reset", options=DINNER, format="general")
    assert "usual dinner" in json.dumps(first["messages"])
    confused = await server.post("step", episode=first["episode"], text="Hmm.")
    assert confused["observation"]["error"] in confused["messages"][-1]["content"]
    fork = await server.post("fork", episode=first["episode"])
    reply = 'Thought: go.\nAction: {"action_type": "open_app", "app_name": "food"}'
    opened = await server.post("step", episode=fork["episode"], text=reply)
    server.links[0].is_dead = True
    again = await server.post("step", episode=first["episode"], text=reply)
    assert opened["observation"]["error"] is None and again["messages"] == opened["messages"]


async def test_bad_requests_are_explained(start):
    server = await start()
    episode = await server.reset()
    for route, body, told in [
        ("reset", {"seed": "3"}, "whole number"),
        ("reset", {"sed": 3}, "Did you mean 'seed'"),
        ("reset", {"options": []}, "must be an object"),
        ("reset", {"options": {"task": ["food"]}}, "must be text"),
        ("reset", {"options": {"task": "food.dinner"}}, "No task matches"),
        ("reset", {"options": {"trial": -1}}, "counts from 0"),
        ("reset", {"options": {"history": "all"}}, "must be one of"),
        ("reset", {"options": {"persona": __file__}}, "There is no persona"),
        ("reset", {"options": {"twists": 2}}, "suite train"),
        ("reset", {"format": "general", "format_options": {"prompt": __file__}}, "takes coord"),
        ("reset", {"format": "sanskrit"}, "no text format"),
        ("step", {"action": FOOD}, "Give the episode"),
        ("step", {"episode": episode}, "either an action"),
        ("step", {"episode": episode, "text": "tap"}, "reset with a format"),
    ]:
        assert told in (await server.post(route, 400, **body))["error"]
    assert (await server.http.post("step", content=b"[")).status_code == 400
    assert (await server.http.post("step", content=b" " * 1_000_001)).status_code == 413
    assert (await server.http.post("reset", headers={"origin": "null"})).status_code == 403
    seen = (await server.play(episode, [{"type": "fly"}]))["observation"]
    assert seen["step"] == 1 and seen["error"] == str(read_action({"type": "fly"}))
    assert server.episodes.status()["open"] == 1


async def test_the_example_is_rewarded_for_the_right_questions_alone(start):
    url = (await start(suite="train", phone_size="small")).url

    def play():
        with httpx2.Client(base_url=url, verify=False) as server:
            phone, past, _ = example.begin(server, 4)
            ways = [False, False, True], [True, False, True], [False] * 3
            return [example.finish(phone.fork(), past, asks) for asks in ways]

    assert await asyncio.to_thread(play) == [1, 0, 0]


async def test_calls_that_are_cut_short_print_nothing(caplog):
    began = asyncio.Event()

    async def never(**_):
        began.set()
        await asyncio.Event().wait()

    async with httpx2.AsyncClient(verify=False, timeout=None) as http:
        async with listen(SimpleNamespace(limits=Limits(), reset=never)) as url:
            _, writer = await asyncio.open_connection("127.0.0.1", httpx2.URL(url).port)
            writer.write(b"POST /step HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
            writer.close()
            waiting = asyncio.create_task(http.post(f"{url}/reset"))
            await began.wait()
        assert (await waiting).status_code == 503
    assert not [record for record in caplog.records if record.exc_info]


async def test_a_token_is_checked(start):
    server = await start(token=TOKEN)
    for header, status in ((f"Bearer {TOKEN}", 200), (f"Bearer {TOKEN}x", 401), ("", 401)):
        answer = await server.http.get("status", headers={"authorization": header})
        assert answer.status_code == status and TOKEN not in answer.text


@pytest.mark.parametrize("token", ["", "short"])
def test_it_does_not_start_off_loopback_without_a_token(token, monkeypatch, capsys):
    monkeypatch.setenv("HARNESS_SERVE_TOKEN", token)
    monkeypatch.setattr("harness.serve.episodes.open_episodes", None)  # Nothing can listen.
    assert main(["serve", "--host", "0.0.0.0"]) == 2
    assert "needs a token" in capsys.readouterr().err
