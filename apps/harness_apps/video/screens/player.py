"""Watching a movie, an episode or a clip."""

from harness.sdk import World, ui
from harness_apps.video import commands
from harness_apps.video.catalogue import (
    AUDIO,
    CLIPS,
    SUBTITLES,
    TITLES,
    Title,
    part_name,
)
from harness_apps.video.screens.artwork import still
from harness_apps.video.state import (
    PLAYER,
    Player,
)

_LINES = {
    "English": "We should never have come here.",
    "English CC": "[door creaks] We should never have come.",
    "Spanish": "Nunca debimos venir aquí.",
    "French": "On n'aurait jamais dû venir ici.",
}


class Watching(ui.Screen):
    def render(self, world: World) -> ui.Node:
        now = world[PLAYER].one()
        title = TITLES[now.title]
        line = _LINES.get(now.subtitles)
        caption = (
            ui.Center(ui.Text(line, size=13, bg="#000000", pad=(2, 8)), at=(None, 0, 10, 0))
            if line
            else None
        )
        dubs = [audio for audio in AUDIO if audio != f"{title.language} dub"]
        following = now.episode + 1 if 0 < now.episode < len(title.episodes) else 0
        return ui.Column(
            ui.TopBar(part_name(now.title, now.episode)),
            still(title, 204, caption, radius=0),
            ui.Progress(max(0.01, now.minute / title.minutes), height=4, radius=0),
            ui.List(
                _transport(now, title),
                ui.Heading(f"Audio · Original is {title.language}", size=16),
                ui.Row(
                    (
                        ui.Chip(
                            a,
                            ui.Do(commands.adjust, audio=a),
                            label=f"Audio: {a}",
                            role="radio",
                            selected=a == now.audio,
                            radius=6,
                            pad=(0, 11),
                        )
                        for a in dubs
                    ),
                    wrap=True,
                    gap=8,
                ),
                ui.Heading("Subtitles", size=16),
                ui.Row(
                    (
                        ui.Chip(
                            s,
                            ui.Do(commands.adjust, subtitles=s),
                            label=f"Subtitles: {s}",
                            role="radio",
                            selected=s == now.subtitles,
                            radius=6,
                        )
                        for s in SUBTITLES
                    ),
                    wrap=True,
                    gap=8,
                ),
                ui.Button(
                    "Next episode",
                    ui.Do(commands.play, now.title, following),
                    look="outline",
                    icon="skip-forward",
                    margin=(8, 0),
                )
                if following
                else None,
                pad=16,
                gap=12,
            ),
            bg="#000000",
        )


class Preview(ui.Screen):
    title: str
    clip: str

    def render(self, world: World) -> ui.Node:
        title = TITLES[self.title]
        others = [
            ui.ListRow(
                clip,
                lead="circle-play",
                on_tap=(ui.Do(commands.watch_clip, self.title, clip), ui.Set(clip=clip)),
            )
            for clip in CLIPS
            if clip != self.clip
        ]
        return ui.Column(
            ui.TopBar(self.title),
            still(title, 204, radius=0),
            ui.Progress(0.1, height=4, radius=0),
            ui.List(
                ui.Heading(self.clip),
                ui.Note(title.blurb),
                ui.Heading("More clips", size=16, pad=(14, 0, 0, 0)),
                others,
                pad=16,
                gap=4,
            ),
            bg="#000000",
        )


def start(title: str, episode: int = 0) -> ui.Effect:
    return ui.Do(commands.play, title, episode), ui.Go(Watching())


def preview(title: str, clip: str) -> ui.Effect:
    return ui.Do(commands.watch_clip, title, clip), ui.Go(Preview(title, clip))


def _transport(now: Player, title: Title) -> ui.Node:
    def seek(icon: str, name: str, by: int) -> ui.Node:
        to = max(0, min(title.minutes, now.minute + by))
        return ui.IconButton(
            icon, name, ui.Do(commands.adjust, minute=to), disabled=to == now.minute
        )

    return ui.Row(
        ui.Note(f"{now.minute}:00", width=50),
        seek("rewind", "Back 5 minutes", -5),
        ui.IconButton(
            "play" if now.paused else "pause",
            "Resume" if now.paused else "Pause",
            ui.Do(commands.adjust, paused=not now.paused),
            filled=True,
            size=34,
            width=56,
            height=56,
        ),
        seek("fast-forward", "Forward 5 minutes", 5),
        ui.Note(f"-{title.minutes - now.minute}:00", width=50, css="text-align:right"),
        justify="between",
    )
