from dataclasses import replace
from datetime import time, timedelta

import pytest

from harness.sdk import Refused
from harness_apps.todos import commands
from harness_apps.todos.state import TODOS, Todo


def test_a_reminder_needs_a_day(world):
    with pytest.raises(Refused, match="needs a due date"):
        commands.save_todo(world, Todo(title="Call", reminder=time(9)))


def test_postponing_and_editing_the_date_add_up(world):
    todo = commands.save_todo(world, Todo(title="Call", due=world.today))
    commands.postpone(world, todo.id, 2)
    later = replace(world[TODOS][todo.id], due=world.today + timedelta(5))
    assert commands.save_todo(world, later).postponed == 5
