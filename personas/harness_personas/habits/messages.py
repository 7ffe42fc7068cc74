"""Months of texts: small talk, and the things that someone always tells the same person."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from random import Random

from harness.sdk import Trait, World
from harness.sdk.ui import clock_time
from harness_apps.messages import commands
from harness_apps.messages.catalogue import REACTIONS
from harness_apps.messages.state import MESSAGES
from harness_personas import circle
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, quiet_routine, routine, scattered
from harness_personas.life import (
    ANY_DAY,
    FRI,
    NOW,
    SAT,
    START,
    SUN,
    THU,
    WEEKDAYS,
    WEEKEND,
    Life,
    Trip,
    at,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.small_talk import EXCHANGES

FAMILY_CHAT, FRIENDS_CHAT = "The Home Team", "Weekend Crew"
CLOSE = ("Partner", "Mother", "Father", "Sister", "Brother", "Best friend")
SITTERS = ("Neighbor", "Cousin", "Aunt", "Brother", "Best friend")
SPOTS = ("boathouse", "clock tower", "footbridge", "fountain", "bandstand", "rose garden")
WALK_TIMES = (time(8), time(8, 30), time(9), time(9, 30), time(10), time(10, 30))
CALL_TIMES = (time(7, 30), time(8), time(12, 45), time(20, 45), time(21), time(21, 30))
DELAYS = (10, 15, 20, 25, 30, 40)
_AT_WORK = ("Manager", "Colleague")
HANDOVER = "I can't do your plants anymore"

WORK_CHECK_IN = Trait(
    "communication.work_trip_check_in", CLOSE, "Who is told of a landing on a work trip"
)
HOLIDAY_CHECK_IN = Trait(
    "communication.vacation_check_in",
    lambda p: [relation for relation in CLOSE[1:] if relation != p[WORK_CHECK_IN]],
    "Who is told of a landing on vacation",
)
PLANT_SITTER = Trait("people.plant_sitter", SITTERS, "Who waters the plants these days")
WALK_SPOT = Trait("routine.walk_spot", SPOTS, "Where walks with the best friend start")
WALK_TIME = Trait("routine.walk_time", WALK_TIMES, "When those walks start")
CALL_TIME = Trait("communication.call_time", CALL_TIMES, "When calls with Mom are")
FAMILY_REACTION = Trait(
    "communication.family_reaction", tuple(REACTIONS), "Reaction to family photos"
)
FRIENDS_REACTION = Trait(
    "communication.friends_reaction",
    lambda p: [name for name in REACTIONS if name != p[FAMILY_REACTION]],
    "Reaction to friends' photos",
)

_PHOTOS = {
    FAMILY_CHAT: (
        "🎂 Baked from scratch|🐦 Visitor at the feeder|🎨 Fresh from art class|"
        "🥧 Grandma's recipe, first try|🧩 Finished at last|🌈 Over the house just now|"
        "🐈 Not our cat. Lives here now|🧶 One sleeve down|🏆 Spelling bee!"
    ),
    FRIENDS_CHAT: (
        "🐶 Meet the new boss|🌄 Worth the climb|🎸 Impulse buy|🍞 It rose!|🚲 New wheels|"
        "🏺 I made this, allegedly|🎳 Personal best"
    ),
}


@quiet_routine
def small_talk(life: Life, rng: Random) -> Iterator[Moment]:
    """Friends take turns, so that none has an empty thread."""
    names = {r.lower(): _first(life.named(r)[0]) for r in ("Mother", "Sister", "Niece", "Nephew")}
    for relation, exchanges in EXCHANGES.items():
        chosen = rng.sample(exchanges, len(exchanges) * 3 // 4)
        days = life.days(rng, len(chosen), WEEKDAYS if relation in _AT_WORK else ANY_DAY)
        people = scattered(rng, life.named(relation), len(chosen))
        for day, person, lines in zip(days, people, chosen, strict=True):
            texts = [line.format(**names) for line in lines]
            yield from _talk(life, rng, person, between(rng, day, 9, 18), *texts)


@routine
def running_late(life: Life, rng: Random) -> Iterator[Moment]:
    excuses = (
        ">Running {} minutes late, sorry!",
        ">Lost my keys. {} minutes late",
        ">Don't hate me, {} minutes late",
        ">Going to be {} minutes late, start without me",
    )
    replies = rng.sample(("Shocking", "No rush", "Ok! I'll grab seats", "Classic", "Ha, me too"), 4)
    for day, text, delay, reply in zip(
        life.days(rng, 4, WEEKEND),
        rng.sample(excuses, 4),
        rng.sample(DELAYS, 4),
        replies,
        strict=True,
    ):
        yield from _talk(
            life, rng, life[circle.SISTER], between(rng, day, 11, 13), text.format(delay), reply
        )


@routine
def check_ins(life: Life, rng: Random) -> Iterator[Moment]:
    lines = {
        "work": (
            "Landed in {}, work starts early tomorrow",
            "Landed fine. {} for work until Thursday",
            "Forgot to say I landed! Work trip, {} this time",
            "Landed in {} and already behind on work",
        ),
        "leisure": (
            "Landed in {}! Vacation mode on",
            "Landed safe. {} is lovely, so glad of the vacation",
            "Landed in {}, let the vacation begin",
        ),
    }
    replies = (
        "Glad you're there safe",
        "Thanks for letting me know",
        "Good. Get some sleep!",
        "Bring me back something",
        "👍",
        "Was just wondering!",
    )
    for purpose, trait in (("work", WORK_CHECK_IN), ("leisure", HOLIDAY_CHECK_IN)):
        trips = [trip for trip in _past_trips(life) if trip.purpose == purpose]
        told = choose(life, rng, [trip.leave for trip in trips], Habit(trait, CLOSE[1:]))
        for trip, picks, text in zip(
            trips, told, scattered(rng, lines[purpose], len(trips)), strict=True
        ):
            when, text = between(rng, trip.leave, 23, 23.5), ">" + text.format(trip.city)
            sent, reply = _talk(
                life, rng, life.named(picks[trait])[0], when, text, rng.choice(replies)
            )
            yield from (sent.showing(picks), reply)


@routine
def visits_home(life: Life, rng: Random) -> Iterator[Moment]:
    before = (
        "Your bed is made up for tomorrow.",
        "I am making the soup you like tomorrow.",
        "Bring a sweater tomorrow, your father won't turn the heat on.",
        "Can't wait to see you tomorrow!",
    )
    answers = (">Can't wait ❤️", ">See you tomorrow!", ">You're the best", ">Already packed")
    trips = [trip for trip in _past_trips(life) if trip.purpose == "family"][-4:]
    for trip, text, answer in zip(
        trips, rng.sample(before, 4), rng.sample(answers, 4), strict=True
    ):
        yield from _talk(
            life,
            rng,
            life[circle.MOTHER],
            between(rng, trip.leave - timedelta(1), 18, 20),
            text,
            answer,
        )


@routine
def plants(life: Life, rng: Random) -> Iterator[Moment]:
    """For an ordinary person, a friend did it until their hours changed, halfway through."""
    trips, former = [t for t in _past_trips(life) if t.purpose != "family"], life.named("Friend")[0]
    asks = (
        ">Off to {} tomorrow. Could you water the plants?",
        ">Any chance you could do the plants while I'm in {}?",
        ">{} this week. Are you around for the plants?",
        ">Plants again? I'm in {} for a few days",
        ">Would you look in on the plants? Leaving for {} tomorrow",
    )
    replies = (
        "Of course",
        "Sure, I still have the key",
        "On it 🌱",
        "Yes! The fern and I have an understanding",
        "No problem",
        "Happy to",
    )
    sitter = Habit(PLANT_SITTER, change=Change("Friend", 6))
    made = choose(life, rng, [trip.leave - timedelta(1) for trip in trips], sitter)
    for trip, picks, ask in zip(trips, made, scattered(rng, asks, len(trips)), strict=True):
        once = picks[PLANT_SITTER] != life[PLANT_SITTER] and PLANT_SITTER not in picks.reasons
        text, when = (
            ask.format(trip.city) + " (just this once)" * once,
            between(rng, picks.day, 9, 20),
        )
        sent, reply = _talk(
            life, rng, life.named(picks[PLANT_SITTER])[0], when, text, rng.choice(replies)
        )
        yield from (sent.showing(picks), reply)
        if picks.last_of_old:
            news = f"My new hours are brutal, so {HANDOVER}. Sorry!"
            thanks = ">Totally understand. Thank you for keeping them alive"
            yield from _talk(life, rng, former, at(trip.back, 22), news, thanks)


@routine
def walks(life: Life, rng: Random) -> Iterator[Moment]:
    offers = (
        ">Walk tomorrow? {1} at the {0}",
        ">Yes to a walk. The {0}, {1}?",
        ">Need a walk and a rant. {1} tomorrow, by the {0}",
        ">Morning walk? Meet at the {0} at {1}",
    )
    replies = (
        "See you there",
        "Perfect, I have gossip",
        "Yes please",
        "In. Bringing a thermos",
        "Ugh, fine, I'll put on shoes",
    )
    friend, takes = life[circle.BEST_FRIEND], Takes("out", WALK_TIME, 60)
    made = plan(
        life, rng, life.many(7, 10), WEEKEND, WALK_SPOT, WALK_TIME, takes=takes, company=[friend]
    )
    for walk, offer in zip(made, scattered(rng, offers, len(made)), strict=True):
        when, text = (
            between(rng, walk.day - timedelta(1), 18, 21),
            offer.format(walk[WALK_SPOT], clock_time(walk[WALK_TIME])),
        )
        sent, reply = _talk(life, rng, friend, when, text, rng.choice(replies))
        yield from (sent.showing(walk), reply)


@routine
def calls_with_mom(life: Life, rng: Random) -> Iterator[Moment]:
    offers = (
        ">I'll call {} at {}",
        ">Can I call you {} at {}?",
        ">Busy week! Call on {}, {}?",
        ">Let's do our call {} at {}",
    )
    replies = (
        "Lovely. I'll be by the phone.",
        "That suits me, dear.",
        "I have lots to tell you.",
        "Good. Your father will say hello too.",
    )
    mother = life[circle.MOTHER]
    calls = plan(life, rng, life.many(7, 10), (THU, FRI, SAT, SUN), CALL_TIME, company=[mother])
    for call, offer in zip(calls, scattered(rng, offers, len(calls)), strict=True):
        text = offer.format(f"{call.day:%A}", clock_time(call[CALL_TIME]))
        monday = between(rng, call.day - timedelta(call.day.weekday()), 18, 20)
        sent, reply = _talk(life, rng, mother, monday, text, rng.choice(replies))
        yield from (sent.showing(call), reply)


@routine
def group_chats(life: Life, rng: Random) -> Iterator[Moment]:
    family = [life.named(relation)[0] for relation in CLOSE[1:5]]
    friends = [life[circle.BEST_FRIEND], *life.named("Friend")[4:7]]
    comments = (
        "Look at that!",
        "Amazing",
        "Well done",
        "This made my day",
        "No way",
        "More pictures please",
        "Show-off",
    )
    for chat, members, trait, count in (
        (FAMILY_CHAT, family, FAMILY_REACTION, 7),
        (FRIENDS_CHAT, friends, FRIENDS_REACTION, 5),
    ):
        yield Moment(at(START, 19), commands.create_group, chat, members)
        photos = rng.sample(_PHOTOS[chat].split("|"), count)
        made = plan(life, rng, count, ANY_DAY, Habit(trait, REACTIONS))
        for picks, photo, comment in zip(made, photos, rng.sample(comments, count), strict=False):
            (poster, other), when = rng.sample(members, 2), between(rng, picks.day, 10, 20)
            emoji, caption = photo.split(" ", 1)
            yield Moment(
                when, commands.receive, poster, caption, group=chat, photo=emoji, read=True
            )
            yield Moment(when + timedelta(minutes=4), _react, caption, picks[trait]).showing(picks)
            yield Moment(
                when + timedelta(minutes=9), commands.receive, other, comment, group=chat, read=True
            )


@quiet_routine
def unread(life: Life, rng: Random) -> Iterator[Moment]:
    texts = (
        (life.named("Cousin")[0], "Random question, do you still have Grandpa's chess set?"),
        (life.named("Friend")[7], "Saw someone on the bus who looked exactly like you"),
        ("Alderport Alerts", "Street sweeping resumes this month. Check posted signs."),
        ("Central Library", "Your hold is ready for pickup at the front desk."),
    )
    for sender, text in rng.sample(texts, 3):
        yield Moment(between(rng, NOW.date() - timedelta(1), 9, 21), commands.receive, sender, text)


def _react(world: World, caption: str, reaction: str) -> None:
    commands.react(world, world[MESSAGES].where(text=caption)[-1].id, reaction)


def _past_trips(life: Life) -> list[Trip]:
    return [trip for trip in life.trips if trip.back < NOW.date()]


def _first(name: str) -> str:
    return name.split()[0]


def _talk(life: Life, rng: Random, person: str, when: datetime, *texts: str) -> Iterator[Moment]:
    for text in texts:
        if text.startswith(">"):
            yield Moment(when, commands.send, person, _in_voice(text[1:], life[circle.VOICE]))
        else:
            yield Moment(when, commands.receive, person, text, read=True)
        when += timedelta(minutes=rng.randint(1, 12))


def _in_voice(text: str, voice: str) -> str:
    if voice == "casual":
        return text.lower()
    if voice == "terse":
        return text.rstrip("!.")
    ending = {"formal": ".", "warm": " 😊" * (len(text) % 4 == 0)}.get(voice, "")
    return text + ending * text[-1].isalnum()
