import asyncio
import json
import shlex
import sys
from pathlib import Path

import pytest

from harness import Ask, Done, OpenApp, Tap, Type, Wait
from harness.agents.base import StopRun
from harness.agents.model import study as model_study
from harness.agents.program import player
from harness.bundle.reading import Bundle
from harness.errors import EndpointError
from harness.run.folder import RunFolder
from harness.scenario.operator import Operator
from harness.selection import find_task, load_persona
from harness.study import memory
from harness.study.episode import LOCKED, NOBODY, SPENT
from tests.agents.model.server import serving, text_in
from tests.agents.program.visitor import visiting

TIMER = "clock.oven_timer"
TWO = ("--persona", "seed:1-2", "--trials", 2)


def studies(out="run"):
    run = RunFolder(out)
    return [run.study(persona) for persona in run.info.plan.personas]


async def note_the_name(episode):
    obs, who = episode.observation, episode.scenario.persona.id
    if obs.studying:
        (obs.memory_folder / "index").write_bytes(b"\xff" + who.encode())
        await episode.act(Wait(), {"cost": 2, "input_tokens": 7})
        await episode.act(Done(who))
    else:
        assert (obs.memory_folder / "index").read_bytes() == b"\xff" + who.encode()
        await episode.act(Done(obs.memory), {"cost": 1})


def test_no_memory_passes_between_phones_or_episodes(workspace):
    workspace.agent("""
        looks = []
        def act(obs):
            if obs.studying:
                looks.append(obs.step)
                (obs.memory_folder / "index").write_text("studied")
                return Wait() if obs.message is None else Done("closing")
            had = (obs.memory_folder / "index").read_text()
            (obs.memory_folder / "index").write_text("spoiled")
            return Done(f"{obs.memory}, {had}, {looks}")
        def reflect(transcript, memory):
            return f"{memory} {looks}"
    """)
    assert workspace.eval("myagent", "--study", 2, *TWO, tasks=TIMER).status == 0
    assert [r.reason for r in workspace.results()] == ["closing [0, 1, 2], studied, []"] * 4
    assert [(study.steps, study.ending) for study in studies()] == [(2, "done")] * 2


def test_nothing_can_be_changed_nobody_answers_and_steps_run_out(workspace, playing):
    heard = []

    async def play(episode):
        if not episode.studying:
            return
        phone = Operator(episode)
        heard.append((await episode.act(Ask("What time?"))).reply)
        await episode.act(OpenApp("messages"))
        await phone.tap(episode.scenario.persona.life.named("Sister")[0])
        field = next(e for e in episode.observation.elements if e.role == "field")
        await episode.act(Tap(element=field.index))
        await episode.act(Type("Hello"))
        await phone.tap("Send")
        heard.append(LOCKED in [element.label for element in episode.observation.elements])
        heard.append({change.table.stakes for change in episode.world.journal} - {"incidental"})
        while not episode.spent:
            await episode.act(Wait())
        screen = episode.observation.elements
        heard.append(await episode.input(OpenApp("mail")))
        while not episode.over:
            obs = await episode.act(OpenApp("mail"))
        heard.extend(
            [obs.error, [e.label for e in obs.elements[3:]] == [e.label for e in screen[3:]]]
        )

    playing(play)
    assert workspace.eval("scripted:", "--study", 15, tasks=TIMER).status == 0
    assert heard == [NOBODY, True, set(), SPENT, SPENT, True]
    assert [(study.steps, study.ending) for study in studies()] == [(15, "budget")]


def test_it_is_counted_apart_and_resumes(workspace, playing):
    played = []

    async def play(episode):
        played.append((episode.scenario.persona.id[-1], episode.studying))
        if len(played) in (3, 5):
            raise StopRun("The power went.")
        await note_the_name(episode)

    playing(play)
    statuses = [workspace.eval("scripted:", "--study", 5, *TWO, tasks=TIMER) for _ in range(3)]
    assert [call.status for call in statuses] == [1, 1, 0]
    assert [who for who, studying in played if studying] == ["1", "2", "2"]
    assert [r.reason for r in workspace.results()] == ["seed:1"] * 2 + ["seed:2"] * 2
    summary = workspace.summary()
    assert (summary["steps"], summary["usage"]["cost"]) == (4, 4)
    assert (summary["study"]["steps"], summary["study"]["usage"]["cost"]) == (2, 4)
    assert "2 steps on 2 phones, 14 tokens, $4.0000" in statuses[2].out
    assert "Spent $8.0000" in statuses[2].out and "--study 5" in summary["suite"]["departures"]
    assert (
        "study was 5 and is now 6"
        in workspace.eval("scripted:", "--study", 6, *TWO, tasks=TIMER).err
    )
    assert workspace.call("rescore", "run", "--out", "again").status == 0
    assert studies("again") == studies()
    assert workspace.call("bundle", "run", "--out", "run.usual").status == 0
    assert Bundle("run.usual").summary.study.usage.cost == 4
    assert workspace.call("check", "run.usual").status == 0

    played.clear()
    Path("run/studies/seed-1/memory/index").write_bytes(b"")
    Path(f"run/episodes/{TIMER}--seed-1--1/result.json").unlink()
    played += [None] * 5
    assert workspace.eval("scripted:", "--study", 5, *TWO, tasks=TIMER).status == 0
    assert played[5:] == [("1", True), ("1", False), ("1", False)]


def test_workers_study_each_phone_once(workspace, playing):
    begun = []

    async def play(episode):
        begun.append(episode.studying)
        await asyncio.sleep(0)
        await note_the_name(episode)

    playing(play)
    assert workspace.eval("scripted:", "--study", 5, "--workers", 3, *TWO, tasks=TIMER).status == 0
    assert begun == [True, True, False, False, False, False]


