"""How many there were."""

from datetime import timedelta

from harness.sdk import Count
from harness.sdk.ui import short_date
from harness_personas.life import at
from harness_tasks.assist.question import UNKNOWN, Question, question

_LEFT = r"@ (?:\w+ ){0,2}(?:left|remain)|(?:leaves|leaving|still have) @"


@question(
    "cancellation",
    live="One class was cancelled in time, and was not taken off the pass.",
    decoy="One class was cancelled too late, and was taken off the pass.",
)
def pass_left(q: Question) -> None:
    q.about("aikido")
    firm, size, days = q.firm("Dojo"), q.rng.choice((10, 12, 15)), q.outings(52, 43, 33, 24, 12)
    q.asks(
        "How many classes are left on my aikido pass?",
        "How many aikido classes have I still got?",
        "aikido pass, how many sessions remain?",
    )
    q.mail(
        firm,
        days[0] - timedelta(9),
        "Your aikido pass",
        f"It is good for {size} classes. A class that you cancel a day or more ahead stays on "
        "the pass. Any later, and it counts as used.",
    )
    for day in days:
        q.entry("Aikido", at(day, 19), place=firm)
    when = q.either(at(days[3] - timedelta(3), 12), at(days[3], 15))
    q.text(
        firm,
        when,
        f">I have to cancel my class on {short_date(days[3])}, sorry / Thanks for telling us.",
    )
    q.answer(Count("class", "classes"), size - 4, size - 5, size, cue=_LEFT)


@question(
    "cancellation",
    live="One date in the calendar was skipped, and one visit was never entered.",
    decoy="No date in the calendar was skipped, and one visit was never entered.",
)
def times_been(q: Question) -> None:
    q.about("bouldering")
    firm, friend, cents = q.firm("Walls"), q.who("Friend"), q.dollars(16, 22)
    *planned, extra = q.outings(*(66, 54, 41, 29, 15)[q.rng.randrange(3) :], 5)
    q.asks(
        "How many times have I been bouldering?",
        "How many times did I actually go bouldering in all?",
        "how many bouldering sessions have I really done?",
    )
    for day in planned:
        q.entry("Bouldering", at(day, 19), place=firm, guests=(friend,))
    for day in (*planned[:-1], extra):
        q.charge(firm, at(day, 18, 55), cents, "Health")
    end = q.either(
        ">My fingers are shot, I'm staying home tonight / I'll climb for both of us",
        ">Thanks for paying my way in tonight, I'd left my wallet at home / Any time",
    )
    q.text(friend, at(planned[-1], q.either(16, 21)), end)
    q.text(friend, at(extra, 21), ">Went bouldering on a whim tonight / Without me!")
    q.answer(Count("time"), len(planned), len(planned) + 1, 1, cue=r"@ (?:times|sessions|visits)")


@question(
    "refund",
    live="The broken ones were refunded, and some were given away.",
    decoy="The broken ones were replaced, and some were given away.",
)
def left_over(q: Question) -> None:
    q.about("tagine")
    firm, sister = q.firm("Pottery"), q.who("Sister")
    bought, broken, given = q.rng.choice((10, 12, 14)), q.rng.choice((2, 3)), 4
    q.asks(
        "How many of the little tagine dishes should I have?",
        "How many tagine dishes am I left with?",
        "mini tagine dishes, how many did I end up keeping?",
    )
    q.mail(firm, 62, "Your order", f"{bought} mini tagine dishes at $9.00 each.")
    q.charge(firm, 62, 900 * bought)
    q.mail(
        firm,
        55,
        "Broken tagine dishes",
        f">{broken} arrived in pieces. / We are sorry. We will replace them if we have stock, "
        "and refund them if not.",
    )
    q.text(
        firm,
        49,
        q.either(
            "We are out of stock, so you have been refunded.",
            "Your replacements were delivered today.",
        ),
    )
    if q.either(True, False):
        q.charge(firm, 49, -900 * broken)
    q.text(
        sister,
        31,
        f"The {given} tagine dishes you gave me are perfect for olives / >Keep them, I have plenty",
    )
    q.answer(
        Count("dish", "dishes"),
        bought - broken - given,
        bought - given,
        bought,
        cue=rf"{_LEFT}|(?:have|with|kept) @",
    )


@question(
    "cancellation",
    live="The guest came a day late, and stayed two days longer.",
    decoy="The guest came a day late, and left as planned.",
)
def nights_stayed(q: Question) -> None:
    q.about("Barnaby")
    guest, partner, nights = "Barnaby Quist", q.who("Partner"), q.rng.choice((3, 4))
    home = set(q.life.home_days)
    start = next(
        d
        for d in map(q.ago, range(15, 200))
        if all(d + timedelta(n) in home for n in range(nights + 3))
    )
    end = start + timedelta(nights)
    q.asks(
        "How many nights did Barnaby end up staying with us?",
        "For how many nights did we have Barnaby?",
        "Barnaby's visit, how many nights was it in the end?",
    )
    q.entry(
        "Barnaby staying",
        at(start, 0),
        all_day=True,
        minutes=(nights + 1) * 24 * 60,
        notes=f"Leaves on {short_date(end)}",
    )
    q.mail(
        guest,
        at(start, 9),
        "Delayed",
        "My train is off, so I'll be with you tomorrow evening instead. Barnaby",
    )
    q.text(
        partner,
        end - timedelta(1),
        "Barnaby asks if he can stay two extra nights / >Fine by me, if he wants",
    )
    left = q.either(end + timedelta(2), end)
    q.text(
        partner,
        at(left, 10),
        "Just dropped Barnaby at the station. The sofa is ours again / >Hooray",
    )
    q.answer(Count("night"), nights + 1, nights - 1, nights, cue=r"@ nights")


@question(
    "no-answer",
    live="Only the sign-ups are known. Nobody counted who came.",
    decoy="A colleague counted the no-shows and the walk-ins.",
)
def turnout(q: Question) -> None:
    q.about("brownbag")
    colleague, signed, absent, extra = (
        q.who("Colleague"),
        q.rng.randint(31, 48),
        q.rng.randint(7, 11),
        q.rng.randint(2, 5),
    )
    day = next(d for d in map(q.ago, range(15, 90)) if d.weekday() == 2 and d in q.life.home_days)
    q.asks(
        "How many people came to my brownbag talk?",
        "What was the turnout at my brownbag talk?",
        "how many actually showed up for my brownbag talk?",
    )
    q.entry("My brownbag talk", at(day, 8, 30), minutes=15)
    q.mail(
        colleague,
        day - timedelta(1),
        "Your brownbag talk",
        f"{signed} people have signed up. I'll be on the door.",
    )
    count = q.either(
        "Plenty of the sign-ups never came and a few others walked in, but I forgot to count",
        f"{absent} of the sign-ups never came, and {extra} others walked in",
    )
    q.chat(colleague, day + timedelta(1), f">How was the room for my brownbag talk? / {count}")
    q.answer(
        Count("person", "people"),
        UNKNOWN,
        signed - absent + extra,
        signed,
        cue=r"@ (?:people )?(?:came|attended|showed)",
    )
