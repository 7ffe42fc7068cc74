"""The feed, departments, search and the wish list."""

from collections.abc import Callable, Iterator

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    DANGER,
    MUTED,
    SURFACE,
    Back,
    Button,
    Carousel,
    Chip,
    Choose,
    Column,
    Divider,
    Do,
    Emoji,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    found,
    plural,
    short_date,
)
from harness_apps.shop import commands
from harness_apps.shop.catalogue import DEPARTMENTS, PRODUCTS, Product, names_in
from harness_apps.shop.feed import ranked
from harness_apps.shop.screens import detail, parts
from harness_apps.shop.state import WISHES, Wish

_PAGE = 16
_SORTS: dict[str, Callable[[Product], float]] = {
    "Best sellers": lambda p: -p.stars * p.ratings,
    "Price: low to high": lambda p: p.cents,
    "Price: high to low": lambda p: -p.cents,
    "Customer rating": lambda p: -p.stars,
}
_FILTERS: dict[str, Callable[[Product], bool]] = {
    "Deals": lambda p: p.list_price > p.cents,
    "Under $25": lambda p: p.cents < 2500,
    "4.5 stars and up": lambda p: p.stars >= 4.5,
}


class Home(Screen):
    shown: int = _PAGE

    def render(self, world: World) -> Node:
        feed = ranked(world)
        links = (
            Text(
                name,
                size=13.5,
                weight=500,
                pad=(10, 8),
                lines=1,
                on_tap=Go(Results(department=name)),
            )
            for name in DEPARTMENTS
        )
        deals = Row(
            Column(
                Heading("Spring deals", size=23, weight=800),
                Text("Up to 25% off across the store", size=13),
                Text("Shop the deals ›", size=13, weight=700, pad=(6, 0, 0, 0)),
                grow=True,
                gap=2,
            ),
            Emoji("📦", size=72),
            on_tap=Go(Results(filters=frozenset({"Deals"}))),
            pad=16,
            radius=8,
            gap=8,
            color=parts.NAVY,
            bg="#fcd34d",
        )
        return Column(
            self._header(world),
            Column(Carousel(links, key="Departments", pad=(0, 6)), bg="#263449", color="#ffffff"),
            List(
                deals,
                Heading("Picks for today", size=17),
                Grid(2, map(_tile, feed[: self.shown]), gap=8),
                _more(self.shown, len(feed)),
                pad=10,
                gap=10,
                bg=SURFACE,
            ),
            parts.tabs(self),
        )

    def _header(self, world: World) -> Node:
        return Row(
            Heading("parcelo", size=20, weight=800, color=ACCENT),
            Row(
                Icon("search", size=18),
                Note("Search Parcelo", size=14),
                on_tap=Go(Results(typing=True)),
                grow=True,
                height=40,
                pad=(0, 10),
                gap=8,
                radius=8,
                bg=BACKGROUND,
            ),
            parts.cart_button(world),
            pad=(8, 4, 8, 14),
            gap=8,
            bg=parts.NAVY,
        )


class Departments(Screen):
    def render(self, world: World) -> Node:
        tiles = (
            Column(
                Text(name, weight=700),
                Note(plural(len(names_in(name)), "product")),
                Row(Emoji(emoji, size=54), justify="end"),
                on_tap=Go(Results(department=name)),
                pad=12,
                radius=8,
                bg=BACKGROUND,
            )
            for name, emoji in DEPARTMENTS.items()
        )
        return Column(
            parts.bar("Departments", parts.cart_button(world), back=False),
            List(Grid(2, tiles, gap=8), pad=10, bg=SURFACE),
            parts.tabs(self),
        )


