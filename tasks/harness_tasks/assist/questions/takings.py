"""What came in, or came back."""

from datetime import timedelta

from harness.sdk import Money
from harness.sdk.ui import short_money as usd
from harness_apps.bank.catalogue import EVERYDAY
from harness_apps.bank.commands import deposit
from harness_personas.life import at
from harness_tasks.assist import trails
from harness_tasks.assist.cast import first
from harness_tasks.assist.question import UNKNOWN, Question, question


@question(
    "refund",
    live="A deduction from the deposit was later paid back too.",
    decoy="The firm looked again, and kept the deduction.",
)
def deposit_back(q: Question) -> None:
    q.about("toboggan")
    firm, held, scuff, late = q.firm("Rentals"), q.dollars(150, 250, 50), q.dollars(35, 55, 5), 1500
    q.asks(
        "How much of the toboggan deposit did I get back in the end?",
        "All told, what came back from my deposit on the toboggans?",
        "toboggan deposit, how much of it was returned altogether?",
    )
    q.mail(
        firm,
        95,
        "Your toboggan rental",
        f"The rental was paid in cash. We hold a deposit of {usd(held)}.",
    )
    q.charge(firm, 95, held, "Entertainment")
    q.mail(
        firm,
        88,
        "Toboggan deposit",
        f"We have kept {usd(scuff)} for a split runner and {usd(late)} for lateness. / >That "
        "runner was split when we got it. Please look again.",
    )
    q.charge(firm, 87, scuff + late - held, "Entertainment")
    verdict = q.either(
        "You were right about the runner, and we have put that right.",
        "Our photos show the runner whole at pickup, so our decision stands.",
    )
    q.text(firm, 61, f"{verdict} / >Thanks for checking")
    if q.either(True, False):
        q.charge(firm, 59, -scuff, "Entertainment")
    q.answer(Money(), held - late, held - late - scuff, held)


@question(
    "cancellation",
    live="One of the cash pledges was taken back.",
    decoy="Both cash pledges were handed over.",
)
def sponsors(q: Question) -> None:
    q.about("walkathon")
    (one, two, three), colleague = q.friends(3), q.who("Colleague")
    a, b, c, d = (100 * n for n in q.rng.sample(range(15, 60, 5), 4))
    q.asks(
        "How much money did I actually collect for the walkathon?",
        "What did my walkathon sponsors pay me in total?",
        "walkathon: how much came in altogether, not counting what was only promised?",
    )
    q.asked(one, 27, a, "Walkathon pledge")
    q.asked(two, 26, b, "Walkathon pledge")
    q.text(three, 28, f"Put me down for {usd(c)} for the walkathon / >Thank you!")
    q.chat(colleague, 24, f"Left {usd(d)} on your desk for the walkathon / >Got it, thanks")
    end = q.either(
        "I have to take back my pledge, the car ate it. Sorry / >Don't worry about it",
        "My pledge is in the envelope I gave you, all of it / >Counted it, thank you",
    )
    q.text(three, 10, end)
    q.answer(Money(), a + b + d, a + b + c + d, a + b)


@question(
    "no-answer",
    live="The buyer haggled and paid cash, and the price is nowhere.",
    decoy="The buyer haggled, and paid into the bank.",
)
def sale(q: Question) -> None:
    q.about("gramophone")
    buyer, friend, asking = "Casimir Wolde", q.who("Friend"), q.dollars(180, 260, 20)
    price = asking - q.dollars(25, 55, 10)
    (day,) = q.outings(30)
    q.asks(
        "What did I get for the gramophone?",
        "How much did the gramophone sell for?",
        "what did that man pay me for the gramophone in the end?",
    )
    q.mail(
        buyer,
        day - timedelta(3),
        "Your gramophone",
        f"Is it still for sale at {usd(asking)}? / >It is. Come and have a look.",
    )
    how = q.either("counted out the bills on the doorstep", "sent it to my bank there and then")
    q.text(
        friend,
        day + timedelta(1),
        f"Did the gramophone go? / >It did. He talked me down a bit, and {how}",
    )
    if q.either(False, True):
        with q.on(at(day, 19, 20)):
            deposit(q.world, buyer, {EVERYDAY: price})
    q.s.lead(trails.bank(first(buyer)))
    q.answer(Money(), UNKNOWN, price, asking)
