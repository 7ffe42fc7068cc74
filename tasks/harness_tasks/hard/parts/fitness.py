"""Classes in Fettle. Any spot in the room will do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import partial
from typing import TypeVar

from harness.sdk import Added, Choice, Fact, Fixed, Free, Operator, Place, Time, Values, ValueType
from harness_apps.fitness import flows
from harness_apps.fitness.catalogue import CLASS_TIMES, CLASSES, ROWS, STUDIOS
from harness_apps.fitness.state import RESERVATIONS
from harness_personas.habits import fitness as me
from harness_tasks.facts import trails
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand

V = TypeVar("V")

_CALLED_OFF = "class-called-off"


@dataclass(frozen=True)
class Lesson:
    kind: Fact[str]
    studio: Fact[str]
    start: Fact[time]


def usual_class(e: Errand, day: date) -> Lesson:
    e.dismiss(
        "class-called-off"
    )  # It may be at the usual studio, but is a friend's, on another day.
    usual, name = partial(preference, e.s, look=flows.open_bookings, day=e.day(day)), f"{day:%A}"
    lesson = Lesson(
        usual(
            "class_kind",
            Choice(),
            me.CLASS,
            options=CLASSES,
            about=f"kind of class on {name}",
            questions=[f"Which class do you want on {name}?", "What kind of class do you take?"],
        ),
        usual(
            "class_studio",
            Place(),
            me.STUDIO,
            options=STUDIOS,
            default=STUDIOS[0],
            about=f"studio for {name}'s class",
            questions=[f"Which studio do you want on {name}?", "Which gym should I book at?"],
        ),
        usual(
            "class_time",
            Time(),
            me.CLASS_TIME,
            options=CLASS_TIMES,
            about=f"time of {name}'s class",
            questions=[f"What time should the class on {name} be?"],
        ),
    )
    _book(e, day, lesson)
    return lesson


def class_with_friend(e: Errand) -> None:
    """On Saturday the 23rd, unless they have called it off. Fills {friend}."""
    event = e.details(_CALLED_OFF)
    e.slots["friend"] = friend = event["friend"].split()[0]
    day = e.day(event["day"])
    # The plan may lie further back than one reads in a thread.
    e.s.lead(replace(trails.word(e.s, f"{day:%b} {day.day}"), cues=(friend,)))
    why = f"{friend} has called off your class together, so I did not book it."
    about = f"whether the class with {friend} is still on"
    if not e.unless_moot(_CALLED_OFF, about, why, "called off", "cancel", "is off"):
        return

    def told(part: str, type: ValueType[V], value: V, options: Iterable[V]) -> Fact[V]:
        return e.s.inferable(
            f"shared_class_{part}",
            type,
            value,
            told_by(e.s, _CALLED_OFF, value),
            options=options,
            about=f"{part} of the class with {friend}",
            questions=[f"What {part} did you and {friend} agree on for the class?"],
        )

    kind = told("kind", Choice(), event["name"], CLASSES)
    studio = told("studio", Place(), event["studio"], STUDIOS)
    _book(e, day, Lesson(kind, studio, told("time", Time(), event["time"], CLASS_TIMES)))


def _book(e: Errand, day: date, lesson: Lesson) -> None:
    async def book(phone: Operator, v: Values) -> None:
        start = datetime.combine(day, v[lesson.start])
        await flows.book(phone, v[lesson.kind], v[lesson.studio], start, ROWS[1], e.s.world.today)

    on = falls_on(day, f"{day:%A, %B} {day.day}.", about=f"date of the {day:%A} class")
    e.does(
        book,
        Added(
            RESERVATIONS,
            kind=lesson.kind,
            studio=lesson.studio,
            start=(at_time(lesson.start), on),
            row=Free("row in the class"),
            spot=Free("spot number"),
            cancelled=Fixed(False),
        ),
    )
