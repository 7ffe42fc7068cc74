"""The whole Android path: the real adb, uiautomator2 and Appium server, against a stand-in phone.

That phone starts bare, and shows an app only once it is installed, launched and given a route.
"""

import asyncio
import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from harness import plugins
from harness.actions import (
    Done,
    DoubleTap,
    Key,
    LongPress,
    OpenApp,
    Scroll,
    Swipe,
    Tap,
    Type,
    Wait,
)
from harness.agents.reference import ORACLE
from harness.cli import main
from harness.episode import Episode
from harness.errors import DeviceError, InvalidAction, UsageError
from harness.phone.base import DeviceOptions
from harness.phone.panels import SEARCH, SHADE
from harness.phone.status_bar import SHADE_BUTTON
from harness.phone.virtual import open_virtual
from harness.scenario.definition import Setup
from harness.selection import load_persona, select_personas
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness.world import World
from harness_apps.messages.commands import receive
from harness_emulator import handset, keyboard, kinds
from harness_emulator.adb_server.bare import serve_bare
from harness_emulator.doctor.checklist import AWKWARD_TEXT, Checklist, Failed
from harness_emulator.doctor.probe import probe_app
from harness_emulator.packages import ALL_IN_ONE, shipped
from tests.emulator.adb_server.rig import (  # noqa: F401
    Background,
    adb,
    adb_port,
    appium_capabilities,
    appium_url,
    connected,
    free_port,
)

# A small screen and one app keep this quick; neither changes what is exercised.
WIDTH = 540
FOOD = plugins.apps()["food"]
PROBE = {FOOD.id: probe_app(FOOD)}
NOW = datetime(2026, 3, 2, 9)


@pytest.fixture(scope="module")
def bare(adb_port):  # noqa: F811
    with Background() as background:
        serial, device = background.enter(serve_bare(width=WIDTH))
        with connected(serial):
            yield serial, device


async def solve(opening, task):
    async with opening as device:
        scenario = plugins.tasks()[task].build(load_persona(select_personas(None)[0]), Setup())
        user = Users(load_matcher("keywords")).for_scenario(scenario)
        episode = Episode(scenario, await device.new_phone(), user)
        await episode.start()
        await ORACLE.solve(episode)
        await episode.act(Done())
        return episode.finish(), episode.world.journal


async def on_virtual(task):
    verdict, journal = await solve(
        plugins.open_device("virtual", DeviceOptions(pixels=False)), task
    )
    assert verdict.clean_success
    return verdict, journal


def find(frame, label):
    return next(element for element in frame.elements if element.label == label)


async def test_a_solution_through_uiautomator2(bare):
    opening = kinds.adb({FOOD.id: FOOD}, DeviceOptions(argument=bare[0]))
    assert await solve(opening, "food.hungry_now") == await on_virtual("food.hungry_now")
    assert not bare[1].refused


async def test_a_solution_through_appium(bare, adb_port, appium_url):  # noqa: F811
    settings = {"capabilities": appium_capabilities(bare[0], adb_port)}
    opening = kinds.appium({FOOD.id: FOOD}, DeviceOptions(argument=appium_url, settings=settings))
    assert await solve(opening, "food.drop_a_lunch") == await on_virtual("food.drop_a_lunch")


def test_the_doctor_on_the_all_in_one_apk_as_a_cloud_would_run_it(
    bare,
    adb_port,  # noqa: F811
    appium_url,  # noqa: F811
    tmp_path,
    monkeypatch,
    capsys,
):
    serial, port = bare[0], free_port()
    adb("-s", serial, "install", shipped(ALL_IN_ONE).path)
    adb("-s", serial, "reverse", f"tcp:{port}", f"tcp:{port}")  # stands for the public route
    monkeypatch.chdir(tmp_path)
    (tmp_path / "caps.json").write_text(json.dumps(appium_capabilities(serial, adb_port)))
    route = f"--public-url http://127.0.0.1:{port} --device-setting listen=127.0.0.1:{port}"
    call = f"doctor --device appium:{appium_url} --capabilities caps.json --solutions 0 {route}"
    status, report = main(call.split()), capsys.readouterr().out
    assert status == 0, report
    for check in ("WebView", "UI dump", "reconnect", "typing", "back", "long press", "swipe"):
        assert f"ok    {check}" in report
    assert "ok    appending" in report and "ok    two fields" in report and "lifts the" in report


