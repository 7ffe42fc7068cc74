"""Wavelet: music."""

from harness.sdk import App, Theme
from harness_apps.music.screens.browse import Home

APP = App(
    id="music",
    name="Wavelet",
    aliases=("Music", "Music player", "Songs", "Playlists"),
    icon="audio-lines",
    theme=Theme(
        accent="#22d3a6",
        on_accent="#04211a",
        background="#0d1413",
        surface="#1b2624",
        ink="#f0f6f4",
        muted="#97a8a4",
        line="#2c3a37",
        font="Outfit",
        dark=True,
    ),
    home=Home(),
)
