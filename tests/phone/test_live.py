"""The WebView page in a real browser, driven by real touch and key events."""

import asyncio
from datetime import datetime

import httpx
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from harness.errors import DeviceError
from harness.phone.browser import installed_browser
from harness.phone.live import Link, live_routes
from harness.phone.server import app_server, serve
from harness.phone.ui_state import UiState
from harness.ui.effects import Do, Go, Set, Toast
from harness.ui.nodes import Column, Field, List, Text
from harness.ui.screen import App, Screen, Theme
from harness.world import World

pytestmark = pytest.mark.asyncio(loop_scope="module")
TEXT = 'it\'s $5 & 100%s "ok" <b>你好</b> 🙂'


class Detail(Screen):
    def render(self, world):
        return Text("Detail")


class Home(Screen):
    line: str = ""
    digits: str = ""
    notes: str = ""
    taps: int = 0

    def render(self, world):
        return Column(
            bool(self.line) and Text("A heading that appears above the field"),
            Field("Line", self.line, "line", on_submit=Toast("Sent"), pad=12),
            Field("Digits", self.digits, lambda t: Set(digits="".join(filter(str.isdigit, t)))),
            Field("Notes", self.notes, "notes", multiline=True),
            Text("Count", pad=12, on_tap=Set(taps=self.taps + 1), on_long_press=Toast("Held")),
            Column(label="Map", height=40, on_drag=lambda dx, dy: Toast(f"Moved {dx:g}, {dy:g}")),
            Text("Crash", pad=12, on_tap=Do(lambda world: 1 / 0)),
            List(Text(f"Row {n}", height=50, on_tap=Go(Detail())) for n in range(40)),
        )


APPS = {"demo": App(id="demo", name="Demo", icon="house", theme=Theme(accent="#06c"), home=Home())}


class Screenful:
    def __init__(self, page, protocol, link, url):
        self.page, self.protocol, self.link, self.url = page, protocol, link, url

    async def look(self):
        assert await self.link.idle(20)
        return {element.label: element for element in self.link.frame().elements}

    async def touch(self, *points):
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        self.link.events.clear()
        for kind, (x, y) in zip(kinds, points, strict=True):
            event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            await self.protocol.send("Input.dispatchTouchEvent", event)
        await self.protocol.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )
        assert await self.link.until(lambda: self.link.events, 20)
        return await self.look()

    async def tap(self, label, gesture="tap"):
        left, top, right, bottom = (await self.look())[label].bounds
        self.link.gesture = gesture
        return await self.touch(((left + right) / 2, (top + bottom) / 2))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=installed_browser())


@pytest_asyncio.fixture(loop_scope="module")
async def screen(browser):
    link = Link(APPS)
    link.show(UiState(World(datetime(2026, 3, 2, 9)), APPS))
    async with serve(app_server(live_routes({link.token: link}))) as base:
        page = await browser.new_page(viewport={"width": 360, "height": 750}, has_touch=True)
        url = f"{base}/{link.token}/demo/"
        await page.goto(url)
        assert await link.until(lambda: link.page, 20)
        yield Screenful(page, await page.context.new_cdp_session(page), link, url)
        link.show(None)
        await page.close()


async def test_taps_and_back(screen):
    assert "Held" in await screen.tap("Count", "long")
    assert list(await screen.tap("Row 1")) == ["Detail"]
    assert await screen.page.evaluate("usual.back()") is True
    assert "Row 1" in await screen.look()
    assert await screen.page.evaluate("usual.back()") is False
    assert await screen.link.until(lambda: screen.link.page.left, 20)
    assert screen.link.ui_state.app.id == "launcher"


async def test_a_swipe_scrolls_exactly_and_the_place_outlives_the_page(screen):
    top = (await screen.look())["Row 8"].bounds[1]
    after = await screen.touch((180, 600), (180, 500), (180, 367))
    assert after["Row 8"].bounds[1] == top - 233
    old = screen.link.page
    await screen.page.reload()
    assert await screen.link.until(lambda: screen.link.page is not old, 20)
    assert (await screen.look())["Row 8"].bounds[1] == top - 233
    drawn = await screen.page.get_by_text("Row 8").bounding_box()
    assert round(drawn["y"]) == top - 233


async def test_a_drag_reaches_what_takes_one(screen):
    top = (await screen.look())["Map"].bounds[1]
    assert "Moved -80, 30" in await screen.touch((200, top + 20), (150, top + 30), (120, top + 50))


async def test_text_arrives_exactly(screen):
    await screen.tap("Line")
    await screen.page.keyboard.insert_text(TEXT)
    assert (await screen.look())["Line"].value == TEXT
    await screen.page.keyboard.type(" quick keys")
    assert (await screen.look())["Line"].value == TEXT + " quick keys"
    await screen.tap("Line", "long")
    await screen.page.keyboard.insert_text("new")
    await screen.page.keyboard.press("Enter")
    shown = await screen.look()
    assert (shown["Line"].value, shown["Line"].state, "Sent" in shown) == ("new", "", True)

    await screen.tap("Notes")
    await screen.page.keyboard.type("\none\ntwo")
    assert (await screen.look())["Notes"].value == "\none\ntwo"


async def test_keys_survive_a_screen_that_changes_around_the_field(screen):
    await screen.tap("Line")
    await screen.page.keyboard.type("abcdefghijklmnopqrstuvwxyz")
    assert (await screen.look())["Line"].value == "abcdefghijklmnopqrstuvwxyz"


async def test_a_field_shows_only_what_the_app_took(screen):
    await screen.tap("Digits")
    await screen.page.keyboard.insert_text("x")
    await screen.look()
    assert await screen.page.get_by_label("Digits").input_value() == ""


async def test_closing_the_keyboard_drops_the_focus(screen):
    await screen.tap("Line")
    await screen.page.set_viewport_size({"width": 360, "height": 500})
    assert await screen.link.until(lambda: screen.link.page.report.size[1] == 500, 20)
    assert (await screen.look())["Line"].state == "focused"
    await screen.page.set_viewport_size({"width": 360, "height": 750})
    assert await screen.link.until(lambda: screen.link.ui_state.focus is None, 20)


async def test_an_event_whose_answer_is_lost_counts_once(screen):
    lost = []

    async def lose_once(route):
        if not lost and route.request.post_data_json["event"]["type"] == "touch":
            lost.append(await route.fetch())
            await route.abort()
        else:
            await route.continue_()

    await screen.page.route("**/event", lose_once)
    await screen.tap("Count")
    assert lost and screen.link.ui_state.screen.taps == 1


async def test_a_crashing_app_is_a_device_error(screen):
    with pytest.raises(DeviceError, match="ZeroDivisionError"):
        await screen.tap("Crash")


async def test_only_the_current_page_of_the_current_episode_may_act(screen):
    await screen.look()
    report = screen.link.page.report.model_dump() | {"number": 999, "event": {"type": "tab"}}
    async with httpx.AsyncClient(trust_env=False) as client:
        wrong = screen.url.replace(screen.link.token, "guess")
        answers = await asyncio.gather(
            client.get(wrong),
            client.post(f"{screen.url}reset"),
            client.post(f"{screen.url}event", content=b"{"),
        )
        assert [answer.status_code for answer in answers] == [404, 404, 400]
        screen.link.show(UiState(World(datetime(2026, 3, 3, 9)), APPS))
        assert (await client.post(f"{screen.url}event", json=report)).status_code == 409
