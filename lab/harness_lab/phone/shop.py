"""Browsing the shop."""

from harness_apps.shop.commands import cart_lines
from harness_apps.shop.reviews import reviews_of
from harness_apps.shop.state import PICKS, Picks
from harness_lab.phone.base import Browsing
from harness_lab.steps import Move
from harness_personas.added import usual_order


class Shop(Browsing):
    app, page = "shop", "ProductPage"
    _reviews_read = 0

    def recommend(self, picks: tuple[str, ...]) -> None:
        self.world[PICKS].remove_where()
        self.world[PICKS].add(Picks(products=picks))

    def offers(self) -> list[str]:
        if self.frame.screen == "OrderPage":
            return []
        carted = any(line.product == self.item for line in cart_lines(self.world))
        looks = ["swipe_pictures", "open_specs", "open_reviews", "open_review"]
        return [*looks, *["add_to_cart"] * (not carted), "buy"]

    async def act_on_item(self, move: Move) -> None:
        if move.action == "open_review":
            await self._open_review()
            return
        await self.back_to(self.page)
        match move.action:
            case "swipe_pictures":
                pictures = await self.reveal("Pictures")
                more = self.frame.can_scroll(pictures, "right")
                await self.scroll("right" if more else "left", self.frame.targets.index(pictures))
            case "open_specs":
                await self.touch("Specifications")
            case "open_reviews":
                await self.touch("See all reviews")
            case "add_to_cart":
                await self._choose_variant()
                await self.touch("Add to cart")
            case "buy":
                await self._buy()

    async def _open_review(self) -> None:
        while self.frame.screen not in (self.page, "Reviews"):
            await self.touch("Back")
        cards = [card for review in reviews_of(self.item) if (card := self.find(review.title))]
        await self.touch(cards[self._reviews_read % len(cards)])
        self._reviews_read += 1

    async def _choose_variant(self) -> None:
        line = usual_order(self.world, self.persona, self.item).line
        for variant in filter(None, (line.color, line.size)):
            await self.touch(variant)

    async def _buy(self) -> None:
        usual = usual_order(self.world, self.persona, self.item)
        await self._choose_variant()
        for _ in range(usual.line.quantity - 1):
            await self.touch("Increase quantity")
        for name in ("Buy now", "Ship to", usual.address, usual.speed, "Place your order"):
            await self.touch(name)
