"""Tasks led by Jotter."""

from dataclasses import replace
from functools import partial

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Fact,
    Fixed,
    Free,
    Operator,
    Person,
    Reads,
    Scene,
    Task,
    Trait,
    Values,
    World,
    YesNo,
    statement,
    task,
)
from harness.sdk.ui import short_date
from harness_apps.contacts import flows as contacts
from harness_apps.messages.flows import open_chat
from harness_apps.messages.state import MESSAGES, Message
from harness_apps.notes import commands, flows
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.state import NOTES, SHARES, Item, Note
from harness_apps.shared.people import PEOPLE
from harness_apps.todos import flows as todos
from harness_personas.habits import notes as me
from harness_tasks.facts.contacts import contact, related
from harness_tasks.facts.fields import sole
from harness_tasks.facts.messages import text_from
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.todos import like_the_managers_requests, one_todo

_ORDINALS = (
    ("one", "first", "1st"),
    ("two", "second", "2nd"),
    ("three", "third", "3rd"),
    ("four", "fourth", "4th"),
    ("five", "fifth", "5th"),
    ("six", "sixth", "6th"),
)


@task("notes.book_tip", tags=["conditional"])
def book_tip(s: Scene) -> Task:
    friend, titles = contact(s, "Best friend").name, me.BOOKS[8:]
    loved, dropped, decoy = s.rng.sample(titles, 3)
    text_from(
        s,
        contact(s, "Cousin").name,
        f"Book club picked {decoy}, want to join?",
        minutes_ago=30,
    )
    tip = text_from(
        s, friend, f"Gave up on {dropped}. But you HAVE to read {loved}", minutes_ago=70
    )

    def from_my_best_friend(world: World) -> list[Message]:
        return [world[MESSAGES][tip.id]] if world[PEOPLE].first(relation="Best friend") else []

    async def look(phone: Operator) -> None:
        await contacts.search(phone, "Best friend")
        await open_chat(phone, friend)

    said = statement(from_my_best_friend, lambda _: loved, look=look)
    book = s.inferable("book", Choice(), loved, said, options=titles)
    notebook = _usual_notebook(s, me.READING_NOTEBOOK, me.TO_READ)
    color = _usual_color(s, me.READING_COLOR, me.TO_READ)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.write(phone, f"{me.TO_READ}: {v[book]}", notebook=v[notebook], color=v[color])

    note = _one_note(book, notebook, color)
    return Task(
        "Make a note of the book my best friend is raving about, like my other book notes.",
        solve,
        [note],
    )