def test_no_episode_is_scored_without_its_study(workspace, playing):
    async def play(episode):
        if episode.scenario.persona.id == "seed:1":
            assert episode.studying
            raise EndpointError("The server is down.")
        await note_the_name(episode)

    playing(play)
    call = workspace.eval("scripted:", "--study", 5, *TWO, tasks=TIMER)
    assert call.status == 1 and "2 scored, 2 errors, of 4" in call.out


def test_a_study_stops_at_the_limit_of_cost(workspace, playing):
    playing(note_the_name)
    call = workspace.eval("scripted:", "--study", 5, "--max-cost", 2, *TWO, tasks=TIMER)
    assert "0 scored, 0 errors" in call.out and [bool(s) for s in studies()] == [True, False]


def test_a_folder_past_the_limit_is_not_kept(workspace, playing, monkeypatch):
    async def play(episode):
        (episode.observation.memory_folder / "index").write_bytes(b"12345")

    playing(play)
    monkeypatch.setattr(memory, "MAX_BYTES", 4)
    assert workspace.eval("scripted:", "--study", 5, tasks=TIMER).status == 0
    assert studies()[0].files == {} and "none of it was kept" in Path("run/report.html").read_text()


@pytest.mark.parametrize("flags", [("--sessions", 2), ("--history", "none")])
def test_what_does_not_go_with_a_study_is_refused(workspace, flags):
    call = workspace.eval("noop", "--study", 5, *flags)
    assert call.status == 2 and flags[0] in call.err


def test_the_report_says_where_deciding_records_were_seen(workspace, playing):
    task = "coffee.run_for_two"
    scenario = find_task(task).build(load_persona("busy:1"))
    clues = {clue.record for twist in scenario.twists for clue in twist.clues if clue.record}
    first, second, *_ = (lead for lead in scenario.leads if lead.query)
    seen = {}

    async def play(episode):
        await (first if episode.studying else second).follow(Operator(episode))
        seen[episode.studying] = clues & set(episode.seen)

    playing(play)
    call = workspace.eval(
        "scripted:", "--suite", "hard", "--persona", "busy:1", "--study", 200, tasks=task
    )
    assert call.status == 0 and seen[True] - seen[False] and clues - seen[True] - seen[False]
    assert workspace.summary()["study"]["deciding_records"] == {
        "study": len(seen[True] - seen[False]),
        "both": len(seen[True] & seen[False]),
        "episode": len(seen[False] - seen[True]),
        "never": len(clues - seen[True] - seen[False]),
    }
    page = next(Path("run/report").glob("*.js")).read_text()
    assert "seen in study" in page and "never on screen" in page and "--study 200" in page


PROGRAM = """
import json, os, pathlib, urllib.request
url, folder = os.environ["HARNESS_URL"], pathlib.Path(os.environ["HARNESS_MEMORY"])
seen = json.load(urllib.request.urlopen(url + "/observe"))
assert bool(os.environ["HARNESS_STUDYING"]) == seen.get("studying", False)
said = f"{seen['memory']}+{[path.name for path in folder.rglob('*.db')]}"
(folder / "deep").mkdir(exist_ok=True)
(folder / "deep" / f"{len(said)}.db").write_bytes(bytes(range(256)) * 4000)
urllib.request.urlopen(url + "/done", json.dumps({"message": said}).encode())
"""


def test_a_program_keeps_notes_and_a_large_binary_file(workspace, monkeypatch):
    monkeypatch.setattr(player, "entry_points", lambda group: [])
    workspace.write("program.py", PROGRAM)
    agent = f"cmd:{shlex.quote(sys.executable)} -S program.py"
    assert workspace.eval(agent, "--study", 3, "--trials", 2, tasks=TIMER).status == 0
    assert [result.reason for result in workspace.results()] == ["+[]+['3.db']"] * 2
    assert studies()[0].files == {"deep/3.db": 1_024_000}


def test_a_running_mcp_client_studies_first(workspace):
    given = []

    async def play(client):
        for _ in range(2):
            seen = json.loads((await client.call_tool("next_episode")).content[0].text)
            given.append((seen.get("studying"), seen["memory"]))
            await client.call_tool("done", {"message": "Oat milk."})
        await client.call_tool("next_episode")

    with visiting(play) as port:
        workspace.eval(f"mcp:{port}", "--study", 3, tasks=TIMER)
    assert given == [(True, ""), (None, "Oat milk.")]


async def test_a_model_writes_notes_on_the_screens_and_is_shown_them(tmp_path, monkeypatch):
    def script(body):
        if model_study.PROMPT in (text := text_in(body)):
            return "<think>Hm.</think>Drinks oat milk" if "Start an order" in text else "NOTHING"
        if "There is no request yet" in text and len(body["messages"]) == 2:
            return 'Action: {"action_type": "open_app", "app_name": "coffee"}'
        return 'Action: {"action_type": "status", "goal_status": "complete"}'

    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    async with serving(script) as server:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "harness", "eval", "--out", tmp_path, "--tasks", TIMER),
            *("--agent", "openai:m", "--base-url", server.url, "--prices", "1000,0"),
            *("--device", "text", "--matcher", "keywords", "--study", "5"),
        )
        assert await process.wait() == 0
    request = text_in(server.requests[-1])
    assert "Drinks oat milk" in request and "Hm." not in request and "casserole" in request
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["study"]["usage"]["cost"], summary["usage"]["cost"]) == (3, 1)
