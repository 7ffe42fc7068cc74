"""Crewline: the workplace's chat."""

from harness.sdk import App, Theme
from harness_apps.teamchat import outside
from harness_apps.teamchat.screens.home import Directs, Home
from harness_apps.teamchat.screens.lists import Activity
from harness_apps.teamchat.screens.you import You

APP = App(
    id="teamchat",
    name="Crewline",
    aliases=("Team chat", "Work chat", "Workspace"),
    icon="hash",
    theme=Theme(
        accent="#4a2a6b",
        tint="#efe8f7",
        surface="#f5f4f7",
        font="Inter",
        button_radius=8,
        status_bar="#4a2a6b",
    ),
    home=Home(),
    tabs=(
        ("house", "Home", Home()),
        ("messages-square", "DMs", Directs()),
        ("bell", "Activity", Activity()),
        ("circle-user-round", "You", You()),
    ),
    search=outside.search,
    notifications=outside.notifications,
)
