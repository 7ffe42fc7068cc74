import pytest

from harness.sdk import Refused
from harness_apps.notes import commands
from harness_apps.notes.state import SHARES, Note


def test_an_empty_note_is_refused(world):
    with pytest.raises(Refused, match="Write something"):
        commands.save_note(world, Note(title=" ", body="\n"))


def test_a_note_is_shared_once_with_each_person(world):
    share = world[SHARES].one()
    with pytest.raises(Refused, match="already has"):
        commands.share_note(world, share.note, share.person, can_edit=True)
