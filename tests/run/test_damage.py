"""Damaged folders, odd environments and input that is far too large."""

import errno
import io
import json
import os
import shutil
import signal
import sys
from pathlib import Path

import httpx
import pytest
from PIL import Image

from harness import Done, Tap, Type
from harness.agents.program.api import serve_api
from harness.agents.program.live import LiveEpisode
from harness.errors import UsageError
from harness.language.hub import load_tokenizer
from harness.phone.text import TextDisplay
from harness.report import filming, tables
from harness.report.files import replacing
from harness.run.secrets import Secrets
from harness.scenario.examples import read_examples


def test_blanking_leaves_structure_and_our_own_words(workspace, monkeypatch):
    workspace.eval("defaults", out="plain")
    start = json.loads(next(Path("plain").rglob("start.json")).read_text())
    ours = "clean_success", "food.usual_dinner", "Place order", start["now"][:10], 'true,\n  "'
    for number, value in enumerate((*ours, "usual_dinner--maya--0")):
        monkeypatch.setenv(f"N{number}_KEY", value)
    assert workspace.eval("defaults").status == 0
    assert workspace.records() == workspace.records("plain")


def test_a_secret_is_blanked_wherever_it_comes_from_outside():
    secrets, key = Secrets(), 'sk-"é-0123456789'
    secrets.add([key, "1234567890123456"])
    notes = {"id": key, key: 1234567890123456, "raw": json.dumps({"key": key})}
    step = {"action": {"name": key}, "notes": notes, "view": {"elements": [[0, f"a {key}"]]}}
    blanked = secrets.scrub_file("steps.jsonl", json.dumps(step).encode() + b"\n")
    assert b"0123456" not in blanked and json.loads(blanked).keys() == step.keys()
    assert secrets.scrub_file("memory/a.json", b"\xff{" + key.encode()) == b"\xff{[secret]"


def garble(path):
    data = path.read_bytes()
    path.write_bytes(data[:20] + bytes(byte ^ 85 for byte in data[20:60]) + data[60:])


def test_resuming_restores_what_is_damaged(workspace):
    workspace.eval("defaults")
    whole, (persona,) = workspace.records(), Path("run/personas").iterdir()
    stored, (episode,) = persona.read_bytes(), Path("run/episodes").iterdir()
    garble(persona)
    assert "is damaged" in workspace.call("rescore", "run").err
    shutil.rmtree("run/report")
    assert workspace.call("report", "run", "--format", "html").status == 0
    for _ in ("garbled", "deleted"):
        assert "again" not in workspace.eval("defaults").err and persona.read_bytes() == stored
        shutil.rmtree("run/personas")
    for name in ("steps.jsonl", "result.json"):
        garble(episode / name)
        assert f"Playing {episode.name} again" in workspace.eval("defaults").err
        assert workspace.records() == whole


def test_lost_frames_are_named_and_played_again(workspace, monkeypatch):
    async def capture(*_):
        Image.new("RGB", (9, 20)).save(png := io.BytesIO(), "PNG")
        return png.getvalue()

    monkeypatch.setattr(TextDisplay, "capture", capture)
    workspace.eval("noop")
    whole, (frames,) = workspace.records(), Path("run/episodes").glob("*/frames")
    shutil.rmtree(frames)
    assert "000.png is missing" in workspace.call("export", "run", "--out", "a.jsonl").err
    assert "000.png is missing" in workspace.eval("noop").err and workspace.records() == whole


def test_a_huge_number_or_reply_costs_one_step(workspace, playing):
    async def play(episode):
        for action in (Tap(10**400, 5), Tap(element=10**5000), Tap(1e308, 5), Type(10**5000)):
            await episode.act(action, {"cost": 10**400})
        await episode.act(Done(), {"calls": [{"raw": "x" * 5_000_000}]})

    playing(play)
    assert workspace.eval("scripted").status == 0 and Path("run/report.html").exists()
    (episode,) = workspace.episodes()
    assert [step.error is None for step in episode.steps()] == [False] * 4 + [True]
    assert (episode.path / "steps.jsonl").stat().st_size < 300_000


async def test_the_api_refuses_other_pages_and_large_bodies_before_the_episode():
    async with (
        serve_api(LiveEpisode(None)) as url,
        httpx.AsyncClient(trust_env=False) as client,
    ):
        foreign = await client.post(f"{url}/done", headers={"origin": "https://other.example"})
        large = await client.post(f"{url}/ask", json={"question": "x" * 1_000_001})
    assert (foreign.status_code, large.status_code) == (403, 413)


def test_a_persona_file_cannot_multiply_itself_or_reach_the_terminal(workspace):
    lists = [f"- &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 9)}]" for n in range(9)]
    workspace.write("many.yaml", "\n".join(["history:", *lists, "? *a8", ": x"]))
    assert "Write it out" in workspace.call("persona", "many.yaml").err
    workspace.write("red.yaml", '"\\e[31mkey": [1]')
    workspace.agent('raise ImportError("\\x1b[2Jgone")')
    for call in (workspace.call("persona", "red.yaml"), workspace.eval("myagent")):
        assert call.status == 2 and "\ufffd[" in call.err and "\x1b" not in call.err


def test_a_kill_while_videos_finish_leaves_a_report_and_no_draft(workspace, monkeypatch):
    def film(run, episodes, path):
        with replacing(path) as draft:
            draft.write_bytes(b"video")
            workspace.wait_until(
                lambda: signal.getsignal(signal.SIGTERM) is signal.default_int_handler
            )
            os.kill(os.getpid(), signal.SIGTERM)

    monkeypatch.setattr(filming, "write_video", film)
    call = workspace.eval("noop", "--video")
    assert call.status == 0 and "Not all videos" in call.err and Path("run/report.html").exists()
    assert not [*Path("run/videos").glob(".*")]


def test_a_full_disk_is_one_line(workspace, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    workspace.eval("noop")
    monkeypatch.setattr(tables, "write_table", full)
    call = workspace.call("report", "run")
    assert call.status == 1 and call.err.count("\n") == 1 and "Free some disk space" in call.err


def test_files_of_text_may_be_utf_16_and_a_cut_tokenizer_is_named(workspace, monkeypatch):
    Path("q.toml").write_text('[dinner]\r\ntip = ["Café?"]', "utf-16")
    assert read_examples(Path("q.toml"), frozenset({"dinner"})) == {"dinner": {"tip": ("Café?",)}}
    questions = "What time should it arrive?\r\nHow much should I tip?\r\n".encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(questions)))
    replies = workspace.call("ask", "food.usual_dinner", "-", "--matcher", "keywords").out
    assert [line.rpartition(" ")[2] for line in replies.splitlines()] == ["delivery_time]", "tip]"]
    Path("tokenizer.json").write_text('{"version": ')
    with pytest.raises(UsageError, match=r"delete tokenizer\.json"):
        load_tokenizer("tokenizer.json")
