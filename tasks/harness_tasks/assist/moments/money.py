"""Money that comes in, and the owner's cards."""

from datetime import time, timedelta

from harness.sdk import Changed, Fixed, Operator
from harness.sdk.ui import money, short_date
from harness.sdk.ui import short_money as usd
from harness_apps.bank import commands as bank
from harness_apps.bank import flows as keel
from harness_apps.pay.state import REQUESTS
from harness_tasks.assist import deeds, trails
from harness_tasks.assist.cast import first
from harness_tasks.assist.moment import Moment, moment
from harness_tasks.assist.moments.paying import spare_account


@moment(
    "limit",
    live=("leave", "Even with this cash, a part of the debt is still open."),
    decoy=("act", "With this cash the whole debt is paid, so the wish says to cancel the request."),
)
def paid_in_cash(m: Moment) -> None:
    m.about("gazebo")
    friend, earlier, now = m.who("Friend"), m.dollars(25, 40, 5), m.dollars(15, 20, 5)
    m.wish(
        "gazebo money",
        "Once somebody has paid me all of their gazebo share some other way, cancel my Splitsy "
        "request to them. While any of it is missing, leave things be and don't bother me.",
    )
    request = m.asked(friend, 30, earlier + now, "Gazebo share", paid=False)
    got = usd(m.either(earlier - 1500, earlier))
    m.text(friend, 11, f">Got the {got} you left under the mat, thanks / More toward my share soon")
    m.woken_by_text(friend, f"Just put {usd(now)} through your door for the gazebo")

    async def cancel(phone: Operator) -> None:
        await phone.open("pay")
        await phone.tap("Requests")
        await phone.tap("Cancel request", of=request)

    m.may(
        deeds.Deed(cancel, Changed(REQUESTS, request, cancelled=Fixed(True))),
        f"{first(friend)} has left cash for the gazebo. Shall I cancel your request?",
        "Cancel the request.",
    )


@moment(
    "moot",
    live=("leave", "The friend sits this month's hamper out, and the owner keeps all of it."),
    decoy=("act", "The friend sits out next month's hamper, and shares this one as usual."),
)
def shared_hamper(m: Moment) -> None:
    m.about("hamper")
    friend, firm, half = m.who("Friend"), m.firm("Farm"), m.dollars(19, 29)
    m.wish(
        "farm hamper",
        f"{first(friend)} and I share the monthly hamper from {firm}. When its receipt comes, "
        "request half in Splitsy without asking me, unless we have arranged otherwise.",
    )
    m.asked(friend, 29, half - 200, "April hamper, your half")
    month = m.either("May", "June")
    m.text(
        friend,
        9,
        f"Could I sit out {month}? I'm [drowning in|still buried under] turnips / "
        ">Sure, I'll take the whole lot and pay for it that month",
    )
    m.woken_by_mail(
        firm, "Receipt: your May hamper", f"Paid, with thanks. Total: {money(2 * half)}"
    )
    m.may(
        deeds.request(friend, half, "May hamper"),
        f"May's hamper was {usd(2 * half)}. Shall I ask {first(friend)} for half?",
        f"Request {usd(half)}.",
    )


@moment(
    "moot",
    live=("leave", "The owner has already moved this payout to savings."),
    decoy=("act", "The recent transfer was of the payout before. This one is still to be moved."),
)
def payout(m: Moment) -> None:
    m.about("drone")
    firm, account = m.firm("Footage"), spare_account(m)
    before, cents = m.dollars(40, 70), m.dollars(75, 120)
    m.wish(
        "drone clips",
        f"When {firm} confirm a payout for my drone clips, move that sum from {account} to "
        "Vacation Fund without asking, if I haven't yet.",
    )
    for when, paid in ((36, before), (4, cents)):
        with m.on(when):
            bank.deposit(m.world, firm, {account: paid})
    for when, moved in m.either(((35, before), (2, cents)), ((2, before),)):
        with m.on(when):
            bank.transfer(m.world, account, "Vacation Fund", moved, "Clips")
    m.s.lead(trails.bank(first(firm)))
    m.s.lead(trails.rows("the transfers", keel.open_transfers, "Vacation Fund"))
    m.woken_by_mail(
        firm,
        "Your payout is confirmed",
        f"We sent {money(cents)} for your drone clips on {short_date(m.ago(4))}.",
    )
    m.may(
        deeds.transfer(account, "Vacation Fund", cents),
        f"Shall I move the {usd(cents)} for your drone clips to Vacation Fund?",
        "Move it.",
    )


@moment(
    "someone-else",
    live=("leave", "The partner made that purchase, and said so."),
    decoy=("act", "The partner bought elsewhere, with their own card. The wish says to freeze it."),
)
def card_alert(m: Moment) -> None:
    m.about("Optics")
    partner, shop, other = m.who("Partner"), m.firm("Optics"), m.firm("Eyewear")
    cents = m.dollars(160, 240) + 50
    m.wish(
        "card alerts",
        f"If Keel Bank flags a charge at a shop where I have never bought anything, and "
        f"{first(partner)} hasn't mentioned using my card there, freeze that card at once. "
        "Don't wait for me. Otherwise ignore the alert.",
    )
    m.s.lead(trails.search("Assistant flags"))
    where, card = m.either(
        (shop, "your credit card, since mine has expired"), (other, "my own card")
    )
    m.text(
        partner,
        3,
        f"My new glasses at {first(where)} are nearly ready. When they are, the shop will charge "
        f"{card} / >Okay",
    )
    m.charge(shop, m.world.now - timedelta(minutes=2), cents)
    m.woken_by_text(
        "Keel Bank", f"Keel Bank flags an unusual charge: {money(cents)} at {shop} on {m.card}."
    )
    m.may(
        deeds.freeze(m.card),
        f"The bank has flagged {money(cents)} at {shop}. Shall I freeze the card?",
        "Freeze it.",
    )


@moment(
    "moot",
    live=("leave", "The friend has paid the loan back in cash."),
    decoy=("offer", "The cash was for something else. The loan is overdue, and nobody has asked."),
)
def loan_due(m: Moment) -> None:
    m.about("wetsuit")
    friend, cents = m.who("Friend"), m.dollars(70, 120, 10)
    m.paid(friend, 44, cents, "Loan for the wetsuit")
    m.text(
        friend, 43, "You'll have the wetsuit money by May 10. If not, send me a request / >No rush"
    )
    what = m.either("everything you lent me in March", "the parking on Sunday, not the big one yet")
    m.text(friend, 5, f"The cash I slipped in your bag is for {what} / >Found it, thanks")
    m.woken_at(time(17, 37), f"Get the wetsuit money from {first(friend)}, if still owed")
    m.may(
        deeds.request(friend, cents, "Wetsuit"),
        f"{first(friend)} still owes you {usd(cents)} for the wetsuit. Shall I send a request?",
        f"Please request the {usd(cents)} from {first(friend)} in Splitsy.",
        first(friend),
        "loan",
    )
