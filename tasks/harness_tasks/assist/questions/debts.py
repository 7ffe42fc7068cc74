"""Who owes what."""

from datetime import timedelta
from itertools import combinations

from harness.sdk import Money, People
from harness.sdk.ui import short_money as usd
from harness_apps.bank.catalogue import EVERYDAY
from harness_apps.bank.commands import deposit
from harness_personas import circle
from harness_tasks.assist import trails
from harness_tasks.assist.cast import first
from harness_tasks.assist.question import Question, question

_LEFT = r"(?:owes?|owed|left|remaining|balance|due)(?: \w+){0,2} @|@ (?:is )?(?:still|left|remain|to go)"


def groups(names: list[str]) -> list[frozenset[str]]:
    return [frozenset(group) for size in (1, len(names)) for group in combinations(names, size)]


@question(
    "shared-cost",
    live="A part of the loan came back in Splitsy, and another in cash.",
    decoy="A part of the loan came back in Splitsy. The cash was for something else.",
)
def owed_to_me(q: Question) -> None:
    q.about("mandolin")
    friend, loan, part, cash = (
        q.who("Friend"),
        q.dollars(180, 260, 20),
        q.dollars(50, 75, 5),
        q.dollars(30, 45, 5),
    )
    name = first(friend)
    q.asks(
        f"How much does {name} still owe me for the mandolin?",
        f"What's left of the money I lent {name} for the mandolin?",
        f"where are we with {name}'s mandolin loan, how much is still open?",
    )
    q.paid(friend, 70, loan, "Loan for the mandolin")
    q.asked(friend, 41, part, "Mandolin, first installment")
    what = q.either(
        "Knock it off what you lent me",
        "That's for the plants you picked up, nothing to do with the loan",
    )
    q.text(friend, 12, f"I put {usd(cash)} in your coat pocket. {what} / >Found it, thanks")
    q.answer(Money(), loan - part - cash, loan - part, loan, cue=_LEFT)


@question(
    "namesake",
    live="The second installment went to the manager, who has the friend's first name.",
    decoy="Both installments reached the friend.",
)
def owed_by_me(q: Question) -> None:
    q.about("kiteboard")
    friend, price = q.namesake("Friend"), q.dollars(280, 360, 20)
    one, two, off = q.dollars(90, 120, 10), q.dollars(55, 85, 10), q.dollars(15, 25, 5)
    q.asks(
        f"How much do I still owe {friend} for the kiteboard?",
        f"What's left to pay {friend} on the kiteboard?",
        f"kiteboard: how much is {friend} still due from me?",
    )
    q.text(friend, 52, f"The kiteboard is yours for {usd(price)}, pay as you can / >Deal")
    q.paid(friend, 50, one, "Kiteboard 1")
    q.text(friend, 22, f">One of the straps is torn / Sorry! Take {usd(off)} off the price")
    q.paid(q.either(q.who("Manager"), friend), 8, two, "Kiteboard 2")
    q.answer(Money(), price - off - one, price - off - one - two, price - one - two, cue=_LEFT)


@question(
    "shared-cost",
    live="Of two open requests, one was paid in cash.",
    decoy="Of two open requests, neither has been paid. The cash was only promised.",
)
def who_owes(q: Question) -> None:
    q.about("raclette")
    names, cents = q.friends(4), q.dollars(18, 32)
    paid, waived, cash, silent = names
    q.asks(
        "Who still owes me for the raclette night?",
        "Whose raclette money am I still waiting for?",
        "raclette money, who is still outstanding?",
    )
    for name in sorted(names):
        q.asked(name, 20, cents, "Raclette night", paid=name == paid)
    q.text(
        waived,
        16,
        ">Ignore my request for the cheese night. You brought all that wine, so we're even / If "
        "you insist",
    )
    end = q.either(
        "Gave you my cheese money in cash just now, so ignore the app / >Yes, got it",
        "I meant to give you my cheese money in cash just now, and forgot. Next time / >No rush",
    )
    q.text(cash, 7, end)
    owing = r"@(?: still| also)* (?:owes?|has(?:n't| not)|have(?:n't| not))"
    q.answer(
        People(), frozenset([silent]), frozenset([cash, silent]), *groups(sorted(names)), cue=owing
    )


