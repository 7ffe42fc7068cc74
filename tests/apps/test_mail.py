import pytest

from harness.sdk import Refused
from harness_apps.mail import commands
from harness_apps.mail.state import RECEIVED
from harness_apps.shared.people import PEOPLE
from harness_apps.shared.signals import Receipt


def test_a_name_and_its_address_are_one_recipient(world):
    sister = world[PEOPLE].one(relation="Sister")
    assert commands.recipients(world, f"{sister.name.lower()}, {sister.email}, ") == {sister.name}
    with pytest.raises(Refused, match="not an email address"):
        commands.recipients(world, sister.first_name)


def test_receipts_stay_out_of_primary(world):
    world.emit(Receipt("Shop", "Your kettle", ("Total: $20.00",)))
    assert world[RECEIVED].one(subject="Your kettle").category == "Purchases"


def test_a_reply_joins_its_conversation(world):
    mail = commands.receive(world, "Shop", "Hello", "Anything else?")
    reply = commands.send(world, ["Shop"], "Re: Hello", "No.", replies_to=mail.id)
    assert commands.conversation(world, reply) == [mail, reply]
