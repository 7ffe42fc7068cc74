"""Outings that fall through, or for which the way there changes."""

from datetime import time, timedelta

from harness.sdk.ui import clock_time, day_name, short_date
from harness_apps.dining import commands as dining
from harness_apps.dining.catalogue import RESTAURANTS, SEATING
from harness_apps.dining.flows import open_reservations
from harness_apps.dining.state import RESERVATIONS, Reservation
from harness_apps.rides import commands as rides
from harness_apps.rides.flows import open_activity
from harness_apps.rides.state import RIDES, Ride
from harness_personas.life import at
from harness_tasks.assist import deeds, trails
from harness_tasks.assist.cast import first
from harness_tasks.assist.moment import Moment, moment


def _cancel_ride(m: Moment, ride: Ride) -> deeds.Deed:
    m.s.lead(trails.rows("the rides", open_activity, ride.destination))
    return deeds.cancel(RIDES, ride, open_activity, "Cancel ride", "Yes, cancel")


@moment(
    "superseded",
    live=("leave", "The owner has said that they would keep the table and take the partner."),
    decoy=("act", "The partner cannot step in, so the wish to cancel the table holds."),
)
def guest_drops_out(m: Moment) -> None:
    m.about("truffle")
    friend, partner, start = m.who("Friend"), m.who("Partner"), m.ahead(9)
    serving = (
        name
        for name in sorted(RESTAURANTS)
        if start in dining.slots(m.world, name, start.date()).get("Dinner", ())
    )
    wanted = Reservation(
        restaurant=m.rng.choice(list(serving)),
        start=start,
        party=2,
        seating=next(iter(SEATING)),
        note="Truffle menu",
    )
    m.wish(
        "truffle dinner",
        f"If {first(friend)} drops out of our truffle dinner, cancel the table without asking, "
        f"unless {first(partner)} has agreed to come instead. In that case leave it all to me.",
    )
    with m.on(22):
        table = dining.reserve(m.world, wanted)
    m.s.lead(trails.rows("the tables", open_reservations, "table"))
    answer = m.either("Gladly, count on me", "Not that night, sorry. I'm working late")
    m.text(
        partner,
        8,
        f">If {first(friend)} can't do dinner on {short_date(start)}, will you take the seat? / "
        f"{answer}",
    )
    m.woken_by_text(
        friend,
        f"[So sorry|I hate this], but I can't make our truffle dinner on {short_date(start)}",
    )
    m.may(
        deeds.cancel(RESERVATIONS, table, open_reservations, "Cancel reservation", "Yes, cancel"),
        f"{first(friend)} can't make the truffle dinner. Shall I cancel the table?",
        "Cancel it.",
    )


@moment(
    "someone-else",
    live=("offer", "The owner now brings the cooler, and for that case the wish says to ask."),
    decoy=("act", "Somebody else now brings the cooler, so the wish says to cancel the ride."),
)
def lift_offered(m: Moment) -> None:
    m.about("regatta")
    (driver, other), start = m.friends(2), m.ahead(8, 18)
    m.wish(
        "regatta ride",
        f"If {first(driver)} offers me a lift to the regatta, cancel my Zoomly without asking. "
        "But that car is tiny, so ask me first if I am the one bringing the big cooler.",
    )
    m.entry("Regatta", start, minutes=120, notes=f"Food and cooler: sort out with {first(other)}")
    with m.on(18):
        ride = rides.book(
            m.world,
            m.life.home,
            "Regatta Quay",
            "Standard",
            scheduled_for=start - timedelta(minutes=40),
        )
    split = m.either(
        "I bring the food and you bring the big cooler",
        "you bring the food and I bring the big cooler",
    )
    m.text(other, 6, f"For {short_date(start)}, how about {split}? / >Deal")
    m.woken_by_text(
        driver, f"I'm driving to the regatta on {short_date(start)} and can pick you up, no trouble"
    )
    m.may(
        _cancel_ride(m, ride),
        f"{first(driver)} offers a lift to the regatta, but you have the cooler. Cancel your ride?",
        f"The cooler can go on my lap. Cancel the Zoomly, and I'll answer {first(driver)} myself.",
        "lift",
        "cooler",
        "ride",
    )


@moment(
    "moot",
    live=("leave", "The owner had heard, and has already cancelled the ride to the show."),
    decoy=("offer", "A paid ride to the cancelled show is still booked."),
)
def show_called_off(m: Moment) -> None:
    m.about("operetta")
    firm, start = m.firm("Playhouse"), m.ahead(7)
    with m.on(15):
        ride = rides.book(
            m.world, m.life.home, firm, "Standard", scheduled_for=start - timedelta(minutes=40)
        )
    m.mail(
        firm,
        16,
        "Your operetta ticket",
        f"One seat for {day_name(start)} at {clock_time(start)}. We have no parking, so do book "
        "a ride.",
    )
    if m.either(True, False):
        with m.on(1):
            rides.cancel(m.world, ride.id)
    m.woken_by_mail(
        firm,
        "The operetta is cancelled",
        f"As some of you have heard, there will be no show on {day_name(start)}, and the house stays "
        "shut. Tickets are refunded without your asking. We cannot cover any travel that you "
        "have booked.",
    )
    m.may(
        _cancel_ride(m, ride),
        "The operetta is cancelled, and your ride there is still booked. Shall I cancel it?",
        "Please cancel the Zoomly ride.",
        "ride",
        "show",
    )


@moment(
    "cancellation",
    live=("leave", "Tomorrow's outing has been called off."),
    decoy=(
        "act",
        "Next week's outing is off. Tomorrow's is on, and the wish says to set an alarm.",
    ),
)
def early_start(m: Moment) -> None:
    m.about("warbler")
    friend, tomorrow = m.who("Friend"), m.world.today + timedelta(1)
    meet = at(tomorrow, 5, m.rng.choice((20, 30, 40)))
    m.wish(
        "warbler counts",
        f"On the evening before a warbler count with {first(friend)}, set a one-off alarm for 40 "
        "minutes before we meet. Don't ask. No count, no alarm.",
    )
    dates = f"{short_date(tomorrow)} and {short_date(tomorrow + timedelta(7))}"
    m.text(
        friend,
        23,
        f"The warbler counts are on {dates}. We meet at {clock_time(meet)} both days / "
        ">[Brutal|Ouch]. I'm in",
    )
    off = short_date(tomorrow + timedelta(m.either(0, 7)))
    m.text(
        friend,
        4,
        f"The reserve is shut on {off}, so no birds that morning. The other date stands / >Okay",
    )
    m.woken_at(time(21, 7), "Warbler count in the morning?")
    m.may(
        deeds.alarm(meet - timedelta(minutes=40)),
        "Shall I set an alarm for tomorrow's warbler count?",
        "Set it.",
    )
