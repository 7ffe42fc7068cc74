"""Jotter: notes and checklists."""

from harness.sdk import App, Theme
from harness_apps.notes import outside
from harness_apps.notes.screens.board import Board

APP = App(
    id="notes",
    name="Jotter",
    aliases=("Notes", "Notepad", "Memo"),
    icon="notebook-pen",
    theme=Theme(
        accent="#a16207",
        tint="#fdeebc",
        background="#fffdf7",
        surface="#f5f0e1",
        ink="#29251c",
        muted="#6f6857",
        line="#e6dfcb",
        font="Nunito",
        heading_font="Fraunces",
        button_radius=14,
    ),
    home=Board(),
    search=outside.search,
)
