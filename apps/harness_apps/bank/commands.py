"""Everything that changes Keel Bank's state, with its rules. Screens and habits both call these."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time

from harness.sdk import Refused, World
from harness.sdk.ui import day_name, money, short_money
from harness_apps.bank import ledger
from harness_apps.bank.catalogue import CARD_ACCOUNTS
from harness_apps.bank.state import (
    BILL_PAYMENTS,
    FREEZES,
    LIMITS,
    NOTICES,
    PAYEES,
    REPAYMENTS,
    TRANSACTIONS,
    TRANSFERS,
    BillPayment,
    Freeze,
    Payee,
    PurchaseLimit,
    Repayment,
    Transaction,
    Transfer,
    TravelNotice,
)
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment


def account_of(card: str) -> str:
    return CARD_ACCOUNTS[card.partition(" ")[0]]


def take_payment(world: World, payment: Payment) -> Transaction:
    card = payment.card or cards(world)[0]
    account, cents = account_of(card), payment.cents
    if cents > 0:
        if world[FREEZES].first(card=card):
            raise Refused(f"{card} was declined: it is frozen in Keel Bank.")
        if (limit := world[LIMITS].first(card=card)) and cents > limit.cents:
            raise Refused(
                f"{card} was declined: its limit is {short_money(limit.cents)} a purchase."
            )
        if cents > ledger.available(world, account):
            raise Refused(f"{card} was declined: not enough money.")
    entry = world[TRANSACTIONS].add(
        Transaction(
            account=account,
            party=payment.merchant,
            cents=-cents,
            category=payment.category,
            card=card,
            at=world.now,
        )
    )
    verb = "charged" if cents >= 0 else "credited"
    world.log(
        "bank.card_used",
        f"{payment.merchant} {verb} {money(abs(cents))} to {card}",
        entry,
        paid=max(cents, 0),
    )
    return entry


def deposit(world: World, payer: str, shares: Mapping[str, int]) -> None:
    """Money arrives, in cents for each account."""
    entries = [
        world[TRANSACTIONS].add(
            Transaction(account=account, party=payer, cents=cents, category="Income", at=world.now)
        )
        for account, cents in shares.items()
    ]
    parts = ", ".join(f"{money(cents)} into {account}" for account, cents in shares.items())
    world.log("bank.deposit", f"{payer} paid {parts}", *entries)


def transfer(world: World, source: str, target: str, cents: int, memo: str = "") -> Transfer:
    if not target or source == target:
        raise Refused("Choose another account to move the money to.")
    _require_funds(world, source, cents)
    moved = world[TRANSFERS].add(
        Transfer(source=source, target=target, cents=cents, memo=memo.strip(), at=world.now)
    )
    world.log(
        "bank.transferred",
        f"Moved {money(cents)} from {source} to {target}{_aside(memo)}",
        moved,
        paid=cents,
    )
    return moved


def repay_card(world: World, source: str, plan: str) -> Repayment:
    if not (cents := ledger.repayment_amounts(world)[plan]):
        raise Refused("There is nothing to pay under that option.")
    _require_funds(world, source, cents)
    paid = world[REPAYMENTS].add(Repayment(source=source, plan=plan, cents=cents, at=world.now))
    world.log(
        "bank.card_repaid",
        f"Paid the credit card from {source}: {plan}, {money(cents)}",
        paid,
        paid=cents,
    )
    return paid


def add_payee(world: World, name: str, number: str, note: str = "") -> Payee:
    name = name.strip()
    if not any(char.isalnum() for char in name):
        raise Refused("Enter the payee’s name.")
    number = _account_number(number)
    if world[PAYEES].first(name=name):
        raise Refused(f"{name} is already a payee.")
    payee = world[PAYEES].add(Payee(name=name, number=number, note=note.strip()))
    world.log("bank.payee_added", f"Added the payee {name}{_aside(note)}", payee)
    return payee


def edit_payee(world: World, payee_id: str, number: str, note: str) -> None:
    """Payments that are already set up keep the account that they had."""
    payee = world[PAYEES].update(payee_id, number=_account_number(number), note=note.strip())
    world.log("bank.payee_edited", f"Saved account {payee.number} for {payee.name}", payee)


def _account_number(typed: str) -> str:
    if not ((number := typed.strip()).isdecimal() and 6 <= len(number) <= 12):
        raise Refused("An account number has 6 to 12 digits.")
    return number


def remove_payee(world: World, payee_id: str) -> None:
    payee = world[PAYEES].remove(payee_id)
    world.log("bank.payee_removed", f"Removed the payee {payee.name}", payee)


def pay_bill(
    world: World, payee: str, source: str, cents: int, *, day: date | None = None, memo: str = ""
) -> BillPayment:
    day = day or world.today
    if day < world.today:
        raise Refused("Choose today or a later day.")
    _require_funds(world, source, cents)
    leaves = world.now if day == world.today else datetime.combine(day, time(6))
    known = world[PAYEES].first(name=payee)
    paid = world[BILL_PAYMENTS].add(
        BillPayment(
            payee=payee,
            source=source,
            cents=cents,
            day=day,
            memo=memo.strip(),
            at=leaves,
            number=known.number if known else "",
        )
    )
    world.log(
        "bank.bill_paid",
        f"Sent {payee} {money(cents)} from {source} on {day_name(day)}{_aside(memo)}",
        paid,
        paid=cents,
    )
    return paid


def cancel_bill_payment(world: World, payment_id: str) -> None:
    payment = world[BILL_PAYMENTS][payment_id]
    if payment.cancelled or payment.at <= world.now:
        raise Refused("This payment can no longer be canceled.")
    world[BILL_PAYMENTS].update(payment_id, cancelled=True)
    world.log("bank.bill_cancelled", f"Canceled the payment to {payment.payee}", payment)


def toggle_freeze(world: World, card: str) -> None:
    if freeze := world[FREEZES].first(card=card):
        world.log("bank.card_unfrozen", f"Unfroze {card}", world[FREEZES].remove(freeze.id))
    else:
        world.log("bank.card_frozen", f"Froze {card}", world[FREEZES].add(Freeze(card=card)))


def set_limit(world: World, card: str, cents: int) -> None:
    """Zero lifts the limit."""
    changed = world[LIMITS].remove_where(card=card)
    if cents:
        changed.append(world[LIMITS].add(PurchaseLimit(card=card, cents=cents)))
    limit = short_money(cents) if cents else "none"
    world.log("bank.limit_set", f"Set the purchase limit of {card} to {limit}", *changed)


def add_travel_notice(
    world: World,
    destination: str,
    leave: date,
    back: date,
    purpose: str,
    taken: Iterable[str],
    channel: str,
) -> TravelNotice:
    if not destination:
        raise Refused("Choose a destination.")
    if back < leave:
        raise Refused("The return is before the departure.")
    if not (chosen := frozenset(taken)):
        raise Refused("Choose at least one card.")
    notice = world[NOTICES].add(
        TravelNotice(
            destination=destination,
            leave=leave,
            back=back,
            purpose=purpose,
            cards=chosen,
            channel=channel,
        )
    )
    trip = f"{purpose.lower()} trip to {destination}, {day_name(leave)} to {day_name(back)}"
    world.log(
        "bank.travel_notice",
        f"Told the bank of a {trip}, with {', '.join(sorted(chosen))}; reach by {channel}",
        notice,
    )
    return notice


def cancel_travel_notice(world: World, notice_id: str) -> None:
    notice = world[NOTICES].update(notice_id, cancelled=True)
    world.log(
        "bank.notice_cancelled", f"Canceled the travel notice for {notice.destination}", notice
    )


def _require_funds(world: World, source: str, cents: int) -> None:
    if cents <= 0:
        raise Refused("Enter an amount above zero.")
    if cents > (funds := ledger.available(world, source)):
        raise Refused(f"{source} has only {money(funds)}.")


def _aside(memo: str) -> str:
    return f" ({memo.strip()})" if memo.strip() else ""
