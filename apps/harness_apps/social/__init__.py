"""Glimpse: photo sharing."""

from harness.sdk import App, Theme, ui
from harness_apps.social import outside
from harness_apps.social.screens.compose import Roll
from harness_apps.social.screens.explore import Explore
from harness_apps.social.screens.feed import Feed
from harness_apps.social.screens.profile import Activity, Me

APP = App(
    id="social",
    name="Glimpse",
    aliases=("Social", "Social media", "Photo sharing"),
    icon="camera",
    theme=Theme(
        accent="#db2777", tint="#fce7f1", surface="#f4f4f5", font="Nunito", button_radius=10
    ),
    home=Feed(),
    tabs=(
        ("house", "Feed", Feed()),
        ("search", "Explore", Explore()),
        ("square-plus", "New post", Roll()),
        ("heart", "Activity", Activity()),
        ("circle-user-round", "Profile", Me()),
    ),
    tab_look="icons",
    search=outside.search,
    notifications=outside.notifications,
    distractions=ui.Distractions(permission="see your contacts"),
)
