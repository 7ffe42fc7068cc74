"""Emulators keep the WebView that they shipped with, so all page code must run on Chromium 103.

The desktop browser of the virtual phone would hide a mistake. Versions are MDN's.
"""

import ast
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

import harness
import harness_apps
from harness_emulator.doctor.checklist import OLDEST_WEBVIEW

ENGINE = Path(harness.__file__).parent
STATIC = ENGINE / "phone/static"
WRITERS_OF_CSS = (ENGINE / "ui", ENGINE / "phone", Path(harness_apps.__file__).parent)
MODULES = Path(os.environ.get("APPIUM_HOME", ""), "node_modules")
NEW_UNITS = r"\d(?:[dsl]v(?:[hwib]|min|max)|v[ib]|cq(?:[whib]|min|max)|r?lh|r?cap|r?ic|rch|rex)\b"
MOVING = r"(?<![\w-])(?:animation|transition|scroll-behavior)[\w-]*\s*:|@keyframes|<animate"


def supported(feature):
    entries = feature.get("__compat", {}).get("support", {}).get("webview_android", [])
    for entry in entries if isinstance(entries, list) else [entries]:
        plain = not entry.keys() & {"prefix", "alternative_name", "flags"}
        added = re.search(r"\d+", str(entry["version_added"]))
        if plain and added and int(added[0]) <= OLDEST_WEBVIEW:
            return True
    return False


def too_new(tree, depth):
    """Names that the old WebView knows in none of their meanings."""
    old, new, level = set(), set(), [tree]
    for _ in range(depth):
        children = [(k, v) for node in level for k, v in node.items() if k != "__compat"]
        for name, feature in children:
            (old if supported(feature) else new).add(name.removesuffix("_static"))
        level = [feature for _, feature in children]
    return new - old


class Lint:
    def __init__(self, data):
        css = data["css"]
        self.properties = css["properties"]
        self.functions = too_new(css["types"], 2)
        self.selectors = too_new(css["selectors"], 1)
        self.at_rules = too_new(css["at-rules"], 1)
        interfaces = data["api"] | data["javascript"]["builtins"]
        self.members = too_new(interfaces, 2)

    def css(self, text):
        found = re.findall(NEW_UNITS, text) + re.findall(MOVING, text)
        found += self.functions.intersection(re.findall(r"(?<![\w.-])([a-z-]+)\(", text))
        found += self.selectors.intersection(re.findall(r":([a-z-]+)(?=\(|[^{};]*\{)", text))
        found += self.at_rules.intersection(re.findall(r"@([a-z-]+)[^{;]*\{", text))
        for name, value in re.findall(r"(?:^|[;{\"])\s*([a-z][a-z-]*)\s*:([^;{}\"]+)", text):
            if (feature := self.properties.get(name)) is None:
                continue
            if not supported(feature) or name == "mask":  # parsed, but idle until 120
                found.append(name)
            found += [
                word for word in value.split() if word in feature and not supported(feature[word])
            ]
        return sorted(found)

    def script(self, text):
        code = re.sub(r"//.*", "", text)
        return sorted(self.members.intersection(re.findall(r"\.(\w+)\(", code)))


@pytest.fixture(scope="module")
def lint(needs):
    data = MODULES / "@mdn/browser-compat-data/data.json"
    needs([] if data.exists() else ["MDN's compatibility data in APPIUM_HOME"])
    return Lint(json.loads(data.read_bytes()))


def strings(file):
    """Every string that the file can put on a page, with 0 for what an f-string fills in."""
    tree = ast.parse(file.read_bytes())
    remarks = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else "0" for p in node.values)
        elif (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and id(node) not in remarks
        ):
            yield node.value


def test_the_lint_finds_what_is_too_new(lint):
    for css, culprit in {
        "height:100dvh": "0dvh",
        "color-mix(in srgb,red,blue)": "color-mix",
        "color:red;text-wrap:balance": "text-wrap",
        "grid-template-columns:subgrid": "subgrid",
        ".a:has(b) { color: red }": "has",
        "@container (width > 1px) { }": "container",
        "transition:color 1s": "transition:",
    }.items():
        assert culprit in lint.css(css)
    assert lint.css("inset:0;aspect-ratio:1;display:flex;gap:4px;color:var(--ink)") == []
    assert lint.script("a.toSorted(); b.checkVisibility(); c.at(-1)") == [
        "checkVisibility",
        "toSorted",
    ]


def test_style_sheets(lint):
    for sheet in STATIC.glob("*.css"):
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.DOTALL)
        assert lint.css(text) == [], sheet.name
        assert not re.search(r"\{[^}]*\{", text), "CSS nesting needs Chromium 120"


def test_the_css_that_screens_generate(lint):
    files = [file for folder in WRITERS_OF_CSS for file in folder.rglob("*.py")]
    faults = {(str(file), fault) for file in files for s in strings(file) for fault in lint.css(s)}
    assert len(files) > 10 and faults == set()


def test_scripts(lint):
    scripts = sorted(STATIC.glob("*.js"))
    parser = ["node", MODULES / "acorn/bin/acorn", "--ecma2022", "--silent", *scripts]
    parsed = subprocess.run(parser, capture_output=True, text=True)
    assert scripts and parsed.returncode == 0, parsed.stderr
    for script in scripts:
        assert lint.script(script.read_text()) == [], script.name