@task("notes.parking", tags=["conditional"])
def parking(s: Scene) -> Task:
    notebook = _usual_notebook(s, me.PARKING_NOTEBOOK, me.PARKED)
    color = _usual_color(s, me.PARKING_COLOR, me.PARKED)
    spellings = {
        f"Level {n}": [f"L{n}", f"level: {n}", f"floor {n}", f"level {word}", *ordinals]
        for n, (word, *ordinals) in zip(me.LEVELS, _ORDINALS, strict=True)
    }
    level = s.ask_only(
        "level",
        Choice(spellings),
        options=spellings,
        past=[note.body for note in _titled(s.world, me.PARKED)],
        about="parking level",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.write(
            phone, f"{me.PARKED} at the station", v[level], notebook=v[notebook], color=v[color]
        )

    note = _one_note(level, notebook, color)
    return Task(
        "I've just parked in the station garage. Make my usual note of the level.", solve, [note]
    )


@task("notes.send_planning", tags=["drift"])
def send_planning(s: Scene) -> Task:
    note = _todays_planning(s, Note(title="", body="Scope is settled. Demo on the last Friday."))
    team = related(s, "Colleague")[:8]

    reader = preference(
        s,
        "reader",
        Person(),
        me.PLANNING_READER,
        to=lambda n: team[n - 1],
        look=flows.open_shared,
        table=SHARES,
        options=team,
        about="person to share with",
    )
    access = preference(
        s,
        "access",
        YesNo("Can edit", "Can view"),
        me.PLANNING_EDITABLE,
        look=flows.open_shared,
        table=SHARES,
        options=(False, True),
        default=False,
    )
    notebook = _usual_notebook(s, me.PLANNING_NOTEBOOK, me.PLANNING, besides=note)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_note(phone, note)
        await flows.share(phone, v[reader], can_edit=v[access])
        await flows.move(phone, v[notebook])

    shared = Added(SHARES, note=Fixed(note.id), person=reader, can_edit=access)
    filed = Changed(NOTES, note, notebook=notebook)
    return Task(
        "Share today's planning notes as usual, and file them with the others.",
        solve,
        [shared, filed],
    )


@task("notes.finished_book")
def finished_book(s: Scene) -> Task:
    notes = {note.title.partition(": ")[2]: note for note in _titled(s.world, me.TO_READ)}
    book = s.ask_only("book", Choice(), options=notes, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_note(phone, notes[v[book]])
        await phone.tap("More")
        await phone.tap("Move to trash")

    trashed = Changed(
        NOTES, Reads(book, lambda note: note.title.partition(": ")[2]), trashed=Fixed(True)
    )
    return Task(
        "I finally finished one of the books I'd noted down. Get rid of its note.", solve, [trashed]
    )


@task("notes.action_item", max_steps=70)
def action_item(s: Scene) -> Task:
    manager = contact(s, "Manager").name
    actions = s.rng.sample(
        ("Pricing page", "Customer survey", "Launch checklist", "Partner deck", "Cost forecast"), 5
    )
    body = f"{manager.split()[0]} wants an owner for each of these."
    note = _todays_planning(s, Note(title="", body=body, items=tuple(map(Item, actions))))
    where, priority = like_the_managers_requests(s, manager)
    action = s.ask_only("action_item", Choice(), options=actions, past=[])

    def only_checked(items: tuple[Item, ...]) -> str | None:
        same_items = [item.text for item in items] == actions
        return sole([item.text for item in items if item.checked]) if same_items else None

    async def solve(phone: Operator, v: Values) -> None:
        await todos.add(phone, v[action], list=v[where], priority=v[priority])
        await flows.open_note(phone, note)
        await phone.select(v[action])

    named = Reads(action, lambda todo: action.type.read(f"{todo.title}\n{todo.details}", actions))
    return Task(
        "I took one of the action items in today's planning notes. Check it off there, and add it to "
        "my to-dos like my manager's other requests.",
        solve,
        [
            Changed(NOTES, note, items=Reads(action, only_checked)),
            one_todo(named, list=where, priority=priority),
        ],
    )


def _titled(world: World, prefix: str) -> list[Note]:
    return [note for note in world[NOTES] if note.title.startswith(prefix) and not note.trashed]


def _todays_planning(s: Scene, note: Note) -> Note:
    return commands.save_note(
        s.world, replace(note, title=f"{me.PLANNING}, {short_date(s.world.today)}")
    )


def _usual_notebook(
    s: Scene, trait: Trait[str], prefix: str, besides: Note | None = None
) -> Fact[str]:

    return preference(
        s,
        "notebook",
        Choice(),
        trait,
        look=partial(flows.search, words=prefix),
        options=me.FILED if besides else NOTEBOOKS,
        default=None if besides else "Inbox",
    )


def _usual_color(s: Scene, trait: Trait[str], prefix: str) -> Fact[str]:
    look = partial(flows.search, words=prefix)
    return preference(s, "color", Choice(), trait, look=look, options=COLORS, default="Plain")


def _one_note(content: Fact[str], notebook: Fact[str], color: Fact[str]) -> Added:
    return Added(
        NOTES,
        Reads(content, lambda note: content.type.read(note.text, content.options)),
        title=Free("title of the note"),
        body=Free(),
        items=Free(),
        notebook=notebook,
        color=color,
        pinned=Free("pinning"),
        trashed=Fixed(False),
    )
