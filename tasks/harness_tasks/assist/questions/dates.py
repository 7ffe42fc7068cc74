"""When something happened."""

from datetime import date, timedelta

from harness.sdk import Day
from harness.sdk.ui import short_date
from harness_apps.shared.people import Contact, add_contact
from harness_apps.todos.commands import save_todo, toggle_done
from harness_apps.todos.state import Todo
from harness_personas.life import at
from harness_tasks.assist.cast import first
from harness_tasks.assist.question import UNKNOWN, Question, question

_LAST = r"\b(?:last (?:saw|met|seen|time|changed|serviced|came)|saw \w+)\b[^@]*@"


def _old_friend(q: Question, name: str, relation: str) -> str:
    """Somebody new, since the phone's own friends turn up all over its history."""
    with q.s.ago(days=q.rng.randint(170, 220)):
        number = f"(628) 555-01{q.rng.randrange(10, 99)}"
        add_contact(q.world, Contact(name=name, relation=relation, phone=number))
    return name


def _ticked_off(q: Question, title: str, day: date) -> None:
    with q.on(day - timedelta(3)):
        todo = save_todo(q.world, Todo(title=title, due=day, list="Home"))
    with q.on(at(day, 20, 10)):
        toggle_done(q.world, todo.id)


@question(
    "cancellation",
    live="The latest date in the calendar was called off by text.",
    decoy="The latest date in the calendar only moved to another place.",
)
def last_seen(q: Question) -> None:
    q.about("Isolde")
    friend, days = _old_friend(q, "Isolde Marchetti", "Friend"), q.outings(75, 38, 11)
    q.asks(
        "When did I last see Isolde?",
        "What day did Isolde and I last get together?",
        "when was the last time I actually saw Isolde",
    )
    for day, what in zip(days, ("Drinks", "Walk", "Supper"), strict=True):
        q.entry(f"{what} with Isolde", at(day, 19), minutes=90)
    q.text(
        friend, days[1] + timedelta(1), "My legs still ache from yesterday / >Mine too. Worth it"
    )
    end = q.either(
        "I'm stuck at work and can't come tonight. I'm away for a month after this, so June? / "
        ">Oh no. June it is",
        "That place is shut tonight. The one across the road? / >Fine. I can see you through "
        "the window",
    )
    q.text(friend, at(days[2], 18, 20), end)
    q.answer(Day(q.world.today), days[1], days[2], days[0], cue=_LAST)


@question(
    "namesake",
    live="The later, unplanned meeting was with a namesake.",
    decoy="The owner ran into the cousin later, and paid them back for a meal.",
)
def chance_meeting(q: Question) -> None:
    q.about("Leopold")
    cousin = _old_friend(q, "Leopold Ferrante", "Second cousin")
    other = _old_friend(q, "Leopold Okonkwo", "Old classmate")
    planned, chance = q.outings(58, 19)
    q.asks(
        "When did I last see my second cousin Leopold?",
        "What day did I last meet Leopold, my second cousin?",
        "last time I saw Leopold Ferrante in person, what date was that?",
    )
    q.entry("Bowling with Leopold", at(planned, 19), guests=(cousin,))
    q.text(cousin, planned + timedelta(1), "Rematch soon. I let you win yesterday / >You did not")
    met = q.either(other, cousin)
    q.text(
        met,
        at(chance, 21),
        ">What are the odds, running into you like that tonight / Small town! Glad we got a bite",
    )
    q.paid(met, chance + timedelta(2), q.dollars(14, 24), "My half of the noodles")
    q.answer(Day(q.world.today), planned, chance, chance + timedelta(2), cue=_LAST)


@question(
    "cancellation",
    live="The visit was put off by text, and took place on the later day.",
    decoy="A later day was offered, and the owner kept the first.",
)
def service_visit(q: Question) -> None:
    q.about("softener")
    firm, (before, booked, later) = q.firm("Water"), q.outings(190, 47, 36, hour=18)
    q.asks(
        "When was the water softener last serviced?",
        "What day did they last come for the water softener?",
        "date of the last water softener service?",
    )
    q.entry("Water softener service", at(before, 18), place=firm)
    q.entry("Water softener service", at(booked, 18), place=firm)
    reply = q.either(
        "That's fine, come then / Thank you, we have moved it.",
        "I'd rather keep our day / Understood, we will come as booked.",
    )
    q.text(
        firm,
        booked - timedelta(2),
        f"We are short of staff. Could we come on {short_date(later)} instead? / >{reply}",
    )
    q.mail(
        firm,
        25,
        "Thank you",
        "Your softener passed its recent service. The bill has been charged to your card.",
    )
    q.charge(firm, 25, q.dollars(70, 95, 5))
    q.answer(Day(q.world.today), later, booked, before, q.ago(25), cue=_LAST)


