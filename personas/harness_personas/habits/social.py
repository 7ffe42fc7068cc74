"""Photos from trips, visits home and the kitchen; comments, saved posts and idle likes."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle
from random import Random

from harness.sdk import Trait, World
from harness_apps.social import commands
from harness_apps.social.catalogue import AUDIENCES, COOKING, CREATORS, FILTERS, QUICK_EMOJI, TRAVEL
from harness_apps.social.state import POSTS, Picture, Post
from harness_personas import circle
from harness_personas.kit import Moment, background, mostly, routine, scattered
from harness_personas.life import NOW, START, THU, TUE, Life, at, between

LOOKS = tuple(FILTERS)[1:]
SIGHTS = {"Sunset": "⛵", "Skyline": "🚕", "Park": "🚲", "Market": "🍉"}
COMPANIONS = ("Partner", "Best friend", "Sister", "Brother")
RELATIVES = ("Mother", "Father", "Sister", "Brother", "Aunt", "Cousin")
HASHTAGS = ("#homecooking", "#onmyplate", "#fromscratch", "#kitchendiary", "#madeitmyself")
SHELVES = ("Inspiration", "Keepers", "One day", "Someday soon", "Weekend ideas")
FOLLOWED = tuple(CREATORS)[:6]
NEW_LOOK = "New filter for my food photos from here on."

TRIP_SIGHT = Trait("travel.posted_shot", tuple(SIGHTS), "The kind of photo posted from a trip")
TRIP_FILTER = Trait("travel.photo_filter", LOOKS, "Its filter")
TRIP_AUDIENCE = Trait("travel.photo_audience", AUDIENCES[:3], "Who sees it")
TRIP_TAG = Trait("travel.photo_tag", COMPANIONS, "Who is tagged in it")
FAMILY_AUDIENCE = Trait(
    "people.family_photo_audience",
    lambda p: [audience for audience in AUDIENCES[1:4] if audience != p[TRIP_AUDIENCE]],
    "Who sees photos from the parents' house",
)
FOOD_FILTER = Trait("food.photo_filter", LOOKS, "The filter on food photos these days")
FOOD_AUDIENCE = Trait("food.photo_audience", AUDIENCES[:3], "Who sees them")
FOOD_HASHTAG = Trait("food.photo_hashtag", HASHTAGS, "Their hashtag")
SIGN_OFF = Trait("communication.comment_emoji", tuple(QUICK_EMOJI), "The emoji that ends a comment")
RECIPE_SHELF = Trait("entertainment.recipe_collection", SHELVES, "The collection for saved recipes")
TRAVEL_SHELF = Trait(
    "entertainment.travel_collection",
    lambda p: [shelf for shelf in SHELVES if shelf != p[RECIPE_SHELF]],
    "The collection for saved travel posts",
)

_TRIP_WORDS = (
    "48 hours in {}",
    "{}, you were lovely",
    "Already want to go back to {}",
    "Postcard from {}",
    "Walked all of {} and regret nothing",
    "{} did not disappoint",
)
_VISITS = (
    ("Board game night", "🎲"),
    ("The old piano", "🎹"),
    ("Puzzle afternoon", "🧩"),
    ("Tea on the sofa", "🫖"),
    ("The cat in charge", "🐈"),
    ("Old photo albums", "📚"),
)
_VISIT_WORDS = (
    "Back at Mom and Dad’s",
    "Nothing ever changes at Mom and Dad’s",
    "Weekend at Mom and Dad’s, fed to the brim",
    "Slow Sunday at Mom and Dad’s",
)
_DISHES = (
    "🍕 Skillet pizza, 🥞 Buttermilk pancakes, 🍛 Lentil curry, 🥧 Leek quiche, "
    "🍝 Fresh tagliatelle, 🌮 Fish tacos, 🥟 Veggie gyoza, 🍞 Rye loaf, "
    "🍲 Winter stew, 🥗 Summer salad, 🍪 Oat cookies, 🍣 Hand rolls"
).split(", ")
_DISH_WORDS = (
    "Better than it looks.",
    "Third attempt, first success.",
    "The kitchen will never recover.",
    "Gone in ten minutes.",
    "Made this up as I went.",
    "Worth the dishes.",
)
_FRIEND_POSTS = (
    ("First half marathon", "Park", "👟", "Slow, but I finished!", "So proud of you"),
    ("Meet Pepper", "Room", "🐶", "Our newest roommate", "That face"),
    ("Summit at last", "Peaks", "🥾", "Six hours up, worth every step", "What a view"),
    ("Evening sail", "Sunset", "⛵", "No wind, no complaints", "Take me next time"),
    ("Pottery class", "Room", "🏺", "It was meant to be a mug", "Honestly love it"),
    ("Flea market find", "Market", "📻", "Five dollars and it works", "Jealous"),
    ("Birthday cake", "Table", "🎂", "Baked it myself", "Looks incredible"),
    ("New commute", "Skyline", "🛵", "Never taking the bus again", ""),
    ("Kite weather", "Park", "🪁", "Lost one, flew two", ""),
)
_PRAISE = ("This is gorgeous", "Save some for me!", "Frame this one", "Okay, I need details")


def sight(kind: str, place: str) -> Picture:
    return Picture(f"{kind} in {place}", kind, SIGHTS[kind])


@routine
def trip_photos(life: Life, rng: Random) -> Iterator[Moment]:
    """Every trip fills the camera roll. Nothing has been posted from the latest one."""
    trips = [trip for trip in life.trips if trip.purpose == "leisure" and trip.back < NOW.date()]
    for trip in trips:
        for kind in rng.sample(list(SIGHTS), len(SIGHTS)):
            taken = (
                at(trip.leave + timedelta(1), 18)
                if kind == "Sunset"
                else between(rng, trip.leave + timedelta(1), 10, 17)
            )
            yield Moment(taken, commands.import_photo, sight(kind, trip.city))
    count = len(trips) - 1
    choices = zip(
        trips,
        mostly(rng, life[TRIP_SIGHT], SIGHTS, count),
        mostly(rng, life[TRIP_FILTER], LOOKS, count),
        mostly(rng, life[TRIP_AUDIENCE], AUDIENCES[:3], count),
        rng.sample(_TRIP_WORDS, count),
        strict=False,
    )
    for trip, kind, look, audience, words in choices:
        post = Post(
            picture=sight(kind, trip.city),
            filter=look,
            caption=words.format(trip.city),
            location=trip.city,
            tagged=(life.named(life[TRIP_TAG])[0],),
            audience=audience,
        )
        yield Moment(between(rng, trip.back, 21, 23), commands.share, post).showing(
            {TRIP_SIGHT: kind, TRIP_FILTER: look, TRIP_AUDIENCE: audience, TRIP_TAG: life[TRIP_TAG]}
        )


@routine
def family_photos(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "family" and trip.back < NOW.date()]
    count = len(trips)
    choices = zip(
        trips,
        rng.sample(_VISITS, count),
        mostly(rng, life[FAMILY_AUDIENCE], AUDIENCES[1:4], count),
        scattered(rng, RELATIVES, count),
        scattered(rng, _VISIT_WORDS, count),
        strict=True,
    )
    for trip, (title, emoji), audience, relative, words in choices:
        post = Post(
            picture=Picture(title, "Room", emoji),
            caption=words,
            location=trip.city,
            tagged=(life.named(relative)[0],),
            audience=audience,
        )
        yield Moment(between(rng, trip.back, 11, 14), snap_and_share, post).showing(
            {FAMILY_AUDIENCE: audience}
        )


@routine
def food_photos(life: Life, rng: Random) -> Iterator[Moment]:
    """The filter changed six photos ago."""
    new, count = life[FOOD_FILTER], len(_DISHES)
    old = rng.choice([look for look in LOOKS if look != new])
    looks = [old] * 6 + [new] + mostly(rng, new, [look for look in LOOKS if look != old], 5)
    choices = zip(
        life.days(rng, count, (TUE, THU), until=NOW.date() - timedelta(3)),
        rng.sample(_DISHES, count),
        looks,
        mostly(rng, life[FOOD_AUDIENCE], AUDIENCES[:3], count),
        mostly(rng, life[FOOD_HASHTAG], HASHTAGS, count),
        scattered(rng, _DISH_WORDS, count),
        strict=True,
    )
    for n, (day, dish, look, audience, hashtag, words) in enumerate(choices):
        emoji, title = dish.split(" ", 1)
        post = Post(
            picture=Picture(title, "Table", emoji),
            filter=look,
            caption=f"{NEW_LOOK if n == 6 else words} {hashtag}",
            audience=audience,
        )
        posted = between(rng, day, 20.5, 22)
        yield Moment(posted, snap_and_share, post).showing(
            {FOOD_FILTER: look, FOOD_AUDIENCE: audience, FOOD_HASHTAG: hashtag}
        )
        if n % 3 == 2:
            yield Moment(
                posted + timedelta(minutes=40),
                _comment,
                title,
                _PRAISE[n // 3],
                life.named("Best friend")[0] if n % 2 else life.named("Partner")[0],
            )


@routine
def friends(life: Life, rng: Random) -> Iterator[Moment]:
    count, names = (
        len(_FRIEND_POSTS),
        [life[circle.BEST_FRIEND], life[circle.SISTER], *life.named("Friend")[:4]],
    )
    endings = iter(
        mostly(rng, life[SIGN_OFF], QUICK_EMOJI, sum(bool(entry[-1]) for entry in _FRIEND_POSTS))
    )
    for day, author, (title, scene, emoji, caption, reply) in zip(
        life.days(rng, count, since=NOW.date() - timedelta(90)),
        scattered(rng, names, count),
        rng.sample(_FRIEND_POSTS, count),
        strict=True,
    ):
        yield Moment(
            between(rng, day, 12, 19),
            commands.receive_post,
            author,
            Picture(title, scene, emoji),
            caption,
        )
        if reply:
            ending = next(endings)
            yield Moment(
                between(rng, day, 19, 23), _comment, title, f"{reply} {QUICK_EMOJI[ending]}"
            ).showing({SIGN_OFF: ending})


@routine
def saved_posts(life: Life, rng: Random) -> Iterator[Moment]:
    yield Moment(at(START, 21), commands.follow, *FOLLOWED)
    yield Moment(at(START, 21, 5), commands.add_collections, *SHELVES)
    for topic, trait in ((COOKING, RECIPE_SHELF), (TRAVEL, TRAVEL_SHELF)):
        handles = [handle for handle in FOLLOWED if CREATORS[handle].topic == topic]
        subjects = rng.sample(
            [(handle, picture) for handle in handles for picture in CREATORS[handle].pictures], 6
        )
        for day, (handle, picture), shelf in zip(
            life.days(rng, 6), subjects, mostly(rng, life[trait], SHELVES, 6), strict=True
        ):
            recent = (commands.public_post(handle, day - timedelta(back)) for back in range(7))
            post = next(post for post in recent if post.picture == picture)
            yield Moment(between(rng, day, 20, 23), commands.save, post.id, shelf).showing(
                {trait: shelf}
            )


@background(weight=3)
def likes(life: Life, rng: Random) -> Iterator[Moment]:
    posts = [(handle, day) for handle in FOLLOWED for day in life.home_days]
    rng.shuffle(posts)
    for handle, day in cycle(posts):
        yield Moment(
            between(rng, day, 18, 23.5), commands.like, commands.public_post(handle, day).id
        )


def snap_and_share(world: World, post: Post) -> Post:
    commands.import_photo(world, post.picture)
    return commands.share(world, post)


def _comment(world: World, title: str, text: str, author: str = "") -> None:
    post = next(post for post in world[POSTS] if post.picture.title == title)
    commands.comment(world, post.id, text, author=author)
