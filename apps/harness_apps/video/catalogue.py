"""Movies and series, and the ways to watch them."""

from dataclasses import dataclass
from random import Random
from typing import Literal

AUDIO = ("Original", "English dub", "Spanish dub")
SUBTITLES = ("Off", "English", "English CC", "Spanish", "French")
QUALITIES = {"480p": 6, "720p": 14, "1080p": 28, "4K": 90}
"""Megabytes a minute."""
DEFAULT_QUALITY = "720p"
RENTAL_PRICES = {"SD": 399, "HD": 499, "4K": 699}
RENTAL_DAYS = 30
CLIPS = ("Trailer", "Teaser", "Behind the scenes", "Cast interview")
EPISODES = range(1, 9)

Kind = Literal["movie", "rental", "upcoming", "series"]
_KINDS: tuple[Kind, ...] = (
    "movie",
    "movie",
    "movie",
    "movie",
    "movie",
    "movie",
    "rental",
    "rental",
    "upcoming",
    "series",
    "series",
)
_LISTINGS = {
    "Comedy": (
        "Best Man Down Under|🦘|A wedding speech, a wrong flight and 48 hours to get back.",
        "The Llama Clause|🦙|Three siblings inherit a fortune, provided that the llama is happy.",
        "Office Plant|🌵|A corporate spy is far too good at his cover job.",
        "Second Helpings|🥧|Rival grandmothers go to war at the county fair.",
        "Baguette Royale|🥖|A village baker bluffs his way into the palace kitchen.|French",
        "Nonna Drives|🛵|At 84, she finally has a license and a list of grudges.|Italian",
        "Plus None|💌|Two exes are seated together at five weddings in one summer.",
        "Mascot Season|🐔|A benched quarterback finds his calling inside a chicken suit.",
        "Gnome Owners|🏡|A lawn ornament splits a quiet street in two.",
        "Night Shift Diner|🍳|The staff of an all-night diner solve everyone's problems but theirs.",
        "Road Work Ahead|🚧|A road crew takes a whole season to fix one pothole.",
    ),
    "Thriller": (
        "The Ninth Key|🗝️|A locksmith is hired to open a door that she sealed years ago.",
        "Cold Ledger|💼|An auditor finds her own name in the missing accounts.",
        "Blind Corner|🚘|A driver wakes up with a stranger's phone and one hour.",
        "The Quiet Tenant Upstairs|🚪|Nobody has rented the top floor. Somebody lives there.",
        "Seoul Undertow|🌊|A harbor diver brings up evidence against her captain.|Korean",
        "Black Ice Road|❄️|A snowplow driver follows tracks that should not exist.|Norwegian",
        "The Tenth Key|🔐|The locksmith returns, and this time the vault is moving.",
        "Dead Air Friday|🎙️|A late-night host takes a call from tomorrow's victim.",
        "Paper Alibi|📰|A fact checker unravels her editor's perfect story.",
        "Harbor Precinct|⚓|Two detectives, one port and a container nobody claims.",
        "The Understudy Files|🎭|An actor is recruited to double for a missing spy.",
    ),
    "Sci-Fi": (
        "Last Light on Europa|🪐|A drilling crew hears knocking from under the ice.",
        "Echo Protocol|📡|The first message from space is in her own voice.",
        "Rust and Wonder|🤖|A farm robot walks a continent to return a library book.",
        "Half Past Never|⏳|A town lives the same hour, and only the mailman knows.",
        "Neon Koi|🐟|A memory dealer buys back his childhood, piece by piece.|Japanese",
        "Station Adler|🛰️|Six astronauts go to sleep. Seven wake up.|German",
        "First Light on Titan|🚀|The colony ship arrives to find that it is expected.",
        "Gravity Debt|☄️|A salvage pilot tows home more than she can pay for.",
        "The Copy Room|🧬|A lab assistant meets the version of him who got promoted.",
        "Outer Meridian|🌌|A survey ship maps the edge of space, which keeps moving.",
        "Signal Valley|🛸|Every radio in a desert town turns on at once.",
    ),
    "Drama": (
        "The Orchard Year|🍎|A son comes home for one harvest and stays for the truth.",
        "Letters to Wren|✉️|A retired teacher answers mail meant for someone else.",
        "Open Water Mile|🏊|A widow trains for the crossing that her wife never made.",
        "A Borrowed Violin|🎻|A pawnbroker lends an instrument and changes two lives.",
        "Salt of Cádiz|⛵|Three sisters fight to keep their father's boat.|Spanish",
        "Monsoon Post|☔|A rural postman carries one last letter through the rains.|Hindi",
        "The Lighthouse Ledger|🕯️|A keeper's diary reopens an island's oldest wound.",
        "Checkmate, Ohio|♟️|A factory town pins its hopes on a twelve-year-old.",
        "Winter Wheat|🌾|Two families share one tractor and a long memory.",
        "Vineyard Heirs|🍇|The will is read, and the harvest cannot wait.",
        "St. Brigid's Ward|🏥|First-year nurses learn a city one night at a time.",
    ),
    "Animation": (
        "Pip and the Moon|🌙|A small mouse sets out to fix a crack in the moon.",
        "Otter Nonsense|🦦|A river's laziest resident is elected mayor.",
        "The Clockwork Fox|🦊|A wind-up fox has one day left on his spring.",
        "Dragon Daycare|🐉|A retired knight takes the only job that she can find.",
        "Lantern Cat|🏮|A stray guides lost spirits home on festival night.|Japanese",
        "Balloon Thief of Paris|🎈|A girl chases a runaway balloon across the rooftops.|French",
        "Pip and the Sun|🌞|The mouse is back, and the morning is late.",
        "Penguin Express|🐧|The South Pole's first delivery service gets a big order.",
        "Snail Rally|🐌|The race of the century may take about that long.",
        "Mushroom Hollow|🍄|Small neighbors with big opinions share one log.",
        "Captain Octo|🐙|Eight arms, one submarine and no sense of direction.",
    ),
    "Documentary": (
        "The Hive Mind|🐝|One year inside a rooftop colony.",
        "Thin Air Porters|🏔️|The people who carry every summit on their backs.",
        "Whale Road|🐋|A mother and calf swim five thousand miles.",
        "Pressed in Wax|💿|The last record plant in the state races to fill its orders.",
        "Broth|🍜|A noodle master looks for a successor.|Japanese",
        "River of Parrots|🦜|Rangers return a lost flock to the forest.|Portuguese",
        "Under the Volcano's Eye|🌋|Why a village refuses to move.",
        "The Forger's Brush|🎨|He fooled nine museums and never took a cent.",
        "Elephant Memory|🐘|A herd returns to a valley that only its eldest knows.",
        "Street Kitchens|🌮|Eight cities, eight carts and the lines around the block.",
        "Built to Last|🌉|How great bridges stay up, and why some did not.",
    ),
}
_EPISODE_NAMES = (
    "Arrivals, Loose Ends, The Long Night, Old Friends, High Water, Small Print, The Visitor, "
    "Second Chances, Crossroads, Bad Timing, Home Ground, The Offer, Open Secrets, Early Frost"
).split(", ")