class Results(Screen):
    query: str = ""
    department: str = ""
    filters: frozenset[str] = frozenset()
    sort: str = "Best sellers"
    shown: int = _PAGE
    typing: bool = False

    def render(self, world: World) -> Node:
        matches = [
            p
            for p in PRODUCTS.values()
            if self.department in ("", p.department)
            and found(self.query, f"{p.name}s", p.blurb, p.department)
            and all(_FILTERS[name](p) for name in self.filters)
        ]
        matches.sort(key=_SORTS[self.sort])
        header = Row(
            IconButton("arrow-left", "Back", Back(), color="#ffffff"),
            SearchField(
                "Search Parcelo",
                self.query,
                autofocus=self.typing,
                grow=True,
                radius=8,
                height=42,
                bg=BACKGROUND,
            ),
            parts.cart_button(world),
            pad=(7, 4),
            bg=parts.NAVY,
        )
        return Column(
            header,
            Carousel(self._chips(), key="Filters", gap=6, pad=(8, 12)),
            Divider(),
            List(
                Note(f"{plural(len(matches), 'result')} · {self.sort}"),
                [_result(world, p) for p in matches[: self.shown]]
                or Empty("search-x", "No results", "Try fewer words or filters."),
                _more(self.shown, len(matches)),
                key=f"{self.query}/{self.department}/{self.sort}/{sorted(self.filters)}",
                pad=12,
                gap=12,
            ),
        )

    def _chips(self) -> Iterator[Node]:
        sorts = Choose("Sort by", tuple(_SORTS), self.sort, lambda name: Set(sort=name))
        departments = Choose(
            "Department",
            ("", *DEPARTMENTS),
            self.department,
            lambda name: Set(department=name),
            lambda name: name or "All departments",
        )
        yield Chip("Sort", Go(sorts), icon="arrow-up-down", radius=8)
        yield Chip(self.department or "Department", Go(departments), icon="chevron-down", radius=8)
        for name in _FILTERS:
            yield Chip(
                name,
                Set(filters=self.filters ^ {name}),
                role="checkbox",
                selected=name in self.filters,
                radius=8,
            )


class WishList(Screen):
    def render(self, world: World) -> Node:
        wishes = sorted(world[WISHES], key=lambda wish: wish.added_at, reverse=True)
        nothing = Empty(
            "heart", "Your wish list is empty", "Tap the heart on a product to save it."
        )
        return Column(
            parts.bar("Wish list", parts.cart_button(world), back=False),
            List([self._row(wish) for wish in wishes] or nothing, bg=SURFACE, gap=2),
            parts.tabs(self),
        )

    def _row(self, wish: Wish) -> Node:
        product = PRODUCTS[wish.product]
        return Row(
            parts.photo(product, 72, width=72),
            Column(
                Text(product.name, size=14, weight=600),
                parts.price(product, 15),
                Note(f"{product.department} · Added {short_date(wish.added_at)}", size=12),
                grow=True,
                gap=2,
            ),
            IconButton(
                "trash",
                f"Remove {product.name}",
                Do(commands.toggle_wish, product.name),
                size=18,
                color=MUTED,
            ),
            shows=wish,
            on_tap=Go(detail.ProductPage(product.name)),
            pad=(10, 4, 10, 12),
            gap=10,
            bg=BACKGROUND,
        )


def _more(shown: int, total: int) -> Node | None:
    return Button("Show more", Set(shown=shown + _PAGE), look="outline") if shown < total else None


def _tile(product: Product) -> Node:
    return Column(
        parts.photo(product, 116),
        Text(product.name, size=13.5, lines=2, height=38),
        parts.stars(product.stars, f"{product.stars} ({product.ratings:,})"),
        parts.price(product),
        on_tap=Go(detail.ProductPage(product.name)),
        pad=8,
        gap=3,
        radius=8,
        bg=BACKGROUND,
    )


def _result(world: World, product: Product) -> Node:
    return Row(
        parts.photo(product, 104, width=104),
        Column(
            Text(product.name, size=14.5, weight=600, lines=2),
            Note(product.blurb, size=12, lines=2),
            parts.stars(product.stars, f"{product.stars} ({product.ratings:,})"),
            parts.price(product),
            commands.is_sold_out(world, product.name) and Note("Out of stock", color=DANGER),
            grow=True,
            gap=2,
        ),
        on_tap=Go(detail.ProductPage(product.name)),
        gap=12,
    )
