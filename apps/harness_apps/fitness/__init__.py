"""Fettle: classes, workouts and goals."""

from harness.sdk import App, Theme, ui
from harness_apps.fitness.screens.classes import Bookings, Classes
from harness_apps.fitness.screens.summary import Summary
from harness_apps.fitness.screens.workouts import Workouts
from harness_apps.shared.offers import offer

APP = App(
    id="fitness",
    name="Fettle",
    aliases=("Fitness", "Gym", "Workouts", "Exercise"),
    icon="dumbbell",
    theme=Theme(
        accent="#a3e635",
        on_accent="#16210a",
        background="#0e100d",
        surface="#1d211b",
        ink="#f1f4ee",
        muted="#9aa394",
        line="#323829",
        font="Space Grotesk",
        heading_font="Oswald",
        button_radius=8,
        dark=True,
    ),
    home=Summary(),
    tabs=(
        ("activity", "Summary", Summary()),
        ("flame", "Classes", Classes()),
        ("ticket", "Bookings", Bookings()),
        ("route", "Workouts", Workouts()),
    ),
    distractions=ui.Distractions(
        promotion=offer(
            "Fettle", "Health", "Fettle Coach", "A training plan that adapts to you.", 1499
        ),
        permission="track your physical activity",
    ),
)