@dataclass(frozen=True)
class Title:
    name: str
    genre: str
    kind: Kind
    emoji: str
    blurb: str
    language: str
    year: int
    minutes: int
    """Of a movie, or of each episode."""
    score: float
    episodes: tuple[str, ...]

    @property
    def foreign(self) -> bool:
        return self.language != "English"


def _title(genre: str, kind: Kind, listing: str) -> Title:
    name, emoji, blurb, language, *_ = *listing.split("|"), "English"
    rng, series = Random(f"title/{name}"), kind == "series"
    year = 2026 if kind in ("rental", "upcoming") else rng.randint(2014, 2025)
    minutes = rng.randint(24, 48) if series else rng.randint(86, 128)
    episodes = tuple(rng.sample(_EPISODE_NAMES, len(EPISODES) * series))
    return Title(
        name, genre, kind, emoji, blurb, language, year, minutes, rng.randint(34, 49) / 10, episodes
    )


GENRES = tuple(_LISTINGS)
TITLES = {
    title.name: title
    for genre, listings in _LISTINGS.items()
    for title in (
        _title(genre, kind, listing) for kind, listing in zip(_KINDS, listings, strict=True)
    )
}


def of_kind(kind: Kind) -> list[str]:
    return [name for name, title in TITLES.items() if title.kind == kind]


def part_name(title: str, episode: int) -> str:
    return f"{title}, Episode {episode}" if episode else title
