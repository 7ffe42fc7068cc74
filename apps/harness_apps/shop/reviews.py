"""What other customers say about a product."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from random import Random

from harness_apps.shop.catalogue import PRODUCTS


@dataclass(frozen=True)
class Review:
    author: str
    stars: int
    title: str
    body: str
    written_on: date
    helpful: int


_AUTHORS = (
    "Marta K., Devin R., Joy A., Colm B., Suki T., Andres P., Wren L., Tobias F., Nell G.".split(
        ", "
    )
)
_VERDICTS = (
    (
        5,
        "Just what I hoped for",
        "Matches the description and came a day early. I have already told two friends.",
    ),
    (
        5,
        "Would buy again",
        "This is my second order from {brand}, and the quality has not slipped at all.",
    ),
    (
        5,
        "Made a great gift",
        "Bought it for a birthday and it went over very well. Nicely packed, too.",
    ),
    (
        5,
        "Better than the pricey one",
        "I compared it with one that costs twice as much, and kept this.",
    ),
    (
        4,
        "Good value",
        "Not fancy, but hard to fault at this price. One star off for all the packaging.",
    ),
    (4, "Happy after a month", "I waited a few weeks before writing this. No complaints so far."),
    (
        4,
        "Nearly perfect",
        "It looks a little different from the photos, though I have come to like it.",
    ),
    (
        3,
        "Fine, not special",
        "It does the job. I expected a bit more from {brand} after the other reviews.",
    ),
    (2, "Rough trip", "The box came crushed. The refund was quick, but I needed it that weekend."),
)
_BY_DEPARTMENT = {
    "Electronics": (
        5,
        "Works out of the box",
        "No setup to speak of, and it has survived daily trips in my bag.",
    ),
    "Clothing": (
        4,
        "Washes well",
        "Ten washes in, with no fading or pilling. The cut is a little snug.",
    ),
    "Coffee & Tea": (
        5,
        "Fresh and fragrant",
        "Packed two weeks before it arrived, and you can tell at once.",
    ),
    "Toys": (
        5,
        "A hit at our house",
        "It kept two kids busy for a whole afternoon, which never happens.",
    ),
}


@cache
def reviews_of(name: str) -> tuple[Review, ...]:
    product, rng = PRODUCTS[name], Random(f"shop/reviews/{name}")
    verdicts = rng.sample(_VERDICTS, 6)
    verdicts[0] = _BY_DEPARTMENT.get(product.department, verdicts[0])
    return tuple(
        Review(
            author,
            stars,
            title,
            body.format(brand=product.brand),
            date(2025, 8, 30) - timedelta(rng.randrange(200)),
            rng.randrange(2, 90),
        )
        for author, (stars, title, body) in zip(rng.sample(_AUTHORS, 6), verdicts, strict=True)
    )
