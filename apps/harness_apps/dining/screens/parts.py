"""Pieces that several of Tablefor's screens show."""

from harness.sdk import ui
from harness_apps.dining.catalogue import Restaurant
from harness_apps.shared import venues


def kicker(text: str, color: str = ui.ACCENT) -> ui.Node:
    return ui.Text(
        text, size=11, weight=700, color=color, css="letter-spacing:1.3px;text-transform:uppercase"
    )


def stars(count: int) -> ui.Node:
    marks = (ui.Icon("star", filled=n < count, size=13, color=ui.ACCENT) for n in range(5))
    return ui.Row(marks, gap=1, width=70, label=ui.plural(count, "star"))


def still_life(
    place: Restaurant, height: int, *overlays: ui.Child, width: int = 0, radius: int = 4
) -> ui.Node:
    """The signature dish in an arched alcove, with a glass and a candle where there is room."""
    hue, roomy = place.hue, height > 120
    drink, light = ("☕", "🌷") if place.cuisine == "Brunch" else ("🍷", "🕯️")
    dish = place.menu[venues.CUISINES[place.cuisine].index(place.name)][0]
    room = (
        f'<path fill="hsl({hue},42%,22%)" d="M0 0H400V100H0z"/>'
        f'<path fill="hsl({hue},40%,36%)" d="M160 72V48a40 40 0 0 1 80 0V72z'
        'M100 72V46a20 20 0 0 1 40 0V72zM260 72V46a20 20 0 0 1 40 0V72z"/>'
        f'<path fill="hsl({hue},30%,88%)" d="M0 70H400V100H0z"/>'
        '<ellipse cx="200" cy="84" rx="36" ry="9" fill="#fff"/>'
    )
    return ui.Row(
        ui.Drawing((400, 100), lambda: room, at=(0, 0, 0, 0)),
        roomy and ui.Emoji(light, size=height * 0.34, margin=(0, 0, 12, 0)),
        ui.Emoji(dish, size=height * 0.54),
        roomy and ui.Emoji(drink, size=height * 0.34, margin=(0, 0, 12, 0)),
        overlays,
        height=height,
        width=width or "100%",
        radius=radius,
        clip=True,
        gap=22,
        justify="center",
        align="end",
        pad=(0, 0, height // 8, 0),
    )


def summary(place: Restaurant) -> str:
    return f"{place.cuisine} · {place.price} · {place.spot.district}"
