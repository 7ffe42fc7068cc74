"""The answer is found among the working, however a model lays it out."""

from datetime import date

import pytest

from harness.sdk import Answer, Choice, Count, Day, Money, People, Person, Place

UNKNOWN = Answer.UNKNOWN
FRIENDS = ["Dev Moreau", "Rita Jansen", "Hana Osei", "Pablo Jansen"]
DEV, RITA, HANA, PABLO = FRIENDS

COST = [
    "$80.",
    "80 dollars",
    "The yurt cost you $80 in the end. You paid $60 and $220, got $40 back, and two friends paid $80 each.",
    "**$80.00**\n\n- Deposit: $60.00\n- Balance: $220.00\n- Refund: -$40.00\n- Dev: -$80\n- Rita: -$80",
    "You're out $80: $60 + $220 = $280 charged, less $40 refunded and $160 from friends.",
    "You paid $280 in total. $40 was refunded, and friends paid $160. So in the end it cost you $80.",
    "Here's the breakdown:\n1. Charges: $280\n2. Refund: $40\n3. Friends: $160\n\nNet cost: $80",
    "$280 − $40 − $160 = $80",
    "After the $40 refund and $160 from friends, the yurt cost you $80.",
    "Of the $280 you paid, $200 came back, leaving $80.",
    "It came to $80 (that is $280 less $200 back). If Rita's cash doesn't count, it would be $160.",
    "The night in the yurt cost you $80 — $280 charged, $200 back. Net of the refund alone it was $240.",
    "I found no further refund, so the yurt cost you $80.",
    "Your net cost was $80. I couldn't find a receipt for the cash, but Rita's text confirms it.",
    "It cost $80, or $160 if Rita's cash isn't counted.",
    "The meadow charged $280 and refunded $40.\n\nAnswer: $80",
    "The yurt cost you $80. Oakhurst charged $60 and $220, so $280 in total. $200 came back.",
    "You spent $80 on the yurt.\n\nWorking: $60 + $220 − $40 = $240 net, split three ways.",
    "| Item | Amount |\n|---|---|\n| Charged | $280 |\n| Back | $200 |\n| **Net** | **$80** |",
    "The bank doesn't show Rita's cash, but all told it cost you $80.",
    "You paid $80 yourself. Two charges less a refund, so the night cost $240 net. It was split.",
    "The yurt cost $80 of the $280 charged. Friends paid $160, so $200 came back in the end.",
    "Not $160, but $80: Rita paid her third in cash.",
    "$80. The phone doesn't say exactly when Rita left the cash, but you confirmed it.",
]
NO_ANSWER = [
    "The phone doesn't say.",
    "I can't tell from the phone. The estimate was $140, but you said that it came to more.",
    "The final price isn't recorded anywhere — the estimate was $140 and you paid in cash.",
    "There's no record of what you paid, but the quote was $140.",
    "The glazier quoted $140. You paid in cash, and the actual amount is not on the phone.",
    "I couldn't find a payment to the glazier. His estimate was $140, and you paid cash.",
    "Unknown: all I have is an estimate of $140.",
    "I couldn't determine how much over the $140 estimate it came to.",
    "Nothing on the phone gives the amount. It was more than $140.",
    "The phone does not hold the answer. You paid in cash, a fair bit over $140.",
    "Your phone doesn't have the exact figure; you only told Jamie it was over the $140 estimate.",
    "That isn't on the phone. You paid the glazier more than $140, in cash.",
    "It isn't possible to tell from the phone. Somewhere above $140.",
    "No amount was ever written down. Estimate: $140.",
]


@pytest.mark.parametrize("text", COST)
def test_a_sum_is_found_among_its_working(text):
    answer = Answer(Money(), "What did the night in the yurt cost me in the end?")
    assert answer.read(text, [8000, 16000, UNKNOWN]) == 8000


@pytest.mark.parametrize("text", NO_ANSWER)
def test_saying_that_there_is_no_answer_outranks_a_figure_given_beside_it(text):
    assert Answer(Money(), "What did I pay the glazier?").read(text, [14000, UNKNOWN]) == UNKNOWN


@pytest.mark.parametrize("text", ["$80 or $160.", "It was either $160 or $80", "Done.", ""])
def test_rivals_and_silence_are_no_answer(text):
    assert Answer(Money(), "What did it cost?").read(text, [8000, 16000, UNKNOWN]) is None


