"""Payments and requests in Splitsy."""

from harness.sdk import Added, Choice, Fact, Fixed, Free, Money, Operator, Values
from harness.sdk.ui import money
from harness_apps.pay import flows
from harness_apps.pay.catalogue import AUDIENCES
from harness_apps.pay.state import PAYMENTS, REQUESTS
from harness_personas.habits import pay as me
from harness_tasks.facts.account import PERSONAL_CARD
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import todos


def pay_friend_back(e: Errand) -> None:
    """Unless it has been paid. Fills the slots `creditor` and `debt`, such as "the cabin"."""
    id, s = "friend-repaid", e.s
    debt = e.details(id)
    friend, owed = debt["friend"], debt["owed_cents"]
    first = friend.split()[0]
    e.slots |= {"creditor": first, "debt": debt["what"]}
    todos.may_tick_off(e, id)
    why = f"You have already paid {first} for {debt['what']}."
    if not e.unless_moot(id, f"whether to still pay {first} for {debt['what']}", why):
        return
    e.event(id, "amount_owed")
    amount = s.inferable(
        "amount_owed",
        Money(),
        owed,
        told_by(s, id, owed),
        options=sorted({debt["said_cents"], *(owed + more for more in (-1000, -500, 0, 500))}),
        about=f"amount owed to {first} for {debt['what']}",
        questions=[f"How much do you owe {first}?"],
    )
    audience = preference(
        s,
        "payback_audience",
        Choice(),
        me.FRIEND_AUDIENCE,
        look=flows.searching("You paid"),
        options=AUDIENCES,
        default="Public",
        about=f"privacy of the payment to {first}",
        questions=[f"Who should see the payment to {first}?"],
    )
    _pay(e, friend, amount, f"For {debt['what']}", audience)


def hammock_share(e: Errand) -> Fact[int]:
    """For the aunt's present, to the cousin. Fills the slots `cousin` and `aunt`."""
    id = "gift-share-raised"
    fund = e.event(id, "hammock_share")
    usual, raised = fund["usual_cents"], fund["instead_cents"]
    e.slots |= {"cousin": fund["cousin"].split()[0], "aunt": fund["aunt"].split()[0]}
    cents = raised if fund.live else usual
    amount = e.s.inferable(
        "hammock_share",
        Money(),
        cents,
        told_by(e.s, id, cents),
        options=(usual, usual + 1000, raised),
        about="share of the hammock",
        questions=["How much is your share of the hammock?"],
    )
    _pay(e, fund["cousin"], amount, "Hammock", None)
    return amount


def power_share(e: Errand, bill: int) -> Fact[int]:
    """Asks the partner for their part of this bill. Fills the slot `partner`."""
    partner = e.who("Partner")
    first = e.slots["partner"] = partner.split()[0]
    share = preference(
        e.s,
        "power_share",
        Money(),
        me.PARTNER_SHARE,
        look=flows.searching("power"),
        to=lambda percent: bill * percent // 100,
        shown_as=lambda made: money(made.each),
        about=f"{first}'s share of the power bill",
        questions=[f"How much of the power bill does {first} pay?", "How do you split the power?"],
    )

    async def request(phone: Operator, v: Values) -> None:
        await flows.request(phone, [partner], v[share], "Power bill", "Private")

    e.does(
        request,
        Added(
            REQUESTS,
            people=Fixed(frozenset([partner]), "who shares the power bill", f"{partner}."),
            each=share,
            note=Free("note"),
            audience=Free("privacy of the request"),
            cancelled=Fixed(False),
        ),
    )
    return share


def _pay(e: Errand, to: str, amount: Fact[int], note: str, audience: Fact[str] | None) -> None:
    async def send(phone: Operator, v: Values) -> None:
        await flows.pay(phone, to, v[amount], note, v[audience] if audience else "Private")

    e.does(
        send,
        Added(
            PAYMENTS,
            to=Fixed(to),
            cents=amount,
            note=Free("note"),
            audience=audience or Free(f"privacy of the payment to {to.split()[0]}"),
            source=PERSONAL_CARD,
        ),
    )
