"""Clock: alarms, timers and the time elsewhere."""

from harness.sdk import App, Theme
from harness_apps.clock.screens.alarms import Alarms
from harness_apps.clock.screens.cities import WorldClock
from harness_apps.clock.screens.history import History
from harness_apps.clock.screens.timers import Timers

APP = App(
    id="clock",
    name="Clock",
    aliases=("Alarm", "Alarms", "Timer"),
    icon="alarm-clock",
    theme=Theme(
        accent="#8ab4f8",
        on_accent="#0b2447",
        background="#15171c",
        surface="#23262e",
        ink="#e8eaf0",
        muted="#9aa0ad",
        line="#363a44",
        font="Outfit",
        dark=True,
    ),
    home=Alarms(),
    tabs=(
        ("alarm-clock", "Alarms", Alarms()),
        ("globe", "World", WorldClock()),
        ("hourglass", "Timers", Timers()),
        ("rotate-ccw-clock", "History", History()),
    ),
    tab_look="pill",
)
