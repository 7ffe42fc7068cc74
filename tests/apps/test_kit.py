"""The kit's reference in the docs must be whole and true."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.phone.text import text_phone
from harness.proofs.crawl import crawl
from harness.sdk import App, Theme, ui

PAGE = (Path(__file__).parents[2] / "docs" / "apps-and-personas.md").read_text()
REFERENCE = PAGE[PAGE.index("## The UI kit") : PAGE.index("## Writing a habit")]


def test_every_name_and_prop_is_documented():
    names = (*ui.__all__, *ui.Props.__annotations__)
    assert [name for name in names if not re.search(rf"`{name}\b", REFERENCE)] == []


def test_documented_keywords_exist():
    calls = re.findall(r"`([A-Z]\w+)\(([^`]*)\)`", REFERENCE)
    keywords = [(name, key) for name, args in calls for key in re.findall(r"(\w+)=", args)]
    assert len(keywords) > 30
    unknown = [(n, k) for n, k in keywords if k not in inspect.signature(getattr(ui, n)).parameters]
    assert unknown == [("Set", "field")]


def test_the_example_app_charges_the_card(tmp_path):
    (tmp_path / "kerb.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    play = """
import asyncio
from harness import OpenApp, Tap, plugins
from harness.phone.text import text_phone

async def main():
    plugins.use_packs(["kerb.py"])
    phone, world = text_phone(plugins.apps()), plugins.persona_source().load("maya").world.fork()
    await phone.reset(world)
    frame = await phone.perform(OpenApp("Kerb"))
    for label in ("Zone", "Harbor", "Increase hours", "Pay"):
        control = next(e for e in frame.elements if e.label.startswith(label))
        frame = await phone.perform(Tap(element=control.index))
    print(*(event.text for event in world.events[-3:]))

asyncio.run(main())
"""
    said = subprocess.check_output([sys.executable, "-c", play], cwd=tmp_path, text=True)
    assert "Parked in Harbor for 2 hours Kerb charged $5.00" in said


async def test_the_crawl_names_a_misspelt_prop(world):
    class Home(ui.Screen):
        def render(self, world):
            return ui.Column(ui.Text("Hello", colour="red"))

    app = App(id="typo", name="Typo", icon="car", theme=Theme(accent="#000000"), home=Home())
    (fault,) = (await crawl(text_phone({"typo": app}), world, "typo", steps=2)).faults
    assert "'colour'" in fault and "color" in fault


@pytest.mark.parametrize(
    ("query", "expected"),
    [("", True), (" ", True), ("LUCAS wine", True), ("luca’s, bar", True), ("luca cafe", False)],
)
def test_a_search_needs_every_word(query, expected):
    assert ui.found(query, "Luca's Wine", "Bar") is expected


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("", [0, 1, 2, 3]),
        ("rent", [1]),
        ("may 2", [1]),
        ("May 21st parent", [0]),
        ("jun 2", [3]),
        ("0142 (call", [3]),
        ("maybe 2", []),
    ],
)
def test_a_search_of_many_records_goes_by_starts_of_words_and_whole_dates(query, hits):
    texts = "Parents on May 21", "Rental, May 2nd", "You may take 2", "June 2 (call 555-0142)"
    assert ui.Index(range(4), lambda n: (texts[n],)).find(query) == hits
