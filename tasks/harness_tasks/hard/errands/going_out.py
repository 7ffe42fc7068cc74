"""Dinners, movies and shows."""

from datetime import date, datetime

from harness.sdk import Fact, Means, Says, Time
from harness_personas.habits.dining import DINNER_TIMES
from harness_personas.habits.rides import NIGHT_TYPE
from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import dining, messages, pay, rides, tickets


@errand(
    "dining.saturday_with_friends",
    "saturday dinner for 5: me, {partner}, {friend}, {best} + date. table, car from home, text "
    "{friend} where and when. also pay {creditor} back for {debt} and get the 2 {show} tickets "
    "for me and {show_friend}",
    "Sort out this Saturday's dinner: {partner} and me, {friend}, and {best} with a date, so five. "
    "Book the table and a car from home, and text {friend} the place and time. I also need to pay "
    "{creditor} back for {debt}, and get two for {show} for {show_friend} and me.",
    "Five for dinner this Saturday ({partner}, me, {friend}, {best} and a date). Can you get a "
    "table, a ride there from home, and tell {friend} where and when? Then two things I keep "
    "forgetting: what I owe {creditor} for {debt}, and the pair of {show} tickets for me and "
    "{show_friend}.",
    "Being a better friend, part one. Pay {creditor} for {debt}. Buy two for {show}, for me and "
    "{show_friend}. Book Saturday dinner for five, that's {partner}, me, {friend}, {best} and "
    "{best}'s date, with a car from home, and text {friend} the restaurant and time.",
    "{friend} and {best} are both free this Saturday for once, and {best} is bringing a date, so "
    "with {partner} and me that's five for dinner. Please do the table and a car from our place, "
    "and let {friend} know where and when. While I'm feeling sociable, pay {creditor} back for "
    "{debt} and get {show_friend} and me our two tickets for {show}.",
    max_steps=350,
)
def saturday_with_friends(e: Errand) -> None:
    day, (friend, best) = e.day(3), _friends(e)
    e.dismiss("garden-shift", "dog-sitting")
    party = _party(
        e,
        5,
        "dinner",
        best,
        live="My date has bailed on Saturday, so it's just me. Don't hold a chair",
        decoy="My date has bailed on Sunday's hike, but we're both still in for Saturday",
    )
    table = dining.dinner(e, day, party, [e.who("Partner"), friend, best])
    about = "ride to dinner"
    when = rides.arriving(lambda hour: datetime.combine(day, hour), table.hour, before="the table")
    rides.ride(e, about, e.life.home, table.place, rides.car(e, about, day, NIGHT_TYPE), when)
    dining.tell(e, friend, table)
    pay.pay_friend_back(e)
    tickets.show_with_friend(e)


@errand(
    "dining.friday_next_week",
    "dinner May 22, {hour}, like my saturday ones. 4 of us: me, {partner}, {friend}, {best}. car "
    "from home too, and text {best} the day and place. plus 2 tickets for {concert} (me + "
    "{partner}) and 2 for {show} (me + {show_friend})",
    "Book one of my Saturday-style dinners for Friday, May 22 at {hour}, for me, {partner}, "
    "{friend} and {best}. Get me a car there from home and text {best} the day and the restaurant. "
    "Also two for {concert} for {partner} and me, and two for {show} for {show_friend} and me.",
    "Can you fill up my evenings? Two tickets for {concert} with {partner}, two for {show} with "
    "{show_friend}, and dinner for four on May 22 at {hour} with {partner}, {friend} and {best}, "
    "the sort I do on Saturdays. I'll want a ride from home, and {best} needs a text with the day "
    "and place.",
    "I'd like to do my Saturday dinner thing on Friday, May 22: {hour}, four people ({partner}, "
    "{friend}, {best}, me). Table, car from home, and tell {best} which day and where. Then buy a "
    "pair for {concert} for me and {partner}, and a pair for {show} for me and {show_friend}.",
    "I have not been out in ages. So: a table for four at {hour} on May 22, along the lines of my "
    "Saturday dinners, with {partner}, {friend} and {best}, and a car to get me there from home. "
    "Text {best} the day and the place once it's booked. And get two seats each for {concert}, "
    "where I'm taking {partner}, and {show}, which is with {show_friend}.",
    max_steps=450,
)
def friday_next_week(e: Errand) -> None:
    partner, (friend, best) = e.who("Partner"), _friends(e)
    hour, day = e.rng("hour").choice(DINNER_TIMES[1:]), dining.evening_unless_babysitting(e)
    e.slots["hour"] = Time().label(hour)
    party = _party(
        e,
        4,
        "dinner",
        partner,
        live="They've put me on evenings all next week, weekend too. Do that dinner without me",
        decoy="They've put me on evenings the first week of June. That dinner is still fine for me",
    )
    table = dining.dinner(e, day, party, [friend, best], hour)
    about = "ride to dinner"

    def sitting_down(on: date) -> datetime:
        return datetime.combine(on, hour)

    when = rides.arriving(sitting_down, table.day, before="the table")
    rides.ride(e, about, e.life.home, table.place, rides.car(e, about, e.day(9), NIGHT_TYPE), when)
    dining.tell(e, best, table)
    tickets.concert_with_partner(e)
    tickets.show_with_friend(e)


