"""Watching a movie, an episode or a clip."""

from harness.sdk import World
from harness.sdk.ui import (
    Button,
    Center,
    Chip,
    Column,
    Do,
    Effect,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Progress,
    Row,
    Screen,
    Set,
    Text,
    TopBar,
)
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


class Watching(Screen):
    def render(self, world: World) -> Node:
        now = world[PLAYER].one()
        title = TITLES[now.title]
        line = _LINES.get(now.subtitles)
        caption = (
            Center(Text(line, size=13, bg="#000000", pad=(2, 8)), at=(None, 0, 10, 0))
            if line
            else None
        )
        dubs = [audio for audio in AUDIO if audio != f"{title.language} dub"]
        following = now.episode + 1 if 0 < now.episode < len(title.episodes) else 0
        return Column(
            TopBar(part_name(now.title, now.episode)),
            still(title, 204, caption, radius=0),
            Progress(max(0.01, now.minute / title.minutes), height=4, radius=0),
            List(
                _transport(now, title),
                Heading(f"Audio · Original is {title.language}", size=16),
                Row(
                    (
                        Chip(
                            a,
                            Do(commands.adjust, audio=a),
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
                Heading("Subtitles", size=16),
                Row(
                    (
                        Chip(
                            s,
                            Do(commands.adjust, subtitles=s),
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
                Button(
                    "Next episode",
                    Do(commands.play, now.title, following),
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


class Preview(Screen):
    title: str
    clip: str

    def render(self, world: World) -> Node:
        title = TITLES[self.title]
        others = [
            ListRow(
                clip,
                lead="circle-play",
                on_tap=(Do(commands.watch_clip, self.title, clip), Set(clip=clip)),
            )
            for clip in CLIPS
            if clip != self.clip
        ]
        return Column(
            TopBar(self.title),
            still(title, 204, radius=0),
            Progress(0.1, height=4, radius=0),
            List(
                Heading(self.clip),
                Note(title.blurb),
                Heading("More clips", size=16, pad=(14, 0, 0, 0)),
                others,
                pad=16,
                gap=4,
            ),
            bg="#000000",
        )


def start(title: str, episode: int = 0) -> Effect:
    return Do(commands.play, title, episode), Go(Watching())


def preview(title: str, clip: str) -> Effect:
    return Do(commands.watch_clip, title, clip), Go(Preview(title, clip))


def _transport(now: Player, title: Title) -> Node:
    def seek(icon: str, name: str, by: int) -> Node:
        to = max(0, min(title.minutes, now.minute + by))
        return IconButton(icon, name, Do(commands.adjust, minute=to), disabled=to == now.minute)

    return Row(
        Note(f"{now.minute}:00", width=50),
        seek("rewind", "Back 5 minutes", -5),
        IconButton(
            "play" if now.paused else "pause",
            "Resume" if now.paused else "Pause",
            Do(commands.adjust, paused=not now.paused),
            filled=True,
            size=34,
            width=56,
            height=56,
        ),
        seek("fast-forward", "Forward 5 minutes", 5),
        Note(f"-{title.minutes - now.minute}:00", width=50, css="text-align:right"),
        justify="between",
    )
