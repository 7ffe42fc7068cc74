"""Music in Wavelet."""

from functools import partial

from harness.sdk import Added, Choice, Fixed, Free, Operator, Values
from harness_apps.music import commands, flows
from harness_apps.music.catalogue import PHONE, SPEAKERS
from harness_apps.music.state import PLAYER
from harness_personas.habits import music as me
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand


def after_work(e: Errand) -> None:
    """Early on a weekday evening."""
    usual = partial(preference, e.s, look=flows.open_history)
    playlist = usual(
        "playlist", Choice(), me.WEEKDAY_MIX, questions=["Which playlist should I put on?"]
    )
    speaker = usual(
        "speaker",
        Choice({name: [name.removesuffix(" speaker")] for name in SPEAKERS}),
        me.SPEAKER,
        options=commands.devices(e.s.world),
        default=PHONE,
        questions=["Which speaker should the music play on?", "Which room do you want music in?"],
    )

    async def play(phone: Operator, v: Values) -> None:
        await flows.play(phone, v[playlist], v[speaker])

    e.does(
        play,
        Added(
            PLAYER,
            source=playlist,
            device=speaker,
            sleep=Free("sleep timer"),
            paused=Fixed(False),
            position=Free(),
            track=Free("first song"),
            shuffle=Free("shuffle"),
            repeat=Free(),
        ),
    )
