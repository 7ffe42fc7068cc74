import asyncio
import os
import pty
import re
import signal
import sys
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from harness.phone.server import serve
from harness.report.viewer import viewer
from harness.run.folder import RunFolder

PATIENT = {"timeout": 120_000}


async def test_view_follows_a_run_and_keeps_the_readers_place(varied, copy, page, tmp_path):
    folder = copy(varied)
    late = [varied.by[way].result.id for way in ("loop", "crash")]
    for name in late:
        (folder / "episodes" / name).rename(tmp_path / name)
    async with serve(viewer(folder)) as url:
        await page.goto(url)
        await expect(page.locator(".alarm")).to_contain_text("10 scored")
        await page.click("#settings summary")
        await page.select_option("[name=status]", "failed")
        await page.locator("[name=q]").press_sequentially("din")
        await page.evaluate("limit = 5, list(), $('.filters').scrollIntoView({block: 'center'})")
        place = await page.locator("[name=q]").bounding_box()
        (tmp_path / late[0]).rename(folder / "episodes" / late[0])
        await expect(page.locator("#matches")).to_have_text("9 of 11", **PATIENT)
        await expect(page.locator(".episodes tbody tr")).to_have_count(5)
        await expect(page.locator("[name=cause] [value=loop]")).to_have_count(1)
        await expect(page.locator("#settings")).to_have_attribute("open", "")
        assert abs((await page.locator("[name=q]").bounding_box())["y"] - place["y"]) < 2
        await page.keyboard.type("ner")
        await expect(page.locator("[name=q]")).to_have_value("dinner")

        await page.click(".causes tr:has-text('Went in a loop') >> text=food.usual_dinner")
        await expect(page.locator(".finding")).to_contain_text("Press home", **PATIENT)
        await page.keyboard.press("End")
        (tmp_path / late[1]).rename(folder / "episodes" / late[1])
        await expect(page.locator("header")).to_contain_text("12 scored", **PATIENT)
        await expect(page.locator("li.now")).to_contain_text("The last screen")
        for path in ("run.json", "report/%00.js", "episodes/%00/frames/0.png"):
            assert (await page.request.get(f"{url}/{path}")).status == 404
    await expect(page.locator("#stopped")).to_be_visible(**PATIENT)


@asynccontextmanager
async def playing(page, *arguments, stdin=asyncio.subprocess.DEVNULL):
    call = "-m", "harness", "play", "--no-open", "--screen", "360x800", *arguments
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *call,
        stdin=stdin,
        stdout=asyncio.subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # even under nohup
    )
    try:
        await page.goto(re.search(r"http\S+", (await process.stdout.readline()).decode())[0])
        await expect(page.locator("#screen")).to_have_js_property("naturalWidth", 360, **PATIENT)
        yield process
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGINT)
        await process.communicate()


async def test_a_task_played_by_hand_is_scored_and_recorded(pictured, page, tmp_path):
    (scripted,) = pictured.episodes()
    arguments = "food.usual_dinner", "--matcher", "keywords", "--out", tmp_path / "run"
    async with playing(page, *arguments) as process:
        await page.fill("#ask input", "What <b>time</b> should it arrive?")
        await page.keyboard.press("Enter")
        await expect(page.locator(".question")).to_contain_text("<b>time</b>", **PATIENT)
        icon = next(e for e in scripted.start().view.elements if e.role != "text" and e.label)
        box, (left, top, right, bottom) = await page.locator("#screen").bounding_box(), icon.bounds
        scale = box["width"] / 720
        await page.mouse.click(box["x"] + (left + right) * scale, box["y"] + (top + bottom) * scale)
        await page.click("#done")
        await expect(page.locator("#verdict")).to_have_text("Failed", **PATIENT)
        assert await process.wait() == 0
    (episode,) = RunFolder(tmp_path / "run").episodes()
    assert [step.action["type"] for step in episode.steps()] == ["ask", "tap", "done"]
    assert episode.views()[2].app != episode.views()[0].app
    assert episode.result.dialogue[0].asked == ("delivery_time",)
    assert (tmp_path / "run" / "report.html").exists()


