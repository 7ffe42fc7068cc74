"""The feed, departments, search and the wish list."""

from collections.abc import Callable, Iterator
from functools import cache

from harness.sdk import World, ui
from harness_apps.shop import commands
from harness_apps.shop.catalogue import DEPARTMENTS, PRODUCTS, Product, names_in
from harness_apps.shop.feed import ranked
from harness_apps.shop.screens import checkout, detail, parts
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


class Home(ui.Screen):
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        feed = ranked(world)
        links = (
            ui.Text(
                name,
                size=13.5,
                weight=500,
                pad=(10, 8),
                lines=1,
                on_tap=ui.Go(Results(department=name)),
            )
            for name in DEPARTMENTS
        )
        deals = ui.Row(
            ui.Column(
                ui.Heading("Spring deals", size=23, weight=800),
                ui.Text("Up to 25% off across the store", size=13),
                ui.Text("Shop the deals ›", size=13, weight=700, pad=(6, 0, 0, 0)),
                grow=True,
                gap=2,
            ),
            ui.Emoji("📦", size=72),
            on_tap=ui.Go(Results(filters=frozenset({"Deals"}))),
            pad=16,
            radius=8,
            gap=8,
            color=parts.NAVY,
            bg="#fcd34d",
        )
        return ui.Column(
            self._header(world),
            ui.Column(
                ui.Carousel(links, key="Departments", pad=(0, 6)), bg="#263449", color="#ffffff"
            ),
            ui.List(
                deals,
                ui.Heading("Picks for today", size=17),
                ui.Grid(2, map(_tile, feed[: self.shown]), gap=8),
                _more(self.shown, len(feed)),
                pad=10,
                gap=10,
                bg=ui.SURFACE,
            ),
        )

    def _header(self, world: World) -> ui.Node:
        return ui.Row(
            ui.Heading("parcelo", size=20, weight=800, color=ui.ACCENT),
            ui.Row(
                ui.Icon("search", size=18),
                ui.Note("Search Parcelo", size=14),
                on_tap=ui.Go(Results(typing=True)),
                grow=True,
                height=40,
                pad=(0, 10),
                gap=8,
                radius=8,
                bg=ui.BACKGROUND,
            ),
            checkout.cart_button(world),
            pad=(8, 4, 8, 14),
            gap=8,
            bg=parts.NAVY,
        )


class Departments(ui.Screen):
    def render(self, world: World) -> ui.Node:
        tiles = (
            ui.Column(
                ui.Text(name, weight=700),
                ui.Note(ui.plural(len(names_in(name)), "product")),
                ui.Row(ui.Emoji(emoji, size=54), justify="end"),
                on_tap=ui.Go(Results(department=name)),
                pad=12,
                radius=8,
                bg=ui.BACKGROUND,
            )
            for name, emoji in DEPARTMENTS.items()
        )
        return ui.Column(
            parts.bar("Departments", checkout.cart_button(world), back=False),
            ui.List(ui.Grid(2, tiles, gap=8), pad=10, bg=ui.SURFACE),
        )


