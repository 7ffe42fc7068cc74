"""The full player, its devices and its queue."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    MUTED,
    ON_ACCENT,
    Back,
    Center,
    Chip,
    Choose,
    Column,
    Do,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Progress,
    Row,
    Screen,
    Sheet,
    Spacer,
    Text,
    TopBar,
)
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    REPEATS,
    TIMERS,
    TRACKS,
)
from harness_apps.music.screens import pages, parts
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    LIKES,
    OFFLINE,
    PLAYER,
    QUEUE,
    Player,
)


class NowPlaying(Screen):
    def render(self, world: World) -> Node:
        now = world[PLAYER].one()
        track, liked = TRACKS[now.track], bool(world[LIKES].first(track=now.track))
        timer = Choose(
            "Sleep timer",
            TIMERS,
            now.sleep,
            lambda minutes: Do(commands.adjust, sleep=minutes),
            timer_text,
        )
        return Column(
            Row(
                IconButton("chevron-down", "Back", Back()),
                Center(
                    Note("PLAYING FROM", size=10.5),
                    Text(now.source, size=14, weight=600, lines=1),
                    grow=True,
                ),
                IconButton("ellipsis-vertical", "More", Go(pages.SongMenu(now.track, now.source))),
                height=56,
                pad=(0, 6),
            ),
            List(
                Center(cover(track.album, 290)),
                Row(
                    Column(
                        Heading(track.title, size=23, lines=1),
                        Text(track.artist, color=MUTED),
                        grow=True,
                    ),
                    IconButton(
                        "heart",
                        "Unlike" if liked else "Like",
                        Do(commands.toggle_like, now.track),
                        filled=liked,
                        color=ACCENT if liked else INK,
                    ),
                ),
                _progress(now),
                _transport(now),
                pad=(14, 24),
                gap=20,
            ),
            Row(
                Chip(
                    now.device,
                    Go(Devices()),
                    icon="speaker",
                    label="Output device",
                    color=ACCENT,
                    pad=(0, 10),
                ),
                Spacer(),
                Chip(
                    timer_text(now.sleep), Go(timer), icon="moon", label="Sleep timer", pad=(0, 10)
                ),
                IconButton("list-music", "Queue", Go(Queue())),
                pad=(8, 10, 16, 16),
                gap=4,
            ),
        )


class Devices(Screen):
    overlay = True

    def render(self, world: World) -> Node:
        def row(name: str) -> Node:
            note = "Offline" if world[OFFLINE].first(name=name) else "Available"
            return Option(
                name,
                (Do(commands.adjust, device=name), Back()),
                name == world[PLAYER].one().device,
                detail=note,
            )

        return Sheet("Play on", map(row, commands.devices(world)))


class Queue(Screen):
    def render(self, world: World) -> Node:
        now = world[PLAYER].one()
        queued = [
            ListRow(
                TRACKS[song.track].title,
                TRACKS[song.track].artist,
                lead=cover(TRACKS[song.track].album, 46),
                trail=IconButton("x", f"Remove {song.track}", Do(commands.dequeue, song.id)),
                shows=song,
                pad=(6, 0),
            )
            for song in world[QUEUE]
        ]
        return Column(
            TopBar("Queue"),
            List(
                Heading("Now playing", size=16),
                parts.song_row(now.track, now.source),
                [Heading("Next in queue", size=16, pad=(12, 0, 0, 0)), queued] if queued else None,
                Heading(f"Next from {now.source}", size=16, pad=(12, 0, 0, 0)),
                [parts.song_row(key, now.source) for key in commands.up_next(world, now)]
                or Note("Nothing else."),
                pad=(0, 16, 16, 16),
                gap=2,
            ),
        )


def timer_text(minutes: int) -> str:
    return f"{minutes} min" if minutes else "Off"


def _progress(now: Player) -> Node:
    seconds = TRACKS[now.track].seconds

    def seek(icon: str, name: str, by: int) -> Node:
        to = max(0, min(seconds, now.position + by))
        return IconButton(
            icon,
            name,
            Do(commands.adjust, position=to),
            size=16,
            height=34,
            color=MUTED,
            disabled=to == now.position,
        )

    return Column(
        Progress(max(0.02, now.position / seconds), height=4),
        Row(
            Note(parts.length(now.position)),
            Row(
                seek("rotate-ccw", "Back 15 seconds", -15),
                seek("rotate-cw", "Forward 15 seconds", 15),
            ),
            Note(parts.length(seconds)),
            justify="between",
        ),
    )


def _transport(now: Player) -> Node:
    repeat = REPEATS[(REPEATS.index(now.repeat) + 1) % len(REPEATS)]
    return Row(
        IconButton(
            "shuffle",
            "Shuffle",
            Do(commands.adjust, shuffle=not now.shuffle),
            role="switch",
            selected=now.shuffle,
            color=ACCENT if now.shuffle else MUTED,
        ),
        IconButton("skip-back", "Previous", Do(commands.skip_back), filled=True, size=26),
        IconButton(
            "play" if now.paused else "pause",
            "Resume" if now.paused else "Pause",
            Do(commands.adjust, paused=not now.paused),
            filled=True,
            size=28,
            width=68,
            height=68,
            radius=34,
            bg=ACCENT,
            color=ON_ACCENT,
        ),
        IconButton("skip-forward", "Next", Do(commands.skip), filled=True, size=26),
        IconButton(
            "repeat-1" if now.repeat == "One" else "repeat",
            f"Repeat: {now.repeat}",
            Do(commands.adjust, repeat=repeat),
            color=MUTED if now.repeat == "Off" else ACCENT,
        ),
        justify="between",
    )
