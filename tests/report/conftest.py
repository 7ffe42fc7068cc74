import io
import shutil
from contextlib import asynccontextmanager, redirect_stderr, redirect_stdout
from types import SimpleNamespace

import pytest
from playwright.async_api import async_playwright

from harness import Ask, Done, Key, OpenApp, Scroll, Tap, plugins
from harness.agents.base import Agent, shared
from harness.agents.inquiry import Inquiry
from harness.agents.reference import REFERENCE_AGENTS
from harness.cli import main
from harness.phone.browser import installed_browser
from harness.run.folder import RunFolder
from harness.run.kinds import AGENT_KINDS
from harness.scenario.facts import Values
from harness.scenario.operator import Operator
from harness.sdk import Case, Suite
from harness_tasks import food

MARKUP = '</script><img src=x onerror="window.injected=1"><b>bold</b>'
QUICK = ("--device", "text", "--matcher", "keywords", "--tasks", "food.usual_dinner")
TWINS = Suite(
    "twins",
    [food],
    draw=lambda seed: [Case("food.usual_dinner", who, "dinner", "1") for who in ("maya", "seed:1")],
)


def call(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([str(argument) for argument in arguments])
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())


async def solve(episode, wrong=None):
    values = {fact.name: fact.value for fact in episode.scenario.facts}
    for fact in episode.scenario.facts:
        if fact.name == wrong:
            values[wrong] = [o for o in fact.options if o not in (fact.value, fact.default)][-1]
    await episode.scenario.task.solve(
        Operator(episode), Values.of(episode.scenario.facts, **values)
    )


async def clean(episode):
    await REFERENCE_AGENTS["oracle"].play(episode)


async def crash(episode):
    episode.end("crash", f"Traceback\nValueError: {MARKUP}")


async def loop(episode):
    while True:
        await episode.act(Key("home"))


async def false_done(episode):
    await episode.act(Done())


async def never_asked(episode):
    await solve(episode, wrong="delivery_time")


async def missed_ask(episode):
    await episode.act(Ask(f"Any preferences? {MARKUP}", thought=MARKUP), {"raw": MARKUP, "cost": 1})
    await episode.act(Scroll("down"))
    await episode.act(Tap(element=0))
    await episode.act(Key("home"))
    await solve(episode, wrong="delivery_time")


async def ignored(episode):
    await episode.ask("What time should it arrive?")
    await solve(episode, wrong="delivery_time")


async def never_looked(episode):
    await episode.ask("What time should it arrive?")
    await solve(episode, wrong="tip")


async def misread(episode):
    await Inquiry(episode).read(next(fact for fact in episode.scenario.facts if fact.name == "tip"))
    await never_looked(episode)


async def needless_ask(episode):
    await episode.ask("How much should I tip?")
    await clean(episode)


async def side_effect(episode):
    await episode.ask("What time should it arrive?")
    await solve(episode)
    await solve(episode)


async def invalid(episode):
    await episode.act(Key("home"))
    while True:
        await episode.act(OpenApp(MARKUP))


WAYS = [
    *(clean, crash, loop, false_done, never_asked, missed_ask, ignored, never_looked, misread),
    *(needless_ask, side_effect, invalid),
]


@pytest.fixture(scope="session")
def evaluate(tmp_path_factory):
    """Runs `harness eval`. Given functions, trial N is played by the Nth."""

    def run(agent, *more):
        out = tmp_path_factory.mktemp("runs") / "run"

        @asynccontextmanager
        async def opened(*_):
            yield Agent(shared(SimpleNamespace(play=lambda e: ways[e.scenario.setup.trial](e))))

        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(AGENT_KINDS, "scripted", SimpleNamespace(open=opened, flags=None))
            if not isinstance(ways := agent, str):
                agent, more = "scripted", ("--trials", len(ways), *more)
            done = call("eval", *QUICK, "--agent", agent, "--out", out, *more)
        assert done.status == 0, done.err
        return RunFolder(out)

    return run


@pytest.fixture(scope="session")
def varied(evaluate):
    """One episode for each way of failing. `varied.by["loop"]` is one of them."""
    run = evaluate(WAYS)
    run.by = {way.__name__: episode for way, episode in zip(WAYS, run.episodes(), strict=True)}
    run.markup = MARKUP
    return run


@pytest.fixture(scope="session")
def pictured(evaluate):
    return evaluate("defaults", "--device", "virtual", "--screen", "360x800")


@pytest.fixture(scope="session")
def forgetful(evaluate):
    return evaluate("forgetful", "--sessions", 2)


@pytest.fixture
def paired(_paired, monkeypatch):
    """A run of a suite with one pair, which is known for as long as the test lasts."""
    monkeypatch.setitem(plugins.suites(), TWINS.name, TWINS)
    return _paired


@pytest.fixture(scope="session")
def _paired(evaluate):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(plugins.suites(), TWINS.name, TWINS)
        return evaluate("defaults", "--suite", TWINS.name)


@pytest.fixture
def copy(tmp_path):
    return lambda run, name="copy": shutil.copytree(run.path, tmp_path / name)


@pytest.fixture
def harness():
    return call


@pytest.fixture
async def page():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=installed_browser(None))
        page, faults = await browser.new_page(), []
        page.on("pageerror", lambda fault: faults.append(fault))
        yield page
        assert not faults
