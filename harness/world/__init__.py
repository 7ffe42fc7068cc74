"""The world: every app's typed state, the event log and a clock that only moves when told to."""

from harness.world.changes import Change, Event, net_changes
from harness.world.records import Missing, Record, Table, computed
from harness.world.state import Reaction, Refused, Rows, World

__all__ = [
    "Change",
    "Event",
    "Missing",
    "Reaction",
    "Record",
    "Refused",
    "Rows",
    "Table",
    "World",
    "computed",
    "net_changes",
]
