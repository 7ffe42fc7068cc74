"""Reads runs from Python, also while they are being written. docs/run-format.md has the fields."""

from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import Result, RunInfo, StepRecord

__all__ = ["Result", "RunFolder", "RunInfo", "StepRecord", "StoredEpisode"]
