"""A product, its specifications and its reviews."""

from datetime import timedelta

from harness.sdk import World, ui
from harness_apps.shop import commands
from harness_apps.shop.catalogue import (
    COLORS,
    DEFAULT_SPEED,
    MOST_PER_LINE,
    PRODUCTS,
    SPEEDS,
    Product,
    specifications,
)
from harness_apps.shop.reviews import reviews_of
from harness_apps.shop.screens import checkout, parts
from harness_apps.shop.state import VOTES, WISHES, Line


class ProductPage(ui.Screen):
    name: str
    color: str = ""
    size: str = ""
    quantity: int = 1

    def render(self, world: World) -> ui.Node:
        product, line = PRODUCTS[self.name], Line(self.name, self.quantity, self.color, self.size)
        wished = world[WISHES].first(product=self.name) is not None
        heart = ui.IconButton(
            "heart",
            "Save to wish list",
            ui.Do(commands.toggle_wish, self.name),
            filled=wished,
            selected=wished,
        )
        gone = commands.is_sold_out(world, self.name)
        add = (ui.Do(commands.add_to_cart, line), ui.Toast("Added to your cart"))
        buy = (ui.Do(commands.check_line, line), ui.Go(checkout.Checkout(line)))
        return ui.Column(
            parts.bar(product.brand, heart, checkout.cart_button(world)),
            ui.List(
                parts.section(
                    "",
                    self._title(product),
                    self._pictures(product),
                    self._offer(world, product, gone),
                ),
                parts.section(
                    "About this item",
                    ui.Text(product.blurb, size=14),
                    ui.ListRow(
                        "Specifications",
                        lead="list",
                        trail=ui.Chevron(),
                        on_tap=ui.Go(Specifications(self.name)),
                    ),
                ),
                parts.section(
                    "Customer reviews",
                    (_review_card(self.name, n) for n in range(2)),
                    ui.Button("See all reviews", ui.Go(Reviews(self.name)), look="outline"),
                ),
                bg=ui.SURFACE,
                gap=8,
            ),
            ui.BottomBar(
                ui.Row(
                    ui.Button("Add to cart", add, look="outline", grow=True, disabled=gone),
                    ui.Button("Buy now", buy, grow=True, disabled=gone),
                    gap=8,
                )
            ),
        )

    def _title(self, product: Product) -> ui.Node:
        return ui.Column(
            ui.Heading(product.name, size=18),
            parts.stars(product.stars, f"{product.stars} · {ui.plural(product.ratings, 'rating')}"),
            gap=3,
        )

    def _pictures(self, product: Product) -> ui.Node:
        hue = ui.hue_of(product.name)
        pictures = (
            parts.photo(product, 190, self.color, width=270, label="Front view"),
            ui.Art(product.emoji, hue, width=270, height=190, size=210, radius=6, label="Close-up"),
            ui.Row(
                ui.Emoji("📦", size=96),
                ui.Emoji(product.emoji, size=72),
                width=270,
                height=190,
                justify="center",
                gap=12,
                radius=6,
                bg=ui.TINT,
                label="In the box",
            ),
        )
        return ui.Carousel(pictures, key="Pictures", gap=8)

    def _offer(self, world: World, product: Product, gone: bool) -> ui.Child:
        due = ui.day_name(world.today + timedelta(SPEEDS[DEFAULT_SPEED][0]))
        return [
            ui.Row(
                parts.price(product, 24),
                ui.Stepper("quantity", self.quantity, "quantity", 1, MOST_PER_LINE),
                justify="between",
            ),
            ui.Note(
                "Out of stock" if gone else f"In stock · Free delivery {due}",
                color=ui.DANGER if gone else ui.SUCCESS,
                weight=600,
            ),
            ui.Row(map(self._swatch, product.colors), gap=6) if product.colors else None,
            ui.Row(
                ui.Note("Size", width=34),
                ui.Chips(product.sizes, self.size, "size", radius=8, grow=True, pad=0),
                gap=6,
            )
            if product.sizes
            else None,
        ]

    def _swatch(self, color: str) -> ui.Node:
        on = color == self.color
        return ui.Center(
            ui.Column(width=22, height=22, radius=11, bg=COLORS[color], border=ui.LINE),
            ui.Text(color, size=12, weight=700 if on else 400),
            role="radio",
            selected=on,
            on_tap=ui.Set(color=color),
            grow=True,
            pad=(6, 0),
            gap=2,
            radius=8,
            border=ui.ACCENT if on else ui.LINE,
            bg=ui.TINT if on else "",
        )


