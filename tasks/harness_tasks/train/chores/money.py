"""Bills, debts and shopping."""

from harness.sdk.ui import money
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import bank, coffee, pay, shop
from harness_tasks.train.chore import chore


@chore(
    "Settle what we owe the water company.",
    "Alderport Water wants its money. See to that.",
    "Could you get our water account paid up before it's late?",
    "Water company, this month's amount, from the bank app please.",
    "I'd hate to have the water cut off over one forgotten bill, so send them their money.",
    alone="bank.water_company",
)
def water(e: Errand) -> None:
    bank.water_bill(e)


@chore(
    "Tuesday came and went without me saving anything. Move the normal sum over today.",
    "My savings are one deposit short since yesterday. Make it up.",
    "Could you stash away what I normally save? It was due a day ago.",
    "One routine deposit into savings, a day late.",
    "Future me will be cross if I skip a deposit, so put aside what I should have on Tuesday.",
    alone="bank.late_deposit",
)
def savings(e: Errand) -> None:
    bank.regular_saving(e)


@chore(
    "Alderport Power emailed what we owe for May. Send it to them.",
    "Get May's electricity paid.",
    "Could you clear the electric bill that's sitting in my inbox?",
    "Electricity for May, from the bank app please.",
    "I'd like the lights to stay on, so see that the new electric bill gets paid.",
    alone="bank.electricity",
)
def electricity(e: Errand) -> None:
    bank.power_bill(e)


@chore(
    "{creditor} fronted the money for {debt}. Square that on Splitsy.",
    "Reimburse {creditor} on Splitsy, it's about {debt}.",
    "Could you see that {creditor} isn't out of pocket over {debt}? Use Splitsy.",
    "A Splitsy payment to {creditor}, my part of {debt}.",
    "I don't want {creditor} to have to chase me about {debt}, so get my part over on Splitsy.",
    alone="pay.square_with_a_friend",
)
def debt(e: Errand) -> None:
    pay.pay_friend_back(e)


@chore(
    "Chip in for Aunt {aunt}'s hammock. {cousin} is collecting on Splitsy.",
    "{cousin} is gathering money for a hammock. Put mine in through Splitsy.",
    "Could you get my hammock contribution over to {cousin}? It goes by Splitsy.",
    "Hammock fund: my contribution, to {cousin}, on Splitsy.",
    "Everyone but me has probably paid into the hammock fund, so get {cousin} mine on Splitsy.",
    alone="pay.chip_in",
)
def hammock(e: Errand) -> None:
    pay.hammock_share(e)


@chore(
    "I covered {bill} of power this month. Charge {partner} their portion on Splitsy.",
    "The power came to {bill} and it's paid. Put in a Splitsy request for {partner}'s portion.",
    "Could you collect from {partner} on Splitsy for the power? The whole of it was {bill}.",
    "Splitsy request for {partner}: their portion of {bill} in power, which I've paid.",
    "That's {bill} gone on power and {partner} hasn't put in a cent, so request it on Splitsy.",
    alone="pay.collect_for_power",
)
def portion(e: Errand) -> None:
    bill = e.rng("bill").randrange(8000, 16_000, 2000)
    e.slots["bill"] = money(bill)
    e.dismiss("account-spoken-for")  # The bill has been paid.
    pay.power_share(e, bill)


@chore(
    "Add funds to my Pour Card.",
    "The balance on my Pour Card is running down. Build it back up.",
    "Could you load some money onto the Pour Card in the coffee app?",
    "Daily Pour: more funds on the Pour Card.",
    "I don't want to come up short at the coffee counter, so load up the Pour Card.",
    alone="coffee.refill_balance",
)
def balance(e: Errand) -> None:
    coffee.top_up(e)


@chore(
    "Surprise my sister with the {present} from Parcelo, straight to her door.",
    "Buy the {present} on Parcelo and have it mailed to where my sister lives.",
    "Could you get a {present} from Parcelo delivered to my sister's home?",
    "Parcelo: one {present}, addressed to my sister at hers.",
    "My sister deserves something nice, so let Parcelo bring the {present} to her home.",
    alone="shop.surprise_my_sister",
)
def surprise(e: Errand) -> None:
    shop.present_for_sister(e)


@chore(
    "One of the toys on my Parcelo wish list is for my brother's girl {niece}. Mail it to her.",
    "My brother's daughter {niece} is due a toy. It's on my Parcelo wish list, so ship it.",
    "Could you get a toy I wish-listed on Parcelo on its way to {niece}, my brother's kid?",
    "Parcelo: the wish-listed toy for my brother's {niece}, shipped to her.",
    "I wish-listed a Parcelo toy for my brother's {niece} weeks ago, so it's time she got it.",
    alone="shop.saved_toy",
)
def toy(e: Errand) -> None:
    shop.toy_from_wish_list(e)
