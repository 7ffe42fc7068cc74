"""Tasks led by Splitsy."""

from itertools import combinations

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
    People,
    Person,
    Reads,
    Scene,
    Task,
    Trait,
    Values,
    World,
    shown_in,
    task,
)
from harness.sdk.ui import money
from harness_apps.bank import flows as bank_flows
from harness_apps.bank.catalogue import EVERYDAY
from harness_apps.bank.commands import take_payment
from harness_apps.mail import flows as mail_flows
from harness_apps.mail.state import RECEIVED
from harness_apps.pay import commands, flows
from harness_apps.pay.catalogue import AUDIENCES, BALANCE, SPEEDS
from harness_apps.pay.state import CASH_OUTS, PAYMENTS, REQUESTS, Paid, Request
from harness_apps.shared.amounts import parse_cents
from harness_apps.shared.signals import Payment
from harness_personas.habits import bank
from harness_personas.habits import pay as me
from harness_personas.habits.mail import BILLS_FOLDER
from harness_personas.life import SUN, at
from harness_tasks.facts.bank import (
    fund_checking,
    one_bill_payment,
    one_saving,
    paying_account,
    savings_goal,
)
from harness_tasks.facts.contacts import contact, related
from harness_tasks.facts.dates import weeks_on
from harness_tasks.facts.fields import sole
from harness_tasks.facts.mail import in_mail, new_power_bill, usual_folder
from harness_tasks.facts.preferences import preference

ANY_NOTE = Free("note")


@task("pay.gas_money", tags=["unavailable"])
def gas_money(s: Scene) -> Task:
    def lifts(world: World) -> list[Paid]:
        return [paid for paid in world[PAYMENTS] if "gas" in paid.note.lower()]

    look, usual = flows.searching("gas"), {paid.to for paid in lifts(s.world)}
    amount = preference(s, "amount", Money(), me.GAS_MONEY, look=look, options=me.GAS_AMOUNTS)
    sources = commands.sources(s.world)
    source = preference(
        s,
        "source",
        Choice(),
        me.GAS_FUNDING,
        to=lambda kind: me.source_named(s.world, kind),
        look=look,
        options=sources,
        default=sources[0],
        about="payment method",
    )
    audience = _audience(s, me.WORK_AUDIENCE, "gas")
    driver = s.ask_only(
        "driver",
        Person(),
        options=[name for name in related(s, "Colleague") if name not in usual],
        past=[],
    )
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        await flows.pay(phone, v[driver], v[amount], "Gas money", v[audience], v[source])

    return Task(
        "My carpool driver was out sick yesterday, so another coworker drove. Send them gas "
        "money on Splitsy, the way I always do.",
        solve,
        [Added(PAYMENTS, to=driver, cents=amount, note=ANY_NOTE, audience=audience, source=source)],
    )


