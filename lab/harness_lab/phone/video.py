"""Browsing the video app. Its cart is the watchlist, and to buy is to rent."""

from harness.errors import InvalidAction
from harness.sdk.ui import plural
from harness_apps.video.catalogue import TITLES
from harness_apps.video.commands import obstacle
from harness_apps.video.state import PICKS, PLAYER, WATCHLIST, Picks
from harness_lab.phone.base import Browsing
from harness_lab.steps import Move
from harness_personas.habits.account import card_of
from harness_personas.habits.video import RENTAL_CARD, RENTAL_QUALITY


class Video(Browsing):
    app, page = "video", "Details"

    def recommend(self, picks: tuple[str, ...]) -> None:
        self.world[PICKS].remove_where()
        # The player is emptied too, so that watching a title again is a viewing and no resumption.
        self.world[PLAYER].remove_where()
        self.world[PICKS].add(Picks(titles=picks))

    def offers(self) -> list[str]:
        kind, playable = TITLES[self.item].kind, not obstacle(self.world, self.item)
        able = {
            "add_to_cart": not self.world[WATCHLIST].first(title=self.item),
            "buy": kind == "rental" and not playable,
            "watch": playable,
            "rate": kind != "upcoming",
        }
        return [action for action in able if able[action]]

    async def act_on_item(self, move: Move) -> None:
        if move.action == "rate" and move.stars not in range(1, 6):
            raise InvalidAction("A rating is 1, 2, 3, 4 or 5 stars.")
        await self.back_to(self.page)
        match move.action:
            case "add_to_cart":
                await self.touch("Watchlist")
            case "buy":
                card = card_of(self.world, self.persona[RENTAL_CARD])
                for name in ("Rent", self.persona[RENTAL_QUALITY], card, "Confirm rental"):
                    await self.touch(name)
            case "watch":
                await self.touch("Play episode 1" if TITLES[self.item].episodes else "Play")
            case "rate":
                await self.touch(plural(int(move.stars or 0), "star"))
