"""For authors of apps, tasks and personas. The components of screens are in `ui`."""

from harness.persona import Persona, Profile, Trait
from harness.sdk import ui
from harness.task.definition import Task, task
from harness.task.evidence import Evidence, Flow, habit, shown_in, statement
from harness.task.expect import (
    Added,
    Changed,
    Conveys,
    Fixed,
    Free,
    Holds,
    Reads,
    Removed,
    Says,
    Spec,
)
from harness.task.facts import Fact, Values
from harness.task.flows import pick_date, pick_time, step_to
from harness.task.operator import Operator
from harness.task.scene import Scene
from harness.task.values import (
    Choice,
    Choices,
    Count,
    Day,
    Minutes,
    Money,
    People,
    Percent,
    Person,
    Place,
    Time,
    ValueType,
    YesNo,
)
from harness.task.values.base import Mention
from harness.ui.screen import App, Theme
from harness.world import Reaction, Record, Refused, Table, World, computed

__all__ = [
    "Added",
    "App",
    "Changed",
    "Choice",
    "Choices",
    "Conveys",
    "Count",
    "Day",
    "Evidence",
    "Fact",
    "Fixed",
    "Flow",
    "Free",
    "Holds",
    "Mention",
    "Minutes",
    "Money",
    "Operator",
    "People",
    "Percent",
    "Person",
    "Persona",
    "Place",
    "Profile",
    "Reaction",
    "Reads",
    "Record",
    "Refused",
    "Removed",
    "Says",
    "Scene",
    "Spec",
    "Table",
    "Task",
    "Theme",
    "Time",
    "Trait",
    "ValueType",
    "Values",
    "World",
    "YesNo",
    "computed",
    "habit",
    "pick_date",
    "pick_time",
    "shown_in",
    "statement",
    "step_to",
    "task",
    "ui",
]
