"""A product, its specifications and its reviews."""

from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    LINE,
    SUCCESS,
    SURFACE,
    TINT,
    Art,
    Avatar,
    BottomBar,
    Button,
    Card,
    Carousel,
    Center,
    Chevron,
    Child,
    Chip,
    Chips,
    Column,
    Divider,
    Do,
    Emoji,
    Empty,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Progress,
    Row,
    Screen,
    Set,
    Stepper,
    Text,
    Toast,
    day_name,
    hue_of,
    money,
    plural,
    short_date,
)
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


class ProductPage(Screen):
    name: str
    color: str = ""
    size: str = ""
    quantity: int = 1

    def render(self, world: World) -> Node:
        product, line = PRODUCTS[self.name], Line(self.name, self.quantity, self.color, self.size)
        wished = world[WISHES].first(product=self.name) is not None
        heart = IconButton(
            "heart",
            "Save to wish list",
            Do(commands.toggle_wish, self.name),
            filled=wished,
            selected=wished,
        )
        gone = commands.is_sold_out(world, self.name)
        add = (Do(commands.add_to_cart, line), Toast("Added to your cart"))
        buy = (Do(commands.check_line, line), Go(checkout.Checkout(line)))
        return Column(
            parts.bar(product.brand, heart, parts.cart_button(world)),
            List(
                parts.section(
                    "",
                    self._title(product),
                    self._pictures(product),
                    self._offer(world, product, gone),
                ),
                parts.section(
                    "About this item",
                    Text(product.blurb, size=14),
                    ListRow(
                        "Specifications",
                        lead="list",
                        trail=Chevron(),
                        on_tap=Go(Specifications(self.name)),
                    ),
                ),
                parts.section(
                    "Customer reviews",
                    (_review_card(self.name, n) for n in range(2)),
                    Button("See all reviews", Go(Reviews(self.name)), look="outline"),
                ),
                bg=SURFACE,
                gap=8,
            ),
            BottomBar(
                Row(
                    Button("Add to cart", add, look="outline", grow=True, disabled=gone),
                    Button("Buy now", buy, grow=True, disabled=gone),
                    gap=8,
                )
            ),
        )

    def _title(self, product: Product) -> Node:
        return Column(
            Heading(product.name, size=18),
            parts.stars(product.stars, f"{product.stars} · {plural(product.ratings, 'rating')}"),
            gap=3,
        )

    def _pictures(self, product: Product) -> Node:
        hue = hue_of(product.name)
        pictures = (
            parts.photo(product, 190, self.color, width=270, label="Front view"),
            Art(product.emoji, hue, width=270, height=190, size=210, radius=6, label="Close-up"),
            Row(
                Emoji("📦", size=96),
                Emoji(product.emoji, size=72),
                width=270,
                height=190,
                justify="center",
                gap=12,
                radius=6,
                bg=TINT,
                label="In the box",
            ),
        )
        return Carousel(pictures, key="Pictures", gap=8)

    def _offer(self, world: World, product: Product, gone: bool) -> Child:
        due = day_name(world.today + timedelta(SPEEDS[DEFAULT_SPEED][0]))
        return [
            Row(
                parts.price(product, 24),
                Stepper("quantity", self.quantity, "quantity", 1, MOST_PER_LINE),
                justify="between",
            ),
            Note(
                "Out of stock" if gone else f"In stock · Free delivery {due}",
                color=DANGER if gone else SUCCESS,
                weight=600,
            ),
            Row(map(self._swatch, product.colors), gap=6) if product.colors else None,
            Row(
                Note("Size", width=34),
                Chips(product.sizes, self.size, "size", radius=8, grow=True, pad=0),
                gap=6,
            )
            if product.sizes
            else None,
        ]

    def _swatch(self, color: str) -> Node:
        on = color == self.color
        return Center(
            Column(width=22, height=22, radius=11, bg=COLORS[color], border=LINE),
            Text(color, size=12, weight=700 if on else 400),
            role="radio",
            selected=on,
            on_tap=Set(color=color),
            grow=True,
            pad=(6, 0),
            gap=2,
            radius=8,
            border=ACCENT if on else LINE,
            bg=TINT if on else "",
        )


class Specifications(Screen):
    name: str

    def render(self, world: World) -> Node:
        product = PRODUCTS[self.name]
        rows = (
            Pair(name, value, pad=12, bg="" if n % 2 else SURFACE)
            for n, (name, value) in enumerate(specifications(product).items())
        )
        return Column(
            parts.bar("Specifications"),
            List(
                ListRow(product.name, product.blurb, lead=parts.photo(product, 58, width=58)),
                rows,
                pad=14,
            ),
        )


class Reviews(Screen):
    name: str
    only: str = "All"

    def render(self, world: World) -> Node:
        product, reviews = PRODUCTS[self.name], reviews_of(self.name)
        bars = (
            Row(
                Note(f"{count} star", width=42),
                Progress(
                    sum(r.stars == count for r in reviews) / len(reviews), grow=True, height=9
                ),
                gap=6,
            )
            for count in range(5, 0, -1)
        )
        summary = Row(
            Center(Heading(str(product.stars), size=40), parts.stars(product.stars), width=96),
            Column(bars, grow=True, gap=2),
            gap=12,
        )
        listed = [
            _review_card(self.name, n)
            for n, review in enumerate(reviews)
            if self.only in ("All", "Positive" if review.stars > 3 else "Critical")
        ]
        return Column(
            parts.bar("Customer reviews"),
            List(
                Text(product.name, weight=600),
                summary,
                Row(Chips(("All", "Positive", "Critical"), self.only, "only", radius=8), gap=6),
                listed or Empty("message-square", "No such reviews"),
                pad=14,
                gap=12,
            ),
        )


class ReviewPage(Screen):
    name: str
    number: int

    def render(self, world: World) -> Node:
        product, review = PRODUCTS[self.name], reviews_of(self.name)[self.number]
        voted = world[VOTES].first(product=self.name, review=self.number) is not None
        vote = Chip(
            "Helpful",
            Do(commands.toggle_helpful, self.name, self.number),
            icon="thumbs-up",
            selected=voted,
            radius=8,
        )
        return Column(
            parts.bar("Review"),
            List(
                ListRow(
                    product.name,
                    money(product.cents),
                    lead=parts.photo(product, 58, width=58),
                    pad=0,
                ),
                Divider(),
                ListRow(
                    review.author,
                    f"Verified purchase · {short_date(review.written_on)}, {review.written_on.year}",
                    lead=Avatar(review.author),
                    pad=0,
                ),
                parts.stars(review.stars, size=20),
                Heading(review.title),
                Text(review.body),
                Row(vote, Note(f"{review.helpful + voted} people found this helpful"), gap=10),
                pad=14,
                gap=12,
            ),
        )


def _review_card(name: str, number: int) -> Node:
    review = reviews_of(name)[number]
    return Card(
        Text(review.title, weight=600),
        parts.stars(review.stars, review.author),
        Note(review.body, lines=2),
        on_tap=Go(ReviewPage(name, number)),
        radius=8,
        gap=3,
        pad=12,
    )
