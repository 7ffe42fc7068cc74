"""Messages on Crewline."""

from collections.abc import Callable

from harness.sdk import Fact, Fixed, Operator, Spec, Values
from harness_apps.teamchat import flows
from harness_tasks.facts.teamchat import one_post
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, value_of


def post(
    e: Errand, to: Given[str], text: Callable[[Values], str], *says: Spec, about: str = "message"
) -> None:
    """One message now, to a coworker or a #channel. `says` judges it; `text` is the solution's."""

    async def send(phone: Operator, v: Values) -> None:
        await flows.send(phone, value_of(v, to), text(v))

    channel = to if isinstance(to, Fact) else Fixed(to, f"recipient of the {about}", f"{to}.")
    e.does(send, one_post(channel, *says))