@errand(
    "tickets.movie_night_and_more",
    "friday night: 2 for {film} ({partner}'s pick), text {partner} which theater. "
    "also 2 for {concert} for us, 2 for {show} for me + {show_friend}, and pay {creditor} for {debt}",
    "{partner} picked {film} for this Friday evening. Book us two seats, and "
    "text {partner} the theater. Get the two of us into {concert} as well, get two for {show} for "
    "{show_friend} and me, and pay {creditor} back for {debt}.",
    "Can you do movie night this Friday? Two for {partner}'s choice, {film}, "
    "and a text telling {partner} which theater. While you're at it: a pair for {concert} for "
    "us, a pair for {show} for me and {show_friend}, and what I owe {creditor} for {debt}.",
    "Pay {creditor} back for {debt}, then tickets, two of each: {show} with {show_friend}, "
    "{concert} with {partner}, and {partner}'s pick {film} this Friday night. "
    "Text {partner} what theater the movie is at.",
    "It's {partner}'s turn to choose so we're seeing {film} on Friday night. Book the two of us in, "
    "and let {partner} know the theater. I also said I'd get two for "
    "{concert} for us and two for {show} for {show_friend} and me, and before all my money goes on "
    "tickets, pay {creditor} back for {debt}.",
    max_steps=350,
)
def movie_night_and_more(e: Errand) -> None:
    movie = tickets.friday_movie(e, tickets.partners_pick(e))
    messages.text(
        e,
        e.who("Partner"),
        lambda v: f"Friday's movie is at {v[movie.cinema]}.",
        Says(movie.cinema),
        Means("We are seeing the movie at that theater.", movie.cinema, value_is_enough=True),
    )
    tickets.concert_with_partner(e)
    tickets.show_with_friend(e)
    pay.pay_friend_back(e)


@errand(
    "tickets.movie_this_friday",
    "2 for {film} friday night, {partner}'s pick",
    "{partner} wants to see {film} this Friday evening. Book the two of us in.",
    "Can you get us two seats for Friday night? {partner} chose {film}.",
    "Movie night this Friday, two tickets. It's {partner}'s choice, which is {film}.",
    "I lost the coin toss so {partner} gets to pick, and apparently it's {film}. Get us both in on "
    "Friday evening, would you?",
)
def movie_this_friday(e: Errand) -> None:
    tickets.friday_movie(e, tickets.partners_pick(e))


@errand(
    "tickets.two_shows",
    "2 for {concert} (me + {partner}), 2 for {show} (me + {show_friend})",
    "Get two tickets for {concert} for {partner} and me, and two for {show} for {show_friend} and me.",
    "Can you buy a pair for {show} and a pair for {concert}? The first is with {show_friend}, the "
    "second with {partner}.",
    "I'm taking {partner} to {concert} and going to {show} with {show_friend}. Two tickets each.",
    "Before everything sells out, I'm supposed to be getting two for {show} for me and "
    "{show_friend}, and I'd love two for {concert} for me and {partner} too.",
)
def two_shows(e: Errand) -> None:
    tickets.concert_with_partner(e)
    tickets.show_with_friend(e)


@errand(
    "dining.team_lunch_next_week",
    "team lunch thursday may 21, table for {party}",
    "Book the team lunch for Thursday, May 21. There are {party} of us.",
    "Can you get a table for our work lunch on May 21? {party} people.",
    "We're {party} for team lunch on Thursday next week, the 21st. Reserve it please.",
    "Somehow it's my job again to book the team lunch. It's Thursday the 21st and I count {party}.",
)
def team_lunch_next_week(e: Errand) -> None:
    planned = e.slots["party"] = e.rng("party").randint(4, 6)
    party = _party(
        e,
        planned,
        "lunch",
        e.who("Manager"),
        live="I know you had me down for the team lunch on the 21st, but I can't join. One fewer",
        decoy="I can't join the budget call on the 21st, but keep me down for the team lunch",
    )
    dining.team_lunch(e, party)


def _friends(e: Errand) -> tuple[str, str]:
    """The one with the ankle, and the best friend."""
    friend, best = e.details("friend-in-wheelchair")["friend"], e.who("Best friend")
    names = {"friend": friend, "best": best, "partner": e.who("Partner")}
    e.slots |= {slot: name.split()[0] for slot, name in names.items()}
    return friend, best


def _party(e: Errand, planned: int, meal: str, sender: str, *, live: str, decoy: str) -> Fact[int]:
    """As many as the request says, unless a text takes one away."""
    return messages.unless_news(
        e,
        "party_size",
        dining.PEOPLE,
        planned,
        planned - 1,
        options=range(2, 7),
        app="dining",
        sender=sender,
        live=live,
        decoy=decoy,
        about=f"number of people at the {meal}",
        questions=["How many people is the table for?"],
    )
