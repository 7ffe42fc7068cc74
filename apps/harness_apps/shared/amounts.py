"""Amounts of money, as people type them."""

import re

from harness.sdk import Refused


def parse_cents(typed: str) -> int:
    """Takes "12", "12.5" or "$1,200.50"."""
    match = re.fullmatch(
        r"\$?([0-9]{0,7})(?:\.([0-9]{0,2}))?", re.sub(r",(?=\d{3})", "", typed.strip())
    )
    cents = int(match[1] or 0) * 100 + int((match[2] or "").ljust(2, "0")) if match else 0
    if not cents:
        raise Refused("Enter an amount, such as 25 or 25.50.")
    return cents


def typed_amount(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}".removesuffix(".00")