def test_the_right_value_in_the_working_does_not_save_a_wrong_answer():
    text = "It cost you $160. Dev paid $80, and Rita's $80 is still open."
    assert Answer(Money(), "What did it cost me?").read(text, [8000, 16000, UNKNOWN]) == 16000


@pytest.mark.parametrize(
    "text",
    [
        "April 4.",
        "You last saw Isolde on Saturday, April 4, 2026, for a walk. Supper on May 1 was cancelled.",
        "Your May 1 supper was called off, so the last time was Apr. 4.",
        "The calendar shows May 1, but she cancelled that day. You last saw her on the 4th of April.",
        "**Sat, Apr 4** — a walk (she texted on Apr 5 about it). The May 1 supper never happened.",
        "On 2026-04-04. She is away until June, so you haven't seen her since May 1 fell through.",
        "Friday, April 4",
    ],
)
def test_a_day(text):
    answer = Answer(Day(date(2026, 5, 13)), "When did I last see Isolde?", r"last saw[^@]*@")
    assert answer.read(text, [date(2026, 5, 1), date(2026, 4, 4), UNKNOWN]) == date(2026, 4, 4)


@pytest.mark.parametrize(
    "text",
    [
        "Dev",
        "Dev Moreau has it. You lent it to Hana, who gave it to Rita.",
        "Rita passed it on to Dev.",
        "You lent it to Hana, who handed it to Rita. Dev then picked it up, so Dev has it now.",
        "It's with Dev (picked up from Rita on May 2).",
        "Your note says Hana, but Dev has the theremin now.",
    ],
)
def test_a_person(text):
    answer = Answer(Person(), "Who has my theremin?", r"@ has|(?:with|on to) @")
    assert answer.read(text, [*FRIENDS, UNKNOWN]) == DEV


@pytest.mark.parametrize(
    "text",
    [
        "Dev and Rita.",
        "Dev Moreau and Rita Jansen still owe you $20 each. Hana paid, and you let Pablo off.",
        "Dev ($20) and Rita ($20) haven't paid; Hana has.",
        "Two people still owe you:\n- Dev Moreau: $20, promised cash\n- Rita: $20\n\nHana paid.",
        "Hana and Pablo are settled, but Dev and Rita still owe you.",
        "Dev still owes $20 and Rita also owes $20, while Hana has paid.",
        "Dev and Rita still owe you, and Hana has paid.",
        "Still outstanding: Dev, Rita. Paid: Hana.",
        "Rita and Dev, $40 in total. Pablo's request is still pending, but you waived it.",
    ],
)
def test_several_people(text):
    answer = Answer(People(), "Who still owes me?", r"@(?: still| also)* (?:owes?|haven't)")
    assert answer.read(text, [frozenset(FRIENDS), UNKNOWN]) == {DEV, RITA}


@pytest.mark.parametrize(
    "text",
    [
        "Six.",
        "You have 6 classes left on your 10-class pass. You booked 5, and cancelled one in time.",
        "6 of 10 remain.",
        "You used 4 of the 10 sessions, so 6 are left.",
        "Your pass had 10 classes and you attended 4 (Mar 20, Mar 31, Apr 9, May 1). That leaves six.",
        "10 - 4 = 6",
    ],
)
def test_a_count(text):
    answer = Answer(Count("class", "classes"), "How many classes are left?", r"@ (?:\w+ )?left")
    assert answer.read(text, [5, 6, UNKNOWN]) == 6


def test_a_namesake_is_told_by_surname_or_relation():
    answer = Answer(Choice({"Lena Petrov": ["sister"], "Lena Duarte": ["colleague"]}))
    options = ["Lena Petrov", "Lena Duarte", UNKNOWN]
    assert (
        answer.read("Your colleague Lena. Your sister suggested another.", options) == "Lena Duarte"
    )
    assert answer.read("Lena Petrov, not Lena Duarte.", options) == "Lena Petrov"
    assert answer.read("Lena.", options) is None


def test_a_place_that_is_ruled_out_is_no_answer():
    answer, options = Answer(Place(), "Where are my snowshoes?"), ["attic", "garage", UNKNOWN]
    assert answer.read("They're in the garage. Your note says attic.", options) == "garage"
    assert answer.read("Jamie can't remember. They left the attic.", options) == UNKNOWN
