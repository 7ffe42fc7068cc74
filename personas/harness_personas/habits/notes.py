"""What gets written down, and where it is filed."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from random import Random

from harness.sdk import Trait, World
from harness.sdk.ui import short_date
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.commands import save_note, set_trashed, share_note
from harness_apps.notes.state import Item, Note
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import (
    MON,
    WEEKEND,
    Life,
    between,
)
from harness_personas.planner import plan

FILED = list(NOTEBOOKS)[1:]
PAPERS = list(COLORS)[1:]
LEVELS = (1, 2, 3, 4, 5, 6)
HANDOVER = date(2026, 2, 16)
TO_READ, PARKED, PLANNING = "To read", "Parked", "Team planning"

READING_NOTEBOOK = Trait("routine.reading_notebook", FILED, "Notebook for books to read")
READING_COLOR = Trait("routine.reading_note_color", PAPERS, "Color of those notes")
PARKING_NOTEBOOK = Trait("routine.parking_notebook", FILED, "Notebook for where the car is")
PARKING_COLOR = Trait("routine.parking_note_color", PAPERS, "Color of those notes")
PLANNING_NOTEBOOK = Trait("work.planning_notebook", FILED, "Notebook for planning notes")
PLANNING_READER = Trait(
    "work.planning_reader", range(1, 9), "Which colleague now gets the planning notes"
)
PLANNING_EDITABLE = Trait("work.planning_editable", (False, True), "Whether they may edit them")

BOOKS = (
    "The Salt Orchard",
    "A Map of Small Rivers",
    "Winter at Halcyon",
    "The Clockmaker's Debt",
    "Nine Lanterns",
    "The Quiet Harvest",
    "Paper Kingdoms",
    "Low Tide Letters",
    "The Glass Meridian",
    "Borrowed Weather",
    "An Atlas of Absences",
    "The Last Ferryman",
)
_REASONS = (
    "Slow start, apparently, but worth it.",
    "Library has two copies.",
    "Heard the author on the radio.",
    "Short. Good for a flight.",
    "Wait for the paperback.",
    "Everyone at work is reading it.",
)
_TOPICS = (
    "Launch slips a week. Nobody surprised.",
    "Budget is frozen until the review.",
    "Two candidates left for the open role.",
    "Client wants the numbers by region.",
    "Agreed to drop the second survey.",
    "Support backlog is finally under fifty.",
    "Offsite moved; venue double-booked.",
    "New vendor contract is with legal.",
    "Pilot went well, on to phase two.",
    "Too many meetings. Thursday stays clear.",
    "Onboarding docs are out of date.",
    "Roadmap draft goes round this week.",
)
_ONE_OFFS = (
    Note(
        title="Lemon orzo",
        body="Toast the orzo first. Two lemons, stock, lots of dill. 12 min, lid on.",
    ),
    Note(title="Window sizes", body="Bedroom 34 × 52 in\nKitchen 28 × 36 in", pinned=True),
    Note(title="Camping kit", items=(Item("Tent pegs", True), Item("Headlamp"), Item("Stove gas"))),
    Note(title="Podcast idea", body="People explain their job to their grandparents."),
    Note(title="Paint colors", items=(Item("Hall: Oat Milk", True), Item("Study: Deep Fern"))),
)


@routine
def books(life: Life, rng: Random) -> Iterator[Moment]:
    texts = zip(rng.sample(BOOKS[:8], 6), rng.sample(_REASONS, 6), strict=True)
    notes = [(f"{TO_READ}: {book}", reason) for book, reason in texts]
    yield from _filed(life, rng, life.days(rng, 6), notes, READING_NOTEBOOK, READING_COLOR)


@routine
def parking(life: Life, rng: Random) -> Iterator[Moment]:
    garages = rng.sample(
        ("the mall", "the hospital", "Pier 4", "the arena", "Canal St", "the market"), 6
    )
    notes = [
        (f"{PARKED} at {g}", f"Level {n}")
        for g, n in zip(garages, scattered(rng, LEVELS, 6), strict=True)
    ]
    yield from _filed(life, rng, life.days(rng, 6, WEEKEND), notes, PARKING_NOTEBOOK, PARKING_COLOR)


@routine
def planning(life: Life, rng: Random) -> Iterator[Moment]:
    team = life.named("Colleague")
    former = rng.choice([n for n in range(1, 9) if n != life[PLANNING_READER]])
    reader = Habit(PLANNING_READER, change=Change(former, 7, HANDOVER))
    made = plan(life, rng, 12, [MON], reader, PLANNING_NOTEBOOK, PLANNING_EDITABLE)
    for picks, topic in zip(made, scattered(rng, _TOPICS, len(made)), strict=True):
        if picks.first_of_new:
            new, old = (team[n - 1].split()[0] for n in (life[PLANNING_READER], former))
            topic = f"{new} takes the project over from {old} as of today."
        note = Note(
            title=f"{PLANNING}, {short_date(picks.day)}",
            body=topic,
            notebook=picks[PLANNING_NOTEBOOK],
        )
        shared = team[picks[PLANNING_READER] - 1], picks[PLANNING_EDITABLE]
        yield Moment(between(rng, picks.day, 11, 12), _write_and_share, note, *shared).showing(
            picks
        )


@routine
def odds_and_ends(life: Life, rng: Random) -> Iterator[Moment]:
    *days, last = life.days(rng, 6)
    for day, note in zip(days, rng.sample(_ONE_OFFS, 5), strict=True):
        paper = replace(note, color=rng.choice(list(COLORS)), notebook=rng.choice(list(NOTEBOOKS)))
        yield Moment(between(rng, day, 18, 22), save_note, paper)
    yield Moment(
        between(rng, last, 18, 22), _discard, Note(title="Locker code", body="Changed again.")
    )


def _filed(
    life: Life,
    rng: Random,
    days: list[date],
    texts: list[tuple[str, str]],
    where: Trait[str],
    paper: Trait[str],
) -> Iterator[Moment]:
    for picks, (title, body) in zip(choose(life, rng, days, where, paper), texts, strict=True):
        note = Note(title=title, body=body, notebook=picks[where], color=picks[paper])
        yield Moment(between(rng, picks.day, 13, 17), save_note, note).showing(picks)


def _write_and_share(world: World, note: Note, person: str, can_edit: bool) -> None:
    share_note(world, save_note(world, note).id, person, can_edit)


def _discard(world: World, note: Note) -> None:
    set_trashed(world, save_note(world, note).id, True)
