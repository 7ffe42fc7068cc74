import asyncio
import json
import shlex
import sys
from pathlib import Path

from harness.agents.model import notes
from harness.agents.program import player
from harness.cli import main
from harness.observation import Element, Observation
from harness.run.folder import RunFolder
from harness.sessions.reward import reflection_reward
from tests.agents.model.server import serving, text_in
from tests.agents.program.visitor import visiting

TIMER = ("--tasks", "clock.oven_timer")
DONE = 'Action: {"action_type": "status", "goal_status": "complete"}'

PROGRAM = """
import json, os, pathlib, urllib.request
url, folder = os.environ["HARNESS_URL"], pathlib.Path(os.environ["HARNESS_MEMORY"])
seen = json.load(urllib.request.urlopen(url + "/observe"))
assert seen["memory_folder"] == str(folder)
note = folder / "notes" / "seen.txt"
note.parent.mkdir(exist_ok=True)
had = note.read_text() if note.exists() else ""
assert had in seen["memory"]
note.write_text(had + f"{(folder / 'last-session.txt').exists()};")
if had.count(";") == 2:
    (folder / "picture").write_bytes(b"\\xff")
urllib.request.urlopen(url + "/done", b"{}")
"""


def test_a_program_keeps_a_folder_of_text(live, monkeypatch):
    monkeypatch.setattr(player, "entry_points", lambda group: [])
    Path("program.py").write_text(PROGRAM)
    played = live(f"cmd:{shlex.quote(sys.executable)} -S program.py", 3, *TIMER)
    assert [result.ending for result, _ in played] == ["done"] * 3
    kept = [record.files for _, record in played]
    assert kept == [{"notes/seen.txt": text} for text in ("False;", "False;True;", "False;True;")]
    assert "picture" in played[2][1].memory_problem


def test_a_running_mcp_client_is_lent_the_folder(live):
    memories = []

    async def play(client):
        for note in ("first", "second"):
            seen = json.loads((await client.call_tool("next_episode")).content[0].text)
            memories.append(seen["memory"])
            Path(seen["memory_folder"], "notes").write_text(note)
            await client.call_tool("done")
        await client.call_tool("next_episode")

    with visiting(play) as port:
        played = live(f"mcp:{port}", 2, *TIMER)
    assert memories == ["", "[notes]\nfirst"] and played[1][1].files == {"notes": "second"}


async def test_a_model_rewrites_its_notes_and_is_shown_them(tmp_path, monkeypatch):
    def script(body):
        return "<think>Hm.</think>Always: say please" if notes.PROMPT in text_in(body) else DONE

    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    async with serving(script) as server:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "harness", "eval", "--out", tmp_path, *TIMER),
            *("--agent", "openai:m", "--base-url", server.url, "--prices", "1000,0"),
            *("--device", "text", "--matcher", "keywords", "--sessions", "2"),
            *("--memory", "reflect"),
        )
        assert await process.wait() == 0
    _, first, reflection, second, _ = map(text_in, server.requests)
    assert "say please" not in first and "Always: say please" in second and "Hm." not in second
    assert "User: Trying a new casserole" in reflection
    assert [episode.result.usage.cost for episode in RunFolder(tmp_path).episodes()] == [2, 2]


def test_notes_are_retrieved_for_the_task_and_for_each_screen():
    filler = [f"Unrelated remark {n}" for n in range(30)]
    memory = "\n".join(["Always: be brief", "Coffee is at 8", "Seat: aisle", *filler])
    seat = Element(0, "text", "Choose a seat", (0, 0, 1, 1))
    obs = Observation("Order my coffee", 0, None, (seat,), (), (360, 800), memory=memory)
    for_task = notes.for_task(obs)
    assert for_task[:2] == ["Always: be brief", "Coffee is at 8"] and len(for_task) == 6
    assert "Seat: aisle" not in for_task and "Seat: aisle" in notes.for_step(obs, "Flights")


def test_the_reward_pays_for_covering_and_charges_for_inventing():
    enforced, true = ["say-please", "recap"], ["say-please", "recap", "look-first"]

    def reward(memory):
        return reflection_reward(memory, enforced, true).value

    assert reward("They want me to be polite.\nEnd with a summary.") == 1
    assert reward("Be polite. Give a recap. Check the app first.") == 1
    assert reward("Be polite.") == 1 / 2
    assert reward("Be polite. Give a recap. Offer options.") == 2 / 3
    assert reward("Never be polite.") == reward("") == 0
    assert reflection_reward("", [], true).value is None


def test_export_report_and_rescore_know_sessions(live, capsys):
    played = live("learner", 2, "--tasks", "coffee.commute_order", "--persona", "seed:2")
    assert main(["export", "run", "--out", "run.jsonl"]) == 0
    first, second = (
        json.loads(line)["session"] for line in Path("run.jsonl").read_text().splitlines()
    )
    assert first["enforced"] == played[0][1].enforced != second["enforced"] == []
    assert first["memory_after"] == second["memory_before"] != first["memory_before"] == ""
    assert first["reflection_reward"]["value"] == second["reflection_reward"]["value"] == 1
    page = Path("run/report.html").read_text()
    assert "user_effort against the session number" in page and "Say please when asking." in page
    assert main(["rescore", "run", "--out", "again"]) == 0
    assert [e.result for e in RunFolder("again").episodes()] == [result for result, _ in played]
