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
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, background, routine, scattered
from harness_personas.life import ANY_DAY, NOW, START, THU, TUE, Life, at, between
from harness_personas.planner import Takes, plan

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
    wanted = TRIP_SIGHT, TRIP_FILTER, TRIP_AUDIENCE, Habit(TRIP_TAG, ())
    made = choose(life, rng, [trip.back for trip in trips[:-1]], *wanted)
    for trip, picks, words in zip(trips, made, rng.sample(_TRIP_WORDS, len(made)), strict=False):
        post = Post(
            picture=sight(picks[TRIP_SIGHT], trip.city),
            filter=picks[TRIP_FILTER],
            caption=words.format(trip.city),
            location=trip.city,
            tagged=(life.named(picks[TRIP_TAG])[0],),
            audience=picks[TRIP_AUDIENCE],
        )
        yield Moment(between(rng, trip.back, 21, 23), commands.share, post).showing(picks)


@routine
def family_photos(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "family" and trip.back < NOW.date()]
    count = len(trips)
    choices = zip(
        trips,
        rng.sample(_VISITS, count),
        choose(life, rng, [trip.back for trip in trips], Habit(FAMILY_AUDIENCE, AUDIENCES[1:4])),
        scattered(rng, RELATIVES, count),
        scattered(rng, _VISIT_WORDS, count),
        strict=True,
    )
    for trip, (title, emoji), picks, relative, words in choices:
        post = Post(
            picture=Picture(title, "Room", emoji),
            caption=words,
            location=trip.city,
            tagged=(life.named(relative)[0],),
            audience=picks[FAMILY_AUDIENCE],
        )
        yield Moment(between(rng, trip.back, 11, 14), snap_and_share, post).showing(picks)


@routine
def food_photos(life: Life, rng: Random) -> Iterator[Moment]:
    """An ordinary person's filter changed six photos ago."""
    old, count = rng.choice([look for look in LOOKS if look != life[FOOD_FILTER]]), len(_DISHES)
    wanted = Habit(FOOD_FILTER, change=Change(old, 6, announced=True)), FOOD_AUDIENCE, FOOD_HASHTAG
    made = plan(
        life,
        rng,
        count,
        (TUE, THU),
        *wanted,
        takes=Takes("home", (20.5, 22), 20),
        until=NOW.date() - timedelta(3),
    )
    cooked = zip(made, rng.sample(_DISHES, count), scattered(rng, _DISH_WORDS, count), strict=False)
    for n, (picks, dish, words) in enumerate(cooked):
        emoji, title = dish.split(" ", 1)
        post = Post(
            picture=Picture(title, "Table", emoji),
            filter=picks[FOOD_FILTER],
            caption=f"{NEW_LOOK if picks.first_of_new else words} {picks[FOOD_HASHTAG]}",
            audience=picks[FOOD_AUDIENCE],
        )
        yield Moment(picks.start, snap_and_share, post).showing(picks)
        if n % 3 == 2:
            fan = life.named("Best friend" if n % 2 else "Partner")[0]
            yield Moment(picks.start + timedelta(minutes=40), _comment, title, _PRAISE[n // 3], fan)


@routine
def friends(life: Life, rng: Random) -> Iterator[Moment]:
    names = [life[circle.BEST_FRIEND], life[circle.SISTER], *life.named("Friend")[:4]]
    days = life.days(rng, len(_FRIEND_POSTS), since=NOW.date() - timedelta(90))
    posts = dict(zip(days, rng.sample(_FRIEND_POSTS, len(days)), strict=True))
    for day, author in zip(days, scattered(rng, names, len(days)), strict=True):
        title, scene, emoji, caption, _ = posts[day]
        yield Moment(
            between(rng, day, 12, 19),
            commands.receive_post,
            author,
            Picture(title, scene, emoji),
            caption,
        )
    for picks in choose(life, rng, [day for day in days if posts[day][-1]], SIGN_OFF):
        title, *_, reply = posts[picks.day]
        text = f"{reply} {QUICK_EMOJI[picks[SIGN_OFF]]}"
        yield Moment(between(rng, picks.day, 19, 23), _comment, title, text).showing(picks)


@routine
def saved_posts(life: Life, rng: Random) -> Iterator[Moment]:
    yield Moment(at(START, 21), commands.follow, *FOLLOWED)
    yield Moment(at(START, 21, 5), commands.add_collections, *life.arranged("collections", SHELVES))
    for topic, trait in ((COOKING, RECIPE_SHELF), (TRAVEL, TRAVEL_SHELF)):
        handles = [handle for handle in FOLLOWED if CREATORS[handle].topic == topic]
        subjects = rng.sample(
            [(handle, picture) for handle in handles for picture in CREATORS[handle].pictures], 6
        )
        saved = plan(life, rng, 6, ANY_DAY, Habit(trait, SHELVES))
        for picks, (handle, picture) in zip(saved, subjects, strict=False):
            recent = (
                commands.public_post(handle, picks.day - timedelta(back)) for back in range(7)
            )
            post = next(post for post in recent if post.picture == picture)
            yield Moment(
                between(rng, picks.day, 20, 23), commands.save, post.id, picks[trait]
            ).showing(picks)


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
