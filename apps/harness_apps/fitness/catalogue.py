"""Classes, studios, routes and gear."""

from dataclasses import dataclass
from datetime import time

from harness_apps.shared import city


@dataclass(frozen=True)
class ClassKind:
    name: str
    emoji: str
    color: str
    minutes: int
    cents: int
    blurb: str


CLASSES = {
    kind.name: kind
    for kind in (
        ClassKind("Spin", "🚴", "#c2410c", 45, 1800, "Climbs and sprints to a loud playlist."),
        ClassKind("Yoga Flow", "🧘", "#6d28d9", 60, 1600, "One breath, one movement. All levels."),
        ClassKind("Yin Yoga", "🌙", "#3730a3", 60, 1600, "Long, quiet holds on the floor."),
        ClassKind("HIIT", "🔥", "#b91c1c", 30, 1500, "Forty seconds on, twenty off."),
        ClassKind("Boxing", "🥊", "#0f766e", 50, 2000, "Bag work and footwork. Gloves provided."),
        ClassKind("Pilates", "🤸", "#be185d", 50, 1900, "Slow, exact work for the core."),
        ClassKind("Strength", "🏋️", "#1d4ed8", 45, 1700, "Barbell basics in a small group."),
    )
}
STUDIOS = tuple(spot.name for spot in city.landmarks("Gym"))
CLASS_TIMES = (
    time(7),
    time(9),
    time(10),
    time(12, 15),
    time(18),
    time(18, 30),
    time(19),
    time(19, 30),
)
ROWS = ("Front row", "Middle row", "Back row")
SPOTS_IN_A_ROW = 5

ACTIVITIES = {"Run": "footprints", "Walk": "person-standing", "Ride": "bike"}
ROUTES = {
    "Canal Loop": (3.1, ("Founders Park", "Central Library", "Old Mill Market")),
    "Canal Out-and-Back": (4.0, ("Founders Park", "Union Station")),
    "Signal Hill": (3.6, ("Highgate Library", "Signal Hill")),
    "Harbor Front": (5.2, ("Maritime Museum", "Ferry Terminal", "Harbor Fish Market")),
    "Heron Marsh Trail": (6.4, ("Botanic Garden", "Heron Marsh")),
    "Campus Circuit": (2.8, ("Science Hall", "Alderport University")),
}
NO_GEAR = "Not recorded"
SHOES = (NO_GEAR, "Swift 9", "Swift 9 Trail", "Cloudline", "Tarmac Pro", "Featherlite")
GOAL_STEP = 5
