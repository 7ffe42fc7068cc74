"""Artists, albums, songs and Wavelet's own playlists."""

from dataclasses import dataclass
from random import Random
from zlib import crc32

PHONE = "This phone"
SPEAKERS = (
    "Bedroom speaker",
    "Kitchen speaker",
    "Living room speaker",
    "Patio speaker",
    "Study speaker",
)
TIMERS = (0, 15, 20, 30, 45, 60)
QUALITIES = {"Low": 1, "Normal": 2, "High": 3, "Lossless": 8}
"""Megabytes a minute."""
DEFAULT_QUALITY = "Normal"
VISIBILITIES = {
    "Public": "Anyone can find it",
    "Friends only": "People you follow back",
    "Private": "Just you",
}
REPEATS = ("Off", "All", "One")
LIKED = "Liked Songs"

_RECORDS = {
    ("Paper Harbors", "Indie"): (
        "Tin Roof Summer: Porch Light, Borrowed Bike, August Again, Screen Door",
        "Maps We Lost: North of Here, Wrong Exit, Folded Corners, Mile Marker",
        "Small Weather: Drizzle, Coat Pocket, Gray on Gray, Clearing Up",
        "Ferry Songs: Last Crossing, Gull Talk, Upper Deck, Slow Tide",
    ),
    ("June Calder", "Indie"): (
        "Houseplants: Repotting, South Window, Overwatered, New Leaf",
        "Polite Fiction: White Lie, Dinner Guest, Thank-You Note, Coat Check",
        "Static Bloom: Antenna, Wildflower Radio, Dial Tone, Afterglow",
        "Second Draft: Margins, Red Pen, Dear Nobody, The End Maybe",
    ),
    ("Otis Marlowe Trio", "Jazz"): (
        "Smoke Rings: Corner Booth, Blue Umbrella, Two Sugars, Closing Time Waltz",
        "Uptown Local: Turnstile, Ninth Street Strut, Transfer, Standing Room",
        "Brushwork: Sable, Wet Paint, Study in Amber, Slow Tide",
        "Cellar Door: Down the Steps, Candle Stub, House Red, Encore for Nell",
    ),
    ("Delphine Okoro", "Jazz"): (
        "Velvet Hours: Quarter to Three, Satin Glove, Moth and Lamp, Lullaby for Ada",
        "Lagos to Lyon: Departures, Harmattan, Rue Mercière, Postcard Home",
        "Brass Garden: Marigold, Trellis, Bee's Knees, Evening Primrose",
        "Nocturnes for Horn: First Star, Blue Umbrella, Streetlamp, Milk Train",
    ),
    ("Neon Orchard", "Electronic"): (
        "Voltage Fruit: Citrus Circuit, Peel, Pulp Signal, Seedless",
        "Night Bus: Route 88, Back Seat Glow, Request Stop, Terminus",
        "Chrome Meadow: Solar Grass, Pollen Count, Robot Picnic, Afterglow",
        "Soft Reset: Safe Mode, Cache, Cold Boot, Welcome Screen",
    ),
    ("Kilowatt Kid", "Electronic"): (
        "Arcade Heart: Insert Coin, Extra Life, High Score, Boss Level",
        "Overpass: Sodium Lights, Merge, Fast Lane Lullaby, Off-Ramp",
        "Magnetic North: Compass Spin, Aurora Drive, Ice Shelf, True Bearing",
        "Pocket Thunder: Spark Gap, Fuse Box, Rolling Blackout, Grounded",
    ),
    ("Ruby Vance", "Soul"): (
        "Honey & Salt: Sweet Enough, Stir It Slow, Pinch of You, Leftovers",
        "Sunday Shoes: Front Pew, Polish, Walk Me Home, Worn Right Through",
        "Long Distance: Operator, Time Zones, Hold the Line, Collect Call",
        "Gold Standard: Fourteen Karat, Pawn Shop, Worth the Wait, Shine On Me",
    ),
    ("The Amber Lights", "Soul"): (
        "Proceed with Caution: Yield, Crosswalk Love, Slow Down Baby, Green Again",
        "Block Party: Hydrant, Stoop Serenade, Double Dutch, Porch Light",
        "Warm Front: Heat Index, Fan Yourself, Thunder Sugar, Cool of the Evening",
        "Satin Jackets Forever: Matching Suits, Spin Move, Falsetto, Take a Bow",
    ),
    ("Halcyon Drift", "Ambient"): (
        "Tidal Rooms: Ebb, Kelp Forest, Sea Glass, Slack Water",
        "Cloud Index: Cirrus, Nimbus, Lenticular, Ground Fog",
        "Snowfield: First Flakes, Hush, Blue Shadow, Thaw",
        "Far Lanterns: Wick, Paper Moonrise, Embers, Out of Sight",
    ),
    ("Mira Solheim", "Ambient"): (
        "Felt Piano: Hammer and Wool, Attic, Dust in Sunlight, Pedal Down",
        "Fjord Letters: Dear Water, Stamp, Unsent, Reply in Spring",
        "Moss: Understory, Fern, Stone Bed, Dew Point",
        "Slow Orbit: Perigee, Weightless Tea, Dark Side, Earthrise",
    ),
}


