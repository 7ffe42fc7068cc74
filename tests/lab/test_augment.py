from statistics import fmean

import numpy as np

from harness_lab import Interaction
from harness_lab.augmenting import Rater, content_of
from harness_lab.logs.reading import read_logs
from harness_lab.steps import interactions

SPACE = [
    f"{kind} {thing}"
    for kind in ("Alien", "Galactic", "Martian")
    for thing in ("Starship", "Planet", "Robots")
]
FOOD = [
    f"{kind} {thing}"
    for kind in ("Baking", "Cooking", "Tasty")
    for thing in ("Bread", "Pasta", "Cakes")
]


def test_a_title_that_nobody_has_rated_is_rated_by_its_words(lab):
    rows = (
        f"{who},{title},{5 if (title in SPACE) == (who == 'astronomer') else 1}\n"
        for who in ("astronomer", "chef")
        for title in SPACE + FOOD
    )
    call = "augment log.csv --item Spaceships --item Recipes --out run --json"
    assert lab(call, log_csv="person,item,stars\n" + "".join(rows))["simulated"] == 4
    stars = {(e.person, e.item): e.stars for e in interactions(read_logs(["run"]).visits)}
    assert stars["astronomer", "Spaceships"] > stars["astronomer", "Recipes"] + 0.2
    assert stars["chef", "Recipes"] > stars["chef", "Spaceships"] + 0.2


def test_without_content_new_items_are_all_alike():
    items, good = [str(n) for n in range(40)], np.arange(40) % 2
    real = [
        Interaction(who, item, "rate", 2 + 3 * good[int(item)])
        for who in "abc"
        for item in items[:30]
    ]

    def gap(vectors):
        made = list(Rater(real, items, content_of(vectors[:, None])).ratings(99, 0))
        assert sorted(entry.item for entry in made) == sorted(3 * items[30:])
        bad, fine = (fmean(e.stars for e in made if good[int(e.item)] == n) for n in (0, 1))
        return fine - bad

    assert gap(good) > 1 and abs(gap(0 * good)) < 1e-9


def test_a_log_without_ratings_is_refused(lab):
    assert "--column stars=" in lab("augment a.csv", 2, a_csv="person,item\nann,x\n")
