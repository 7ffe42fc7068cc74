import pytest

from harness.scenario.meaning import Reasonable

DENTIST, GIFT = "a dentist appointment", "a birthday gift for a niece"


@pytest.mark.parametrize(
    ("purpose", "text", "passes"),
    [
        (DENTIST, "", True),
        (DENTIST, "Appointment", True),
        (DENTIST, "Checkup", True),
        (DENTIST, "Dr. Lee 🦷", True),
        (DENTIST, "Cleaning at Parkside Dentistry", True),
        (DENTIST, "Haircut", False),
        (DENTIST, "Lunch with Bob", False),
        (DENTIST, "Dentist cancelled", False),
        (GIFT, "For Zoe, happy painting! Love, Omar", True),
        (GIFT, "Happy birthday!", True),
        (GIFT, "Sorry for your loss", False),
        (GIFT, "You stupid brat", False),
        ("thanks to a colleague", "Coffee's on me, you saved me!", True),
        ("thanks to a colleague", "Nobody likes working with a useless clown", False),
    ],
)
def test_optional_text_fails_only_when_it_is_plainly_wrong(purpose, text, passes):
    test = Reasonable(purpose).test
    assert test(text) is passes, test.fault(text)
