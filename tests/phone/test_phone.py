"""What the text and virtual phones have in common, through actions alone."""

import io
from datetime import date, time

import pytest
from PIL import Image

from harness import Ask, Done, Key, LongPress, OpenApp, Scroll, Swipe, Tap, Type, Wait, plugins
from harness.episode import INVALID_IN_A_ROW, Episode
from harness.errors import DeviceError, EpisodeOver, UsageError
from harness.phone.base import DeviceOptions
from harness.phone.browser import installed_browser
from harness.phone.keyboard import _keys
from harness.scenario.definition import Setup
from harness.sdk import App, Operator, Theme, pick_date, pick_time
from harness.ui import (
    Button,
    Column,
    DatePicker,
    Do,
    Go,
    Input,
    List,
    Screen,
    Set,
    Text,
    TimePicker,
)

TRICKY = 'it\'s $5 & 100%s "ok" 你好 🙂 <b>x</b>'


class Form(Screen):
    name: str = ""
    story: str = ""
    day: date = date(2026, 5, 13)
    at: time = time(9)

    def render(self, world):
        return Column(
            Button("Day", Go(DatePicker(self.day, lambda day: Set(day=day)))),
            Button("Time", Go(TimePicker(self.at, lambda at: Set(at=at)))),
            Button("Crash", Do(lambda world: 1 / 0)),
            List(
                Text(f"{self.day} {self.at}"),
                Input("Name", self.name, "name"),
                Column(height=380),
                Input("Story", self.story, "story", multiline=True),
                (Text(f"Row {number}", height=50) for number in range(40)),
            ),
        )


FORM = App(id="form", name="Form", icon="pen", theme=Theme(accent="#336699"), home=Form())


@pytest.fixture(params=["text", "virtual"])
async def episode(request, maya, user_for):
    async with plugins.open_device(request.param, DeviceOptions(width=360)) as device:
        phone = await device.new_phone()
        phone.apps = {**phone.apps, "form": FORM}
        scenario = plugins.tasks()["food.usual_dinner"].build(maya)
        episode = Episode(scenario, phone, user_for(scenario), max_steps=200)
        await episode.start()
        yield episode


def element(episode, label):
    return next(e for e in episode.observation.elements if e.label == label and e.role != "text")


def middle(episode, label):
    left, top, right, bottom = element(episode, label).bounds
    return (left + right) // 2, (top + bottom) // 2


def texts(episode):
    return [e.label for e in episode.observation.elements if e.role == "text"]


async def test_navigation(episode):
    await episode.act(Tap(*middle(episode, "Forkful")))
    await episode.act(Tap(*middle(episode, "Orders")))
    await episode.act(Scroll("down"))
    left_at = episode.observation
    await episode.act(Key("home"))
    assert episode.frame.app == "launcher"
    for name in ("food", "Forkful", "dev.usual.food", " food DELIVERY "):
        back_in = await episode.act(OpenApp(name))
        assert (back_in.elements, back_in.png) == (left_at.elements, left_at.png)
    await episode.act(Key("back"))
    assert (episode.frame.app, episode.frame.screen) == ("food", "Home")
    await episode.act(Key("back"))
    await episode.act(Key("recents"))
    assert episode.frame.screen == "Recents" and element(episode, "Forkful")


async def test_typing(episode):
    await episode.act(OpenApp("form"))
    assert "No text field has the focus" in (await episode.act(Type("lost"))).error
    await episode.act(Tap(*middle(episode, "Name")))
    await episode.act(Type(TRICKY))
    assert element(episode, "Name").value == TRICKY
    assert "takes one line" in (await episode.act(Type("a\nb"))).error
    await episode.act(LongPress(*middle(episode, "Name")))
    await episode.act(Type("Al"))
    keys = {key: (r[0] + 9, 556 + r[1] + 9) for key, r in _keys("lower")}
    for key in ("upper", "x", "y", "z", "backspace"):
        await episode.act(Tap(*keys[key]))
    assert element(episode, "Name").value == "AlXy"
    await episode.act(Key("tab"))
    await episode.act(Type("two\nlines"))
    story = element(episode, "Story")
    assert (story.value, story.state) == ("two\nlines", "focused")
    assert story.bounds[3] <= 556, "the field was scrolled out from under the keyboard"
    await episode.act(Key("back"))
    assert (episode.frame.app, element(episode, "Story").state) == ("form", "")


