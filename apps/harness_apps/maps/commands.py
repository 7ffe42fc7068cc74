"""Everything that changes Wayfind's state, with its rules."""

from harness.sdk import Refused, World
from harness_apps.maps.state import (
    CLOSURES,
    JOURNEYS,
    LISTS,
    LOOKUPS,
    SAVED,
    Journey,
    Lookup,
    PlaceList,
    SavedPlace,
)
from harness_apps.shared import venues


def start_journey(
    world: World, origin: str, destination: str, mode: str, route: str, note: str = ""
) -> Journey:
    """Places are names or addresses."""
    origin, destination = venues.locate(origin).name, venues.locate(destination).name
    if origin == destination:
        raise Refused("The starting point and destination are the same place.")
    if world[CLOSURES].first(place=destination):
        raise Refused(f"{destination} is temporarily closed.")
    journey = world[JOURNEYS].add(
        Journey(
            origin=origin,
            destination=destination,
            mode=mode,
            route=route,
            note=note,
            started_at=world.now,
        )
    )
    sentence = f"Went from {origin} to {destination} ({mode}, the {route.lower()} route). {note}"
    world.log("maps.journey_started", sentence.strip(), journey)
    return journey


def annotate(world: World, journey_id: str, note: str) -> None:
    journey = world[JOURNEYS].update(journey_id, note=note.strip())
    world.log("maps.journey_noted", f"Noted on a trip to {journey.destination}: {note}", journey)


def delete_journey(world: World, journey_id: str) -> None:
    journey = world[JOURNEYS].remove(journey_id)
    world.log("maps.journey_deleted", f"Removed a trip to {journey.destination}", journey)


def create_list(world: World, name: str) -> None:
    name = name.strip()
    if not 0 < len(name) <= 30:
        raise Refused("Enter a name of up to 30 characters.")
    if any(other.name.casefold() == name.casefold() for other in world[LISTS]):
        raise Refused("You already have a list with that name.")
    world.log("maps.list_created", f"Made the list {name}", world[LISTS].add(PlaceList(name=name)))


def delete_list(world: World, name: str) -> None:
    if world[SAVED].first(list_name=name):
        raise Refused("Remove this list's places first.")
    gone = world[LISTS].remove(world[LISTS].one(name=name).id)
    world.log("maps.list_deleted", f"Deleted the list {name}", gone)


def toggle_saved(world: World, place: str, list_name: str) -> None:
    if saved := world[SAVED].first(place=place, list_name=list_name):
        world.log(
            "maps.unsaved", f"Removed {place} from {list_name}", world[SAVED].remove(saved.id)
        )
    else:
        saved = world[SAVED].add(SavedPlace(place=place, list_name=list_name))
        kind = venues.locate(place).kind.lower()
        world.log("maps.saved", f"Saved {place} ({kind}) to the list {list_name}", saved)


def look_up(world: World, place: str) -> None:
    lookup = world[LOOKUPS].add(Lookup(place=place, when=world.now))
    world.log("maps.searched", f"Looked up {place} on the map", lookup)
