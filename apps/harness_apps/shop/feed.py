"""The order of the home feed."""

from itertools import zip_longest

from harness.sdk import World
from harness_apps.shop.catalogue import DEPARTMENTS, PRODUCTS, Product
from harness_apps.shop.state import SOLD_OUT


def ranked(world: World) -> list[Product]:
    """Best sellers, with the departments taking turns. It reads nothing personal."""
    gone = {record.product for record in world[SOLD_OUT]}
    popular = sorted(PRODUCTS.values(), key=lambda product: -product.stars * product.ratings)
    shelves = (
        [p for p in popular if p.department == name and p.name not in gone] for name in DEPARTMENTS
    )
    return [product for turn in zip_longest(*shelves) for product in turn if product]
