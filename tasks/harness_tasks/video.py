"""Tasks led by Lumora."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Count,
    Fact,
    Fixed,
    Free,
    Holds,
    Operator,
    Reads,
    Says,
    Scene,
    Task,
    Trait,
    Values,
    World,
    habit,
    shown_in,
    statement,
    task,
)
from harness_apps.calendar.flows import create_event
from harness_apps.video import commands, flows
from harness_apps.video.catalogue import (
    AUDIO,
    DEFAULT_QUALITY,
    EPISODES,
    GENRES,
    QUALITIES,
    RENTAL_PRICES,
    SUBTITLES,
    TITLES,
    of_kind,
)
from harness_apps.video.state import (
    DOWNLOADS,
    PLAYER,
    RATINGS,
    RENTALS,
    VIEWINGS,
    WATCHLIST,
    WITHDRAWN,
    Listed,
    Viewing,
)
from harness_personas.habits import video as me
from harness_personas.life import SAT, at
from harness_tasks.facts.account import usual_card
from harness_tasks.facts.calendar import one_event
from harness_tasks.facts.contacts import contact
from harness_tasks.facts.dates import coming
from harness_tasks.facts.messages import said_in, text_from
from harness_tasks.facts.preferences import preference

History = Callable[[World], list[Viewing]]


@task("video.next_episode", tags=["drift", "rule"])
def next_episode(s: Scene) -> Task:
    s.world.now = at(s.world.today, 21, 10)

    def since_the_finale(world: World) -> list[Viewing]:
        return [view for view in _episodes(world) if view.at.date() >= me.NEW_SHOW_SINCE]

    def of_the_show(world: World) -> list[Viewing]:
        return world[VIEWINGS].where(title=s.persona[me.SHOW])

    show = preference(
        s,
        "show",
        Choice(),
        me.SHOW,
        look=flows.open_history,
        also=since_the_finale,
        options=me.SERIES,
    )
    following = statement(
        of_the_show,
        lambda view: view.episode + 1,
        look=flows.open_history,
        shown_as=lambda view: f"Episode {view.episode}",
    )
    episode = s.inferable(
        "episode",
        Count(),
        of_the_show(s.world)[-1].episode + 1,
        following,
        options=EPISODES,
        about="episode number",
    )
    subtitles = _usual_subtitles(s, me.SHOW_SUBTITLES, _episodes)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.play(phone, v[show], v[episode], subtitles=v[subtitles])

    original = Fixed(AUDIO[0], "audio", "The original audio.")
    return Task(
        "Put my show on, the way I like to watch it.",
        solve,
        [_playing(show, episode, original, subtitles)],
    )


@task("video.brothers_pick", tags=["conditional"])
def brothers_pick(s: Scene) -> Task:
    s.world.now = at(s.world.today, 20, 30)
    brother = contact(s, "Brother")
    pick = s.rng.choice([name for name in me.FOREIGN if not s.world[VIEWINGS].first(title=name)])
    tip = text_from(
        s, brother.name, f"Finally saw {pick}. It's on Lumora, you have to watch it", minutes_ago=95
    )
    movie = s.inferable("movie", Choice(), pick, said_in(tip, pick), options=me.FOREIGN)
    audio = preference(
        s,
        "audio",
        Choice({AUDIO[1]: ["dubbed"]}),
        me.FOREIGN_AUDIO,
        look=flows.open_history,
        also=_foreign,
        options=AUDIO[:2],
        default=AUDIO[0],
        about="audio track",
    )
    subtitles = _usual_subtitles(s, me.FOREIGN_SUBTITLES, _foreign)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.play(phone, v[movie], audio=v[audio], subtitles=v[subtitles])

    return Task(
        f"Play the movie {brother.name} texted me about, set up how I watch that kind of thing.",
        solve,
        [_playing(movie, Free(), audio, subtitles)],
    )


@task("video.movie_night", tags=["override"], max_steps=80)
def movie_night(s: Scene) -> Task:
    start = at(coming(s, SAT), 21)
    quality = s.stated(
        "quality", Choice(), "4K", options=RENTAL_PRICES, default="HD", about="picture quality"
    )
    rentals = partial(flows.open_my_stuff, tab="Rentals")
    card = usual_card(s, me.RENTAL_CARD, rentals, "payment card")
    movie = s.ask_only(
        "movie",
        Choice(),
        options=_listed(s.world, "rental"),
        past=[rental.title for rental in s.world[RENTALS]],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.rent(phone, v[movie], v[quality], v[card])
        await create_event(phone, f"Movie night: {v[movie]}", start.date(), start.time())

    rental = Added(RENTALS, title=movie, quality=quality, card=card, cancelled=Fixed(False))
    when = Fixed(start, "start time", "This Saturday at 9 PM.")
    return Task(
        "I've picked a rental from my watchlist for movie night. Get it in 4K this once, and put it "
        "on my calendar for Saturday at 9 PM under the movie's name.",
        solve,
        [rental, one_event(title=Says(movie), start=when, all_day=Fixed(False))],
    )


@task("video.for_the_flight", tags=["unavailable", "conditional"])
def for_the_flight(s: Scene) -> Task:
    others = _listed(s.world, "movie")
    gone = s.rng.choice(_untouched(s.world))
    with s.ago(days=2):
        commands.toggle_watchlist(s.world, gone)
    s.world[WITHDRAWN].add(Listed(title=gone, at=s.world.now))
    quality = preference(
        s,
        "quality",
        Choice(),
        me.MOVIE_QUALITY,
        look=partial(flows.open_my_stuff, tab="Downloads"),
        options=QUALITIES,
        default=DEFAULT_QUALITY,
        about="download quality",
    )
    movie = s.ask_only(
        "movie",
        Choice(),
        options=others,
        past=[movie.title for movie in s.world[DOWNLOADS].where(episode=0)],
    )
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        await flows.download(phone, v[movie], v[quality])

    return Task(
        "I need a movie downloaded for my next flight. Go for the last one I put on my watchlist.",
        solve,
        [Added(DOWNLOADS, title=movie, episode=Free(), quality=quality)],
    )


@task("video.rate_and_line_up")
def rate_and_line_up(s: Scene) -> Task:
    favorite, untouched = s.persona[me.GENRE], _untouched(s.world)
    seen = s.rng.choice([name for name in untouched if TITLES[name].genre != favorite])
    _keep_below(s, favorite, seen)
    with s.world.at(at(s.world.today - timedelta(1), 20, 45)):
        viewing = commands.watch(s.world, seen, 0, AUDIO[0], SUBTITLES[1])
    movie = s.inferable(
        "movie",
        Choice(),
        seen,
        shown_in(viewing, seen, look=flows.open_history),
        options=[name for name in me.MOVIES if not s.world[RATINGS].first(title=name)],
        about="movie from last night",
    )
    loved = habit(
        lambda world: world[RATINGS].where(stars=5),
        lambda review: TITLES[review.title].genre,
        look=partial(flows.open_my_stuff, tab="Ratings"),
    )
    genre = s.inferable("genre", Choice(), favorite, loved, options=GENRES, about="top-rated genre")
    stars = s.ask_only(
        "stars",
        Count("star"),
        options=range(1, 6),
        past=[review.stars for review in s.world[RATINGS]],
        about="star rating",
    )
    upcoming = {TITLES[name].genre: name for name in of_kind("upcoming")}

    async def solve(phone: Operator, v: Values) -> None:
        await flows.rate(phone, v[movie], v[stars])
        await flows.add_to_watchlist(phone, upcoming[v[genre]])

    coming = (
        Reads(genre, lambda name: TITLES[name].genre),
        Holds(lambda name: name in upcoming.values()),
    )
    return Task(
        "Put in my rating for last night's movie, and add whatever's coming soon in the genre I rate "
        "highest to my watchlist.",
        solve,
        [Added(RATINGS, title=movie, stars=stars), Added(WATCHLIST, title=coming)],
    )


def _keep_below(s: Scene, favorite: str, seen: str) -> None:
    """Gives each rival genre a modest rating, so that none ties on average, even after tonight's."""
    rated = [(TITLES[review.title].genre, review) for review in s.world[RATINGS]]
    rivals = {TITLES[seen].genre, *(genre for genre, _ in rated)} - {favorite}
    for number, genre in enumerate(sorted(rivals)):
        own = [review for of, review in rated if of == genre]
        if all(review.stars == 5 for review in own):
            spare = [n for n in _untouched(s.world) if TITLES[n].genre == genre and n != seen]
            with s.ago(days=9 + 4 * number):
                for title in [*spare, *(review.title for review in own)][:1]:
                    commands.rate(s.world, title, 3)


