"""Three lines out of Alderport, each with a train an hour, and the fares."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from harness_apps.shared import city

HUB = city.NAME
LINES = {
    "Valley Line": (HUB, "Ashby Cross", "Millbrook", "Millbrook Parkway", "Eastvale"),
    "Lakes Line": (HUB, "Wren Hollow", "Kingsford", "Kingsford North", "Lakemont"),
    "Coast Line": (HUB, "Saltmarsh", "Fairhaven", "Fairhaven Beach", "Stonebridge"),
}
STATIONS = (HUB, *sorted(stop for stops in LINES.values() for stop in stops[1:]))
HOURS = range(7, 21)
CLASSES = {"Standard": 0, "Comfort": 900, "First": 2200}
# Cents on top, percent refunded.
KINDS = {"Advance": (0, 0), "Semi-Flex": (500, 50), "Anytime": (1200, 100)}
COACHES = ("Quiet", "Café", "Panorama", "Workspace")
SEATS = ("Window", "Aisle", "Table", "Solo")
ANY = "Any"
_HOP = 25


@dataclass(frozen=True)
class Ride:
    line: str
    calls: tuple[tuple[str, datetime], ...]


@dataclass(frozen=True)
class Journey:
    rides: tuple[Ride, ...]

    @property
    def origin(self) -> str:
        return self.rides[0].calls[0][0]

    @property
    def destination(self) -> str:
        return self.rides[-1].calls[-1][0]

    @property
    def departs(self) -> datetime:
        return self.rides[0].calls[0][1]

    @property
    def arrives(self) -> datetime:
        return self.rides[-1].calls[-1][1]

    @property
    def minutes(self) -> int:
        return (self.arrives - self.departs).seconds // 60

    @property
    def platform(self) -> int:
        return 1 + (self.departs.hour + self.departs.minute) % (9 if self.origin == HUB else 2)

    def cents(self, travel_class: str = "Standard", kind: str = "Advance") -> int:
        peak = 400 * (self.departs.hour in (7, 8, 17, 18))
        return 800 + self.minutes // 5 * 100 + peak + CLASSES[travel_class] + KINDS[kind][0]


@lru_cache(maxsize=1024)
def journey(origin: str, destination: str, day: date, hour: int) -> Journey:
    """The one that leaves in this hour. Between lines, it changes at the hub."""
    start = datetime.combine(day, time(hour))
    if any(origin in stops and destination in stops for stops in LINES.values()):
        return Journey((_ride(origin, destination, start),))
    first = _ride(origin, HUB, start)
    return Journey((first, _ride(HUB, destination, first.calls[-1][1] + timedelta(minutes=5))))


def _ride(origin: str, destination: str, earliest: datetime) -> Ride:
    line = next(name for name, stops in LINES.items() if origin in stops and destination in stops)
    stops = LINES[line]
    if stops.index(origin) > stops.index(destination):
        stops = stops[::-1]
    first, last = stops.index(origin), stops.index(destination)
    minute = 5 + 15 * list(LINES).index(line) + _HOP * first
    start = earliest + timedelta(minutes=(minute - earliest.minute) % 60)
    calls = enumerate(stops[first : last + 1])
    return Ride(line, tuple((stop, start + timedelta(minutes=_HOP * n)) for n, stop in calls))
