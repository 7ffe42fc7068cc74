import shutil

from playwright.async_api import expect

from harness.report.site import write_report
from harness.run.folder import RunFolder


async def test_a_copied_report_leads_from_a_cause_to_the_step(varied, copy, page):
    await page.goto((copy(varied) / "report.html").as_uri())
    await expect(page.locator("#matches")).to_have_text("12 of 12")
    await page.click(".causes >> text=Never looked at the evidence")
    await expect(page.locator("#matches")).to_have_text("1 of 12")
    await page.click(".episodes a")
    await expect(page.locator("li.now")).to_contain_text("tip: never looked")
    await expect(page.locator("details[open] summary")).to_contain_text("tip: 0 of")
    await page.keyboard.press("Home")
    await page.keyboard.press("ArrowRight")
    await page.reload()
    await expect(page.locator("li.now .number")).to_have_text("1")
    await expect(page.locator("#screen .box").first).to_be_visible()
    await page.keyboard.press("Escape")
    await page.select_option("[name=cause]", "")
    await page.fill("[name=q]", "same screen")
    await expect(page.locator(".episodes tbody tr")).to_contain_text(["Went in a loop"])
    for words, count in (("went in a LOOP", 1), ("tonight schedule", 12), ("tonight lunch", 0)):
        await page.fill("[name=q]", words)
        await expect(page.locator("#matches")).to_have_text(f"{count} of 12")

    # Markup in a crash, a question, a thought, a raw reply and a refused action stays text.
    for way, places in (
        ("crash", [".finding"]),
        ("missed_ask", [".question", ".thought", ".opened pre"]),
        ("invalid", [".refused"]),
    ):
        await page.goto(f"{page.url.partition('#')[0]}#episode={varied.by[way].result.id}")
        for place in places:
            await expect(page.locator(place).first).to_contain_text(varied.markup)
        assert await page.locator("img").count() == 0


async def test_a_pair_stands_side_by_side(paired, page):
    await page.goto((paired.path / "report.html").as_uri())
    await page.click(".pairs >> text=seed:1")
    await expect(page.locator(".even th").nth(1)).to_have_text("seed:1 (this one)")
    await page.click(".even >> text=maya")
    await expect(page.locator(".even th").nth(1)).to_have_text("maya (this one)")


async def test_frames_show_under_their_taps(pictured, page):
    (episode,) = pictured.episodes()
    tap = next(step for step in episode.steps() if step.action["type"] == "tap")
    report = (pictured.path / "report.html").as_uri()
    await page.goto(f"{report}#episode={episode.result.id}&step={tap.step}")
    await expect(page.locator("#screen img")).to_have_js_property("naturalWidth", 360)
    assert (await page.get_attribute("#screen img", "src")).endswith(
        episode.views()[tap.step].frame
    )
    await expect(page.locator("g.now circle")).to_have_attribute("cx", str(tap.action["x"]))
    await expect(page.locator(".notice").first).to_contain_text("privileged")


def test_an_incomplete_or_damaged_run_still_gets_a_report_that_says_so(varied, copy):
    folder = copy(varied)
    whole = (folder / "report.html").read_text()
    assert "incomplete" not in whole and "privileged reference" not in whole
    shutil.rmtree(folder / "episodes" / varied.by["crash"].result.id)
    damaged = varied.by["loop"].result.id
    (folder / "episodes" / damaged / "steps.jsonl").write_text("{")
    report = write_report(RunFolder(folder)).read_text()
    assert "incomplete" in report and "11 scored, 0 errors, of 12" in report
    assert "damaged" in (folder / "report" / f"{damaged}.js").read_text()