@question(
    "refund",
    live="Work has paid a part. Another item was refused, and is the owner's own to bear.",
    decoy="Work has paid a part. The item that was queried has been approved too.",
)
def expenses(q: Question) -> None:
    q.about("symposium")
    firm, clerk = q.firm("Conferences"), q.who("Colleague")
    fee, workshop, dinner = q.dollars(210, 290, 20), q.dollars(65, 95, 10), q.dollars(38, 58, 4)
    q.asks(
        "How much is work still going to pay me back for the symposium?",
        "What does the company still owe me for the symposium?",
        "symposium expenses, how much have I still got coming?",
    )
    for cents in (fee, workshop, dinner):
        q.charge(firm, 45, cents, "Travel")
    q.mail(
        clerk,
        36,
        "Symposium claim",
        f">I paid {firm} myself: entry {usd(fee)}, workshop {usd(workshop)} and dinner "
        f"{usd(dinner)}. / Entry and workshop are approved, and will be paid separately. I have "
        "to ask about the dinner.",
    )
    with q.on(24):
        deposit(q.world, f"{q.life[circle.EMPLOYER]} symposium claim", {EVERYDAY: fee})
    q.s.lead(trails.bank("symposium"))
    verdict = q.either(
        "they won't cover it. That one is on you, sorry",
        "they'll cover it. It goes out with the rest",
    )
    q.chat(clerk, 9, f"I heard back about the dinner on your claim, and {verdict} / >Okay, thanks")
    q.answer(Money(), workshop, workshop + dinner, fee + workshop + dinner, cue=_LEFT)


@question(
    "shared-cost",
    live="Each paid for one thing, and a third person shares the owner's purchase.",
    decoy="Each paid for one thing, and the two of them share both, as the third dropped out.",
)
def settle_up(q: Question) -> None:
    q.about("pergola")
    (friend, third), firm = q.friends(2), q.firm("Timber")
    wood, paint = q.dollars(240, 360, 12), q.dollars(36, 60, 12)
    name, start = first(friend), q.ago(34)
    q.asks(
        f"How much does {name} owe me for the pergola, once we set one thing against the other?",
        f"To settle up for the pergola, what should {name} pay me?",
        f"pergola costs: what does {name} still owe me, net?",
    )
    q.text(
        friend,
        start,
        f">I'll get the wood for the pergola at {first(firm)} / And I'll get the stain. "
        f"Everything split evenly between you, me and {first(third)}, if {first(third)} is in",
    )
    q.charge(firm, start + timedelta(2), wood)
    q.text(
        friend,
        start + timedelta(5),
        f"The stain for the pergola was {usd(paint)}. {first(third)} can pay any share to you, "
        "and you and I settle the rest / >Okay",
    )
    answer = q.either(
        "I'm in for my share of the build / >Great",
        "Count me out of the build, I'd never use it / >No problem",
    )
    q.text(third, 20, answer)
    q.answer(
        Money(), (wood + paint) // 3 - paint, (wood + paint) // 2 - paint, wood // 2, cue=_LEFT
    )


@question(
    "refund",
    live="The voucher paid for two purchases, and one of them was returned to it.",
    decoy="The voucher paid for two purchases. The return went to the card.",
)
def voucher(q: Question) -> None:
    q.about("macrame")
    firm, partner, worth = q.firm("Crafts"), q.who("Partner"), q.dollars(100, 150, 25)
    cord, rings, spent = q.dollars(22, 34, 2), q.dollars(11, 17, 2), q.dollars(18, 28, 5)
    q.asks(
        "How much is left on my macrame voucher?",
        "What's the balance of the macrame shop voucher?",
        "macrame voucher, how much have I still got to spend?",
    )
    q.mail(
        firm,
        100,
        "A macrame voucher for you",
        f"Somebody has sent you {usd(worth)} to spend with us.",
    )
    q.mail(
        firm, 72, "Your macrame order", f"Cord {usd(cord)}, rings {usd(rings)}. Paid by voucher."
    )
    to = q.either("back on your voucher", "on your credit card, as you asked")
    q.mail(firm, 60, "Your macrame return", f"We have the rings, and have put their price {to}.")
    if q.either(False, True):
        q.charge(firm, 59, -rings)
    q.text(
        partner,
        33,
        f"I used {usd(spent)} of your macrame voucher in the shop, hope that's okay / >Of course",
    )
    q.answer(Money(), worth - cord - spent, worth - cord - rings - spent, worth - cord, cue=_LEFT)
