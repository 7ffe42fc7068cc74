import pytest

from harness.sdk import Refused
from harness_apps.contacts.commands import save_contact
from harness_apps.shared.people import Contact


@pytest.mark.parametrize("typed", ["6285550199", "+1 628-555-0199", "(628) 555.0199"])
def test_a_number_is_saved_in_one_spelling(world, typed):
    assert save_contact(world, Contact(name="Pat Doe", phone=typed)).phone == "(628) 555-0199"


@pytest.mark.parametrize(
    ("draft", "reason"),
    [
        (Contact(name=" ", phone="6285550199"), "name"),
        (Contact(name="Pat Doe"), "phone number or an email"),
        (Contact(name="Pat Doe", email="pat"), "email"),
        (Contact(name="Jo Pruitt", phone="6285550199"), "already"),
    ],
)
def test_a_bad_card_is_refused(world, draft, reason):
    with pytest.raises(Refused, match=reason):
        save_contact(world, draft)
