"""Commands that a program sent over adb, and that the phone lacks."""

from harness.run.records import StepRecord


def unsupported(step: StepRecord) -> list[str]:
    calls = step.notes.get("unsupported")
    return [str(call) for call in calls] if isinstance(calls, list) else []
