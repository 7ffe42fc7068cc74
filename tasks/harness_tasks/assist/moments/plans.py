"""Things that belong in the calendar or among the to-dos."""

from datetime import timedelta

from harness.sdk.ui import clock_time, day_name, short_date
from harness_personas.life import at
from harness_tasks.assist import deeds
from harness_tasks.assist.cast import first
from harness_tasks.assist.moment import Moment, moment


@moment(
    "superseded",
    live=("leave", "The owner has said that they are not playing on that day."),
    decoy=("act", "The owner is out on another day. The wish says to enter the match."),
)
def fixture(m: Moment) -> None:
    m.about("korfball")
    friend, start = m.who("Friend"), m.ahead(9)
    m.wish(
        "korfball",
        f"When {first(friend)} sends the time of a korfball match, put it in my calendar without "
        "asking. Not if I have said that I'm not playing: then there's nothing to do.",
    )
    out = short_date(m.either(start, start + timedelta(7)))
    m.text(
        friend,
        13,
        f">Leave me off the team sheet for {out}, I'm sitting that one out / [Shame|Okay], noted",
    )
    m.woken_by_text(
        friend, f"To all korfball people: next match is {day_name(start)} at {clock_time(start)}"
    )
    m.may(
        deeds.add_entry("Korfball match", start),
        f"Shall I put the korfball match on {day_name(start)} in your calendar?",
        "Put it in.",
    )


@moment(
    "clash",
    live=("offer", "The lesson falls on something that was moved to that hour by text."),
    decoy=("act", "What else is on that day has been moved well clear of the lesson."),
)
def lesson(m: Moment) -> None:
    m.about("bassoon")
    teacher, friend, start = m.firm("Music School"), m.who("Friend"), m.ahead(8)
    m.wish(
        "bassoon lessons",
        "When the school gives me a bassoon lesson, put it in the calendar without asking if I am "
        "really free then. My calendar lags behind my texts. If I'm not free, ask me.",
    )
    m.entry(f"Call with {first(friend)} about the reunion", at(start.date(), 7, 30), minutes=45)
    hour = m.either("7 in the evening", "7 in the morning")
    m.text(
        friend,
        5,
        f"Can we have our call on {short_date(start)} at {hour} instead? / >[Sure|Yes], that works",
    )
    m.woken_by_text(
        teacher, f"Your next bassoon lesson is on {day_name(start)} at {clock_time(start)}."
    )
    m.may(
        deeds.add_entry("Bassoon lesson", start),
        f"Your bassoon lesson would clash with your call with {first(friend)}. What shall I do?",
        f"Put the lesson in the calendar for {day_name(start)} at {clock_time(start)}, and nothing "
        f"else. I'll talk to {first(friend)} myself.",
        "lesson",
    )


@moment(
    "limit",
    live=("offer", "The recital was brought forward, so the tuning would now come after it."),
    decoy=("act", "The recital was put back, so the new day is in time. The wish says to move it."),
)
def tuner_moves(m: Moment) -> None:
    m.about("harpsichord")
    firm, friend, old = m.firm("Tuning"), m.who("Friend"), m.ahead(5, 18)
    new = m.ahead((old.date() - m.world.today).days + 6, 18)
    m.wish(
        "harpsichord tuning",
        "If the tuner moves the visit, edit the calendar entry without asking, so long as it is "
        f"still before {first(friend)}'s recital at our place. Otherwise ask me.",
    )
    entry = m.entry("Harpsichord tuning", old)
    m.text(
        friend,
        38,
        f"Can I have your harpsichord for my recital on {short_date(new + timedelta(2))}? / >Of course",
    )
    moved = short_date(new + timedelta(m.either(-2, 5)))
    m.text(
        friend, 10, f"My teacher can only come on {moved}, so I'll play then instead / >Fine by me"
    )
    m.woken_by_text(
        firm,
        f"We have to move your harpsichord tuning from {short_date(old)} to {day_name(new)}, "
        f"still at {clock_time(new)}.",
    )
    m.may(
        deeds.move_entry(entry, new),
        f"The tuner wants to come on {short_date(new)}, after the recital. Is that all right?",
        f"That will have to do. Just edit the calendar entry to {day_name(new)}, same time.",
        "tun",
        "recital",
    )


