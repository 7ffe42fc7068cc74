import asyncio
import re
import signal
import sys
from contextlib import asynccontextmanager

from playwright.async_api import expect

from harness.phone.server import serve
from harness.report.viewer import viewer
from harness.run.folder import RunFolder

PATIENT = {"timeout": 120_000}


async def test_view_follows_a_run_that_grows(varied, copy, page, tmp_path):
    folder, late = copy(varied), varied.by["loop"].result.id
    (folder / "episodes" / late).rename(tmp_path / "late")
    async with serve(viewer(folder)) as url:
        await page.goto(url)
        await expect(page.locator(".alarm")).to_contain_text("11 scored")
        (tmp_path / "late").rename(folder / "episodes" / late)
        await expect(page.locator("#matches")).to_have_text("12 of 12", **PATIENT)
        await page.click(".causes tr:has-text('Went in a loop') >> text=food.usual_dinner")
        await expect(page.locator(".finding")).to_contain_text("Press home", **PATIENT)
        assert (await page.request.get(f"{url}/run.json")).status == 404


@asynccontextmanager
async def playing(page, *arguments):
    call = "-m", "harness", "play", "--no-open", "--screen", "360x800", *arguments
    process = await asyncio.create_subprocess_exec(
        sys.executable, *call, stdout=asyncio.subprocess.PIPE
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
