"""Usual measures whether a phone agent does what this person wanted.

This module is the agent API. Authors of apps, tasks and personas use `harness.sdk`.
"""

from harness.actions import (
    Action,
    Ask,
    Done,
    DoubleTap,
    Key,
    LongPress,
    OpenApp,
    Scroll,
    Swipe,
    Tap,
    Type,
    Wait,
)
from harness.observation import Element, Observation

__all__ = [
    "Action",
    "Ask",
    "Done",
    "DoubleTap",
    "Element",
    "Key",
    "LongPress",
    "Observation",
    "OpenApp",
    "Scroll",
    "Swipe",
    "Tap",
    "Type",
    "Wait",
]
