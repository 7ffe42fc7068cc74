"""Glimpse: photo sharing."""

from harness.sdk import App, Theme
from harness_apps.social.screens.feed import Feed

APP = App(
    id="social",
    name="Glimpse",
    aliases=("Social", "Social media", "Photo sharing"),
    icon="camera",
    theme=Theme(
        accent="#db2777", tint="#fce7f1", surface="#f4f4f5", font="Nunito", button_radius=10
    ),
    home=Feed(),
)
