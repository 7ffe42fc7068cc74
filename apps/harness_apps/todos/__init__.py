"""Ticklist: to-dos."""

from harness.sdk import App, Theme
from harness_apps.todos import outside
from harness_apps.todos.screens.agenda import Today, Upcoming
from harness_apps.todos.screens.browse import Completed, Lists, Search

APP = App(
    id="todos",
    name="Ticklist",
    aliases=("To-dos", "Todo", "To-do list", "Tasks", "Reminders"),
    icon="circle-check-big",
    theme=Theme(accent="#e11d48", tint="#ffe7ec", font="Inter", button_radius=10),
    home=Today(),
    tabs=(
        ("sun", "Today", Today()),
        ("calendar-range", "Upcoming", Upcoming()),
        ("layout-list", "Lists", Lists()),
        ("search", "Search", Search()),
        ("check-check", "Done", Completed()),
    ),
    search=outside.search,
    notifications=outside.notifications,
)
