"""Everything that changes Jotter's state."""

from dataclasses import replace

from harness.sdk import Refused, World
from harness_apps.notes.state import NOTES, SHARES, Note, Share
from harness_apps.shared.people import PEOPLE


def save_note(world: World, note: Note) -> Note:
    """Adds it, or replaces the one with its id."""
    note = replace(note, title=note.title.strip(), body=note.body.strip())
    if not note.text.strip():
        raise Refused("Write something first.")
    edited = bool(note.id)
    note = world[NOTES].save(note if edited else replace(note, created_at=world.now))
    words = " / ".join(filter(None, note.text.splitlines()))
    verb = "Edited" if edited else "Wrote"
    world.log("notes.saved", f"{verb} a {note.color} note in {note.notebook}: {words}", note)
    return note


def move_note(world: World, note_id: str, notebook: str) -> None:
    note = world[NOTES].update(note_id, notebook=notebook)
    world.log("notes.moved", f"Moved “{note.title}” to {notebook}", note)


def toggle_item(world: World, note_id: str, position: int) -> None:
    items = list(world[NOTES][note_id].items)
    items[position] = item = replace(items[position], checked=not items[position].checked)
    note = world[NOTES].update(note_id, items=tuple(items))
    world.log("notes.checked", f"{'Checked' if item.checked else 'Unchecked'} “{item.text}”", note)


def toggle_pin(world: World, note_id: str) -> None:
    note = world[NOTES].update(note_id, pinned=not world[NOTES][note_id].pinned)
    world.log("notes.pinned", f"{'Pinned' if note.pinned else 'Unpinned'} “{note.title}”", note)


def set_trashed(world: World, note_id: str, trashed: bool) -> None:
    note = world[NOTES].update(note_id, trashed=trashed)
    world.log("notes.trashed", f"{'Trashed' if trashed else 'Restored'} “{note.title}”", note)


def share_note(world: World, note_id: str, person: str, can_edit: bool) -> Share:
    note = world[NOTES][note_id]
    if not world[PEOPLE].one(name=person).email:
        raise Refused(f"{person} has no email address.")
    if world[SHARES].first(note=note_id, person=person):
        raise Refused(f"{person} already has this note.")
    share = world[SHARES].add(
        Share(note=note_id, title=note.title, person=person, can_edit=can_edit, at=world.now)
    )
    world.log(
        "notes.shared",
        f"Shared “{note.title}” with {person}, who {access_text(can_edit).lower()}",
        share,
    )
    return share


def stop_sharing(world: World, share_id: str) -> None:
    share = world[SHARES].remove(share_id)
    world.log("notes.unshared", f"Stopped sharing “{share.title}” with {share.person}", share)


def access_text(can_edit: bool) -> str:
    return "Can edit" if can_edit else "Can view"
