"""The full player, its devices and its queue."""

from harness.sdk import World, ui
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    REPEATS,
    TIMERS,
    TRACKS,
)
from harness_apps.music.screens import pages
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    LIKES,
    OFFLINE,
    PLAYER,
    QUEUE,
    Player,
)


class NowPlaying(ui.Screen):
    def render(self, world: World) -> ui.Node:
        now = world[PLAYER].one()
        track, liked = TRACKS[now.track], bool(world[LIKES].first(track=now.track))
        timer = ui.Choose(
            "Sleep timer",
            TIMERS,
            now.sleep,
            lambda minutes: ui.Do(commands.adjust, sleep=minutes),
            timer_text,
        )
        return ui.Column(
            ui.Row(
                ui.IconButton("chevron-down", "Back", ui.Back()),
                ui.Center(
                    ui.Note("PLAYING FROM", size=10.5),
                    ui.Text(now.source, size=14, weight=600, lines=1),
                    grow=True,
                ),
                ui.IconButton(
                    "ellipsis-vertical", "More", ui.Go(pages.SongMenu(now.track, now.source))
                ),
                height=56,
                pad=(0, 6),
            ),
            ui.List(
                ui.Center(cover(track.album, 290)),
                ui.Row(
                    ui.Column(
                        ui.Heading(track.title, size=23, lines=1),
                        ui.Text(track.artist, color=ui.MUTED),
                        grow=True,
                    ),
                    ui.IconButton(
                        "heart",
                        "Unlike" if liked else "Like",
                        ui.Do(commands.toggle_like, now.track),
                        filled=liked,
                        color=ui.ACCENT if liked else ui.INK,
                    ),
                ),
                _progress(now),
                _transport(now),
                pad=(14, 24),
                gap=20,
            ),
            ui.Row(
                ui.Chip(
                    now.device,
                    ui.Go(Devices()),
                    icon="speaker",
                    label="Output device",
                    color=ui.ACCENT,
                    pad=(0, 10),
                ),
                ui.Spacer(),
                ui.Chip(
                    timer_text(now.sleep),
                    ui.Go(timer),
                    icon="moon",
                    label="Sleep timer",
                    pad=(0, 10),
                ),
                ui.IconButton("list-music", "Queue", ui.Go(Queue())),
                pad=(8, 10, 16, 16),
                gap=4,
            ),
        )


class Devices(ui.Screen):
    overlay = True

    def render(self, world: World) -> ui.Node:
        def row(name: str) -> ui.Node:
            note = "Offline" if world[OFFLINE].first(name=name) else "Available"
            return ui.Option(
                name,
                (ui.Do(commands.adjust, device=name), ui.Back()),
                name == world[PLAYER].one().device,
                detail=note,
            )

        return ui.Sheet("Play on", map(row, commands.devices(world)))


class Queue(ui.Screen):
    def render(self, world: World) -> ui.Node:
        now = world[PLAYER].one()
        queued = [
            ui.ListRow(
                TRACKS[song.track].title,
                TRACKS[song.track].artist,
                lead=cover(TRACKS[song.track].album, 46),
                trail=ui.IconButton("x", f"Remove {song.track}", ui.Do(commands.dequeue, song.id)),
                shows=song,
                pad=(6, 0),
            )
            for song in world[QUEUE]
        ]
        return ui.Column(
            ui.TopBar("Queue"),
            ui.List(
                ui.Heading("Now playing", size=16),
                pages.song_row(now.track, now.source),
                [ui.Heading("Next in queue", size=16, pad=(12, 0, 0, 0)), queued]
                if queued
                else None,
                ui.Heading(f"Next from {now.source}", size=16, pad=(12, 0, 0, 0)),
                [pages.song_row(key, now.source) for key in commands.up_next(world, now)]
                or ui.Note("Nothing else."),
                pad=(0, 16, 16, 16),
                gap=2,
            ),
        )


def timer_text(minutes: int) -> str:
    return f"{minutes} min" if minutes else "Off"


def _progress(now: Player) -> ui.Node:
    seconds = TRACKS[now.track].seconds

    def seek(icon: str, name: str, by: int) -> ui.Node:
        to = max(0, min(seconds, now.position + by))
        return ui.IconButton(
            icon,
            name,
            ui.Do(commands.adjust, position=to),
            size=16,
            height=34,
            color=ui.MUTED,
            disabled=to == now.position,
        )

    return ui.Column(
        ui.Progress(max(0.02, now.position / seconds), height=4),
        ui.Row(
            ui.Note(_length(now.position)),
            ui.Row(
                seek("rotate-ccw", "Back 15 seconds", -15),
                seek("rotate-cw", "Forward 15 seconds", 15),
            ),
            ui.Note(_length(seconds)),
            justify="between",
        ),
    )


def _transport(now: Player) -> ui.Node:
    repeat = REPEATS[(REPEATS.index(now.repeat) + 1) % len(REPEATS)]
    return ui.Row(
        ui.IconButton(
            "shuffle",
            "Shuffle",
            ui.Do(commands.adjust, shuffle=not now.shuffle),
            role="switch",
            selected=now.shuffle,
            color=ui.ACCENT if now.shuffle else ui.MUTED,
        ),
        ui.IconButton("skip-back", "Previous", ui.Do(commands.skip_back), filled=True, size=26),
        ui.IconButton(
            "play" if now.paused else "pause",
            "Resume" if now.paused else "Pause",
            ui.Do(commands.adjust, paused=not now.paused),
            filled=True,
            size=28,
            width=68,
            height=68,
            radius=34,
            bg=ui.ACCENT,
            color=ui.ON_ACCENT,
        ),
        ui.IconButton("skip-forward", "Next", ui.Do(commands.skip), filled=True, size=26),
        ui.IconButton(
            "repeat-1" if now.repeat == "One" else "repeat",
            f"Repeat: {now.repeat}",
            ui.Do(commands.adjust, repeat=repeat),
            color=ui.MUTED if now.repeat == "Off" else ui.ACCENT,
        ),
        justify="between",
    )


def mini_player(world: World) -> ui.Node | None:
    if (now := world[PLAYER].first()) is None:
        return None
    track = TRACKS[now.track]
    return ui.Row(
        cover(track.album, 40),
        ui.Column(
            ui.Text(track.title, weight=600, lines=1),
            ui.Note(f"{track.artist} · {now.device}", lines=1),
            grow=True,
        ),
        ui.IconButton(
            "play" if now.paused else "pause",
            "Resume" if now.paused else "Pause",
            ui.Do(commands.adjust, paused=not now.paused),
            filled=True,
        ),
        label="Now playing",
        on_tap=ui.Go(NowPlaying()),
        bg="#17463c",
        radius=10,
        pad=6,
        gap=10,
        margin=(4, 8),
    )


def _length(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
