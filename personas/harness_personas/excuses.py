"""Why a busy person once chose otherwise, as a text or a mail gives it. Each holds for one day.

Scripts are in the notation of `talk.passage`. {usual} and {instead} are the two values, and {day}
is "today", "tomorrow" or the weekday.
"""

from typing import NamedTuple


class Excuse(NamedTuple):
    sender: str
    """A relation, who texts; or with a subject, the id of an app, which mails."""
    script: str
    subject: str = ""


_WHY = "[a burst pipe|a private event|a staff training day|a power cut|repairs to the roof|an inspection]"
_SORRY = "[Sorry for the trouble.|We apologize for the short notice.|Thanks for bearing with us.|]"
_BACK = (
    "[It is for that day only.|All is back to normal the day after.|We expect no longer than that.]"
)
_FINE = ">[Okay|Fine|Ha, alright|Sure|Deal][, {instead} it is|, just this once|. {instead} then|]"


def _shut(app: str) -> Excuse:
    script = (
        f"{{usual}} [is closed|will be shut|cannot open] {{day}}, [because of|owing to] {_WHY}. "
        f"{_BACK} {_SORRY}"
    )
    return Excuse(app, script, "{usual}: [closed|a one-day closure|short notice]")


def _run_out(app: str) -> Excuse:
    script = (
        "[A delivery did not arrive|Our supplier let us down|It sold faster than we planned], so we "
        f"[have no|cannot offer|are without] {{usual}} {{day}}. {_BACK} {_SORRY}"
    )
    return Excuse(app, script, "[We are out of|No|A short gap in] {usual}")


def _craving(relation: str) -> Excuse:
    script = (
        "[Could we do|Any chance of|Hear me out:|Would you hate] {instead} {day}[?| for once?] "
        "[I have a voucher that's about to run out|Someone at work won't stop talking about it|"
        f"I've been thinking about it all week|I owe the owner a visit] / {_FINE}"
    )
    return Excuse(relation, script)


EXCUSES: dict[str, tuple[Excuse, ...]] = {
    "food.dinner_restaurant": (_craving("Partner"), _shut("food")),
    "food.dinner_dish": (_run_out("food"),),
    "food.lunch_restaurant": (_craving("Colleague"), _shut("food")),
    "food.lunch_dish": (_run_out("food"),),
    "food.workday_cafe": (_shut("coffee"),),
    "food.weekend_cafe": (_shut("coffee"),),
    "food.weekend_pastry": (_run_out("coffee"),),
    "food.milk": (_run_out("groceries"),),
    "food.bread": (_run_out("groceries"),),
    "food.eggs": (_run_out("groceries"),),
    "dining.saturday_restaurant": (_craving("Partner"), _shut("dining")),
    "dining.lunch_restaurant": (_craving("Colleague"), _shut("dining")),
    "dining.brunch_restaurant": (_craving("Sister"),),
    "health.studio": (_shut("fitness"),),
    "health.pharmacy_branch": (_shut("pharmacy"),),
    "entertainment.cinema": (_shut("tickets"),),
    "health.class": (
        Excuse(
            "Friend",
            "[Come to|Will you try|Keep me company at] {instead} {day}? [I have a guest pass|"
            f"I don't want to be the only new one|Just the once, I promise] / {_FINE}",
        ),
    ),
    "health.class_time": (
        Excuse(
            "fitness",
            "The {usual} class [is off|will not run|is canceled] {day}: [the teacher is unwell|"
            f"the room is being cleaned]. There is space at {{instead}}. {_BACK}",
            "[A change to|About] your {usual} class",
        ),
    ),
    "health.weekday_route": (
        Excuse(
            "Neighbor",
            "[Heads up|In case you're running|FYI], {usual} is [taped off|blocked|shut] {day}. "
            "[They're filming something|A tree came down|Some kind of race], [only the one day|"
            "open again the day after] / >[Thanks|Good to know|Ah, thanks for that]",
        ),
    ),
    "transport.daytime_ride": (
        Excuse(
            "rides",
            "[Few|Hardly any] {usual} [cars are|drivers are] on the road {day}, so [waits will be long|"
            f"we suggest another ride]. {_BACK}",
            "[Long waits for|A shortage of] {usual}",
        ),
    ),
    "work.catch_up_time": (
        Excuse(
            "Manager",
            "[I'm double-booked|Something has landed on our slot|I have to be elsewhere at {usual}] {day}. "
            f"[Could we do|Does it work at|Can we make it] {{instead}}[ this once| this time|]? / {_FINE}",
        ),
    ),
    "routine.weekday_grocery_window": (
        Excuse(
            "Partner",
            "[If you're ordering groceries|About the groceries], [I can take them in|I'm home to unpack] "
            f"at {{instead}} {{day}}[, not otherwise| for a change|] / {_FINE}",
        ),
    ),
    "shopping.parcel_destination": (
        Excuse(
            "Partner",
            "If you order anything {day}, [could you use|can it go to|pick] {instead}[ this once|]? "
            f"[I'll be passing and can carry it|I can collect it from there] / {_FINE}",
        ),
    ),
}
