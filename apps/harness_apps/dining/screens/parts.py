"""Pieces that several of Tablefor's screens show."""

from harness.sdk.ui import (
    ACCENT,
    LINE,
    BottomNav,
    Child,
    Column,
    Drawing,
    Emoji,
    Go,
    Heading,
    Icon,
    Node,
    Note,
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


def still_life(
    place: Restaurant, height: int, *overlays: Child, width: int = 0, radius: int = 4
) -> Node:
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
    return Row(
        Drawing((400, 100), lambda: room, at=(0, 0, 0, 0)),
        roomy and Emoji(light, size=height * 0.34, margin=(0, 0, 12, 0)),
        Emoji(dish, size=height * 0.54),
        roomy and Emoji(drink, size=height * 0.34, margin=(0, 0, 12, 0)),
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