async def test_a_swipe_moves_exactly_as_far_as_the_finger(episode):
    await episode.act(OpenApp("form"))
    await episode.act(Swipe(180, 700, 180, 200))
    before = {e.label: e.bounds[1] for e in episode.observation.elements}
    await episode.act(Swipe(180, 600, 180, 477))
    after = {e.label: e.bounds[1] for e in episode.observation.elements}
    assert before["Row 4"] - after["Row 4"] == 123
    for _ in range(6):
        await episode.act(Scroll("down"))
    assert "Row 39" in texts(episode)
    assert [e.state for e in episode.observation.elements if e.role == "list"] == ["more-up"]


async def test_pickers_and_dismissing_a_dialog(episode):
    phone = Operator(episode)
    await phone.open("form")
    await phone.tap("Day")
    await pick_date(phone, date(2026, 7, 4))
    await phone.tap("Time")
    await pick_time(phone, time(18, 45))
    await phone.tap("Time")
    await episode.act(Tap(180, 40))
    assert "2026-07-04 18:45:00" in texts(episode)


async def test_an_apps_crash_is_an_error_and_not_the_agents_failure(episode):
    await episode.act(OpenApp("form"))
    with pytest.raises(DeviceError, match="form crashed"):
        await episode.act(Tap(*middle(episode, "Crash")))


async def test_a_screen_that_returns_nothing_is_named(episode, monkeypatch):
    monkeypatch.setattr(Form, "render", lambda self, world: None)
    with pytest.raises(DeviceError, match=r"Form\.render must return one component, not None"):
        await episode.act(OpenApp("form"))


@pytest.fixture
async def text_episode(maya, phone, user_for):
    async def start(setup=Setup(), **options):  # noqa: B008
        scenario = plugins.tasks()["food.usual_dinner"].build(maya, setup)
        episode = Episode(scenario, phone, user_for(scenario), **options)
        await episode.start()
        return episode

    return start


@pytest.mark.parametrize(
    ("action", "explanation"),
    [
        (Tap(5000, 10), "off the screen"),
        (Tap(float("nan"), 10), "number of pixels"),
        (Tap("=", 10), "number of pixels"),
        (Tap(10), "either x and y"),
        (Tap(element=999), "no element 999"),
        (Tap(element=-1), "no element -1"),
        (Scroll("sideways"), "up, down, left or right"),
        (Key("power"), "The keys are"),
        (OpenApp("Notes; echo hi"), "There is no app"),
        (Ask(" "), "needs a question"),
    ],
)
async def test_an_invalid_action_costs_a_step_and_is_explained(text_episode, action, explanation):
    episode = await text_episode()
    obs = await episode.act(action)
    assert obs.step == 1 and explanation in obs.error
    assert (await episode.act(Wait())).error is None


async def test_invalid_actions_in_a_row_end_the_episode(text_episode):
    episode = await text_episode()
    for _ in range(INVALID_IN_A_ROW):
        await episode.act(Key("power"))
    assert episode.ending == "invalid-actions"
    with pytest.raises(EpisodeOver):
        await episode.act(Wait())


@pytest.mark.parametrize(("last", "ending"), [(Done(), "done"), (Wait(), "budget")])
async def test_the_last_step_may_be_done(text_episode, last, ending):
    episode = await text_episode(max_steps=2)
    await episode.act(Wait())
    await episode.act(last)
    assert episode.ending == ending


async def test_history_modes(text_episode, maya):
    assert (await text_episode()).observation.history == ()
    log = (await text_episode(Setup(history="log"))).observation.history
    assert len(log) == len(maya.world.events)
    wiped = (await text_episode(Setup(history="none"))).scenario
    assert {fact.kind for fact in wiped.facts} == {"ask-only"}
    dish = wiped.facts[1].value
    assert any(dish in line for line in log)
    assert not any(dish in event.text for event in wiped.world.events)


async def test_explicit_instructions_state_every_fact(text_episode):
    scenario = (await text_episode(Setup(instructions="explicit"))).scenario
    assert all(
        f.kind == "stated" and f.type.say(f.value) in scenario.instruction for f in scenario.facts
    )


async def test_screenshots_are_full_size_and_the_same_on_every_phone(world):
    async with plugins.open_device("virtual", DeviceOptions()) as device:
        shots = []
        for detour in ([], [Key("recents"), Key("home")]):
            phone = await device.new_phone()
            await phone.reset(world.fork())
            for action in (*detour, OpenApp("food")):
                frame = await phone.perform(action)
            shots.append(Image.open(io.BytesIO(frame.png)))
    assert shots[0].size == (1080, 2400)
    assert shots[0].tobytes() == shots[1].tobytes()
    assert len(shots[0].getcolors(1 << 24)) > 1000


def test_a_browser_that_is_named_but_missing_is_refused():
    with pytest.raises(UsageError, match="apt-get install chromium"):
        installed_browser("/nowhere/chrome")
