"""Clock: alarms, timers and the time elsewhere."""

from harness.sdk import App, Theme
from harness_apps.clock.screens.alarms import Alarms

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
)
