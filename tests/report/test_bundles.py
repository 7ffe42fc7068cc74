import gzip
import json
import shutil
from pathlib import Path

import pytest

from harness.bundle import format
from harness.bundle.format import seal
from harness.run.background import Background
from harness.run.folder import RunFolder
from tests.agents.model.server import serving
from tests.emulator.adb_server.rig import _require


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def packed(harness):
    def pack(run, *more):
        assert harness("bundle", getattr(run, "path", run), "--out", "b.gz", *more).status == 0
        return [
            json.loads(line) for line in gzip.decompress(Path("b.gz").read_bytes()).splitlines()
        ]

    return pack


def write(lines, *, forge=False):
    """A forger makes every seal fit again."""
    header, *episodes = lines
    for line in [*episodes, header] if forge else ():
        if line is header:
            header["episodes"] = {one["result"]["id"]: one["seal"] for one in episodes}
        del line["seal"]
        line["seal"] = seal(line)
    Path("b.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, lines)).encode()))
    return "b.gz"


def test_every_way_of_ending_is_confirmed(varied, packed, harness):
    lines = packed(varied, "--name", "Mine")
    assert '"thought"' not in json.dumps(lines) and '"raw"' not in json.dumps(lines)
    done = harness("check", write(lines))
    assert done.status == 0 and "Confirmed: 12 verdicts of 12" in done.out and "Mine" in done.out


def tap(episode, number=-1):
    return [move for move in episode["moves"] if move["action"]["type"] == "tap"][number]["action"]


EDITS = {
    "verdict": (lambda e: e["result"].update(success=False), "success is false in the bundle"),
    "fact": (lambda e: e["result"]["facts"][0].update(got="x"), r'facts[0].got is "x"'),
    "action": (lambda e: tap(e).update(element=0), "leads to food/"),
    "no action": (lambda e: tap(e).update(x="left"), "holds no action"),
    "reply": (lambda e: e["result"]["dialogue"][0].update(asked=[]), "exchange.asked is []"),
    "budget": (lambda e: e["result"].update(max_steps=999), "max_steps is 999"),
    "steps": (lambda e: e["moves"].append(e["moves"][0]), "the replay ends after"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_forged_episode_is_named_with_its_first_difference(edit, varied, packed, harness):
    lines, (change, complaint) = packed(varied), EDITS[edit]
    change(lines[1])
    done = harness("check", write(lines, forge=True))
    assert done.status == 1 and "Confirmed" not in done.out
    assert complaint in done.err and lines[1]["result"]["id"] in done.err


def standard(lines):
    lines[0]["run"]["suite"].update(standard=True, departures=[])


def drop_a_trial(lines):
    del lines[0]["run"]["plan"]["episodes"][-1], lines[-1]


REFUSALS = {
    "harmless edit": (
        lambda b: b[1]["moves"][0]["action"].update(name="Forkful"),
        False,
        "was edited",
    ),
    "cost": (lambda b: b[1]["result"]["usage"].update(cost=5), False, "was edited"),
    "name": (lambda b: b[0]["run"].update(name="Better"), False, "were edited"),
    "missing": (lambda b: b.pop(), False, "--11 is missing"),
    "doubled": (lambda b: b.append(b[1]), False, "twice"),
    "doubled plan": (
        lambda b: (own := b[0]["run"]["plan"]["episodes"]).append(own[0]),
        True,
        "twice",
    ),
    "dropped": (lambda b: b.__delitem__(slice(2, None)), True, "lacks 11 of its run's episodes"),
    "unplanned": (drop_a_trial, True, "leaves out some trials"),
    "standard": (standard, True, "its settings make it"),
    "unprivileged": (lambda b: b[0]["run"]["settings"].update(agent="oracle"), True, "privileged"),
    "impossible": (lambda b: b[1]["result"].update(apps=[]), True, "no episode can have"),
    "path": (
        lambda b: b[0]["run"]["plan"]["personas"][0].update(spec="../p"),
        True,
        "other people",
    ),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_bundle_that_is_not_whole_and_true_is_refused(fault, varied, packed, harness):
    lines, (change, forge, complaint) = packed(varied), REFUSALS[fault]
    change(lines)
    done = harness("check", write(lines, forge=forge))
    assert done.status == 1 and complaint in done.err and "Confirmed" not in done.out


def test_what_is_too_large_or_no_bundle_is_refused(varied, packed, harness, monkeypatch):
    lines, whole = packed(varied), Path("b.gz").read_bytes()
    for data in (b"", b"plain", whole[:-99], gzip.compress(b"[]"), gzip.compress(b"[" * 99_999)):
        Path("b.gz").write_bytes(data)
        assert "not a bundle" in harness("check", "b.gz").err
    lines[0]["run"]["plan"].update(episodes=[], trials=10**15)
    assert "1,000,000 episodes" in harness("check", write(lines, forge=True)).err
    monkeypatch.setattr(format, "MAX_UNPACKED", 2_000_000)
    Path("b.gz").write_bytes(gzip.compress(bytes(3_000_000)))
    done = harness("check", "b.gz")
    assert done.status == 2 and "unpacks to over 2 MB" in done.err


def test_nothing_that_a_bundle_names_is_run(evaluate, packed, harness):
    Path("theirs.py").write_text("open('ran', 'w')")
    lines = packed(evaluate("noop"))
    run = lines[0]["run"]
    run["settings"]["agent"] = "cmd:touch ran"
    run["settings"]["user"] = {"name": "own", "user": "theirs.py", "matcher": "keywords"}
    run["suite"]["departures"].insert(1, "--user theirs.py")
    run["flags"] = {"base_url": "http://127.0.0.1:1/v1", "pack": "theirs.py"}
    assert harness("check", write(lines, forge=True)).status == 0
    done = harness("eval", "--like", "b.gz")
    assert done.status == 2 and "--pack" not in done.err
    assert all(word in done.err for word in ("cmd:touch ran", "--user theirs.py", "--base-url"))
    run["versions"]["pack:theirs.py"] = "0"
    assert "Give it with --pack" in harness("check", write(lines, forge=True)).err
    assert not Path("ran").exists()


def test_like_repeats_a_run_and_yields_to_the_command_line(evaluate, packed, harness):
    first = evaluate("never-ask", "--seed", 3, "--first-trial", 2, "--screen", "450x1000")
    Path("harness.toml").write_text("max-steps = 2\ntrials = 3")
    packed(first)
    assert harness("eval", "--like", "b.gz", "--out", "again").status == 0
    again = RunFolder("again")
    assert (again.info.settings, again.info.plan) == (first.info.settings, first.info.plan)
    assert [e.result for e in again.episodes()] == [e.result for e in first.episodes()]
    Path("harness.toml").unlink()
    harness("eval", "--like", first.path, "--agent", "noop", "--max-steps", 9, "--out", "other")
    settings = RunFolder("other").info.settings
    assert (settings.agent, settings.max_steps, settings.seed) == ("noop", 9, 3)


def test_a_programs_raw_input_and_force_stops_are_replayed(evaluate, packed, harness):
    _require(shutil.which("adb"), "adb")
    Path("run.sh").write_text(
        """
        adb shell 'monkey -p dev.usual.food 1; uiautomator dump'
        adb shell 'input tap 540 1200; input text lost; uiautomator dump'
        adb shell 'am force-stop dev.usual.food; monkey -p dev.usual.food 1; uiautomator dump'
        """
    )
    run = evaluate("cmd:sh run.sh", "--episode-timeout", 999)
    lines = packed(run)
    moves = lines[1]["moves"]
    assert moves[0]["screen"] == moves[2]["screen"] != moves[1]["screen"]
    assert harness("check", "b.gz").status == 0
    del moves[2]["stopped"]
    assert "step 2" in harness("check", write(lines, forge=True)).err
    # A run that was played here is repeated whole, and a copy of it is not trusted.
    assert "somebody else's" in harness("eval", "--like", shutil.copytree(run.path, "copy")).err
    Path("run.sh").write_text("adb shell input keyevent HOME")
    assert harness("eval", "--like", run.path, "--out", "again").status == 0
    assert RunFolder("again").info.settings.agent_settings == run.info.settings.agent_settings


def test_a_model_users_dialogue_is_replayed_without_the_model(evaluate, packed, harness):
    def reading(body):
        asked = "delivery_time" if "delivery_time" in json.dumps(body) else "time"
        return json.dumps({"topics": [{"name": asked, "value": None}], "intent": "question"})

    background = Background()
    try:
        url = background.enter(serving(reading)).url
        run = evaluate("oracle", "--user", "openai:m", "--user-base-url", url)
    finally:
        background.close()
    lines = packed(run)
    done = harness("check", "b.gz")
    assert done.status == 0 and "stored replies" in done.out and lines[1]["result"]["success"]
    lines[1]["result"]["dialogue"][0]["asked"] = []
    assert "clean_success is true" in harness("check", write(lines, forge=True)).err


def test_like_repeats_a_models_options(evaluate, packed, harness):
    background = Background()
    try:
        url = background.enter(serving(lambda body: '{"action": "done"}')).url
        given = "--base-url", url, "--temperature", 0.3, "--prices", "1,2", "--max-steps", 1
        run = evaluate("openai:m", *given)
        packed(run)
        assert harness("eval", "--like", run.path, "--out", "same").status == 0
        theirs = "--agent", "openai:m", "--base-url", url, "--temperature", 1
        assert harness("eval", "--like", "b.gz", *theirs, "--out", "warmer").status == 0
    finally:
        background.close()
    assert RunFolder("same").info.settings == run.info.settings
    assert RunFolder("warmer").info.flags == run.info.flags | {"temperature": 1}


def test_an_android_runs_changes_are_judged(varied, copy, packed, harness):
    info = json.loads(((folder := copy(varied)) / "run.json").read_text())
    info["settings"]["device"] = "emulator"
    info["suite"]["departures"].remove("--device text")
    (folder / "run.json").write_text(json.dumps(info))
    lines = packed(folder)
    done = harness("check", "b.gz")
    assert done.status == 0 and "actions are not replayed" in done.out
    lines[-2]["result"]["side_effects"] = []
    assert "side_effects is []" in harness("check", write(lines, forge=True)).err


def test_sessions_are_replayed_in_order(forgetful, packed, harness):
    lines = packed(forgetful)
    assert harness("check", "b.gz").status == 0
    lines[2]["session"]["user_effort"] += 1
    assert "user_effort" in harness("check", write(lines, forge=True)).err


def test_what_a_study_took_travels_with_its_run(evaluate, packed, harness):
    packed(evaluate("noop", "--study", 3))
    assert "studies are not replayed" in harness("check", "b.gz").out
    assert "on 1 phone" in harness("report", "b.gz").out


def test_a_persona_file_travels_and_is_not_taken_for_ours(evaluate, packed, harness):
    Path("maya.yaml").write_text(harness("persona", "maya", "--yaml").out)
    run = evaluate("defaults", "--persona", Path("maya.yaml").absolute())
    assert "other people" in run.info.suite.departures
    assert str(Path.cwd()) not in json.dumps(packed(run))
    Path("maya.yaml").unlink()
    assert harness("check", "b.gz").status == 0


def test_pairs_are_confirmed_and_cannot_be_made_up(paired, packed, harness):
    lines = packed(paired)
    assert "pair_success" in harness("check", "b.gz").out
    assert harness("eval", "--like", "b.gz", "--agent", "noop", "--out", "again").status == 0
    assert RunFolder("again").info.plan == paired.info.plan
    lines[0]["run"]["plan"]["episodes"][0][4] = lines[1]["result"]["pair"] = "another"
    assert "as its suite does not" in harness("check", write(lines, forge=True)).err
