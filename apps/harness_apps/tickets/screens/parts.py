"""Pieces that several of Marquee's screens show."""

from harness.sdk import ui
from harness_apps.tickets.catalogue import Show


def poster(show: Show, width: int) -> ui.Node:
    hue = show.hue
    shapes = (
        f'<path fill="hsl({hue},55%,24%)" d="M0 0h100v150H0z"/>'
        f'<path fill="hsl({hue},60%,32%)" d="M50 62L8 0h22zM50 62L70 0h22zM50 62L0 34v26zM50 62l50-28v26z"/>'
        f'<circle cx="50" cy="62" r="34" fill="hsl({hue + 35},80%,68%)"/>'
        f'<path fill="hsl({hue},55%,14%)" d="M0 104Q50 84 100 104v46H0z"/>'
    )
    name = ui.Text(show.title.upper(), font="Oswald", size=width * 0.115, center=True, lines=2)
    return ui.Column(
        ui.Drawing((100, 150), lambda: shapes, at=(0, 0, 0, 0)),
        ui.Center(
            ui.Emoji(show.emoji, size=width * 0.46), height=width * 1.06, pad=(width // 6, 0, 0, 0)
        ),
        width > 100 and ui.Center(name, height=width * 0.42, pad=(0, 6)),
        width=width,
        height=width * 1.5,
        radius=10,
        clip=True,
    )


def billing(show: Show) -> ui.Node:
    facts = ui.Note(f"{show.genre} · {ui.duration(show.minutes)}")
    about = ui.Column(
        ui.Heading(show.title, size=23), facts, ui.Text(show.blurb, size=14), gap=5, grow=True
    )
    return ui.Row(poster(show, 86), about, gap=14, pad=(0, 0, 8, 0))
