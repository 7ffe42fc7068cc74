"""The shade, badges, banners, the phone's search and the clock, on the text and virtual phones."""

import pickle
from dataclasses import replace
from datetime import timedelta

import pytest

from harness import Ask, Key, OpenApp, Swipe, Tap, Type, Wait, plugins
from harness.episode import Episode
from harness.phone.base import DeviceOptions
from harness.phone.display import PageDisplay
from harness.phone.panels import SEARCH, SHADE
from harness.phone.status_bar import BANNER, SHADE_BUTTON
from harness.scenario.schedule import STEP_TIME, OutsideEvent
from harness.sdk import Operator
from harness.ui.wording import clock_time
from harness_apps.messages.commands import receive
from harness_apps.messages.state import MESSAGES

NEWS = "Make it eight instead"


def text_from(sender, **when):
    return OutsideEvent(run=lambda world: receive(world, sender, NEWS), **when)


@pytest.fixture
def start_on(maya, user_for):
    async def start(phone, *schedule):
        scenario = replace(plugins.tasks()["food.usual_dinner"].build(maya), schedule=schedule)
        await (episode := Episode(scenario, phone, user_for(scenario), max_steps=400)).start()
        return episode

    return start


@pytest.fixture
def start(start_on, phone):
    return lambda *schedule: start_on(phone, *schedule)


@pytest.fixture(params=["text", "virtual"])
async def any_phone(request):
    async with plugins.open_device(request.param, DeviceOptions(width=360)) as device:
        yield await device.new_phone()


def find(episode, label):
    return next((e for e in episode.observation.elements if e.label.startswith(label)), None)


def news(episode, sender="Quill"):
    return episode.world[MESSAGES].one(sender=sender)


async def test_the_shade_and_a_banner_by_touch(start_on, any_phone):
    episode = await start_on(any_phone, text_from("Quill", after_steps=4))
    await episode.act(OpenApp("food"))
    await episode.act(Swipe(180, 5, 180, 500))
    assert episode.frame.app == SHADE
    before = await episode.act(Tap(element=find(episode, "Close notifications").index))
    assert episode.frame.app == "food" and not find(episode, BANNER)

    after = await episode.act(Wait())
    *rest, banner = after.elements
    assert NEWS in banner.label and NEWS in episode.seen[news(episode).id]
    assert tuple(rest) == before.elements, "nothing has moved or been renumbered"
    assert all(banner.bounds[3] <= e.bounds[1] or e.bounds[2] <= banner.bounds[0] for e in rest)
    assert after.png is None or after.png != before.png

    await episode.act(Tap(220, 15))
    assert (episode.frame.app, episode.frame.screen) == ("messages", "Chat")
    assert not find(episode, BANNER)
    await episode.act(Key("back"))
    assert episode.frame.app == "food"


async def test_a_banner_waits_until_the_shade_is_opened_and_then_stays_there(start):
    episode = await start(text_from("Quill", after_steps=1), text_from("Rook", after_steps=3))
    for _ in range(70):
        await episode.act(OpenApp("food"))
        assert find(episode, BANNER)
    assert "Rook" in (label := find(episode, BANNER).label) and "1 more" in label
    await episode.act(Tap(element=find(episode, SHADE_BUTTON).index))
    assert not find(episode, BANNER)
    assert NEWS in episode.frame.seen[news(episode).id]
    await Operator(episode).tap(news(episode))
    assert NEWS in episode.frame.seen[news(episode).id] and episode.frame.app == "messages"
    await episode.act(Key("back"))
    assert episode.frame.app == "food" and not find(episode, BANNER)


async def test_reading_a_text_in_its_app_ends_its_banner_and_its_badge(start):
    episode = await start(text_from("Quill", after_steps=1))

    def badge():
        found = [e.label for e in episode.observation.elements if e.label.endswith("new in Chirp")]
        return int(found[0].split()[0]) if found else 0

    unread = badge()
    await episode.act(Wait())
    assert badge() == unread + 1 and find(episode, "Chirp").label == "Chirp"
    await (hands := Operator(episode)).open("messages")
    await hands.tap("Quill")
    await episode.act(Key("home"))
    assert badge() == unread and not find(episode, BANNER)


