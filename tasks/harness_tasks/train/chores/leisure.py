"""Tables, tickets, movies and music."""

from harness.sdk import Time
from harness_personas.habits.dining import DINNER_TIMES
from harness_personas.life import at
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import dining, music, tickets, video
from harness_tasks.hard.parts.second_thoughts import second_thoughts
from harness_tasks.train.chore import chore


@chore(
    "My sister and I are brunching on May 17. Hold us a table.",
    "Get onto Tablefor for May 17: brunch, my sister and me.",
    "Could you see that my sister and I have somewhere to sit for brunch on May 17?",
    "Tablefor: brunch for my sister and me, May 17.",
    "I owe my sister some pancakes, so hold a brunch table for us two on May 17.",
    alone="dining.pancakes",
)
def brunch(e: Errand) -> None:
    dining.brunch_with_sister(e)


@chore(
    "{best} is my guest for my Saturday meal out on May 16. Hold a table for us two at {hour}.",
    "Get onto Tablefor for May 16 at {hour}: my Saturday evening meal, only {best} and me.",
    "Could you hold two places at {hour} for this week's Saturday evening out? I'm with {best}.",
    "Tablefor: my Saturday evening meal, May 16, {hour}, {best} and me.",
    "{best} and I have lots to talk over, so hold us two my Saturday evening table, May 16, {hour}.",
    twists=2,
    alone="dining.guest_on_saturday",
)
def guest(e: Errand) -> None:
    best, day = e.who("Best friend"), e.day(3)
    hours = e.rng("guest").sample(DINNER_TIMES, 3)
    e.slots |= {"best": best.split()[0], "hour": Time().label(hours[0])}
    e.dismiss("garden-shift", "dog-sitting")  # They bear on the groceries.
    hour = second_thoughts(
        e,
        "table_time",
        Time(),
        hours,
        live="Oh, I had the hour wrong for Saturday's table. We want {}.",
        decoy="I nearly said {} for Saturday's table, but I had it right the first time.",
        about="time of Saturday's table",
        question="What time should Saturday's table be?",
    )
    dining.dinner(e, day, 2, [best], hour)


@chore(
    "{concert} is playing. Get {partner} and me in, through Marquee.",
    "I want to hear {concert} live with {partner}. Buy our admission.",
    "Could you secure places at {concert} for {partner} and myself?",
    "Marquee: {concert}, admission for {partner} and me.",
    "{partner} hums {concert} all day long, so buy the pair of us admission to the gig.",
    alone="tickets.gig",
)
def gig(e: Errand) -> None:
    tickets.concert_with_partner(e)


@chore(
    "{show_friend} and I mean to see {show}. Buy admission for both.",
    "Get {show_friend} and me into {show}, through Marquee.",
    "Could you secure places at {show} for {show_friend} and myself?",
    "Marquee: {show}, admission for {show_friend} and me.",
    "I'd be sorry to miss {show}, so buy admission for {show_friend} and myself.",
    alone="tickets.night_with_a_friend",
)
def show(e: Errand) -> None:
    tickets.show_with_friend(e)


@chore(
    "Take out {rental} on Lumora, {partner} and I plan to watch it.",
    "{partner} and I talked about watching {rental}. Pay for the rental.",
    "Could you get the Lumora rental of {rental} for an evening with {partner}?",
    "Lumora: a rental of {rental}, to see with {partner}.",
    "There's nothing on TV, so take out {rental} on Lumora for an evening with {partner}.",
    alone="video.take_one_out",
)
def rental(e: Errand) -> None:
    video.rent_for_partner(e)


@chore(
    "My father is here on the couch with me. Start {movie} on Lumora.",
    "Press play on {movie}, my father and I are watching together.",
    "Could you start {movie} for my father and me?",
    "Lumora: play {movie}. My father is watching too.",
    "My father has dropped in and fancies a film, so start {movie} for us.",
    alone="video.with_my_father",
)
def film(e: Errand) -> None:
    video.cue_up_for_father(e)


@chore(
    "Workday's over and I'm through the door. Fill the apartment with my evening music.",
    "I'm back from the office. Start my music, out loud.",
    "Could I have my after-office music out loud, now that I'm in?",
    "Wavelet: my back-from-the-office music, out loud.",
    "The apartment is too quiet after a day at the office, so start my music out loud.",
    alone="music.through_the_door",
)
def playlist(e: Errand) -> None:
    """It moves the clock, so it is never one of several."""
    e.s.world.now = at(e.s.world.today, 18, 20)
    music.after_work(e)