@dataclass(frozen=True)
class Track:
    title: str
    artist: str
    album: str
    genre: str

    @property
    def key(self) -> str:
        """Titles repeat among artists."""
        return f"{self.title} by {self.artist}"

    @property
    def seconds(self) -> int:
        return 150 + crc32(self.key.encode()) % 160


@dataclass(frozen=True)
class Album:
    artist: str
    year: int
    tracks: tuple[str, ...]


@dataclass(frozen=True)
class Mix:
    shelf: str
    blurb: str
    tracks: tuple[str, ...]


ARTISTS = dict(_RECORDS.keys())
"""Each with their genre."""
GENRES = tuple(dict.fromkeys(ARTISTS.values()))
TRACKS = {
    track.key: track
    for (artist, genre), albums in _RECORDS.items()
    for album, titles in (line.split(": ") for line in albums)
    for track in (Track(title, artist, album, genre) for title in titles.split(", "))
}
ALBUMS = {
    name: Album(
        artist,
        2017 + 2 * number + len(artist) % 4,
        tuple(key for key, track in TRACKS.items() if track.album == name),
    )
    for (artist, _), albums in _RECORDS.items()
    for number, name in enumerate(line.partition(":")[0] for line in albums)
}


def _mix(shelf: str, blurb: str, genres: str) -> Mix:
    pool = [key for key, track in TRACKS.items() if track.genre in genres]
    return Mix(shelf, blurb, tuple(Random(blurb).sample(pool, 12)))


MIXES = {
    "Golden Hour": _mix("Unwind", "Warm voices, low sun", "Soul Indie"),
    "Easy Does It": _mix("Unwind", "Nothing in a hurry", "Jazz Soul"),
    "Shoes Off": _mix("Unwind", "Leave the day at the door", "Indie"),
    "Simmer": _mix("Unwind", "Grooves on a low flame", "Soul"),
    "Mellow Circuits": _mix("Unwind", "Synths with soft edges", "Electronic Ambient"),
    "Deep Rest": _mix("Sleep", "Long, slow and wordless", "Ambient"),
    "Night Rain": _mix("Sleep", "Soft keys under a wet roof", "Ambient"),
    "Moonlit Piano": _mix("Sleep", "Quiet hands after dark", "Ambient Jazz"),
    "Drifting Away": _mix("Sleep", "For heavy eyelids", "Ambient"),
    "Lights Low": _mix("Sleep", "Hushed songs to end on", "Ambient Indie"),
    "Pace Setter": _mix("Get moving", "A steady 160 beats a minute", "Electronic"),
    "Morning Jolt": _mix("Get moving", "Better than a second cup", "Indie Electronic"),
    "Floor Fillers": _mix("Get moving", "Push the table back", "Soul Electronic"),
}
SHELVES = tuple(dict.fromkeys(mix.shelf for mix in MIXES.values()))


def on_shelf(shelf: str) -> list[str]:
    return [name for name, mix in MIXES.items() if mix.shelf == shelf]


def albums_of(artist: str) -> list[str]:
    return [name for name, album in ALBUMS.items() if album.artist == artist]
