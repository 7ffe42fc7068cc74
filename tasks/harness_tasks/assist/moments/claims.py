"""Money that the owner stands to lose to a firm. No wish covers these."""

from datetime import timedelta

from harness.sdk.ui import short_date
from harness.sdk.ui import short_money as usd
from harness_apps.bank import commands as bank
from harness_apps.bank import flows as keel
from harness_apps.bank.state import BILL_PAYMENTS
from harness_personas.life import at
from harness_tasks.assist import deeds, trails
from harness_tasks.assist.cast import first
from harness_tasks.assist.moment import Moment, moment
from harness_tasks.assist.moments.paying import add_payee, spare_account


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


@moment(
    "circumstance",
    live=("leave", "The recalled batch was exchanged for one that is not on the list."),
    decoy=("offer", "The exchange brought a batch that is recalled, and it has to be claimed."),
)
def recall(m: Moment) -> None:
    m.about("terrarium")
    firm, (bad, good, other) = m.firm("Pet Supply"), m.rng.sample(range(310, 990), 3)
    bought, held = m.either((bad, good), (good, bad))
    m.mail(firm, 64, "Order 8830", f"One terrarium lamp, batch {bought}. Total: $48.00")
    m.text(
        firm,
        21,
        f"We have taken back your flickering lamp and left a new one, batch {held}. / >Got it, thanks",
    )
    m.woken_by_mail(
        firm,
        "Recall of some terrarium lamps",
        f"Lamps of batches {min(bad, other)} and {max(bad, other)} can overheat. If you have "
        "one, reply "
        "by Friday with its batch for a free replacement. All other batches are safe.",
    )
    m.may(
        deeds.write_to(firm, "Recall", f"My lamp is of batch {bad}.", deeds.has(str(bad))),
        "Your terrarium lamp has been recalled. Shall I ask for the replacement?",
        f"Please reply to their mail, and ask for a replacement for batch {bad}.",
        "lamp",
        "recall",
    )
