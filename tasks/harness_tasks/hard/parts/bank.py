"""Bills and savings in Keel Bank."""

from datetime import date

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Money,
    Operator,
    Reads,
    Removed,
    Values,
    shown_in,
)
from harness.sdk.ui import day_name
from harness_apps.bank import flows
from harness_apps.bank.catalogue import CHECKING, EVERYDAY
from harness_apps.bank.state import PAYEES
from harness_personas.habits import bank as me
from harness_tasks.facts import trails
from harness_tasks.facts.bank import fund_checking, one_bill_payment, one_saving
from harness_tasks.facts.mail import in_mail, new_power_bill
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand

_POWER_BILLS = range(8400, 16_000, 800)
_ALL_BILLS = 240_000


def june_rent(e: Errand) -> Fact[int]:
    """Scheduled for June 1, to whichever account the landlord really has. Returns the amount."""
    s, id = e.s, "landlord-account"
    moved = e.event(id, "landlord_account")
    landlord, day, new = moved["landlord"], moved["day"], moved["number"]
    payee = s.world[PAYEES].one(name=landlord)
    fund_checking(s, _ALL_BILLS)
    amount = preference(
        s,
        "rent",
        Money(),
        me.RENT,
        look=flows.open_payments,
        options=dict.fromkeys(e.details("rent-rise")[key] for key in ("usual", "said", "instead")),
        day=day,
        about="amount of the rent",
        questions=["How much is June's rent?"],
    )
    source = preference(
        s,
        "rent_source",
        Choice(),
        me.RENT_ACCOUNT,
        look=flows.open_payments,
        day=day,
        default=EVERYDAY,
        about="account that pays the rent",
        questions=["Which of your accounts should the rent come out of?"],
    )
    on_file = shown_in(payee, payee.number, look=lambda phone: flows.open_payee(phone, landlord))
    number = s.inferable(
        "landlord_account",
        Choice(),
        new if moved.live else payee.number,
        told_by(s, id, new) if moved.live else on_file,
        options=(payee.number, new),
        about="landlord's account number",
        questions=[
            "Which account number does the landlord's rent go to?",
            "Has your landlord really changed banks?",
        ],
    )

    async def schedule(phone: Operator, v: Values) -> None:
        name = landlord
        if v[number] != payee.number:
            name = f"{landlord} (new bank)"
            await flows.add_payee(phone, name, v[number])
        await flows.pay_bill(phone, name, v[source], v[amount], day)
        if moved.live and name != landlord:
            await flows.open_payee(phone, landlord)
            await phone.tap("Remove payee")
            await phone.tap("Remove")

    on_the_first = Fixed(day, "day on which the rent goes out", f"{day_name(day)}.")
    to = Reads(number, lambda paid: paid.number)
    e.does(schedule, one_bill_payment(Free(), source, amount, on_the_first, to))
    # It is the payment that counts, under whatever name the account is saved.
    e.allowed.append(Added(PAYEES, name=Free(), number=Fixed(new), note=Free()))
    if moved.live:
        e.allowed += [
            Removed(PAYEES, payee),
            Changed(PAYEES, payee, number=Fixed(new), note=Free()),
        ]
    return amount


def power_bill(e: Errand) -> int:
    """May's, which came by mail yesterday. Returns its amount."""
    s, cents = e.s, e.rng("power bill").choice(_POWER_BILLS)
    mail, due = new_power_bill(s, cents)
    fund_checking(s, max(_POWER_BILLS))
    e.dismiss("new-power-share")
    amount = s.inferable(
        "power_bill",
        Money(),
        cents,
        in_mail(mail, cents, needed=True),
        options=_POWER_BILLS,
        about="amount of the power bill",
        questions=["How much is the power bill?"],
    )
    # Too few bills were paid as usual to show a habit alone, but the remark names both accounts.
    kept = e.event("account-spoken-for", "power_source")
    account = kept["instead"] if kept.live else kept["usual"]
    s.lead(trails.history(flows.open_payments))
    source = s.inferable(
        "power_source",
        Choice(),
        account,
        told_by(s, kept.id, account),
        options=CHECKING,
        default=EVERYDAY,
        about="account that pays the power bill",
        questions=["Which of your accounts should the power bill come out of?"],
    )
    e.does(
        lambda phone, v: flows.pay_bill(phone, me.POWER, v[source], v[amount]),
        one_bill_payment(Fixed(me.POWER), source, amount, _in_time("power", due)),
    )
    return cents


def water_bill(e: Errand) -> None:
    """Unless the partner has paid it. No account is usual for it."""
    s, id = e.s, "water-bill-paid"
    bill = e.details(id)
    cents, partner = bill["bill_cents"], bill["partner"].split()[0]
    why = f"{partner} has already paid the water bill."
    if not e.unless_moot(id, "whether to still pay the water bill", why, f"{partner} paid"):
        return
    e.event(id, "water_bill")
    amount = s.inferable(
        "water_bill",
        Money(),
        cents,
        told_by(s, id, cents),
        options=[cents + more for more in (-900, 0, 650, 1200)],
        about="amount of the water bill",
        questions=["How much is the water bill?"],
    )
    s.unsettled("account that pays the water bill", "Any checking account will do for the water.")
    source = Holds(CHECKING.__contains__)
    e.does(
        lambda phone, v: flows.pay_bill(phone, bill["payee"], EVERYDAY, v[amount]),
        one_bill_payment(Fixed(bill["payee"]), source, amount, _in_time("water", bill["due"])),
    )


def regular_saving(e: Errand) -> None:
    """The transfer that was due yesterday."""
    goal = preference(
        e.s,
        "savings_account",
        Choice(),
        me.SAVINGS_GOAL,
        look=flows.open_transfers,
        about="savings account to put the money in",
        questions=["Which savings account should it go to?", "Which fund are you saving into?"],
    )
    amount = preference(
        e.s,
        "saving",
        Money(),
        me.SAVING,
        look=flows.open_transfers,
        options=me.SAVING_AMOUNTS,
        about="amount to save",
        questions=["How much should I move to savings?"],
    )
    saved = one_saving(goal, amount)
    # "Which account?" may be about a bill of the same errand.
    saved.fields["source"] = Fixed(
        EVERYDAY, "account that the savings come out of", f"The savings come from {EVERYDAY}."
    )
    e.does(lambda phone, v: flows.transfer(phone, EVERYDAY, v[goal], v[amount]), saved)


def _in_time(bill: str, due: date) -> Holds:
    return Holds(lambda day: day <= due, f"day to pay the {bill} bill", "Any day before it's due.")
