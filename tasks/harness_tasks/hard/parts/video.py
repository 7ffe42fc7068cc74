"""Movies on Lumora."""

from harness.sdk import Added, Choice, Fixed, Free, Holds, Operator, Values
from harness_apps.video import flows
from harness_apps.video.catalogue import AUDIO, RENTAL_PRICES, SUBTITLES, TITLES
from harness_apps.video.state import PLAYER, RENTALS, VIEWINGS
from harness_personas.habits import video as me
from harness_personas.habits.account import card_of
from harness_tasks.facts.account import PERSONAL_CARD
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import todos

_SEEN = "movie-already-seen"


def rent_for_partner(e: Errand) -> None:
    """The movie that they talked of, unless the partner has gone off it. Fills {rental}, {partner}."""
    event = e.details(_SEEN)
    title, partner = event["title"], event["partner"].split()[0]
    e.slots |= {"rental": title, "partner": partner}
    todos.may_tick_off(e, _SEEN)
    why = f"{partner} no longer wants to see {title}, so I did not rent it."
    if not e.unless_moot(_SEEN, "whether to still rent the movie", why, "seen", "spoil", "watched"):
        return
    quality = preference(
        e.s,
        "rental_quality",
        Choice(),
        me.RENTAL_QUALITY,
        look=_open_rentals,
        options=RENTAL_PRICES,
        default="HD",
        about="picture quality of the rental",
        questions=["Should I rent it in SD, HD or 4K?"],
    )

    async def rent(phone: Operator, v: Values) -> None:
        await flows.rent(phone, title, v[quality], card_of(e.s.world, "Debit"))

    which = Fixed(title, "movie to rent", f"{title}.")
    rental = Added(
        RENTALS, title=which, quality=quality, card=PERSONAL_CARD, cancelled=Fixed(False)
    )
    e.does(rent, rental)


def cue_up_for_father(e: Errand) -> None:
    """A foreign movie in the player, playing or paused. Fills {movie}."""
    unseen = [name for name in me.FOREIGN if not e.s.world[VIEWINGS].first(title=name)]
    e.slots["movie"] = title = e.rng("movie").choice(unseen)
    audio = preference(
        e.s,
        "movie_audio",
        Choice({AUDIO[1]: ["dubbed"]}),
        me.FOREIGN_AUDIO,
        look=flows.open_history,
        company=[e.who("Father")],
        options=[audio for audio in AUDIO if audio != f"{TITLES[title].language} dub"],
        default=AUDIO[0],
        about="audio track of the movie",
        questions=["Do you want the movie dubbed or in its original language?"],
    )
    readable = list(SUBTITLES[1:3])
    if not e.event("father-and-subtitles").live:
        readable.append(e.life[me.FOREIGN_SUBTITLES])
    subtitles = (
        Holds(lambda chosen: chosen in readable, "subtitles", "English ones.")
        if audio.value == AUDIO[0]
        else Free("subtitles")
    )

    async def play(phone: Operator, v: Values) -> None:
        await flows.play(phone, title, audio=v[audio], subtitles=readable[0])

    e.does(
        play,
        Added(
            PLAYER,
            title=Fixed(title, "movie to watch with Dad", f"{title}."),
            episode=Free(),
            audio=audio,
            subtitles=subtitles,
            paused=Free(),
            minute=Free(),
        ),
    )


async def _open_rentals(phone: Operator) -> None:
    await flows.open_my_stuff(phone, "Rentals")