def _episodes(world: World) -> list[Viewing]:
    return [view for view in world[VIEWINGS] if view.episode]


def _foreign(world: World) -> list[Viewing]:
    return [view for view in world[VIEWINGS] if TITLES[view.title].foreign]


def _listed(world: World, kind: str) -> list[str]:
    """As the watchlist shows them, newest first."""
    return [entry.title for entry in world[WATCHLIST] if TITLES[entry.title].kind == kind][::-1]


def _untouched(world: World) -> list[str]:
    """Movies that are neither watched, rated, listed nor downloaded."""
    tables = (world[VIEWINGS], world[RATINGS], world[WATCHLIST], world[DOWNLOADS])
    return [name for name in me.MOVIES if not any(rows.first(title=name) for rows in tables)]


def _usual_subtitles(s: Scene, trait: Trait[str], history: History) -> Fact[str]:
    return preference(
        s,
        "subtitles",
        Choice(),
        trait,
        look=flows.open_history,
        shown_as=lambda view: f"Subtitles: {view.subtitles}",
        also=history,
        options=SUBTITLES,
        default=SUBTITLES[0],
    )


def _playing(
    title: Fact[str], episode: Fact[int] | Free, audio: Fact[str] | Holds, subtitles: Fact[str]
) -> Added:
    return Added(
        PLAYER,
        title=title,
        episode=episode,
        audio=audio,
        subtitles=subtitles,
        paused=Fixed(False),
        minute=Free(),
    )
