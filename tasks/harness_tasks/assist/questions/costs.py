"""What something cost, once everything is counted."""

from datetime import date, timedelta

from harness.sdk import Money
from harness.sdk.ui import money
from harness.sdk.ui import short_money as usd
from harness_apps.hotels.commands import BRAND
from harness_apps.hotels.state import STAYS
from harness_apps.mail.state import RECEIVED
from harness_personas.life import at
from harness_tasks.assist import trails
from harness_tasks.assist.question import UNKNOWN, Question, question


@question(
    "refund",
    live="The hotel refunded a part for the noise, and the partner paid a share.",
    decoy="The hotel refused a refund for the noise. The partner paid a share.",
)
def hotel(q: Question) -> None:
    """The stay is one that the person really had."""
    trips = [trip for trip in q.life.trips if trip.back < q.ago(12)]
    cities = [trip.city for trip in q.life.trips]
    trip = [t for t in trips if t.purpose == "leisure" and cities.count(t.city) == 1][-1]
    stay, partner = q.world[STAYS].one(check_in=trip.leave), q.who("Partner")
    back, share = q.dollars(35, 65, 5), q.dollars(80, 120, 10)
    receipt = q.world[RECEIVED].where(subject=f"Your stay at {stay.hotel}")[-1]
    q.planted[receipt.id] = next(e.sentence for e in q.world.events if receipt.id in e.records)
    q.asks(
        f"What did the hotel in {trip.city} cost me in the end, after anything I got back?",
        f"How much was I really out of pocket for the hotel in {trip.city}?",
        f"the {trip.city} hotel, what did it come to for me, net of any money that came back?",
    )
    q.s.lead(trails.search(f"{BRAND} {trip.city}"))
    q.s.lead(trails.splitsy(trip.city))
    q.asked(partner, trip.back + timedelta(1), share, f"Toward the {trip.city} hotel")
    verdict = q.either(
        f"They are sorry, and {usd(back)} is on its way back to your card.",
        f"We asked for {usd(back)} on your behalf, but they have declined.",
    )
    subject = f"Your stay in {trip.city}"
    q.mail(
        BRAND, trip.back + timedelta(4), subject, f"We told {stay.hotel} of the noise. {verdict}"
    )
    if q.either(True, False):
        q.charge(BRAND, trip.back + timedelta(6), -back, "Travel", card=stay.card)
    q.answer(Money(), stay.total - share - back, stay.total - share, stay.total)


@question(
    "shared-cost",
    live="One friend paid in Splitsy and the other in cash, and the cleaning fee came back.",
    decoy="One friend paid in Splitsy. The other was let off, and the cleaning fee came back.",
)
def weekend(q: Question) -> None:
    q.about("yurt")
    (one, other), firm = q.friends(2), q.firm("Meadows")
    share, fee, down = q.dollars(85, 125, 5), q.dollars(30, 45, 5), q.dollars(60, 90, 10)
    (night,) = q.outings(21)
    q.asks(
        "What did the night in the yurt cost me in the end?",
        "After everything that came back, how much did I spend on the yurt?",
        "yurt night: what am I out of pocket, all told?",
    )
    rest = 3 * share + fee - down
    q.mail(
        firm,
        night - timedelta(30),
        "Your yurt is booked",
        f"We have taken {usd(down)}. The rest is due on arrival, with a cleaning fee that you "
        "get back if all is tidy.",
    )
    q.charge(firm, night - timedelta(30), down, "Travel")
    q.charge(firm, night, rest, "Travel")
    q.charge(firm, night + timedelta(3), -fee, "Travel")
    q.asked(one, night + timedelta(4), share, "Your third of the yurt")
    q.text(
        other,
        night + timedelta(4),
        f">Your third of the yurt is {usd(share)} / I'm not on Splitsy just now, give me a few days",
    )
    end = q.either(
        "I left my third in cash on your kitchen table / >Found it, all square",
        "I still haven't got my third together / >Forget it, call it your birthday present",
    )
    q.text(other, 5, end)
    q.answer(Money(), share, 2 * share, down + rest)


@question(
    "cancellation",
    live="The spare ticket was sold for cash.",
    decoy="The buyer of the spare ticket backed out, and it went unused.",
)
def spare_ticket(q: Question) -> None:
    q.about("cabaret")
    (guest, buyer), firm = q.friends(2), q.firm("Rooms")
    price, fee, sold = q.dollars(42, 58, 2), q.dollars(6, 9), q.dollars(25, 35, 5)
    (night,) = q.outings(9)
    q.asks(
        "What did the cabaret tickets end up costing me?",
        "How much am I out of pocket on the cabaret tickets?",
        "cabaret tickets, what did I pay in the end once people had paid me?",
    )
    q.mail(
        firm,
        40,
        "Your cabaret tickets",
        f"3 tickets at {usd(price)}, and a booking fee of {usd(fee)}.",
    )
    q.charge(firm, 40, 3 * price + fee, "Entertainment")
    q.asked(guest, 38, price, "Cabaret ticket")
    q.text(
        buyer,
        night - timedelta(5),
        f">I have a spare for the cabaret, yours for {usd(sold)} / Probably! I'd pay cash",
    )
    end = q.either(
        "What a show. Glad I had the right change for you / >Exact to the dollar, thanks",
        "Sorry I bailed on the show. Did anyone take the seat? / >No, it went to waste. Don't "
        "worry, you owe me nothing",
    )
    q.text(buyer, night + timedelta(1), end)
    q.answer(Money(), 2 * price + fee - sold, 2 * price + fee, 3 * price + fee)


