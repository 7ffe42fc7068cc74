"""Wavelet: music."""

from harness.sdk import App, Theme, ui
from harness_apps.music.screens.browse import Home, Search
from harness_apps.music.screens.library import History, Library
from harness_apps.shared.offers import offer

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
    tabs=(
        ("house", "Home", Home()),
        ("search", "Search", Search()),
        ("library", "Library", Library()),
        ("clock", "History", History()),
    ),
    distractions=ui.Distractions(
        promotion=offer(
            "Wavelet", "Entertainment", "Studio Sound", "Lossless audio on every device.", 499
        ),
        permission="find nearby devices",
    ),
)
