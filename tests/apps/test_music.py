import pytest

from harness.sdk import Refused
from harness_apps.music import commands
from harness_apps.music.catalogue import ALBUMS
from harness_apps.music.state import ENTRIES, OFFLINE, PLAYER, Device


def test_an_offline_speaker_is_refused(world):
    world[OFFLINE].add(Device(name="Patio speaker", at=world.now))
    commands.play(world, "Simmer")
    with pytest.raises(Refused, match="offline"):
        commands.adjust(world, device="Patio speaker")


def test_a_queued_song_comes_before_the_rest_of_the_album(world):
    commands.play(world, "Moss")
    commands.enqueue(world, "Peel by Neon Orchard")
    commands.skip(world)
    assert world[PLAYER].one().track == "Peel by Neon Orchard"


def test_an_album_ends_unless_it_repeats(world):
    first, *_, last = ALBUMS["Moss"].tracks
    commands.play(world, "Moss", last)
    with pytest.raises(Refused, match="last song"):
        commands.skip(world)
    commands.adjust(world, repeat="All")
    commands.skip(world)
    assert world[PLAYER].one().track == first


def test_a_playlist_has_its_own_name_and_takes_its_songs_with_it(world):
    playlist = commands.create_playlist(world, "Errands", "Private")
    with pytest.raises(Refused, match="in use"):
        commands.create_playlist(world, " errands", "Public")
    commands.add_to_playlist(world, "Errands", "Peel by Neon Orchard")
    commands.delete_playlist(world, playlist.id)
    assert not world[ENTRIES].where(playlist="Errands")
