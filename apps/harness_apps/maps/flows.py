"""How a person operates Wayfind."""

from harness.sdk import Operator
from harness_apps.shared.place_search import pick_place


async def open_timeline(phone: Operator) -> None:
    await phone.open("maps")
    await phone.tap("Timeline")


async def open_saved(phone: Operator) -> None:
    await phone.open("maps")
    await phone.tap("Saved")


async def navigate(phone: Operator, origin: str, destination: str, mode: str, route: str) -> None:
    await phone.open("maps")
    await phone.tap("Directions")
    await phone.tap("Starting point")
    await pick_place(phone, origin)
    await phone.tap("Destination")
    await pick_place(phone, destination)
    await phone.select(mode)
    await phone.select(f"{route} route")
    await phone.tap("Start")


async def set_saved(phone: Operator, place: str, list_name: str, on: bool = True) -> None:
    await phone.open("maps")
    await phone.tap("Search here")
    await phone.fill("Search Wayfind", place, enter=True)
    await phone.tap(place)
    await phone.tap("Save to a list")
    await phone.select(list_name, on)
    await phone.tap("Done")
