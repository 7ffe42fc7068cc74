"""An unknown icon only fails when it is drawn, which a rare state of a screen may seldom be."""

import ast
from pathlib import Path

import lucide

import harness_apps
from harness.ui.assets import EMOJI, emoji_shapes

TAKES_AN_ICON = ("Icon", "IconButton", "Empty", "Fab")
TREES = [ast.parse(file.read_text()) for file in Path(harness_apps.__file__).parent.rglob("*.py")]


def spellings(node):
    if isinstance(node, ast.IfExp):
        return spellings(node.body) + spellings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def test_every_icon_that_is_named_exists():
    named = set()
    for call in (node for tree in TREES for node in ast.walk(tree) if isinstance(node, ast.Call)):
        arguments = [word.value for word in call.keywords if word.arg in ("icon", "lead")]
        arguments += call.args[:1] if getattr(call.func, "attr", "") in TAKES_AN_ICON else []
        named.update(name for argument in arguments for name in spellings(argument) if name)
    assert len(named) > 100
    assert named - set(lucide.get_icon_list()) == set()


def test_every_emoji_that_stands_alone_has_a_picture():
    texts = {text for tree in TREES for node in ast.walk(tree) for text in spellings(node)}
    alone = [text for text in texts if EMOJI.fullmatch(text) and ord(text[0]) > 0x1F000]
    assert len(alone) > 100
    assert [text for text in alone if emoji_shapes(text) is None] == []