@task("pay.pay_back_friend", tags=["override", "conditional"])
def pay_back_friend(s: Scene) -> Task:
    friends, sources = related(s, "Friend"), commands.sources(s.world)
    name = s.rng.choice(friends)

    def paybacks(world: World) -> list[Paid]:
        return [paid for paid in world[PAYMENTS] if paid.to in friends]

    friend = s.stated("friend", Person(), name, options=friends)
    source = s.stated(
        "source", Choice(), BALANCE, options=sources, default=sources[0], about="payment method"
    )
    audience = _audience(s, me.FRIEND_AUDIENCE, "You paid")
    amount = s.ask_only(
        "amount",
        Money(),
        options=(1800, 2250, 2700, 3400, 4150),
        past=[paid.cents for paid in paybacks(s.world)],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.pay(phone, v[friend], v[amount], "Karaoke", v[audience], v[source])

    return Task(
        f"Pay my friend {name} back for karaoke, with my usual privacy setting. Use my "
        "Splitsy balance for once.",
        solve,
        [Added(PAYMENTS, to=friend, cents=amount, note=ANY_NOTE, audience=audience, source=source)],
    )


@task("pay.split_brunch", max_steps=110)
def split_brunch(s: Scene) -> Task:
    friends, sunday = related(s, "Friend"), weeks_on(s, -1, SUN)
    regulars, totals = frozenset(friends[: me.REGULARS]), range(10_260, 14_000, 540)
    with s.world.at(at(sunday, 12, 25)):
        check = take_payment(s.world, Payment(me.CAFE, s.rng.choice(totals), "Dining"))

    total = s.inferable(
        "total",
        Money(),
        -check.cents,
        shown_in(check, -check.cents, look=bank_flows.searching(me.CAFE)),
        options=totals,
        about="total of the check",
    )
    group = preference(
        s,
        "group",
        People(),
        me.BRUNCH_GROUP,
        to=lambda n: me.brunch_group(friends, n),
        look=flows.searching("brunch"),
        options=map(frozenset, combinations(sorted(regulars), 3)),
        about="usual brunch group",
    )
    audience = _audience(s, me.FRIEND_AUDIENCE, "brunch")
    guest = s.ask_only(
        "guest", Person(), options=friends[me.REGULARS :], past=[], about="extra friend"
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.request(
            phone, v[group] | {v[guest]}, v[total], "Brunch", v[audience], split=True
        )

    split = Added(
        REQUESTS,
        Reads(total, lambda made: made.each * (len(made.people) + 1)),
        people=(
            Reads(group, lambda people: people & regulars),
            Reads(guest, lambda people: sole(people - regulars)),
        ),
        each=Free(),
        note=ANY_NOTE,
        audience=audience,
        cancelled=Fixed(False),
    )
    return Task(
        f"I put Sunday's brunch at {me.CAFE} on my card. Split it evenly on Splitsy as "
        "always, with the usual group plus the friend who tagged along.",
        solve,
        [split],
    )


@task("pay.share_power_bill", tags=["rule"], max_steps=140)
def share_power_bill(s: Scene) -> Task:
    bills, partner = range(8400, 16_000, 800), contact(s, "Partner").name
    cents = s.rng.choice(bills)
    mail, due = new_power_bill(s, cents)
    fund_checking(s, max(bills))

    def bill_of(made: Request) -> int:
        return parse_cents(made.note.rpartition(" ")[2])

    bill = s.inferable(
        "bill",
        Money(),
        cents,
        in_mail(mail, cents, needed=True),
        options=bills,
        about="amount of the bill",
    )
    account = paying_account(s, bank.POWER_ACCOUNT)
    share = preference(
        s,
        "share",
        Money(),
        me.PARTNER_SHARE,
        to=lambda percent: cents * percent // 100,
        look=flows.searching("power"),
        shown_as=lambda made: (money(made.each), money(bill_of(made))),
        options=[cents * percent // 100 for percent in me.SHARES],
        about="partner's share",
    )

    folder = usual_folder(s, "folder", "email", mail, BILLS_FOLDER)

    async def solve(phone: Operator, v: Values) -> None:
        await bank_flows.pay_bill(phone, bank.POWER, v[account], v[bill])
        await flows.request(phone, [partner], v[share], "Power bill", "Private")
        await mail_flows.move(phone, s.world[RECEIVED][mail.id], v[folder])

    in_time = Holds(lambda day: day <= due, "day", "Any day before it's due.")
    request = Added(
        REQUESTS,
        people=Fixed(frozenset([partner]), "partner's name", f"{partner}."),
        each=share,
        note=ANY_NOTE,
        audience=Free("privacy"),
        cancelled=Fixed(False),
    )
    return Task(
        "The electricity bill is in my email. Pay it, ask my partner for their usual share "
        "on Splitsy, and file the email where those go.",
        solve,
        [
            request,
            one_bill_payment(Fixed(bank.POWER), account, bill, in_time),
            Changed(RECEIVED, mail, folder=folder),
        ],
    )


@task("pay.cash_out_to_savings", max_steps=90)
def cash_out_to_savings(s: Scene) -> Task:
    speed = preference(
        s,
        "speed",
        Choice(),
        me.CASH_OUT_SPEED,
        look=flows.searching("Cash-out"),
        options=SPEEDS,
        default="Standard",
        about="cash-out speed",
    )
    goal = savings_goal(s)
    amount = preference(
        s,
        "amount",
        Money(),
        me.CASH_OUT,
        look=flows.searching("Cash-out"),
        options=range(3000, 8000, 1000),
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.cash_out(phone, v[amount], v[speed])
        await bank_flows.transfer(phone, EVERYDAY, v[goal], v[amount])

    return Task(
        "Cash out part of my Splitsy balance the way I normally do, then move the same "
        "amount into my usual savings right away.",
        solve,
        [Added(CASH_OUTS, cents=amount, speed=speed), one_saving(goal, amount)],
    )


def _audience(s: Scene, trait: Trait[str], query: str) -> Fact[str]:
    return preference(
        s,
        "audience",
        Choice(),
        trait,
        look=flows.searching(query),
        options=AUDIENCES,
        default="Public",
        about="privacy setting",
    )
