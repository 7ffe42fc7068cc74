"""Do simulated ratings help a recommender? `python benchmarks/lab_ratings.py FOLDER [--held-out]`.

It needs the deepfm extra and `transformers`. lab_protocol.py has the data and the slices, and FOLDER
keeps logs and vectors for the next run. Recommenders learn from everyone's earlier ratings, and know
items only by name. AUC is that of ratings of 4 or more against lower ones, within a person and an
app, averaged over people and seeds. Without --held-out, the other half of the people are scored.
"""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import lab_content
import lab_protocol as protocol
import numpy as np

from harness_apps.shop.catalogue import PRODUCTS
from harness_apps.video.catalogue import TITLES
from harness_lab import Interaction, rates
from harness_lab.augmenting import Rater, content_of
from harness_lab.catalogue import ITEMS, TAGS
from harness_lab.recommenders import Scored

SEEDS = range(2)
BASELINES = {
    "real alone": [],
    "none": ["real alone"],
    "text": ["real alone", "none"],
    "pictures": ["real alone", "none"],
    "both": ["real alone", "text"],
}
"""What each kind of training data is compared with. All but the first name the simulator's content."""


@dataclass
class Data:
    items: list[str]
    earlier: list[Interaction]
    later: list[Interaction]
    contents: dict[str, np.ndarray]
    each: int
    """Simulated ratings for each person."""

    def learnt(self):
        return [entry for entry in self.earlier if not protocol.is_new(entry.item)]

    def slices(self):
        people, items = (Counter(entry[side] for entry in self.learnt()) for side in (0, 1))
        known = [entry for entry in self.later if not protocol.is_new(entry.item)]
        return {
            "whole": known,
            "light users": [e for e in known if people[e.person] <= protocol.LIGHT_USER],
            "cold items": [e for e in known if items[e.item] <= protocol.COLD_ITEM],
            "new items": [e for e in self.earlier + self.later if protocol.is_new(e.item)],
        }


