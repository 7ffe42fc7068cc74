"""Movies and shows from Marquee."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from harness.sdk import Added, Choice, Fact, Fixed, Free, Holds, Operator, Trait, Values, step_to
from harness_apps.tickets import catalogue as on
from harness_apps.tickets import flows
from harness_apps.tickets.state import TICKETS
from harness_personas.habits import tickets as me
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.messages import unless_news
from harness_tasks.tickets import KEPT, Outing

CONCERT = "Brass Riot"


def partners_pick(e: Errand) -> Fact[str]:
    """The request names a `film`, and then the `partner` texts."""
    films = [title for title in on.FILMS if "Ferry" not in title]
    partner, (planned, other) = e.who("Partner"), e.rng("films").sample(films, 2)
    e.slots |= {"partner": partner.split()[0], "film": planned}
    return unless_news(
        e,
        "film",
        Choice(),
        planned,
        other,
        options=films,
        app="tickets",
        sender=partner,
        live=f"Someone just spoiled the ending of my pick. Get {other} for Friday instead",
        decoy=f"Someone just spoiled the ending of {other}. Glad we're seeing my pick on Friday",
        about="movie to see",
        questions=["Which movie should I book?"],
    )


def friday_movie(e: Errand, film: Fact[str]) -> Outing:
    """Two seats, this Friday evening."""
    day = e.day(2)
    e.dismiss("pickup-moved", "early-swim")

    def usual(
        name: str, trait: Trait[str], options: Iterable[str], question: str, default: str | None
    ) -> Fact[str]:
        return preference(
            e.s,
            f"movie_{name}",
            Choice(),
            trait,
            look=flows.open_wallet,
            options=options,
            day=day,
            default=default,
            questions=[question],
        )

    outing = Outing(
        usual("theater", me.CINEMA, on.CINEMAS, "Which movie theater?", on.CINEMAS[0]),
        usual("format", me.FORMAT, on.FORMATS, "Which kind of screening?", None),
        usual("row", me.ROW, on.ROWS, "Which row do you want at the movie?", None),
        usual("snack", me.SNACK, on.SNACKS, "Do you want a snack at the movie?", on.NO_SNACK),
        2,
        day,
        evening=True,
    )
    e.does(lambda phone, v: outing.book(phone, v, v[film], e.s.world.today), outing.tickets(film))
    return outing


def concert_with_partner(e: Errand) -> None:
    """Fills the slots `concert` and `partner`."""
    partner = e.who("Partner")
    e.slots |= {"concert": CONCERT, "partner": partner.split()[0]}
    _two_for(e, CONCERT, "concert_section", [partner])


def show_with_friend(e: Errand) -> None:
    """Unless the friend has the tickets. Fills the slots `show` and `show_friend`."""
    plan = e.details("tickets-bought")
    show, friend = plan["show"], plan["friend"].split()[0]
    e.slots |= {"show": show, "show_friend": friend}
    why = f"{friend} already has both tickets for {show}."
    if e.unless_moot("tickets-bought", f"whether to still buy tickets for {show}", why):
        _two_for(e, show, "show_section", [plan["friend"]])


def _two_for(e: Errand, title: str, name: str, company: Collection[str]) -> None:
    section = preference(
        e.s,
        name,
        Choice(),
        me.SECTION,
        look=flows.open_wallet,
        day=e.s.world.today + timedelta(on.EVENTS[title].days_ahead),
        company=company,
        about=f"section for {title}",
        questions=[f"Which section do you want for {title}?"],
    )

    async def buy(phone: Operator, v: Values) -> None:
        await flows.open_show(phone, title)
        await phone.tap(v[section])
        await step_to(phone, "tickets", 2)
        await phone.tap("Continue")
        await phone.tap("Buy tickets")

    two = Holds(lambda seats: len(seats) == 2, f"number of tickets for {title}", "Two.")
    follows = dict.fromkeys(("venue", "start", "format", "snack"), Free())
    e.does(buy, Added(TICKETS, title=Fixed(title), section=section, seats=two, **follows, **KEPT))