class Results(ui.Screen):
    query: str = ""
    department: str = ""
    filters: frozenset[str] = frozenset()
    sort: str = "Best sellers"
    shown: int = _PAGE
    typing: bool = False

    def render(self, world: World) -> ui.Node:
        matches = [
            p
            for p in PRODUCTS.values()
            if self.department in ("", p.department)
            and ui.found(self.query, f"{p.name}s", p.blurb, p.department)
            and all(_FILTERS[name](p) for name in self.filters)
        ]
        matches.sort(key=_SORTS[self.sort])
        header = ui.Row(
            ui.IconButton("arrow-left", "Back", ui.Back(), color="#ffffff"),
            ui.SearchField(
                "Search Parcelo",
                self.query,
                autofocus=self.typing,
                grow=True,
                radius=8,
                height=42,
                bg=ui.BACKGROUND,
            ),
            checkout.cart_button(world),
            pad=(7, 4),
            bg=parts.NAVY,
        )
        return ui.Column(
            header,
            ui.Carousel(self._chips(), key="Filters", gap=6, pad=(8, 12)),
            ui.Divider(),
            ui.List(
                ui.Note(f"{ui.plural(len(matches), 'result')} · {self.sort}"),
                [_result(world, p) for p in matches[: self.shown]]
                or ui.Empty("search-x", "No results", "Try fewer words or filters."),
                _more(self.shown, len(matches)),
                key=f"{self.query}/{self.department}/{self.sort}/{sorted(self.filters)}",
                pad=12,
                gap=12,
            ),
        )

    def _chips(self) -> Iterator[ui.Node]:
        sorts = ui.Choose("Sort by", tuple(_SORTS), self.sort, lambda name: ui.Set(sort=name))
        departments = ui.Choose(
            "Department",
            ("", *DEPARTMENTS),
            self.department,
            lambda name: ui.Set(department=name),
            lambda name: name or "All departments",
        )
        yield ui.Chip("Sort", ui.Go(sorts), icon="arrow-up-down", radius=8)
        yield ui.Chip(
            self.department or "Department", ui.Go(departments), icon="chevron-down", radius=8
        )
        for name in _FILTERS:
            yield ui.Chip(
                name,
                ui.Set(filters=self.filters ^ {name}),
                role="checkbox",
                selected=name in self.filters,
                radius=8,
            )


class WishList(ui.Screen):
    def render(self, world: World) -> ui.Node:
        wishes = sorted(world[WISHES], key=lambda wish: wish.added_at, reverse=True)
        nothing = ui.Empty(
            "heart", "Your wish list is empty", "Tap the heart on a product to save it."
        )
        return ui.Column(
            parts.bar("Wish list", checkout.cart_button(world), back=False),
            ui.List([self._row(wish) for wish in wishes] or nothing, bg=ui.SURFACE, gap=2),
        )

    def _row(self, wish: Wish) -> ui.Node:
        product = PRODUCTS[wish.product]
        return ui.Row(
            parts.photo(product, 72, width=72),
            ui.Column(
                ui.Text(product.name, size=14, weight=600),
                parts.price(product, 15),
                ui.Note(f"{product.department} · Added {ui.short_date(wish.added_at)}", size=12),
                grow=True,
                gap=2,
            ),
            ui.IconButton(
                "trash",
                f"Remove {product.name}",
                ui.Do(commands.toggle_wish, product.name),
                size=18,
                color=ui.MUTED,
            ),
            shows=wish,
            on_tap=ui.Go(detail.ProductPage(product.name)),
            pad=(10, 4, 10, 12),
            gap=10,
            bg=ui.BACKGROUND,
        )


def _more(shown: int, total: int) -> ui.Node | None:
    return (
        ui.Button("Show more", ui.Set(shown=shown + _PAGE), look="outline")
        if shown < total
        else None
    )


@cache
def _tile(product: Product) -> ui.Node:
    return ui.Column(
        parts.photo(product, 116),
        ui.Text(product.name, size=13.5, lines=2, height=38),
        parts.stars(product.stars, f"{product.stars} ({product.ratings:,})"),
        parts.price(product),
        on_tap=ui.Go(detail.ProductPage(product.name)),
        pad=8,
        gap=3,
        radius=8,
        bg=ui.BACKGROUND,
    )


def _result(world: World, product: Product) -> ui.Node:
    return ui.Row(
        parts.photo(product, 104, width=104),
        ui.Column(
            ui.Text(product.name, size=14.5, weight=600, lines=2),
            ui.Note(product.blurb, size=12, lines=2),
            parts.stars(product.stars, f"{product.stars} ({product.ratings:,})"),
            parts.price(product),
            commands.is_sold_out(world, product.name) and ui.Note("Out of stock", color=ui.DANGER),
            grow=True,
            gap=2,
        ),
        on_tap=ui.Go(detail.ProductPage(product.name)),
        gap=12,
    )