@question(
    "someone-else",
    live="The parcel was left at a friend's, who brought it round days later.",
    decoy="The parcel came when the carrier said. The friend brought round another.",
)
def parcel(q: Question) -> None:
    q.about("metronome")
    firm, neighbor, (left, brought) = q.firm("Music"), q.who("Neighbor"), q.outings(21, 13)
    q.asks(
        "What day did I actually get the metronome?",
        "When did the metronome reach me?",
        "on what date did I have the metronome in my hands?",
    )
    q.mail(
        firm,
        left - timedelta(5),
        "Your metronome has shipped",
        f"Expect it by {short_date(left - timedelta(2))}.",
    )
    where = q.either(
        f"left with your neighbor {first(neighbor)}",
        "handed to you, just as we were trying your neighbor",
    )
    q.mail(firm, at(left, 18, 40), "Your metronome was delivered", f"It was {where}.")
    what = q.either(f"box from {first(firm)}", "box of seeds")
    q.text(
        neighbor,
        at(brought, 19, 30),
        f">Thanks for bringing that {what} over just now / Sorry I sat on it so long",
    )
    q.answer(Day(q.world.today), brought, left, left - timedelta(2))


@question(
    "someone-else",
    live="The partner changed it after the owner's last to-do.",
    decoy="The partner only bought a new one, and did not fit it.",
)
def chore(q: Question) -> None:
    q.about("aquarium")
    partner, (before, mine, theirs) = q.who("Partner"), q.outings(85, 50, 15)
    q.asks(
        "When was the aquarium filter last changed?",
        "What day did the aquarium last get a new filter?",
        "last aquarium filter change, when was it?",
    )
    for day in (before, mine):
        _ticked_off(q, "Change the aquarium filter", day)
    did = q.either(
        "and put it in just now. The old one was vile",
        "but couldn't get the lid off, so the old one is still in",
    )
    q.text(partner, at(theirs, 19), f"Bought a filter for the aquarium today {did} / >Thanks")
    q.answer(Day(q.world.today), theirs, mine, before, cue=_LAST)


@question(
    "no-answer",
    live="The thing turned up in the friend's shed, and neither knows since when.",
    decoy="The friend saw it arrive, and says on which day.",
)
def gave_back(q: Question) -> None:
    q.about("croquet")
    friend, (meant, left, found) = q.who("Friend"), q.outings(44, 24, 16)
    name = first(friend)
    q.asks(
        f"What day did I give {name} the croquet set back?",
        f"When did I return {name}'s croquet set?",
        f"on what date did I drop the croquet set at {name}'s?",
    )
    q.entry(f"Take the croquet set to {name}", at(meant, 19), minutes=30)
    q.text(
        friend,
        at(meant, 20),
        ">Didn't get to you with the croquet set, sorry. I'll leave it in your shed some time / "
        "Whenever",
    )
    when = q.either(
        "No idea how long it's been there / >Me neither, it was a while ago",
        f"The doorbell camera has you sneaking in on {short_date(left)} / >Guilty",
    )
    q.text(friend, found, f"Just found the mallets in my shed. {when}")
    q.answer(Day(q.world.today), UNKNOWN, left, meant, found)


@question(
    "cancellation",
    live="The first notice did not count, and the club took the second.",
    decoy="The club found the first notice after all, and counted from then.",
)
def notice_given(q: Question) -> None:
    q.about("curling")
    firm, mailed, called = q.firm("Ice Club"), q.ago(63), q.ago(40)
    q.asks(
        "From what date does the curling club count my cancellation?",
        "Which day stands as the day I gave notice at the curling club?",
        "what's the official date of my notice to the curling club?",
    )
    q.mail(firm, mailed, "Leaving", ">Please cancel my curling membership.")
    q.charge(firm, 43, cents := q.dollars(35, 55, 5), "Health")
    q.entry(
        "Call the curling club",
        at(called, 8, 15),
        minutes=15,
        notes="Charged again. Cancel by phone",
    )
    verdict = q.either(
        "Mail does not count as notice under our rules, so we go by the day of your call.",
        "We have found your mail, so we go by the day that you sent it, and will refund the last fee.",
    )
    q.text(firm, 36, f"{verdict} / >Understood")
    if q.either(False, True):
        q.charge(firm, 34, -cents, "Health")
    q.answer(Day(q.world.today), called, mailed, q.ago(36))
