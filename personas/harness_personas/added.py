"""History that a persona file adds to the habits': purchases, viewings and ratings, one by one."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from random import Random
from typing import NamedTuple, Self

from harness.errors import UsageError, did_you_mean
from harness.sdk import Profile, Refused, World
from harness_apps.shared.account import saved_address
from harness_apps.shop.catalogue import COFFEES, PRODUCTS
from harness_apps.shop.commands import place_order
from harness_apps.shop.state import Line
from harness_apps.video import commands
from harness_apps.video.catalogue import AUDIO, EPISODES, SUBTITLES, TITLES
from harness_apps.video.state import VIEWINGS, WATCHLIST
from harness_personas.habits import shop, video
from harness_personas.habits.account import card_of
from harness_personas.life import NOW, START

_FIELDS = ("at", "action", "item", "stars")


class Entry(NamedTuple):
    at: datetime
    action: str
    item: str
    stars: int | None = None

    @classmethod
    def read(cls, given: Mapping[str, str]) -> Self:
        if unknown := [name for name in given if name not in _FIELDS]:
            raise UsageError(f"there is no field {unknown[0]!r}. Use {', '.join(_FIELDS)}.")
        at, action, item, stars = (given.get(name, "") for name in _FIELDS)
        if not (actions := actions_on(item)):
            hint = did_you_mean(item, [*PRODUCTS, *TITLES])
            raise UsageError(f"{item!r} is neither a product nor a title.{hint}")
        if action not in actions:
            raise UsageError(
                f"the action on {item} is one of {', '.join(actions)}, not {action!r}."
            )
        if stars not in ([*"12345"] if action == "rate" else [""]):
            raise UsageError("a rating takes 1 to 5 stars, and other actions take none.")
        try:
            when = datetime.fromisoformat(at).replace(tzinfo=None)
        except ValueError:
            raise UsageError(f"{at!r} is not a time. Write one like 2026-03-14 19:30.") from None
        if not (when.date() > START and when <= NOW):
            raise UsageError(f"{at} must be after {START} and no later than {NOW:%Y-%m-%d %H:%M}.")
        return cls(when, action, item, int(stars) if stars else None)

    def written(self) -> dict[str, object]:
        fields = self._asdict() | {"at": self.at.isoformat(" ", "seconds")}
        return {name: value for name, value in fields.items() if value is not None}


class UsualOrder(NamedTuple):
    line: Line
    address: str
    speed: str


def actions_on(item: str) -> tuple[str, ...]:
    """A title's cart is the watchlist, and to buy one is to rent it."""
    if item in PRODUCTS:
        return ("buy",)
    if item not in TITLES:
        return ()
    return {"upcoming": ("add_to_cart",), "rental": ("add_to_cart", "buy", "watch", "rate")}.get(
        TITLES[item].kind, ("add_to_cart", "watch", "rate")
    )


def usual_order(world: World, profile: Profile, name: str) -> UsualOrder:
    """How this person would order this product."""
    product, is_coffee = PRODUCTS[name], name in COFFEES
    color = profile[shop.GADGET_COLOR] if product.colors else ""
    if product.sizes:  # nobody has a usual color of clothes
        color = Random(f"{name}/{saved_address(world, 'Home')}").choice(product.colors)
    size = profile[shop.SIZE] if product.sizes else ""
    line = Line(name, profile[shop.COFFEE_BAGS] if is_coffee else 1, color, size)
    place = profile[shop.COFFEE_DESTINATION if is_coffee else shop.PARCEL_DESTINATION]
    address = shop.address_of(place, saved_address(world, "Home"), saved_address(world, "Work"))
    return UsualOrder(line, address, profile[shop.SPEED])


def live(world: World, profile: Profile, entries: Iterable[Entry]) -> frozenset[str]:
    """Runs the apps' commands, and returns the ids of their records.

    Whatever an entry leaves open is done the person's usual way.
    """
    lived = {event.id for event in world.events}
    for entry in sorted(entries, key=lambda entry: entry.at):
        try:
            with world.at(entry.at):
                _live(world, profile, entry)
        except Refused as refusal:
            raise UsageError(
                f"The history entry `{entry.action} {entry.item}` at {entry.at} is refused: {refusal}"
            ) from refusal
    world.events.sort(key=lambda event: event.at)
    world.journal.clear()
    return frozenset(id for event in world.events if event.id not in lived for id in event.records)


def _live(world: World, profile: Profile, entry: Entry) -> None:
    name = entry.item
    if name in PRODUCTS:
        order = usual_order(world, profile, name)
        place_order(world, [order.line], order.address, speed=order.speed)
    elif entry.action == "buy":
        card = card_of(world, profile[video.RENTAL_CARD])
        commands.rent(world, name, profile[video.RENTAL_QUALITY], card)
    elif entry.action == "watch":
        _watch(world, profile, name)
    elif entry.stars:
        commands.rate(world, name, entry.stars)
    elif not world[WATCHLIST].first(title=name):
        commands.toggle_watchlist(world, name)


def _watch(world: World, profile: Profile, name: str) -> None:
    episode, audio, subtitles = 0, AUDIO[0], SUBTITLES[0]
    if TITLES[name].episodes:
        before = [view.episode for view in world[VIEWINGS].where(title=name) if view.at < world.now]
        episode = max(before, default=0) % len(EPISODES) + 1
        subtitles = profile[video.SHOW_SUBTITLES]
    elif TITLES[name].foreign:
        audio, subtitles = profile[video.FOREIGN_AUDIO], profile[video.FOREIGN_SUBTITLES]
    commands.watch(world, name, episode, audio, subtitles)
