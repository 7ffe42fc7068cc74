"""What tasks that move money in Keel Bank share."""

from harness.sdk import Added, Choice, Fact, Fixed, Free, Scene, Spec, Trait
from harness_apps.bank import flows
from harness_apps.bank.catalogue import CHECKING, EVERYDAY, SAVINGS
from harness_apps.bank.state import BILL_PAYMENTS, TRANSFERS
from harness_personas.habits import bank as me
from harness_tasks.facts.preferences import preference

WHICH_ACCOUNT = [
    "Which account should I pay from?",
    "Which account should it come out of?",
    "Where should the money be taken from?",
    "Which checking account funds it?",
]

_MEMO = Free("memo", ["Should I add a memo?", "Do you want a note or reference on it?"])


def fund_checking(s: Scene, cents: int) -> None:
    """Lets every checking account pay that much, so that no balance singles one out."""
    for account in CHECKING:
        me.top_up(s.world, account, cents)


def savings_goal(s: Scene) -> Fact[str]:
    return preference(
        s,
        "savings_account",
        Choice(),
        me.SAVINGS_GOAL,
        look=flows.open_transfers,
        options=SAVINGS,
        questions=[
            "Which savings account should it go to?",
            "Which fund do you save into?",
            "Where should the money end up?",
            "What are you saving toward?",
        ],
    )


def paying_account(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "account",
        Choice(),
        trait,
        look=flows.open_payments,
        options=CHECKING,
        default=EVERYDAY,
        about="account to pay from",
        questions=WHICH_ACCOUNT,
    )


def one_saving(goal: Fact[str], cents: Fact[int]) -> Added:
    source = Fixed(
        EVERYDAY,
        "source account",
        f"From {EVERYDAY}.",
        ["Which account should it come from?", "Where should the money be taken from?"],
    )
    return Added(TRANSFERS, source=source, target=goal, cents=cents, memo=_MEMO)


def one_bill_payment(payee: Spec, source: Spec, cents: Spec, day: Spec, *whole: Spec) -> Added:
    return Added(
        BILL_PAYMENTS,
        *whole,
        payee=payee,
        source=source,
        cents=cents,
        day=day,
        memo=_MEMO,
        cancelled=Fixed(False),
    )
