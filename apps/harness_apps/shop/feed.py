"""The order of the home feed."""

from itertools import zip_longest

from harness.sdk import World
from harness_apps.shop.catalogue import DEPARTMENTS, PRODUCTS, Product
from harness_apps.shop.state import PICKS, SOLD_OUT


def ranked(world: World) -> list[Product]:
    """A recommender's picks. Tasks have none, and get best sellers, which give no habit away."""
    gone = {record.product for record in world[SOLD_OUT]}
    if picks := world[PICKS].first():
        return [PRODUCTS[name] for name in picks.products if name not in gone]
    popular = sorted(PRODUCTS.values(), key=lambda product: -product.stars * product.ratings)
    shelves = (
        [p for p in popular if p.department == name and p.name not in gone] for name in DEPARTMENTS
    )
    return [product for turn in zip_longest(*shelves) for product in turn if product]
