"""Tasks led by Keel Bank."""

from datetime import timedelta

from harness.sdk import (
    Added,
    Choice,
    Choices,
    Day,
    Fixed,
    Means,
    Money,
    Operator,
    Person,
    Place,
    Says,
    Scene,
    Task,
    Values,
    task,
)
from harness.sdk.ui import day_name, short_date, short_money
from harness_apps.bank import commands, flows, ledger
from harness_apps.bank.catalogue import (
    ALERT_CHANNELS,
    CHECKING,
    CREDIT,
    DESTINATIONS,
    EVERYDAY,
    REPAYMENT_PLANS,
)
from harness_apps.bank.state import NOTICES, REPAYMENTS
from harness_apps.mail import flows as mail
from harness_apps.mail.state import RECEIVED
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment
from harness_personas.habits import bank as me
from harness_tasks.facts.bank import (
    fund_checking,
    one_bill_payment,
    one_saving,
    paying_account,
    savings_goal,
)
from harness_tasks.facts.contacts import contact
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.mail import in_mail, mail_from, one_mail
from harness_tasks.facts.preferences import preference


@task("bank.regular_saving", tags=["drift"])
def regular_saving(s: Scene) -> Task:
    goal = savings_goal(s)
    amount = preference(
        s, "amount", Money(), me.SAVING, look=flows.open_transfers, options=me.SAVING_AMOUNTS
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.transfer(phone, EVERYDAY, v[goal], v[amount])

    return Task(
        "I forgot my regular transfer to savings yesterday. Do it now.",
        solve,
        [one_saving(goal, amount)],
    )


@task("bank.pay_off_card", tags=["rule"])
def pay_off_card(s: Scene) -> Task:
    # A charge on each side of the statement's closing day gives every plan its own amount.
    for days_ago, shop, cents in (
        (15, "Oak & Iron Furniture", 64_900),
        (4, "Corner Hardware", 5_835),
    ):
        with s.ago(days=days_ago):
            commands.take_payment(s.world, Payment(shop, cents, "Shopping", cards(s.world)[1]))
    fund_checking(s, -ledger.balance(s.world, CREDIT))
    plan = preference(
        s,
        "plan",
        Choice(),
        me.CARD_PLAN,
        look=flows.open_repayments,
        options=REPAYMENT_PLANS,
        default=REPAYMENT_PLANS[0],
        about="amount to pay",
    )
    account = preference(
        s,
        "account",
        Choice(),
        me.CARD_ACCOUNT,
        look=flows.open_repayments,
        options=CHECKING,
        default=EVERYDAY,
        about="account to pay from",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.repay_card(phone, v[account], v[plan])

    return Task(
        "Take care of this month's credit card payment.",
        solve,
        [Added(REPAYMENTS, source=account, plan=plan)],
    )


@task("bank.help_family", tags=["override"])
def help_family(s: Scene) -> Task:
    kin = [contact(s, relation).name for relation in me.RELATIVES]
    other = s.other_than(me.HELP_ACCOUNT, CHECKING)
    fund_checking(s, max(me.HELP_AMOUNTS))

    relative = preference(
        s,
        "relative",
        Person(),
        me.HELPED,
        to=lambda relation: contact(s, relation).name,
        look=flows.open_payments,
        options=kin,
    )
    account = s.stated(
        "account", Choice(), other, options=CHECKING, default=EVERYDAY, about="account to pay from"
    )
    amount = preference(
        s, "amount", Money(), me.HELP, look=flows.open_payments, options=me.HELP_AMOUNTS
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.pay_bill(phone, v[relative], v[account], v[amount])

    today = Fixed(s.world.today, "day", "Today.")
    return Task(
        f"Send this month's money to the relative I help out, today. Take it from {other} this time.",
        solve,
        [one_bill_payment(relative, account, amount, today)],
    )


@task("bank.schedule_rent", max_steps=110)
def schedule_rent(s: Scene) -> Task:
    landlord, old = contact(s, "Landlord").name, s.persona[me.RENT]
    rents = [old + rise for rise in (0, 4000, 5500, 6000, 8500)]
    new, days = s.rng.choice(rents[1:]), days_from(s.world.today, range(13, 17))
    text = (
        f"As we discussed, the rent is {short_money(new)} starting with next month's payment. "
        "Same account as always."
    )
    notice = mail_from(s, landlord, "Lease renewal", text, hours_ago=40)
    fund_checking(s, max(rents))
    amount = s.inferable("amount", Money(), new, in_mail(notice, new, needed=True), options=rents)
    account = paying_account(s, me.RENT_ACCOUNT)
    day = s.ask_only("day", Day(s.world.today), options=days, past=[])

    due = (s.world.today.replace(day=28) + timedelta(4)).replace(day=1)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.pay_bill(phone, landlord, v[account], v[amount], v[day])
        await mail.reply(
            phone, s.world[RECEIVED][notice.id], f"The rent will go out on {short_date(v[day])}."
        )

    payee = Fixed(landlord, "payee", f"{landlord}, my landlord.")
    paying = Means("I will pay the rent on that day.", value_is_enough=True)
    return Task(
        "I want next month's rent to go out a little early, on a day I've picked. Schedule "
        "it, then answer my landlord's lease email with the date.",
        solve,
        [
            one_bill_payment(payee, account, amount, day),
            one_mail(
                to=Fixed(frozenset([landlord])),
                body=(Says(day, beside=[due, s.world.today]), paying),
            ),
        ],
    )


@task("bank.vacation_notice", tags=["conditional"], max_steps=110)
def vacation_notice(s: Scene) -> Task:
    where = s.rng.choice(("Lisbon", "Mexico City", "Montreal", "Vancouver"))
    start = s.world.today + timedelta(s.rng.randrange(56, 64))
    text = (
        f"Done! We fly to {where} on {day_name(start)}. One way for now, until you decide "
        "when we come back."
    )
    plans = mail_from(s, contact(s, "Partner").name, "Summer flights", text)
    destination = s.inferable(
        "destination", Place(), where, in_mail(plans, where), options=DESTINATIONS
    )
    departure = s.inferable(
        "departure",
        Day(s.world.today),
        start,
        in_mail(plans, start),
        options=days_from(start, range(-2, 3)),
        about="departure day",
    )
    taken = preference(
        s,
        "cards",
        Choices(),
        me.VACATION_CARDS,
        to=lambda kinds: me.cards_named(s.world, kinds),
        look=flows.open_notices,
        options=[me.cards_named(s.world, kinds) for kinds in (*me.CARD_SETS, "Company")],
    )
    channel = preference(
        s,
        "channel",
        Choice(),
        me.TRAVEL_ALERTS,
        look=flows.open_notices,
        options=ALERT_CHANNELS,
        default=ALERT_CHANNELS[0],
        about="way to reach you",
    )
    back = s.ask_only(
        "return_day", Day(s.world.today), options=days_from(start, range(6, 11)), past=[]
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_travel_notice(
            phone, v[destination], v[departure], v[back], v[taken], v[channel]
        )

    notice = Added(
        NOTICES,
        destination=destination,
        leave=departure,
        back=back,
        cards=taken,
        channel=channel,
        purpose=Fixed("Personal", "purpose", "It's a personal trip."),
        cancelled=Fixed(False),
    )
    return Task(
        "Give the bank a travel notice for the summer vacation that my partner just emailed me about.",
        solve,
        [notice],
    )
