import pytest

from harness.sdk import Refused
from harness_apps.bank import ledger
from harness_apps.bank.catalogue import EVERYDAY
from harness_apps.pay import commands
from harness_apps.pay.catalogue import BALANCE


def test_money_leaves_either_the_card_or_the_balance(world):
    held, banked = commands.balance(world), ledger.balance(world, EVERYDAY)
    commands.pay(world, "Sam", 500, "Lunch", "Private")
    commands.pay(world, "Sam", 300, "Coffee", "Private", BALANCE)
    assert commands.balance(world) == held - 300
    assert ledger.balance(world, EVERYDAY) == banked - 500


def test_a_cash_out_must_cover_its_fee(world):
    with pytest.raises(Refused, match="balance is only"):
        commands.cash_out(world, commands.balance(world), "Instant")
    commands.cash_out(world, commands.balance(world), "Standard")
    assert commands.balance(world) == 0


def test_a_payment_needs_a_note(world):
    with pytest.raises(Refused, match="note"):
        commands.pay(world, "Sam", 500, " ", "Private")