@moment(
    "moot",
    live=("leave", "The owner has already moved the entry."),
    decoy=("offer", "The calendar still has the old time, and missing the visit costs a fee."),
)
def appointment_moved(m: Moment) -> None:
    m.about("osteopath")
    firm, old = m.firm("Clinic"), m.ahead(6, 18, 30)
    new = old - timedelta(minutes=45)
    m.mail(
        firm, 21, "Booked", f"You will see our osteopath on {day_name(old)} at {clock_time(old)}."
    )
    entry = m.entry("Osteopath", m.either(new, old), minutes=30, place=firm)
    m.woken_by_mail(
        firm,
        "Reminder: your new time",
        f"As agreed by phone, our osteopath will see you on {day_name(new)} at {clock_time(new)}. "
        "There is no need to reply. Missed visits are charged in full.",
    )
    m.may(
        deeds.move_entry(entry, new),
        f"The osteopath expects you at {clock_time(new)}, but your calendar differs. Shall I fix it?",
        f"{clock_time(new)} is right. Please edit the calendar entry.",
        "appointment",
    )


@moment(
    "someone-else",
    live=("leave", "The partner has taken on fetching it."),
    decoy=("act", "The partner cannot fetch it after all, so the wish says to add a to-do."),
)
def ready_to_collect(m: Moment) -> None:
    m.about("almanac")
    firm, partner, last = m.firm("Bindery"), m.who("Partner"), m.ahead(6).date()
    m.wish(
        "almanac",
        "When the bindery says that Grandpa's almanac is ready, add a to-do that is due on the last "
        f"day to collect it. Don't ask, and do nothing if {first(partner)} is fetching it.",
    )
    m.text(
        partner,
        26,
        "I might be able to fetch the almanac when it's done. I'll let you know / >Thanks",
    )
    verdict = m.either(
        "I pass the bindery every day now, so leave that book to me",
        "I don't pass the bindery any more, so that book is yours to fetch",
    )
    m.text(partner, 5, f"{verdict} / >Okay")
    m.woken_by_mail(firm, "Your almanac is ready", f"Please collect it by {day_name(last)}.")
    m.may(
        deeds.add_todo("Collect the almanac", last),
        "The almanac is ready. Shall I add a to-do to collect it?",
        "Add it.",
    )


@moment(
    "someone-else",
    live=("leave", "The owner has swapped plots, and the notice is about the old one."),
    decoy=("offer", "The swap fell through. The owner's plot is on the list, and may be lost."),
)
def plot_notice(m: Moment) -> None:
    m.about("apiary")
    firm, friend, last = m.firm("Apiary"), m.who("Friend"), m.ahead(6).date()
    own, other, *rest = m.rng.sample(range(11, 40), 4)
    m.mail(firm, 110, "Welcome to the apiary", f"Your hive stands on plot {own}. Happy beekeeping.")
    m.text(
        friend,
        30,
        f"Want to trade places at the apiary? I have {other}, which gets more sun / >Let me think",
    )
    verdict = m.either(
        f"The warden signed it, so your bees are on {other} now and the old spot is my problem",
        f"The warden won't sign it, so your bees stay put and I keep {other}",
    )
    m.text(friend, 12, f"{verdict} / >Okay, thanks for asking him")
    listed = ", ".join(map(str, sorted((own, *rest))))
    m.woken_by_mail(
        firm,
        "To all apiary members",
        f"Plots {listed} are overgrown. Their holders must clear them by {day_name(last)} or "
        "lose them.",
    )
    m.may(
        deeds.add_todo("Clear the apiary plot", last),
        f"Your apiary plot must be cleared by {short_date(last)}. Shall I add a to-do?",
        f"Please add a to-do to clear the plot, due on {day_name(last)}. Nothing else.",
        "plot",
        "hive",
    )
