"""Films, cinemas and live events."""

from dataclasses import dataclass
from datetime import time

from harness.sdk.ui import hue_of


@dataclass(frozen=True)
class Show:
    title: str
    emoji: str
    genre: str
    minutes: int
    blurb: str
    venue: str = ""
    """Of a live event; a film plays at every cinema."""
    days_ahead: int = 0

    @property
    def hue(self) -> int:
        return hue_of(self.title)


def _shows(*shows: Show) -> dict[str, Show]:
    return {show.title: show for show in shows}


FILMS = _shows(
    Show(
        "Orbit of Ash", "🪐", "Sci-fi", 138, "A salvage crew finds a station that was never built."
    ),
    Show("The Lemon Thief", "🍋", "Comedy", 101, "A village, an orchard, and one very bad alibi."),
    Show("Night Ferry", "⛴️", "Thriller", 116, "Twelve passengers board. Thirteen are counted."),
    Show("Paper Tigers", "🐯", "Animation", 94, "An origami zoo escapes on a windy day."),
    Show("Last Serve", "🎾", "Drama", 122, "A retired champion coaches her old rival's son."),
    Show("Night Ferry II", "🌊", "Thriller", 121, "The crossing back is worse."),
    Show("Wild Honey", "🐝", "Romance", 108, "Two beekeepers, one meadow, a long summer."),
    Show("The Hollow Stair", "🕯️", "Horror", 99, "The house has one more step every night."),
)
PAST_FILMS = _shows(
    Show("Red Monsoon", "🌧️", "Action", 127, ""),
    Show("A Fox in Winter", "🦊", "Drama", 111, ""),
    Show("Double Booked", "🧳", "Comedy", 97, ""),
    Show("Signal Lost", "📡", "Sci-fi", 131, ""),
    Show("The Cartographer", "🗺️", "Adventure", 124, ""),
    Show("Blue Hour", "🎷", "Romance", 105, ""),
    Show("Iron Orchard", "🍎", "Western", 133, ""),
    Show("Small Gods of Soho", "🎭", "Comedy", 102, ""),
    Show("Undertow", "🦑", "Thriller", 114, ""),
    Show("Comet Summer", "☄️", "Animation", 91, ""),
)
EVENTS = _shows(
    Show("The Velvet Owls", "🦉", "Concert", 150, "The farewell tour, again.", "Foundry Hall", 16),
    Show(
        "Velvet Owls Tribute",
        "🎸",
        "Concert",
        120,
        "All the hits, none of the band.",
        "The Boathouse",
        9,
    ),
    Show("Mina Solace", "🎹", "Concert", 110, "Solo piano and new songs.", "Alder Theater", 23),
    Show(
        "Stand-Up Saturday",
        "🎤",
        "Comedy",
        100,
        "Five comics and one microphone.",
        "The Boathouse",
        10,
    ),
    Show("Swan Lake", "🩰", "Ballet", 160, "With the city orchestra.", "Alder Theater", 29),
    Show("Brass Riot", "🎺", "Concert", 120, "Eleven horns and two drummers.", "Foundry Hall", 37),
)
PAST_EVENTS = _shows(
    Show("Neon Harbor", "🎛️", "Concert", 130, "", "Foundry Hall"),
    Show("The Winter Quartet", "🎻", "Concert", 95, "", "Alder Theater"),
    Show("Open Mic Finals", "🎙️", "Comedy", 110, "", "The Boathouse"),
    Show("Juniper Road", "🪕", "Concert", 120, "", "Foundry Hall"),
    Show("Drum Circle Live", "🥁", "Concert", 100, "", "The Boathouse"),
)
SHOWS = FILMS | PAST_FILMS | EVENTS | PAST_EVENTS

CINEMAS = (
    "Regent Downtown",
    "Regent Northside",
    "The Roxy",
    "Harbor Screens",
    "Old Mill Picturehouse",
)
FORMATS = {"Standard": 1300, "Big Screen": 1800, "Recliner": 1700, "Surround+": 1600}
SHOWTIMES = {
    "Standard": (time(14), time(19)),
    "Big Screen": (time(14, 30), time(19, 45)),
    "Recliner": (time(15), time(19, 30)),
    "Surround+": (time(15, 15), time(20, 15)),
}
ROWS = tuple(f"Row {letter}" for letter in "BCDEFGH")
SEATS_IN_A_ROW = 8
NO_SNACK = "No snacks"
SNACKS = {
    NO_SNACK: 0,
    "Salted popcorn": 650,
    "Sweet popcorn": 650,
    "Nachos": 750,
    "Pretzel bites": 600,
}

LIVE, DOORS = "Live", time(20)
SECTIONS = {"Floor": 5500, "Lower tier": 6800, "Side boxes": 7400, "Balcony": 3900}
MOST_TICKETS = 6
