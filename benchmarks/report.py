"""Times the report of a large run, made by repeating the episodes of a small one.

python benchmarks/report.py RUN [EPISODES]
"""

import shutil
import sys
import tempfile
import time
from dataclasses import replace
from math import ceil
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness.phone.browser import installed_browser
from harness.report.site import write_report
from harness.run.folder import RunFolder
from harness.run.records import encode


def repeat(small: RunFolder, episodes: int, out: Path) -> RunFolder:
    originals = {(e.result.task, e.result.persona): e for e in small.episodes()}
    plan = replace(small.info.plan, trials=ceil(episodes / len(originals)), episodes=())
    shutil.copytree(small.path / "personas", out / "personas")
    (out / "run.json").write_bytes(encode(replace(small.info, plan=plan)))
    for job in plan:
        original, folder = originals[job.task, job.persona.id], out / "episodes" / job.id
        folder.mkdir(parents=True)
        for name in ("start.json", "steps.jsonl", "frames"):
            (folder / name).symlink_to((original.path / name).resolve())
        result = replace(original.result, id=job.id, trial=job.trial)
        (folder / "result.json").write_bytes(encode(result))
    return RunFolder(out)


def main(path: str, episodes: str = "5000") -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        run = repeat(RunFolder(path), int(episodes), Path(scratch))
        for label in ("writing", "writing again"):
            began = time.process_time()
            report = write_report(run)
            print(f"{label}: {time.process_time() - began:.1f} s of CPU", flush=True)
        print(f"{len(run.info.plan):,} episodes; report.html has {report.stat().st_size:,} bytes")
        page = playwright.chromium.launch(executable_path=installed_browser(None)).new_page()
        for label, act, sign in (
            ("opening", lambda: page.goto(report.as_uri()), ".episodes a"),
            ("searching", lambda: page.fill("[name=q]", "--77"), ".episodes a[href*='--77']"),
            ("opening an episode", lambda: page.click(".episodes a"), "li.now"),
        ):
            began = time.perf_counter()
            act()
            page.wait_for_selector(sign)
            print(f"{label}: {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
