"""Daybook: the calendar."""

from harness.sdk import App, Reaction, Theme
from harness_apps.calendar import commands, outside
from harness_apps.calendar.screens.agenda import Schedule
from harness_apps.calendar.screens.grids import DayView, MonthView
from harness_apps.shared.signals import Booking, Cancellation

APP = App(
    id="calendar",
    name="Daybook",
    aliases=("Calendar", "Agenda", "Schedule"),
    icon="calendar-days",
    theme=Theme(
        accent="#0b8043",
        tint="#dcf1e4",
        surface="#f1f5f2",
        font="Inter",
        heading_font="Outfit",
        button_radius=12,
    ),
    home=Schedule(),
    tabs=(
        ("list", "Schedule", Schedule()),
        ("rows-3", "Day", DayView()),
        ("calendar-days", "Month", MonthView()),
    ),
    tab_look="pill",
    reactions=(
        Reaction(Booking, commands.add_booking),
        Reaction(Cancellation, commands.drop_booking),
    ),
    search=outside.search,
    notifications=outside.notifications,
)
