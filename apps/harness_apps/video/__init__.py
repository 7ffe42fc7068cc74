"""Lumora: movies and series."""

from harness.sdk import App, Theme, ui
from harness_apps.shared.offers import offer
from harness_apps.video.screens.browse import Explore, Home
from harness_apps.video.screens.mine import History, MyStuff

APP = App(
    id="video",
    name="Lumora",
    aliases=("Video", "Streaming", "TV", "Movies and TV"),
    icon="clapperboard",
    theme=Theme(
        accent="#a855f7",
        tint="#34204d",
        background="#0f0a19",
        surface="#211833",
        ink="#f6f2fc",
        muted="#a99fbd",
        line="#362a4d",
        font="Inter",
        heading_font="Fraunces",
        button_radius=6,
        dark=True,
    ),
    home=Home(),
    tabs=(
        ("tv", "Home", Home()),
        ("compass", "Explore", Explore()),
        ("bookmark", "My stuff", MyStuff()),
        ("clock", "History", History()),
    ),
    tab_look="pill",
    distractions=ui.Distractions(
        promotion=offer(
            "Lumora", "Entertainment", "Lumora Sports", "Live games, all season.", 1099
        ),
        permission="find nearby devices",
    ),
)
