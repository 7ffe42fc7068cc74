"""Example questions in a data file beside a task module."""

import pytest

from harness import plugins
from harness.errors import TaskError

MODULE = """
from harness.sdk import Added, Choice, Fixed, Free, Task, task
from harness_apps.notes.state import NOTES

def write(s):
    title = s.ask_only("title", Choice(), options="abcd", past=[], questions=["Inline?"])
    others = {name: Free() for name in NOTES.chosen_fields}
    return Task("Note it.", None, [Added(NOTES, Free("pen colour"), **others | {"title": title})])

one, two = task("mine.one")(write), task("mine.two")(write)
"""


@pytest.fixture
def examples(tmp_path, maya):
    def build(data, task="mine.one"):
        (tmp_path / "mine.py").write_text(MODULE)
        (tmp_path / "mine.questions.toml").write_text(data)
        plugins.use_packs([str(tmp_path / "mine.py")])
        return {t.name: t.questions for t in plugins.tasks()[task].build(maya).topics}

    yield build
    plugins.use_packs(())


def test_the_file_adds_to_the_code_in_order(examples):
    data = '["one, two"]\ntitle = ["Both?"]\n[one]\ntitle = ["Own?"]\npen_colour = ["Ink?"]'
    assert examples(data) == {"title": ("Inline?", "Both?", "Own?"), "pen_colour": ("Ink?",)}
    assert examples(data, "mine.two") == {"title": ("Inline?", "Both?"), "pen_colour": ()}


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ('[one]\ntitel = ["What?"]', "no fact of mine.one named 'titel'. Did you mean 'title'"),
        ('[onne]\ntitle = ["What?"]', "no task named 'onne'. Did you mean 'one'"),
        ('[one]\ntitle = "What?"', "must be a list of texts"),
        ('one = ["What?"]', r"as a table, \[one\]"),
        ("[one]\n[one]", "as TOML"),
    ],
)
def test_a_mistake_names_the_file_and_the_fix(examples, data, complaint):
    with pytest.raises(TaskError, match=f"mine.questions.toml.*{complaint}"):
        examples(data)
