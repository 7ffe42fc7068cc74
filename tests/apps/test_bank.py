from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.bank import commands, ledger
from harness_apps.bank.catalogue import CASH_ACCOUNTS, CREDIT_LINES, EVERYDAY, OPENING
from harness_apps.food.state import ORDERS
from harness_apps.shared.account import cards
from harness_apps.shared.amounts import parse_cents
from harness_apps.shared.signals import Payment


def test_statements_add_up_to_balances(world):
    entries = ledger.entries(world)
    for account in (*CASH_ACCOUNTS, *CREDIT_LINES):
        moved = sum(entry.cents for entry in entries if entry.account == account)
        assert OPENING.get(account, 0) + moved == ledger.balance(world, account)


def test_forgetting_an_order_gives_its_charge_back(world):
    order = world[ORDERS].one()
    account = commands.account_of(order.card)
    before = ledger.balance(world, account)
    world.forget([order.id])
    assert ledger.balance(world, account) == before + order.total


def test_a_frozen_card_takes_refunds_only(world):
    commands.toggle_freeze(world, cards(world)[0])
    world.emit(Payment("Shop", -100, "Shopping"))
    with pytest.raises(Refused, match="frozen"):
        world.emit(Payment("Shop", 100, "Shopping"))


def test_a_payment_needs_the_money(world):
    with pytest.raises(Refused, match="not enough"):
        world.emit(Payment("Shop", ledger.balance(world, EVERYDAY) + 1, "Shopping"))


def test_a_scheduled_bill_leaves_on_its_day(world):
    before = ledger.balance(world, EVERYDAY)
    commands.pay_bill(world, "Alderport Water", EVERYDAY, 500, day=world.today + timedelta(2))
    assert ledger.balance(world, EVERYDAY) == before
    world.now += timedelta(2)
    assert ledger.balance(world, EVERYDAY) == before - 500


@pytest.mark.parametrize("typed", ["", "0", "-3", "nan", "1.234", "12,50"])
def test_bad_amounts_are_refused(typed):
    with pytest.raises(Refused):
        parse_cents(typed)
