"""What can be done in Wavelet."""

from random import Random
from typing import Any

from harness.sdk import Refused, World
from harness_apps.music.catalogue import ALBUMS, LIKED, MIXES, PHONE, SPEAKERS, TRACKS
from harness_apps.music.state import (
    DOWNLOADS,
    ENTRIES,
    LIKES,
    OFFLINE,
    PAIRED,
    PLAYER,
    PLAYLISTS,
    PLAYS,
    QUEUE,
    SESSIONS,
    Device,
    Download,
    Entry,
    Player,
    Playlist,
    Session,
    Song,
)


def tracks_of(world: World, source: str) -> list[str]:
    if source in ALBUMS:
        return list(ALBUMS[source].tracks)
    if source in MIXES:
        return list(MIXES[source].tracks)
    if source == LIKED:
        return [like.track for like in sorted(world[LIKES], key=lambda like: like.at)[::-1]]
    return [e.track for e in sorted(world[ENTRIES].where(playlist=source), key=lambda e: e.at)]


def devices(world: World) -> list[str]:
    return [PHONE, *sorted([*SPEAKERS, *(device.name for device in world[PAIRED])])]


def pair(world: World, name: str) -> None:
    device = world[PAIRED].add(Device(name=name, at=world.now))
    world.log("music.paired", f"Paired a new device, {name}", device)


def listen(world: World, source: str, device: str, sleep: int = 0) -> Session:
    """Enters a playlist or an album in the history."""
    session = world[SESSIONS].add(Session(source=source, device=device, sleep=sleep, at=world.now))
    timer = f", with a {sleep} min sleep timer" if sleep else ""
    world.log("music.listened", f"Put on {source} on {device}{timer}", session)
    return session


def hear(world: World, track: str) -> None:
    """Enters one song in the history."""
    world.log("music.played", f"Played {track}", world[PLAYS].add(Song(track=track, at=world.now)))


def play(world: World, source: str, track: str = "") -> None:
    """The device and the modes carry over from what was playing."""
    if not (tracks := tracks_of(world, source)):
        raise Refused("Add some songs first.")
    track = track or tracks[0]
    player = world[PLAYER].first() or world[PLAYER].add(
        Player(source=source, track=track, device=PHONE)
    )
    session = listen(world, source, player.device, player.sleep)
    adjust(world, source=source, track=track, session=session.id, position=0, paused=False)


def adjust(world: World, /, **changes: Any) -> None:
    """Changes fields of the player, and keeps its entry in the history true."""
    if "device" in changes and world[OFFLINE].first(name=changes["device"]):
        raise Refused(f"{changes['device']} is offline.")
    player = world[PLAYER].update(world[PLAYER].one().id, **changes)
    world[SESSIONS].update(player.session, device=player.device, sleep=player.sleep)


def up_next(world: World, player: Player) -> list[str]:
    """What follows from the playlist or album, after anything queued."""
    tracks = tracks_of(world, player.source)
    if player.shuffle:
        Random(player.source).shuffle(tracks)
    after = tracks.index(player.track) + 1 if player.track in tracks else 0
    return tracks[after:] + (tracks[:after] if player.repeat != "Off" else [])


def skip(world: World) -> None:
    if queued := world[QUEUE].first():
        track = world[QUEUE].remove(queued.id).track
    elif coming := up_next(world, world[PLAYER].one()):
        track = coming[0]
    else:
        raise Refused("That was the last song.")
    adjust(world, track=track, position=0)
    hear(world, track)


def skip_back(world: World) -> None:
    player = world[PLAYER].one()
    tracks = tracks_of(world, player.source)
    place = tracks.index(player.track) if player.track in tracks and not player.position else 0
    if not place and not player.position:
        raise Refused("This is the first song.")
    adjust(world, track=tracks[place - 1] if place else player.track, position=0)


def enqueue(world: World, track: str) -> None:
    world[QUEUE].add(Song(track=track, at=world.now))


def dequeue(world: World, song_id: str) -> None:
    world[QUEUE].remove(song_id)


def toggle_like(world: World, track: str) -> None:
    if like := world[LIKES].first(track=track):
        world.log("music.unliked", f"Unliked {track}", world[LIKES].remove(like.id))
    else:
        world.log(
            "music.liked", f"Liked {track}", world[LIKES].add(Song(track=track, at=world.now))
        )


def create_playlist(world: World, name: str, visibility: str) -> Playlist:
    if not (name := name.strip()):
        raise Refused("Give your playlist a name.")
    taken = (LIKED, *MIXES, *ALBUMS, *(playlist.name for playlist in world[PLAYLISTS]))
    if name.casefold() in map(str.casefold, taken):
        raise Refused("That name is already in use.")
    playlist = world[PLAYLISTS].add(Playlist(name=name, visibility=visibility, at=world.now))
    world.log("music.created", f"Created the playlist {name} ({visibility})", playlist)
    return playlist


def set_visibility(world: World, playlist_id: str, visibility: str) -> None:
    playlist = world[PLAYLISTS].update(playlist_id, visibility=visibility)
    world.log("music.shared", f"Made the playlist {playlist.name} {visibility}", playlist)


def delete_playlist(world: World, playlist_id: str) -> None:
    playlist = world[PLAYLISTS].remove(playlist_id)
    world[ENTRIES].remove_where(playlist=playlist.name)
    world.log("music.deleted", f"Deleted the playlist {playlist.name}", playlist)


def add_to_playlist(world: World, playlist: str, track: str) -> None:
    if world[ENTRIES].first(playlist=playlist, track=track):
        raise Refused(f"It's already in {playlist}.")
    entry = world[ENTRIES].add(Entry(playlist=playlist, track=track, at=world.now))
    world.log("music.added", f"Added {track} ({TRACKS[track].genre}) to {playlist}", entry)


def remove_from_playlist(world: World, entry_id: str) -> None:
    entry = world[ENTRIES].remove(entry_id)
    world.log("music.removed", f"Removed {entry.track} from {entry.playlist}", entry)


def download(world: World, album: str, quality: str) -> None:
    if world[DOWNLOADS].first(album=album):
        raise Refused("This album is already downloaded.")
    saved = world[DOWNLOADS].add(Download(album=album, quality=quality, at=world.now))
    world.log(
        "music.downloaded",
        f"Downloaded {album} by {ALBUMS[album].artist} in {quality} quality",
        saved,
    )


def remove_download(world: World, download_id: str) -> None:
    saved = world[DOWNLOADS].remove(download_id)
    world.log("music.freed", f"Removed the download of {saved.album}", saved)