async def test_each_action_means_what_it_does_on_the_virtual_phone(bare):
    script = [
        lambda f: OpenApp(FOOD.name),
        lambda f: Type("nowhere"),
        lambda f: OpenApp("Notes; echo hi"),
        lambda f: Tap(f.size[0] + 1, 5),
        lambda f: Tap(element=999),
        lambda f: Key("menu"),
        lambda f: Scroll("down"),
        lambda f: Scroll("left"),
        lambda f: Swipe(270, 500, 270, 650),
        lambda f: LongPress(element=find(f, "Next").index),
        lambda f: Wait(),
        lambda f: Tap(element=find(f, "Notes").index),
        lambda f: Type(AWKWARD_TEXT),
        lambda f: Key("backspace"),
        lambda f: DoubleTap(element=find(f, "Notes").index),
        lambda f: Type("replaced"),
        lambda f: Key("tab"),
        lambda f: Type("two\nlines"),
        lambda f: Type("wiped"),
        lambda f: Key("clear"),
        lambda f: Type("sent\n"),
        lambda f: DoubleTap(element=find(f, "Next").index),
        lambda f: Key("home"),
        lambda f: OpenApp(FOOD.package),
        lambda f: Key("back"),
        lambda f: Key("back"),
    ]

    async def play(opening):
        async with opening as device:
            phone, states = await device.new_phone(), []
            frame = await phone.reset(World(NOW))
            for action in script:
                try:
                    frame = await phone.perform(action(frame))
                except InvalidAction as refusal:
                    states.append(str(refusal))
                    continue
                shown = phone.ui_state.screen if frame.app == FOOD.id else None
                rows = [round(offset / 10) for offset in frame.offsets.values() if shown]
                states.append((frame.app, shown, frame.focus, frame.toast, rows))
            return states

    options = DeviceOptions(argument=bare[0], width=WIDTH, pixels=False)
    android, virtual = (
        await play(kinds.adb(PROBE, options)),
        await play(open_virtual(PROBE, options)),
    )
    assert android == virtual
    assert android[12][1].notes == AWKWARD_TEXT and "no app 'Notes; echo hi'" in android[2]


async def test_faults_are_loud_and_a_reset_recovers(bare, monkeypatch):
    serial = bare[0]
    options = DeviceOptions(argument=serial, pixels=False)
    async with kinds.adb(PROBE, options) as device:
        phone = await device.new_phone()
        with pytest.raises(UsageError, match="Another harness process"):
            async with kinds.adb(PROBE, options):
                pass

        await phone.reset(World(NOW))
        for command in (
            ("disconnect", serial),
            ("connect", serial),
            ("-s", serial, "wait-for-device"),
        ):
            await asyncio.to_thread(adb, *command)  # the reverse tunnel goes with the connection
        with monkeypatch.context() as brief, pytest.raises(DeviceError, match="did not load"):
            brief.setattr(handset, "PATIENCE", 1)
            await phone.perform(OpenApp(FOOD.id))

        await asyncio.to_thread(adb, "-s", serial, "uninstall", FOOD.package)
        launcher = await phone.reset(World(NOW))
        frame = await phone.perform(Tap(element=find(launcher, FOOD.id).index))
        frame = await phone.perform(Tap(element=find(frame, "Notes").index))
        with pytest.raises(InvalidAction, match="cannot type"):
            await phone.perform(Type("a\rb"))

        controls = phone.handset.controls
        paste = controls.type
        monkeypatch.setattr(
            controls,
            "type",
            lambda text, field: paste(text.encode("ascii", "ignore").decode(), field),
        )
        monkeypatch.setattr(handset, "PATIENCE", 6)
        with pytest.raises(DeviceError, match="should have given 'hi 你好'"):
            await phone.perform(Type("hi 你好"))


async def test_text_reaches_its_field_though_the_focus_is_stale(bare, monkeypatch):
    """On a pack's app, which has no shipped APK."""
    app = replace(PROBE[FOOD.id], id="tea", name="Tea")
    async with kinds.adb({app.id: app}, DeviceOptions(argument=bare[0], pixels=False)) as device:
        phone = await device.new_phone()
        two_fields = Checklist(phone, app).checks()["two fields"]
        await two_fields()

        def by_focus(text, field):
            phone.handset.controls._device(focused=True).set_text(field.value + text)

        monkeypatch.setattr(phone.handset.controls, "type", by_focus)
        monkeypatch.setattr(handset, "PATIENCE", 9)
        with pytest.raises(DeviceError, match="'b' in 'Low field', but gave 'b' in 'Notes'"):
            await two_fields()