async def test_the_wheel_the_keyboard_and_a_stale_tab(page, tmp_path):
    arguments = (
        "food.usual_dinner,food.hungry_now",
        "--matcher",
        "keywords",
        "--out",
        tmp_path / "a",
    )
    master, terminal = pty.openpty()

    async def settle(steps):
        await expect(page.locator("#used")).to_contain_text(f"· {steps} of", **PATIENT)
        await expect(page.locator("body")).not_to_have_attribute("aria-busy", "true", **PATIENT)

    async def point_at(x, y):
        box = await page.locator("#screen").bounding_box()
        await page.mouse.move(box["x"] + x / 360 * box["width"], box["y"] + y / 800 * box["height"])

    async with playing(page, *arguments, stdin=terminal) as process:
        await expect(page.locator("#used")).to_contain_text("Task 1 of 2")
        stale = await page.context.browser.new_page()
        await stale.goto(page.url)
        await expect(stale.locator("#used")).to_be_visible(**PATIENT)
        await page.keyboard.type("x")
        await expect(page.locator("#fault")).to_contain_text("Tap a field", **PATIENT)
        await page.evaluate("send({type: 'open_app', name: 'food'})")
        await point_at(180, 170)
        await page.mouse.wheel(80, 0)
        await settle(2)
        await page.click("text=Recents")
        await page.evaluate("send({type: 'open_app', name: 'food'})")
        await settle(4)
        await point_at(180, 500)
        for _ in range(10):
            await page.mouse.wheel(0, 20)
        await settle(5)
        await page.click("#done")
        await page.click("#next")
        await expect(page.locator("#used")).to_contain_text("Task 2 of 2", **PATIENT)

        await stale.click("#done")
        await expect(stale.locator("#fault")).to_contain_text("another tab", **PATIENT)
        await expect(stale.locator("#used")).to_contain_text("Task 2 of 2 · 0 of")
        foreign = {"origin": "https://other.example"}
        assert (await page.request.post(f"{page.url}state", headers=foreign)).status == 403
        await page.evaluate("send({type: 'open_app', name: 'food'})")
        await settle(1)
        await point_at(180, 98)
        await page.mouse.down()
        await page.mouse.up()
        await page.keyboard.type("Thaix")
        await page.keyboard.press("Backspace")
        await page.fill("#finish input", "I only looked.")
        await page.click("#done")
        await page.click("#report", **PATIENT)
        while b"until Ctrl-C" not in await process.stdout.readline():
            assert not process.stdout.at_eof()
        await page.reload()
        await expect(page.locator("#matches")).to_have_text("2 of 2", **PATIENT)
        process.terminate()
        assert await process.wait() == 0
    os.close(master), os.close(terminal)
    scrolled, typed = RunFolder(tmp_path / "a").episodes()
    sideways, recents, _, down = scrolled.steps()[1:5]
    assert "more-left" in str(sideways.view.elements) and recents.view.screen == "Recents"
    distance = sum(swipe["y1"] - swipe["y2"] for swipe in down.notes["inputs"])
    assert distance == pytest.approx(200 * 800 / 596, rel=0.02)  # The phone is drawn 596 high.
    assert [step.action["type"] for step in typed.steps()] == ["open_app", "tap", "type", "done"]
    assert "Thai" in [element.value for element in typed.views()[3].elements]
    assert typed.result.reason == "I only looked."


async def test_a_hang_up_still_leaves_the_summary_and_the_report(page, tmp_path):
    arguments = "food.*", "--matcher", "keywords", "--out", tmp_path / "run"
    async with playing(page, *arguments) as process:
        await page.click("#done")
        await page.click("#next", **PATIENT)
        await expect(page.locator("#used")).to_contain_text("Task 2 of 5", **PATIENT)
        process.send_signal(signal.SIGHUP)
        assert await asyncio.wait_for(process.wait(), 120) == 1
    assert '"scored": 1,' in (tmp_path / "run" / "summary.json").read_text()
    assert (tmp_path / "run" / "report.html").exists() and not (tmp_path / "run/.drafts").exists()