@question(
    "refund",
    live="One item went back, and was refunded less a fee.",
    decoy="The return was refused, and only the postage was refunded.",
)
def order_with_return(q: Question) -> None:
    q.about("snorkel")
    firm, mask, fins = q.firm("Dive Shop"), q.dollars(48, 72, 2), q.dollars(54, 86, 4)
    postage, fee, partner, share = q.dollars(7, 9), q.dollars(4, 6), q.who("Partner"), 2000
    total = mask + fins + postage
    q.asks(
        "How much did the snorkel gear cost me in the end?",
        "What did I spend on the snorkel order, net of anything I got back from anyone?",
        "snorkel stuff: what's my final out of pocket?",
    )
    q.mail(
        firm,
        48,
        "Your snorkel order",
        f"Mask {usd(mask)}, fins {usd(fins)}, postage {usd(postage)}. Total: {money(total)}",
    )
    q.charge(firm, 48, total)
    q.asked(partner, 45, share, "Toward the snorkel gear")
    q.mail(
        firm,
        37,
        "Return of your snorkel fins",
        f"Once we have checked them, you can expect up to {usd(fins)}.",
    )
    q.charge(firm, 29, -q.either(fins - fee, postage))
    why = q.either("less our restocking fee", "for the postage only, as the fins had been used")
    q.mail(firm, 29, "About your snorkel return", f"We have sent a refund to your card, {why}.")
    q.answer(Money(), total - share - fins + fee, total - share - postage, total - share - fins)


@question(
    "namesake",
    live="The service changed its name, and two more months were charged under the new one.",
    decoy="A firm of a like name charged for something else. The service had been cancelled.",
)
def subscription(q: Question) -> None:
    q.about("dulcimer")
    old, new, cents = q.firm("Lessons"), q.firm("Learning"), q.dollars(14, 24)
    q.asks(
        "How much have I paid for the online dulcimer course, after any refunds?",
        "What has the dulcimer subscription cost me in total?",
        "total spent on the dulcimer lessons so far, net of refunds?",
    )
    q.mail(old, date(2025, 12, 6), "Welcome", f"Your dulcimer course costs {usd(cents)} a month.")
    for day in (date(2025, 12, 6), date(2026, 1, 6), date(2026, 2, 6)):
        q.charge(old, day, cents, "Entertainment")
    q.charge(old, date(2026, 1, 19), -cents, "Entertainment")
    q.mail(
        old, date(2026, 1, 19), "Sorry for the outage", "January's dulcimer fee has been refunded."
    )
    news = q.either(
        f"From March your dulcimer course is billed by {new}, at the same price.",
        f"Your dulcimer course ends with February. {new} will go on billing you for your chess "
        "course, which is separate.",
    )
    q.mail(old, date(2026, 2, 20), "We are joining forces", news)
    for month in (3, 4, 5):
        q.charge(new, date(2026, month, 6), cents, "Entertainment")
    q.answer(Money(), 5 * cents, 2 * cents, 3 * cents, 6 * cents)


@question(
    "namesake",
    live="Both siblings paid their parts of the present.",
    decoy="The sister's part was waived. Her namesake at work paid for something else.",
)
def joint_present(q: Question) -> None:
    q.about("sextant")
    firm, part, engraving = q.firm("Antiques"), q.dollars(55, 85, 5), q.dollars(18, 28, 2)
    sister, brother, namesake = q.who("Sister"), q.who("Brother"), q.namesake("Colleague")
    q.asks(
        "What did Dad's sextant cost me once the others had chipped in?",
        "How much of Dad's sextant did I end up paying myself, engraving and all?",
        "the sextant for Dad, what's my out of pocket in the end?",
    )
    q.mail(
        firm,
        33,
        "Your brass sextant",
        f"Total: {money(3 * part)}. Engraving is charged when it is done.",
    )
    q.charge(firm, 33, 3 * part)
    q.charge(firm, 26, engraving)
    q.asked(brother, 25, part, "Dad's sextant")
    q.text(
        sister,
        24,
        f">Your part of Dad's sextant is {usd(part)} / Money is tight, I'll see what I can do",
    )
    q.asked(q.either(sister, namesake), 12, part, q.either("Your part", "Office party, your part"))
    end = q.either(
        "Scraped it together, check the app / >Got it", "I can't swing it / >Then it's on me"
    )
    q.text(sister, 11, end)
    q.answer(Money(), part + engraving, 2 * part + engraving, part)


@question(
    "no-answer",
    live="The job was paid in cash, at another price than the quote, and nobody wrote it down.",
    decoy="The job was paid in cash, and a text says by how much it passed the quote.",
)
def cash_job(q: Question) -> None:
    q.about("glazier")
    firm, partner, quote, more = (
        q.firm("Glass"),
        q.who("Partner"),
        q.dollars(110, 170, 10),
        q.dollars(15, 45, 10),
    )
    (day,) = q.outings(17, hour=18)
    q.asks(
        "What did I pay the glazier?",
        "How much did the glazier charge me in the end?",
        "what was the glazier's final price?",
    )
    q.mail(
        firm,
        day - timedelta(8),
        "Estimate",
        f"Our glazier can replace the pane for {usd(quote)}. Cash only.",
    )
    q.entry("Glazier", at(day, 18), notes="Get cash out")
    by = q.either("a fair bit", usd(more))
    q.text(
        partner,
        at(day, 20, 30),
        f"Has the glazier been? / >Yes. The frame was rotten, so it came to {by} over the "
        "estimate. Paid him in cash, no receipt",
    )
    q.answer(Money(), UNKNOWN, quote + more, quote)