async def test_appium_keeps_what_a_field_holds(bare, adb_port, appium_url, monkeypatch):  # noqa: F811
    settings = {"capabilities": appium_capabilities(bare[0], adb_port)}
    options = DeviceOptions(argument=appium_url, settings=settings, pixels=False)
    async with kinds.appium(PROBE, options) as device:
        phone = await device.new_phone()
        await phone.reset(World(NOW))
        await phone.perform(Tap(element=find(await phone.perform(OpenApp(FOOD.id)), "Notes").index))
        await phone.perform(Type("C:"))
        assert find(await phone.perform(Type("\\n")), "Notes").value == "C:\\n"

        own_appending = phone.handset.controls.type
        monkeypatch.setattr(phone.handset.controls, "type", lambda t, _: own_appending(t, None))
        monkeypatch.setattr(handset, "PATIENCE", 9)
        with pytest.raises(DeviceError, match="but gave 'ew' in 'Notes'"):
            await phone.perform(Type("ew"))


async def test_a_keyboard_that_is_slow_and_then_floats(bare, monkeypatch):
    soft = bare[1].keyboard
    async with kinds.adb(PROBE, DeviceOptions(argument=bare[0], pixels=False)) as device:
        phone = await device.new_phone()
        await phone.reset(World(NOW))
        closed = await phone.perform(OpenApp(FOOD.id))
        notes = Tap(element=find(closed, "Notes").index)
        monkeypatch.setattr(soft, "kind", "slow")
        assert (await phone.perform(notes)).viewport[3] < closed.viewport[3]
        assert (await phone.perform(Key("back"))).elements == closed.elements

        soft.kind = "floating"
        monkeypatch.setattr(keyboard, "PATIENCE", 0.3)
        await phone.perform(notes)
        with monkeypatch.context() as brief:
            brief.setattr(handset, "PATIENCE", 6)
            assert soft.area and (await phone.perform(Tap(270, 900))).focus == "Notes"
        frame = await phone.perform(Key("back"))
        assert (frame.app, frame.focus, soft.area) == (FOOD.id, None, None)
        with pytest.raises(Failed, match="floating mode"):
            await Checklist(phone, PROBE[FOOD.id]).checks()["keyboard"]()


def test_devices_must_be_named(adb_port):  # noqa: F811
    with pytest.raises(UsageError, match="adb:SERIAL"):
        kinds.adb(PROBE, DeviceOptions())
    with pytest.raises(UsageError, match="--workers 3 needs as many devices, and you named 2"):
        kinds.adb(PROBE, DeviceOptions(argument="one,two,one", workers=3))


async def test_a_device_that_clips_its_dumps_still_settles(bare, monkeypatch):
    monkeypatch.setattr(handset, "GRACE", 0.3)
    read = handset.read_window

    def clipped(dump, packages):
        window = read(dump, packages)
        return replace(window, webview=window.webview and (*window.webview[:3], 1000))

    monkeypatch.setattr(handset, "read_window", clipped)
    async with kinds.adb(PROBE, DeviceOptions(argument=bare[0], pixels=False)) as device:
        phone = await device.new_phone()
        await phone.reset(World(NOW))
        frame = await phone.perform(OpenApp(FOOD.id))
        assert (await phone.perform(Tap(element=find(frame, "Next").index))).screen == "Second"


async def test_the_shade_a_banner_and_search_in_the_strip_of_our_pages(bare, monkeypatch):
    apps = {key: plugins.apps()[key] for key in ("food", "messages")}
    async with kinds.adb(apps, DeviceOptions(argument=bare[0], pixels=False)) as device:
        phone, times = await device.new_phone(), []
        await phone.reset(world := load_persona("maya").world.fork())
        monkeypatch.setattr(phone.handset.device, "show_time", times.append)
        assert (await phone.perform(Key("notifications"))).app == SHADE
        before = await phone.perform(Key("back"))
        assert before.app == "food"

        world.now += timedelta(minutes=1)
        text = receive(world, "Quill", "Make it eight")
        *rest, banner = (await phone.redraw()).elements
        assert tuple(rest) == before.elements and text.text in banner.label
        assert times == [world.now]
        frame = await phone.perform(Tap(element=banner.index))
        assert frame.app == "messages" and text.text in frame.seen[text.id]

        _, top, _, bottom = find(frame, SHADE_BUTTON).bounds
        frame = await phone.perform(Swipe(270, (top + bottom) // 2, 270, 700))
        await phone.perform(Tap(element=find(frame, "Search phone").index))
        frame = await phone.perform(Type("make it eight\n"))
        assert frame.app == SEARCH and text.id in frame.seen
        passed = [(await phone.perform(Key("back"))).app for _ in range(3)]
        assert passed == ["messages", "food", "launcher"]
    assert not bare[1].refused
