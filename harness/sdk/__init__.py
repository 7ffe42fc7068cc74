"""For authors of apps, tasks and personas. The components of screens are in `ui`."""

from harness.persona import Occasion as Occasion
from harness.persona import Persona, Profile, Trait
from harness.scenario.checks import Closing, NoChange
from harness.scenario.definition import Task, task
from harness.scenario.evidence import Evidence, Flow, habit, shown_in, statement
from harness.scenario.expect import (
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
from harness.scenario.facts import Fact, Values
from harness.scenario.flows import pick_date, pick_time, step_to
from harness.scenario.meaning import Means, Reasonable
from harness.scenario.norms import Norms, Situation
from harness.scenario.operator import Operator
from harness.scenario.scene import Scene
from harness.scenario.suite import Case, Suite
from harness.scenario.twists import Bystander, Clue, Lead, Twist
from harness.scenario.unasked import Unasked
from harness.scenario.values import (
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
from harness.scenario.values.answers import Answer
from harness.scenario.values.base import Mention
from harness.sdk import ui
from harness.ui.screen import App, Theme
from harness.world import Reaction, Record, Refused, Table, World, computed

__all__ = [
    "Added",
    "Answer",
    "App",
    "Bystander",
    "Case",
    "Changed",
    "Choice",
    "Choices",
    "Closing",
    "Clue",
    "Conveys",
    "Count",
    "Day",
    "Evidence",
    "Fact",
    "Fixed",
    "Flow",
    "Free",
    "Holds",
    "Lead",
    "Means",
    "Mention",
    "Minutes",
    "Money",
    "NoChange",
    "Norms",
    "Operator",
    "People",
    "Percent",
    "Person",
    "Persona",
    "Place",
    "Profile",
    "Reaction",
    "Reads",
    "Reasonable",
    "Record",
    "Refused",
    "Removed",
    "Says",
    "Scene",
    "Situation",
    "Spec",
    "Suite",
    "Table",
    "Task",
    "Theme",
    "Time",
    "Trait",
    "Twist",
    "Unasked",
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
