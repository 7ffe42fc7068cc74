"""Daily Pour: a café chain's order-ahead app."""

from harness.sdk import App, Theme
from harness_apps.coffee.screens.home import Home

APP = App(
    id="coffee",
    name="Daily Pour",
    aliases=("Coffee", "Cafe", "Coffee shop"),
    icon="coffee",
    theme=Theme(
        accent="#6f4e37",
        tint="#efe0cf",
        background="#fffaf3",
        surface="#f5ecdf",
        ink="#2b1d14",
        muted="#76665a",
        line="#e8dccb",
        font="Outfit",
        heading_font="Fraunces",
        button_radius=14,
    ),
    home=Home(),
)
