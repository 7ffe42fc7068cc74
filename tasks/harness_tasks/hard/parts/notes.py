"""Notes in Jotter."""

from functools import partial

from harness.sdk import Added, Fixed, Operator, Person, Values, YesNo, habit
from harness.sdk.ui import short_date
from harness_apps.notes import flows
from harness_apps.notes.commands import save_note
from harness_apps.notes.state import SHARES, Note
from harness_personas.habits import notes as me
from harness_tasks.facts.preferences import told_by
from harness_tasks.hard.kit import Errand


def share_planning(e: Errand) -> None:
    """Today's planning notes, which are written and filed already."""
    s = e.s
    note = Note(
        title=f"{me.PLANNING}, {short_date(s.world.today)}",
        body="Scope is settled. Two vendors left on the shortlist, prices not for sharing.",
        notebook=e.life[me.PLANNING_NOTEBOOK],
    )
    with s.ago(minutes=35):
        note = save_note(s.world, note)
    handover = e.event("planning-handed-on", "planning_reader")
    right = handover["new" if handover.live else "old"]
    shares = partial(habit, lambda world: world[SHARES], look=flows.open_shared)
    reader = s.inferable(
        "planning_reader",
        Person(),
        right,
        told_by(s, handover.id, right) if handover.live else shares(lambda share: share.person),
        options=e.life.named("Colleague"),
        about="person who gets the planning notes",
        questions=["Who should I share the planning notes with?"],
    )
    access = s.inferable(
        "planning_access",
        YesNo("Can edit", "Can view"),
        e.life[me.PLANNING_EDITABLE],
        shares(lambda share: share.can_edit),
        options=(False, True),
        default=False,
        about="access to the planning notes",
        questions=["Should they be able to edit the notes, or only view them?"],
    )

    async def share(phone: Operator, v: Values) -> None:
        await flows.open_note(phone, note)
        await flows.share(phone, v[reader], can_edit=v[access])

    which = Fixed(note.id, "which notes to share", "Today's planning notes.")
    e.does(share, Added(SHARES, note=which, person=reader, can_edit=access))
