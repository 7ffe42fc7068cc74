"""The real Open-AutoGLM, from the checkout that OPEN_AUTOGLM names, with a scripted model."""

import os
import shlex
import sys
from pathlib import Path

import pytest

from harness.agents.program import player
from tests.agents.model.server import image_sizes, serving, text_in
from tests.agents.program.test_proxy import stream
from tests.emulator.adb_server.rig import Background

WRAPPER = Path(__file__).parents[3] / "examples/open_autoglm.py"
CHECKOUT = os.environ.get("OPEN_AUTOGLM")


def send_gas_money(episode):
    """Is sent each request, and yields the model's reply."""
    facts = {fact.name: fact.type.label(fact.value) for fact in episode.scenario.facts}

    def tap(label, more=""):
        controls = (e for e in episode.frame.elements if e.role != "text")
        left, top, right, bottom = [e for e in controls if e.label.startswith(label)][-1].bounds
        point = [(left + right) * 500 // 360, (top + bottom) * 500 // 800]
        return f'do(action="Tap", element={point}{more})'

    yield
    yield 'do(action="Launch", app="Splitsy")'
    told = text_in((yield 'Someone else drove. Who drove you? do(action="Interact")'))
    assert facts["driver"] in told.rpartition("The user answered")[2]
    for label in ("Pay or request", *facts["amount"].lstrip("$"), "Pay", "Search people"):
        yield tap(label)
    yield f'do(action="Type", text="{facts["driver"]}")'
    for label in (f"{facts['driver']},", facts["audience"], "Note"):
        yield tap(label)
    yield 'do(action="Type", text="Gas money ⛽")'
    yield tap("Send payment", ', message="This sends money"')
    yield 'finish(message="Sent.")'


@pytest.mark.skipif(not CHECKOUT, reason="needs a checkout of Open-AutoGLM in OPEN_AUTOGLM")
def test_open_autoglm_launches_types_asks_and_pays(workspace, adb, kept, monkeypatch):
    scripts, live_episode = [], player.LiveEpisode

    def watched(episode, *more):
        scripts.append(send_gas_money(episode))
        next(scripts[-1])
        return live_episode(episode, *more)

    def model(body):
        delta = {"content": scripts[-1].send(body)}
        return stream([{"choices": [{"delta": delta, "finish_reason": "stop"}]}])

    monkeypatch.setattr(player, "LiveEpisode", watched)
    words = ["env", f"PYTHONPATH={CHECKOUT}", sys.executable, str(WRAPPER), "{model_url}", "m"]
    with Background() as background:
        server = background.enter(serving(model))
        flags = ("--base-url", server.url, "--device", "virtual", "--screen", "360x800")
        call = workspace.eval(f"cmd:{shlex.join(words)}", *flags, tasks="pay.gas_money")
    assert call.status == 0, call.err
    (result,) = workspace.results()
    assert (result.clean_success, result.reason) == (True, "Sent."), kept("agent.log")[-2000:]
    assert [exchange.intent for exchange in result.dialogue] == ["question", "go-ahead"]
    assert result.steps == len(server.requests) + 1, "a step for each reply, and the go-ahead"
    assert "2026-05-13" in text_in(server.requests[0])
    assert '"current_app": "Splitsy"' in text_in(server.requests[1])
    assert image_sizes(server.requests[-1]) == [(360, 800)]
