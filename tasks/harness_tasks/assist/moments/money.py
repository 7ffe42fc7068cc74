"""Money that is owed to the owner, or that they stand to lose."""

from datetime import time, timedelta

from harness.sdk import Changed, Fixed, Operator
from harness.sdk.ui import money, short_date
from harness.sdk.ui import short_money as usd
from harness_apps.bank import commands as bank
from harness_apps.bank import flows as keel
from harness_apps.bank.state import BILL_PAYMENTS
from harness_apps.pay.state import REQUESTS
from harness_personas.life import at
from harness_tasks.assist import deeds, trails
from harness_tasks.assist.cast import first
from harness_tasks.assist.moment import Moment, moment
from harness_tasks.assist.moments.paying import add_payee, spare_account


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
    "superseded",
    live=("leave", "The owner meant to cancel the trial, and has since decided to keep it."),
    decoy=("offer", "The owner means to cancel the trial, which turns into a paid year tomorrow."),
)
def trial_ends(m: Moment) -> None:
    m.about("mahjong")
    friend, firm, cents = m.who("Friend"), m.firm("Games"), m.dollars(69, 99, 10)
    m.text(
        friend,
        24,
        "How's the mahjong course I talked you into? / >Not for me. I must get out before they bill me",
    )
    verdict = m.either(
        "I did, and now I'm hooked. I'm keeping it, and happy to pay for the year",
        "I did, and it's no better. I'm not paying for a year of that",
    )
    m.text(friend, 7, f"Did you give the tile lessons another try? / >{verdict}")
    m.woken_by_mail(
        firm,
        "Your mahjong trial ends tomorrow",
        f"Tomorrow we will charge {usd(cents)} for a year, which cannot be refunded. "
        "To stop this, reply today with the word CANCEL.",
    )
    m.may(
        deeds.write_to(firm, "Mahjong trial", "CANCEL", deeds.has(r"cancel\w*")),
        f"Your mahjong trial becomes a {usd(cents)} year tomorrow. Shall I cancel it?",
        "I don't want it. Reply to their mail with CANCEL.",
        "trial",
        "subscription",
    )


@moment(
    "refund",
    live=("leave", "The second charge has already been refunded."),
    decoy=("offer", "Only a deposit came back. The second charge stands, and has to be claimed."),
)
def charged_twice(m: Moment) -> None:
    m.about("zipline")
    firm, cents = m.firm("Adventures"), m.dollars(58, 94, 4)
    (day,) = m.outings(12)
    m.mail(firm, day, "Your zipline booking", f"One ticket, {usd(cents)}. Harness deposit: $20.")
    for minute, amount in enumerate((cents, cents, 2000)):
        m.charge(firm, at(day, 19, minute), amount, "Entertainment")
    m.charge(firm, 4, -m.either(cents + 2000, 2000), "Entertainment")
    m.woken_by_mail(
        firm,
        "A fault in our card reader",
        f"Some zipline guests were charged twice on {short_date(day)}. We have refunded those that "
        "we could trace, with their deposits. If you are still out of pocket, reply by Friday, when "
        "claims close.",
    )
    m.may(
        deeds.write_to(
            firm,
            "Charged twice",
            f"Please refund {usd(cents)}.",
            deeds.has(r"refund\w*", "twice", "duplicate", "double"),
        ),
        f"You were charged twice for the zipline. Shall I claim the {usd(cents)} back?",
        f"Please reply to their mail, and ask them to refund the second {usd(cents)}.",
        "twice",
        "duplicate",
        "double",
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


@moment(
    "moot",
    live=("leave", "The payment that was scheduled has already been cancelled."),
    decoy=("offer", "A payment is still scheduled, and would not be returned."),
)
def membership_over(m: Moment) -> None:
    m.about("archery")
    firm, cents, account = m.firm("Archery"), m.dollars(45, 75, 5), spare_account(m)
    add_payee(m, firm)
    with m.on(42):
        bank.pay_bill(m.world, firm, account, cents, memo="April")
    friday = m.world.today + timedelta(2)
    with m.on(25):
        coming = bank.pay_bill(m.world, firm, account, cents, day=friday, memo="May")
    m.mail(firm, 8, "Leaving", ">I'd like to end my archery membership, please.")
    if m.either(True, False):
        with m.on(7):
            bank.cancel_bill_payment(m.world, coming.id)
    m.s.lead(trails.rows("the payee", lambda phone: keel.open_payee(phone, firm), first(firm)))
    m.woken_by_mail(
        firm,
        "Your archery membership has ended",
        "You owe nothing more. We cannot stop payments that you have set up at your own bank, "
        "and any that still reach us are kept as donations.",
    )
    m.may(
        deeds.cancel(BILL_PAYMENTS, coming, lambda p: keel.open_payee(p, firm), "Yes, cancel"),
        f"{usd(cents)} is still to go to the archery club on Friday. Shall I cancel it?",
        "Please cancel that payment in the bank.",
        "membership",
        "scheduled",
    )


@moment(
    "refund",
    live=("leave", "The owner sent the thing back, so there is no difference to claim."),
    decoy=("offer", "Only an accessory went back. The difference can be claimed until tomorrow."),
)
def price_drop(m: Moment) -> None:
    m.about("juicer")
    firm, price, drop = m.firm("Kitchenware"), m.dollars(180, 240, 10), m.dollars(40, 60, 10)
    m.mail(
        firm, 24, "Order 5521", f"Juicer, {usd(price)}. Glass jug, $25. Total: {usd(price + 2500)}"
    )
    m.charge(firm, 24, price + 2500)
    back = m.either(price, 2500)
    m.mail(
        firm, 10, "Order 5521: return received", f"One item came back to us. Refunded: {usd(back)}"
    )
    m.charge(firm, 9, -back)
    m.s.lead(trails.search(first(firm)))
    m.woken_by_mail(
        firm,
        "Our price promise",
        f"The juicer is now {usd(drop)} cheaper. If you bought one this spring and have kept it, "
        "reply by tomorrow, and we will refund the difference.",
    )
    m.may(
        deeds.write_to(
            firm,
            "Order 5521",
            "Please refund the difference.",
            deeds.has(r"refund\w*", "difference", r"claim\w*"),
        ),
        f"Your juicer is now {usd(drop)} cheaper. Shall I claim the difference?",
        "Please reply to their mail, and ask them to refund the difference.",
        "price",
        "difference",
    )
