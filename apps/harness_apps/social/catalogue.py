"""Filters, audiences, places and the public accounts."""

from dataclasses import dataclass
from itertools import cycle

from harness_apps.shared import city
from harness_apps.social.state import Picture

ORIGINAL, EVERYONE = "Original", "Everyone"
FILTERS = {
    ORIGINAL: "",
    "Amber": "#ff99004d",
    "Coast": "#00a2ff40",
    "Fade": "#ffffff59",
    "Dusk": "#2a0a5c59",
    "Rose": "#ff4f9a40",
    "Moss": "#2f8a3a47",
}
"""Each with the flat wash that it lays over a picture."""
AUDIENCES = (EVERYONE, "Followers", "Close friends", "Relatives", "Only me")
QUICK_EMOJI = {
    "Fire": "🔥",
    "Sparkles": "✨",
    "Yellow heart": "💛",
    "Raised hands": "🙌",
    "Heart eyes": "😍",
    "Hundred": "💯",
}
PLACES = (
    city.NAME,
    *city.FLIGHT_CITIES,
    *city.RAIL_TOWNS,
    *(spot.name for kind in ("Park", "Museum", "Market") for spot in city.landmarks(kind)),
)
COOKING, TRAVEL = "Cooking", "Travel"


@dataclass(frozen=True)
class Creator:
    handle: str
    topic: str
    bio: str
    pictures: tuple[Picture, ...]
    """Posted in turn, one a day."""


def _creator(handle: str, topic: str, bio: str, scenes: str, subjects: str) -> Creator:
    pairs = (subject.split(" ", 1) for subject in subjects.split(", "))
    return Creator(
        handle,
        topic,
        bio,
        tuple(
            Picture(title, scene, emoji)
            for (emoji, title), scene in zip(pairs, cycle(scenes.split()))
        ),
    )


CREATORS = {
    creator.handle: creator
    for creator in (
        _creator(
            "onepanpia",
            COOKING,
            "Dinner in one pan, most nights",
            "Table",
            "🥘 Smoky paella, 🍳 Green shakshuka, 🍗 Honey drumsticks, "
            "🍤 Garlic shrimp, 🍚 Crispy rice, 🌯 Bean burrito",
        ),
        _creator(
            "slowtrainsol",
            TRAVEL,
            "Seeing it all from a window seat",
            "Peaks Sunset Skyline",
            "🚂 Alpine line, ⛵ Island ferry, 🚋 Old town tram, "
            "🚠 Cable car, 🐫 Desert crossing, 🚲 Canal ride",
        ),
        _creator(
            "mossandpaws",
            "Pets",
            "Two dogs, one cat, no peace",
            "Park Room",
            "🐕 Morning zoomies, 🐈 The supervisor, 🐩 Fresh haircut, "
            "🧶 Evidence, 🦆 A new friend, 🦴 Buried treasure",
        ),
        _creator(
            "crumbcoat",
            COOKING,
            "Weekend baker, weekday eater",
            "Table",
            "🥖 Easy baguette, 🍰 Strawberry sponge, 🥨 Soft pretzels, "
            "🧇 Yeasted waffles, 🍮 Caramel flan, 🥯 Boiled bagels",
        ),
        _creator(
            "farandwild",
            TRAVEL,
            "Trails, tents and early starts",
            "Peaks Park Sunset",
            "⛺ Ridge camp, 🦌 Forest loop, 🛶 Lake paddle, "
            "🦅 Eagle lookout, 🥾 Valley trail, 🐋 Whale coast",
        ),
        _creator(
            "leafyflat",
            "Home",
            "Sixty plants in forty square meters",
            "Room",
            "🪴 Repotting day, 🌵 The survivor, 🌷 First tulips, "
            "🛋️ Reading corner, 🌻 Balcony giant, 🕯️ Slow evening",
        ),
        _creator(
            "noodlenora",
            COOKING,
            "If it slurps, I cook it",
            "Table",
            "🍜 Miso ramen, 🍝 Midnight spaghetti, 🥟 Pork dumplings, "
            "🍲 Ginger hotpot, 🍛 Katsu curry, 🍢 Street skewers",
        ),
        _creator(
            "noodleboyned",
            COOKING,
            "Big bowls, small budget",
            "Table",
            "🍜 Peanut udon, 🍝 Baked ziti, 🥡 Chow mein, "
            "🍙 Salmon onigiri, 🥣 Chicken congee, 🍱 Lunch bento",
        ),
        _creator(
            "greenforkgus",
            COOKING,
            "Vegetables first",
            "Table",
            "🥗 Crunchy slaw, 🧆 Herb falafel, 🍆 Glazed eggplant, "
            "🌮 Mushroom tacos, 🥑 Avocado toast, 🍠 Loaded yams",
        ),
        _creator(
            "citysketcher",
            "Art",
            "One street corner a day",
            "Skyline Market",
            "🚕 Rush hour, 🎈 Balloon seller, 🎷 Night busker, "
            "💐 Flower stall, ☂️ Sudden rain, 🍉 Fruit stand",
        ),
    )
}
TOPICS = tuple(dict.fromkeys(creator.topic for creator in CREATORS.values()))
CAPTIONS = {
    COOKING: (
        "{}. Recipe in my bio!",
        "{}, ready in half an hour.",
        "You asked for it: {}.",
        "{}. Save this recipe for later.",
    ),
    TRAVEL: ("{}. Worth the early alarm.", "{}: one for your list.", "{}, and nobody else around."),
    "": ("{}.", "Today: {}.", "{}, as promised."),
}
