"""Posters and stills: flat scenery behind a title's emoji."""

from typing import Unpack

from harness.sdk import ui
from harness_apps.video.catalogue import Title

_SCENERY = {
    "Comedy": "M50 45L0 0H22zM50 45L45 0H68zM50 45L100 5V30zM50 45L100 55V80zM50 45L0 28V52zM0 72H100V100H0z",
    "Thriller": "M0 100V52H12V38H24V60H36V48H46V66H60V42H72V56H84V32H100V100z",
    "Sci-Fi": "M-20 100A70 36 0 0 1 120 100zM22 14h2v2h-2zM74 26h2v2h-2zM64 8h2v2h-2zM28 44h2v2h-2z",
    "Drama": "M0 62Q30 48 56 64T100 58V100H0z",
    "Animation": "M0 100V70A16 16 0 0 1 28 64A20 20 0 0 1 66 66A18 18 0 0 1 100 66V100z",
    "Documentary": "M0 100V68L22 44L42 66L70 38L100 70V100z",
}


def still(title: Title, tall: int, *overlays: ui.Child, **props: Unpack[ui.Props]) -> ui.Node:
    hue, size = ui.hue_of(title.name), props.pop("size", tall * 0.5)

    def svg() -> str:
        return (
            f'<path d="M0 0H100V100H0z" fill="hsl({hue},52%,42%)"/>'
            f'<circle cx="50" cy="42" r="25" fill="hsl({hue + 25},68%,62%)"/>'
            f'<path d="{_SCENERY[title.genre]}" fill="hsl({hue},52%,17%)"/>'
        )

    return ui.Column(
        ui.Drawing((100, 100), svg, at=(0, 0, 0, 0), width="100%", height=tall),
        ui.Center(ui.Emoji(title.emoji, size=size), at=(0, 0, tall * 0.16, 0)),
        overlays,
        **ui.Props(height=tall, radius=6, clip=True) | props,
    )


def poster(title: Title, **props: Unpack[ui.Props]) -> ui.Node:
    name = ui.Text(
        title.name,
        font="Oswald",
        size=13.5,
        weight=600,
        center=True,
        lines=2,
        css="text-transform:uppercase;line-height:1.15",
    )
    return still(
        title, 152, ui.Center(name, at=(None, 4, 4, 4), height=38), **ui.Props(size=52) | props
    )
