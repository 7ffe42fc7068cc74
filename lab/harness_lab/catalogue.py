"""The items of both apps, in one shape."""

from typing import NamedTuple

from harness_apps.shop.catalogue import PRODUCTS
from harness_apps.video.catalogue import TITLES


class Listing(NamedTuple):
    category: str
    """A department or a genre."""
    variety: str
    """A brand, or the kind of a title: movie, rental, upcoming or series."""
    stars: float
    cents: int = 0
    deal: bool = False


LISTINGS = {
    **{
        name: Listing(p.department, p.brand, p.stars, p.cents, p.list_price > p.cents)
        for name, p in PRODUCTS.items()
    },
    **{name: Listing(title.genre, title.kind, title.score) for name, title in TITLES.items()},
}
ITEMS = {"shop": tuple(PRODUCTS), "video": tuple(TITLES)}
TAGS = {name: (listing.category, listing.variety) for name, listing in LISTINGS.items()}
CATEGORIES = {
    app: tuple(dict.fromkeys(LISTINGS[name].category for name in names))
    for app, names in ITEMS.items()
}