def movielens(folder):
    table = protocol.movielens().sort_values(["userId", "timestamp"], kind="stable")
    films = table.drop_duplicates("movieId").sort_values("movieId").fillna({"title": "", "year": 0})
    texts = [f"{f.title} ({f.year:.0f}). {f.genres.replace('|', ', ')}" for f in films.itertuples()]
    words = lab_content.kept(folder / "films.npy", lambda: lab_content.of_texts(texts))
    genres = films.genres.str.get_dummies().to_numpy(float)
    earlier, later = [], []
    for person, own in table.groupby("userId"):
        rows = zip(own.movieId, own.rating, strict=True)
        entries = [Interaction(str(person), str(film), "rate", stars) for film, stars in rows]
        earlier += entries[: len(entries) * 4 // 5]
        later += entries[len(entries) * 4 // 5 :]
    contents = {"none": content_of(0 * genres), "text": content_of(words, genres)}
    return [Data(list(map(str, films.movieId)), earlier, later, contents, 100)]


def our_apps(folder):
    """An item that was opened counts as 4 stars, and one passed over as 2."""
    log = protocol.shoppers(folder)
    for app, items in ITEMS.items():
        texts = [f"{i}. {TAGS[i][0]}. {(PRODUCTS | TITLES)[i].blurb}" for i in items]
        words = lab_content.of_texts(texts)
        pictures = lab_content.kept(
            folder / f"{app}.npy",
            lambda app=app: lab_content.of_pictures(lab_content.pictures_in(app)),
        )
        earlier, later = [], []
        for person, visits in log.by_person().items():
            *first, last = (visit.steps for visit in visits if visit.app == app)
            for entries, steps in ((earlier, list(chain(*first))), (later, last)):
                stars = {item: 2 for step in steps for item in step.shown}
                stars |= {step.item: 4 for step in steps if step.action == "click"}
                entries += (Interaction(person, item, "rate", n) for item, n in stars.items())
        blocks = {
            "none": [0 * words],
            "text": [words],
            "pictures": [pictures],
            "both": [words, pictures],
        }
        contents = {name: content_of(*own) for name, own in blocks.items()}
        yield Data(list(items), earlier, later, contents, 20)


def stars_model(items, history, seed, factors=8, penalty=12):
    """Biased matrix factorization by alternating least squares, which predicts the stars themselves."""
    columns = {item: number for number, item in enumerate(items)}
    rows = {person: number for number, person in enumerate({e.person: 0 for e in history})}
    cells = np.array([(rows[e.person], columns[e.item]) for e in history]).T
    stars = np.array([e.stars for e in history])
    rng = np.random.default_rng(seed)
    sides = [rng.normal(0, 0.1, (len(names), factors + 1)) for names in (rows, columns)]
    for side in (1, 0) * 5:
        other = sides[1 - side][cells[1 - side]]
        wanted, other[:, 0] = stars - stars.mean() - other[:, 0], 1
        size, own, other = len(sides[side]), cells[side], other.T.copy()
        gram = [[np.bincount(own, a * b, size) for a in other] for b in other]
        pull = np.array([np.bincount(own, a * wanted, size) for a in other]).T
        sides[side] = np.linalg.solve(
            np.array(gram).T + penalty * np.eye(factors + 1), pull[..., None]
        )[..., 0]
    return lambda person: sides[1][:, 0] + sides[1][:, 1:] @ sides[0][rows[person], 1:]


def learn(name, items, history, seed):
    if name == "stars":
        return stars_model(items, history, seed)
    return Scored(name, items, history, seed).scores


class Judge:
    """Sums AUCs by slice, recommender, training data and person."""

    def __init__(self):
        self.sums = defaultdict(lambda: defaultdict(lambda: np.zeros(2)))

    def use(self, data, held_out):
        columns = {item: number for number, item in enumerate(data.items)}
        self.tests = defaultdict(lambda: defaultdict(lambda: ([], [])))
        for name, entries in data.slices().items():
            for person, item, _, stars in entries:
                if protocol.is_held_out(person) == held_out:
                    self.tests[person][name][stars >= 4].append(columns[item])

    def add(self, recommender, training, scores):
        for person, tests in self.tests.items():
            own = scores(person)
            for name, (others, liked) in tests.items():
                if liked and others:
                    auc = (1 + np.sign(own[liked][:, None] - own[others]).mean()) / 2
                    self.sums[name, recommender, training][person] += auc, 1

    def report(self):
        for (name, recommender, training), sums in sorted(self.sums.items()):
            for baseline in BASELINES[training]:
                if recommender != "simulator" or baseline != "real alone":
                    sides = self.sums[name, recommender, baseline], sums
                    gap = rates.difference(
                        *({w: tuple(s) for w, s in own.items()} for own in sides)
                    )
                    print(
                        f"{name}, {len(sums)} people, {recommender}, content {training} against {baseline}: "
                        f"{gap.a:.3f} to {gap.b:.3f}, {gap.value:+.4f} ({gap.low:+.4f} to {gap.high:+.4f})"
                    )


def measure(sets, recommenders, held_out, seeds=SEEDS):
    judge = Judge()
    for data in sets:
        judge.use(data, held_out)
        real = data.learnt()
        print(
            f"{len(real):,} real ratings, and {data.each} simulated ones for each person",
            flush=True,
        )
        raters = {name: Rater(real, data.items, own) for name, own in data.contents.items()}
        for name, rater in raters.items():
            judge.add("simulator", name, rater.scores)  # the ceiling of what its ratings can teach
        for seed in seeds:
            for name, rater in {"real alone": None, **raters}.items():
                history = [*real, *(rater.ratings(data.each, seed) if rater else ())]
                for recommender in recommenders:
                    judge.add(recommender, name, learn(recommender, data.items, history, seed))
    judge.report()


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    held_out = "--held-out" in sys.argv[2:]
    print("== MovieLens")
    measure(movielens(folder), ("factorization", "deepfm", "stars"), held_out)
    print("\n== Our apps")
    measure(our_apps(folder), ("stars",), held_out)