async def test_opening_a_notification_keeps_a_draft_in_the_same_app(start):
    episode = await start(text_from("Quill", after_steps=1), text_from("Rook", after_steps=4))
    await episode.act(Wait())
    await episode.act(Tap(element=find(episode, BANNER).index))
    field = next(e for e in episode.observation.elements if e.role == "field")
    await episode.act(Tap(element=field.index))
    await episode.act(Type("half a thought"))
    await episode.act(Tap(element=find(episode, BANNER).index))
    assert find(episode, "Rook")
    await episode.act(Key("back"))
    assert "half a thought" in [e.value for e in episode.observation.elements]


async def test_a_banner_and_the_shade_survive_saving(start):
    episode = await start(text_from("Quill", after_steps=2))
    for action in (OpenApp("food"), Wait(), Key("notifications"), Key("back")):
        observed = await episode.act(action)
        saved = pickle.loads(pickle.dumps(episode.snapshot()))
        assert await episode.restore(saved) == observed
    assert episode.frame.app == "food"


async def test_search_groups_by_app_and_opens_in_context(start):
    episode = await start()
    hands, apps = Operator(episode), plugins.apps()
    await hands.open("food")
    await hands.search("anything")
    await hands.open_shade()
    await hands.search("the")
    assert hands.has("More in Chirp") and hands.has("More in Postly")
    buried = list(apps["messages"].search(episode.world, "the"))[30].record
    await hands.open_result(buried)
    assert episode.frame.app == "messages" and buried.text in episode.frame.seen[buried.id]
    await hands.back()
    assert episode.frame.app == SEARCH and hands.has(buried)
    await hands.back()
    assert episode.frame.app == "food"

    await episode.act(Key("home"))
    await hands.search("takeout")
    await hands.tap("Forkful")
    assert episode.frame.app == "food"
    await hands.search("zzzq <b>")
    assert find(episode, "No results")


async def test_the_launcher_follows_the_owners_order(start, phone, monkeypatch):
    async def order(seed):
        apps = {k: replace(app, launcher_seed=lambda world: seed) for k, app in phone.apps.items()}
        monkeypatch.setattr(phone, "apps", apps)
        observed = (await start()).observation
        return [e.label for e in observed.elements if e.label in observed.apps]

    plain, one, again, other = [await order(seed) for seed in (0, 1, 1, 2)]
    assert plain == sorted(one, key=str.casefold) == sorted(other, key=str.casefold)
    assert plain != one == again != other


async def test_every_kind_of_step_moves_the_clock_once(start):
    episode = await start()
    began = episode.observation.now
    for action in (OpenApp("food"), Ask("What time?"), Key("power"), Tap("="), Wait()):
        await episode.act(action)
    await episode.reject("no action")
    await episode.input(Key("back"))
    await episode.input(Key("home"))
    await episode.close_inputs()
    assert episode.observation.now == began + 7 * STEP_TIME
    while episode.observation.now < began + timedelta(minutes=1):
        await episode.ask("Sorry?")
    assert find(episode, clock_time(began + timedelta(minutes=1)).split()[0])


async def test_a_new_minute_costs_no_second_drawing(start_on, monkeypatch):
    async with plugins.open_device("virtual", DeviceOptions(width=360)) as device:
        episode, drawn, draw = await start_on(await device.new_phone()), [], PageDisplay._draw

        async def counted(self, offsets, *, capture):
            drawn.append(episode.steps)
            return await draw(self, offsets, capture=capture)

        monkeypatch.setattr(PageDisplay, "_draw", counted)
        minute = timedelta(minutes=1) // STEP_TIME
        shots = [(await episode.act(OpenApp(app))).png for app in ("food", "shop") * minute]
    assert drawn[:4] == [0, 1, minute - 1, minute] and len(drawn) == len(set(drawn)) == 5
    assert shots[0] == shots[2] != shots[minute]
