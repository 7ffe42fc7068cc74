"""Pieces that several of Tablefor's screens show."""

from typing import Unpack

from harness.ui import (
    ACCENT,
    LINE,
    BottomNav,
    Child,
    Column,
    Emoji,
    Go,
    Heading,
    Icon,
    Node,
    Note,
    Props,
    Rating,
    Row,
    Screen,
    Text,
    plural,
)
from harness_apps.dining.catalogue import Restaurant
from harness_apps.dining.screens import browse, reservations, restaurant
from harness_apps.shared import venues


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("book-open", "Discover", browse.Discover()),
        ("search", "Search", browse.Search()),
        ("bookmark", "Saved", browse.Saved()),
        ("calendar-check", "Reservations", reservations.Reservations()),
    )


def kicker(text: str, color: str = ACCENT) -> Node:
    return Text(
        text, size=11, weight=700, color=color, css="letter-spacing:1.3px;text-transform:uppercase"
    )


def stars(count: int) -> Node:
    marks = (Icon("star", filled=n < count, size=13, color=ACCENT) for n in range(5))
    return Row(marks, gap=1, width=70, label=plural(count, "star"))


def still_life(place: Restaurant, height: int, *overlays: Child, **props: Unpack[Props]) -> Node:
    """The signature dish under a lamp, with a glass and a candle where there is room."""
    hue, roomy = place.hue, height > 120
    room = (
        f"linear-gradient(#0000 70%,hsl({hue},25%,88%) 70%,hsl({hue},22%,76%)),"
        f"radial-gradient(circle at 50% 30%,hsl({hue},45%,46%),hsl({hue},50%,15%) 80%)"
    )
    drink, light = ("☕", "🌷") if place.cuisine == "Brunch" else ("🍷", "🕯️")
    dish = place.menu[venues.CUISINES[place.cuisine].index(place.name)][0]
    shade = "filter:drop-shadow(0 5px 3px #0006)"
    style: Props = {"height": height, "bg": room, "radius": 4, "clip": True, "gap": 12}
    style |= {"justify": "center", "align": "end", "pad": (0, 0, height // 8, 0)}
    return Row(
        roomy and Emoji(light, size=height * 0.34, css=shade, margin=(0, 0, 12, 0)),
        Emoji(dish, size=height * 0.54, css=shade),
        roomy and Emoji(drink, size=height * 0.34, css=shade, margin=(0, 0, 12, 0)),
        overlays,
        **style | props,
    )


def summary(place: Restaurant) -> str:
    return f"{place.cuisine} · {place.price} · {place.spot.district}"


def listing(place: Restaurant) -> Node:
    return Row(
        Column(
            Heading(place.name, size=18, weight=600),
            Note(summary(place)),
            Rating(place.stars, " and ".join(place.services)),
            grow=True,
            gap=3,
        ),
        still_life(place, 74, width=88),
        on_tap=Go(restaurant.RestaurantPage(place.name)),
        pad=(12, 0),
        gap=12,
        css=f"border-bottom:1px solid {LINE}",
    )