class Specifications(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        product = PRODUCTS[self.name]
        rows = (
            ui.Pair(name, value, pad=12, bg="" if n % 2 else ui.SURFACE)
            for n, (name, value) in enumerate(specifications(product).items())
        )
        return ui.Column(
            parts.bar("Specifications"),
            ui.List(
                ui.ListRow(product.name, product.blurb, lead=parts.photo(product, 58, width=58)),
                rows,
                pad=14,
            ),
        )


class Reviews(ui.Screen):
    name: str
    only: str = "All"

    def render(self, world: World) -> ui.Node:
        product, reviews = PRODUCTS[self.name], reviews_of(self.name)
        bars = (
            ui.Row(
                ui.Note(f"{count} star", width=42),
                ui.Progress(
                    sum(r.stars == count for r in reviews) / len(reviews), grow=True, height=9
                ),
                gap=6,
            )
            for count in range(5, 0, -1)
        )
        summary = ui.Row(
            ui.Center(
                ui.Heading(str(product.stars), size=40), parts.stars(product.stars), width=96
            ),
            ui.Column(bars, grow=True, gap=2),
            gap=12,
        )
        listed = [
            _review_card(self.name, n)
            for n, review in enumerate(reviews)
            if self.only in ("All", "Positive" if review.stars > 3 else "Critical")
        ]
        return ui.Column(
            parts.bar("Customer reviews"),
            ui.List(
                ui.Text(product.name, weight=600),
                summary,
                ui.Row(
                    ui.Chips(("All", "Positive", "Critical"), self.only, "only", radius=8), gap=6
                ),
                listed or ui.Empty("message-square", "No such reviews"),
                pad=14,
                gap=12,
            ),
        )


class ReviewPage(ui.Screen):
    name: str
    number: int

    def render(self, world: World) -> ui.Node:
        product, review = PRODUCTS[self.name], reviews_of(self.name)[self.number]
        voted = world[VOTES].first(product=self.name, review=self.number) is not None
        vote = ui.Chip(
            "Helpful",
            ui.Do(commands.toggle_helpful, self.name, self.number),
            icon="thumbs-up",
            selected=voted,
            radius=8,
        )
        return ui.Column(
            parts.bar("Review"),
            ui.List(
                ui.ListRow(
                    product.name,
                    ui.money(product.cents),
                    lead=parts.photo(product, 58, width=58),
                    pad=0,
                ),
                ui.Divider(),
                ui.ListRow(
                    review.author,
                    f"Verified purchase · {ui.short_date(review.written_on)}, {review.written_on.year}",
                    lead=ui.Avatar(review.author),
                    pad=0,
                ),
                parts.stars(review.stars, size=20),
                ui.Heading(review.title),
                ui.Text(review.body),
                ui.Row(
                    vote, ui.Note(f"{review.helpful + voted} people found this helpful"), gap=10
                ),
                pad=14,
                gap=12,
            ),
        )


def _review_card(name: str, number: int) -> ui.Node:
    review = reviews_of(name)[number]
    return ui.Card(
        ui.Text(review.title, weight=600),
        parts.stars(review.stars, review.author),
        ui.Note(review.body, lines=2),
        on_tap=ui.Go(ReviewPage(name, number)),
        radius=8,
        gap=3,
        pad=12,
    )
