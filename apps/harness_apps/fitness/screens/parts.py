"""Pieces that several of Fettle's screens show."""

from harness.sdk import ui


def title(text: str) -> ui.Node:
    return ui.Heading(text.upper(), size=15, weight=500, pad=(14, 0, 6, 0))
