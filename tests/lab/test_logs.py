import csv
from datetime import datetime

import pytest

from harness.errors import UsageError
from harness_lab.logs.flags import LogFlags
from harness_lab.logs.reading import read_logs
from harness_lab.logs.writing import log_files
from harness_lab.steps import Step, Visit


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **flags):
        (tmp_path / "log").write_bytes(text.encode(encoding))
        return read_logs([str(tmp_path / "log")], LogFlags(**flags))

    return read


def test_both_exports_hold_the_same_log(simulated, log):
    assert len(log.visits) == 160 and log == read_logs([str(simulated / "log.csv")])


def test_text_stays_text_and_comes_back(tmp_path):
    names = ("=1+1", "'quoted", "a|b", "[x]")
    steps = [Step("click", "=1+1", None, names, {"price": [1, 2, 3, 4]}), Step("back", "=1+1")]
    visits = [Visit("@ann", "1", "", "-arm", [*steps, Step("end")])]
    with log_files(tmp_path, {"=1+1": ("+tag",)}) as write:
        write(visits[0])
    cells = [cell for row in csv.reader((tmp_path / "log.csv").open()) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    for name in ("log.csv", "log.jsonl"):
        again = read_logs([str(tmp_path / name)])
        assert (again.visits, again.tags) == (visits, {"=1+1": ("+tag",)})


def test_a_shops_events_become_whole_visits(read):
    text = """Export of May

        User ID;When;Event;SKU
        7;01/02/2026 12:00;view;c
        7;01/02/2026 10:00;view;a
        7;01/02/2026 10:01;ping;a
        ;;;
        7.0;01/02/2026 10:02;Purchase;b"""
    log = read(
        text.replace("\n", "\r\n"),
        "utf-16",
        column=["person=user_id", "time=When", "action=Event", "item=SKU"],
        action=["view=click", "purchase=buy", "ping=skip"],
        time_format="%d/%m/%Y %H:%M",
    )
    first, second = ([f"{s.action} {s.item}".strip() for s in v.steps] for v in log.visits)
    assert first == ["click a", "back a", "click b", "buy b", "back b", "end"]
    assert second == ["click c", "back c", "end"]
    assert log.visits[0].steps[0].time == datetime(2026, 2, 1, 10)


def test_choices_impressions_and_ratings_are_single_decisions(read):
    wide = read("person,item,price.a,price.b,price.c\n1,B,2,3.5,\n", attribute=["price.{item}"])
    assert wide.visits[0].steps == [Step("click", "b", None, ("a", "b"), {"price": [2, 3.5]})]
    shown = read(
        '{"person": 1, "item": 4, "clicked": false}\n{"person": 1, "item": 5, "clicked": 1}'
    )
    assert [v.steps[0][:4] for v in shown.visits] == [
        ("scroll_down", "", None, ("4",)),
        ("click", "5", None, ("5",)),
    ]
    rated = read("person;item;stars;category;time\n1;x;4,5;A|B;1260759144\n")
    assert rated.visits[0].steps[0].stars == 4.5 and rated.tags == {"x": ("A", "B")}
    assert not (wide.has_visits or shown.has_visits or rated.has_visits)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("person,item\n", "no steps"),
        ("user,item\n1,a", "--column person=COLUMN: it has 'user', 'item'"),
        ("person,action,item\n1,view,a", "Line 2: 'view' is not an action"),
        ("person,item,time\n1,a,01/02/2026", "--time-format"),
        ("person,item,time\n1,a,2026-01-02\n1,b,", "Line 3 has no time"),
        ('person,item,stars\n1,a,"1,234"', "ambiguous"),
        ("person,item,stars\n1,a,inf", "not a plain number"),
        ("person,item\n1,a,b", "3 cells under 2 columns"),
        ("person,item,time\n1,a,202603011000", "--time-format"),
        ('# export\n{"person": 1, "item": 2}', "Line 1 is not a whole JSON object"),
        ("person,item\n,a", "names no person"),
        ("person,item,shown\n1,a,b|c", "is not among b, c"),
        ('{"person": 1, "item": 2}\n{"person": 1, "it', "Line 2 is not a whole JSON object"),
        ('{"log_format": 2, "person": 1, "item": 2}', "Upgrade"),
    ],
)
def test_a_bad_log_is_refused_with_the_cause(read, text, message):
    with pytest.raises(UsageError, match=message):
        read(text)
