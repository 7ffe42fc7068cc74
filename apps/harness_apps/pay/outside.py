"""What Splitsy gives to the phone's notifications."""

from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.pay.screens.feed import Requests
from harness_apps.pay.state import ASKS


def notifications(world: World) -> Iterator[ui.Notification]:
    """Requests that are neither paid nor declined."""
    for ask in world[ASKS].where(status="Pending"):
        yield ui.Notification(
            title=f"{ask.sender} requests {ui.money(ask.cents)}",
            text=ask.note,
            at=ask.at,
            record=ask,
            screen=Requests(),
        )
