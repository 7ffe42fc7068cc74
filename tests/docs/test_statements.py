"""What the docs count and point to is so."""

import re
import tomllib

import pytest

from harness import plugins
from tests.docs.pages import PAGES, ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=str)
COUNTS = {
    "apps": r"(\d+) (?:instrumented )?apps",
    "tasks": r"(?:all|the|of|on) (\d{3}) (?:tasks|vague requests)",
    "events": r"(\d,\d{3}) events",
}


@pytest.mark.parametrize("what", COUNTS)
def test_the_counts_are_right(what, maya):
    true = {"apps": plugins.apps(), "tasks": plugins.tasks(), "events": maya.world.events}[what]
    stated = {page.name: re.findall(COUNTS[what], " ".join(page.text.split())) for page in PAGES}
    assert stated["README.md"], f"The README no longer says how many {what} there are."
    wrong = {name: found for name, found in stated.items() if set(found) - {f"{len(true):,}"}}
    assert wrong == {}, f"There are {len(true):,} {what}."


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.text):
        target = page.path.parent / file if file else page.path
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{file}#{anchor}"


@each_page
def test_files_and_extras_exist(page):
    code = " ".join([*page.spans, *(block.text for block in page.blocks)])
    ours = r"(?<![\w/.])(?:benchmarks|scripts|tests|examples|harness|\.github|\w+/harness_\w+)/[\w./-]*"
    paths = (path for path in re.findall(ours, code) if not re.search(r"\b[A-Z]{2,}\b", path))
    assert [path for path in paths if not (ROOT / path).exists()] == []
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for extras in re.findall(r'"(?:\.|usual-harness)\[([a-z,]+)\]', code):
        assert set(extras.split(",")) <= set(project["optional-dependencies"])


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({page.link})" not in PAGES[0].text] == []
