"""Bills, savings, debts and shopping."""

from harness.sdk import Count, Means, Says
from harness.sdk.ui import money
from harness_personas.habits.shop import QUANTITIES
from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import bank, messages, pay, shop, tickets


@errand(
    "bank.do_the_bills",
    "bills: rent for june 1, power, water, yesterday's missed savings transfer. splitsy request to "
    "{partner} for their part of the power + text them the amount",
    "Do the bills. Schedule the rent for June 1, pay the power and the water, and make the savings "
    "transfer I missed yesterday. Request {partner}'s share of the power on Splitsy and text them "
    "how much it is.",
    "Can you pay the water and power bills and set the rent to go out June 1? Ask {partner} on "
    "Splitsy for their part of the power, with a text saying the amount. I also forgot yesterday's "
    "transfer to savings, so do that.",
    "Money day. Savings transfer (should have been yesterday), rent scheduled for June 1, water "
    "bill, power bill. Then bill {partner} for their share of the power on Splitsy and text them "
    "the figure.",
    "I've been avoiding the bank app all week. The power bill came and there's the water one too, "
    "so pay those, and have the rent leave on June 1. {partner} owes me a share of the power, so "
    "request it on Splitsy and text them what it comes to. And I skipped my savings transfer "
    "yesterday, please catch that up.",
    max_steps=500,
)
def do_the_bills(e: Errand) -> None:
    bank.june_rent(e)
    bill = bank.power_bill(e)
    share = pay.power_share(e, bill)
    messages.text(
        e,
        e.who("Partner"),
        lambda v: f"Your share of the power bill is {money(v[share])}.",
        Says(share, beside=[bill], cue="share|part|owe|half|request"),
        Means("Your share of the power bill is that amount.", value_is_enough=True),
    )
    bank.water_bill(e)
    bank.regular_saving(e)


@errand(
    "pay.settle_up",
    "settle up: {creditor} for {debt}, {cousin} for the hammock (splitsy, text them how much i "
    "sent), power bill + request {partner}'s share, rent for june 1",
    "Pay {creditor} back for {debt}, and Splitsy {cousin} my share of the hammock with a text "
    "saying how much I sent. Pay the power bill, request {partner}'s part of it, and schedule the "
    "rent for June 1.",
    "Can you get me square with everyone? The landlord (rent, to go out June 1), the power company "
    "(and request {partner}'s share), {creditor} for {debt}, and {cousin} for the hammock on "
    "Splitsy. Text {cousin} the amount I sent.",
    "Rent scheduled for June 1, power bill paid, {partner}'s share of it requested. Then on Splitsy "
    "pay {creditor} for {debt} and {cousin} for the hammock, and text {cousin} what I paid.",
    "I hate owing people. Send {creditor} what I owe for {debt}, and send {cousin} my bit of the "
    "hammock on Splitsy, plus a text with the amount because {cousin} never checks it. Then pay the "
    "power bill, request {partner}'s share back, and set up the rent to leave on June 1.",
    max_steps=550,
)
def settle_up(e: Errand) -> None:
    pay.pay_friend_back(e)
    share = pay.hammock_share(e)
    messages.text(
        e,
        e.who("Cousin"),
        lambda v: f"I sent you {money(v[share])} for the hammock.",
        Says(share, cue="sent|paid|splitsy"),
        Means("I have sent you that amount for the hammock.", value_is_enough=True),
    )
    pay.power_share(e, bank.power_bill(e))
    bank.june_rent(e)


@errand(
    "bank.needs_then_treats",
    "schedule rent for june 1 and text the landlord the amount, do yesterday's missed savings "
    "transfer. then parcelo, headphones for me (my usual gadget brand) "
    "and 2 for {concert} for me + {partner}",
    "Schedule the rent for June 1 and text my landlord how much is coming. Make the savings "
    "transfer I missed yesterday. Then order me headphones on Parcelo in the same brand as my other gadgets, "
    "and get two tickets to {concert} for {partner} and me.",
    "Can you get {partner} and me two for {concert}, and order me headphones on Parcelo from my usual gadget "
    "brand? So I don't feel guilty, also do yesterday's savings transfer that I forgot, set the "
    "rent for June 1, and text the landlord the amount.",
    "Needs: rent to go out June 1, a text to the landlord with the figure, and the savings transfer "
    "I skipped yesterday. Treats: a pair of {concert} tickets for me and {partner}, and headphones "
    "for me on Parcelo from the brand I always buy.",
    "I've had a cheap month for once. Do the grown-up things first, meaning yesterday's forgotten "
    "savings transfer and the rent for June 1, and text my landlord what amount to expect. After "
    "that I'd like headphones from Parcelo, same maker as the rest of my gadgets, "
    "and two tickets so I can take "
    "{partner} to {concert}.",
    max_steps=550,
)
def needs_then_treats(e: Errand) -> None:
    rent = bank.june_rent(e)
    messages.text(
        e,
        e.who("Landlord"),
        lambda v: f"The rent of {money(v[rent])} will go out on June 1.",
        Says(rent),
        Means("I will pay that amount of rent on June 1.", value_is_enough=True),
    )
    bank.regular_saving(e)
    shop.headphones(e)
    tickets.concert_with_partner(e)


@errand(
    "bank.next_months_rent",
    "rent, june 1",
    "Schedule the rent to go out on June 1.",
    "Can you set up next month's rent for the 1st?",
    "Have June's rent leave on the first, please.",
    "I nearly paid the rent late last time and I don't want that again, so schedule it now for June 1.",
)
def next_months_rent(e: Errand) -> None:
    bank.june_rent(e)


@errand(
    "pay.power_and_share",
    "pay the power bill, request {partner}'s share",
    "Pay this month's power bill and ask {partner} for their part on Splitsy.",
    "Can you take care of the power bill and send {partner} a request for their share?",
    "The power bill's in. Pay it, then request what {partner} owes of it.",
    "I saw the power bill come in and then did nothing about it. Pay it for me, and don't let "
    "{partner} off, request their share.",
    max_steps=250,
)
def power_and_share(e: Errand) -> None:
    pay.power_share(e, bank.power_bill(e))


@errand(
    "pay.what_i_owe",
    "splitsy {creditor} for {debt} and {cousin} for the hammock",
    "Pay back what I owe on Splitsy: {creditor} for {debt}, {cousin} for the hammock.",
    "Can you Splitsy {cousin} my share of the hammock, and {creditor} my share of {debt}?",
    "Two Splitsy payments please. The hammock money to {cousin}, and {creditor} for {debt}.",
    "I woke up at 3 thinking about money I owe people. It's {creditor} for {debt} and {cousin} for "
    "the hammock, so send both on Splitsy.",
)
def what_i_owe(e: Errand) -> None:
    pay.pay_friend_back(e)
    pay.hammock_share(e)


@errand(
    "bank.savings_and_water",
    "water bill + the savings transfer i missed yesterday",
    "Pay the water bill, and make the savings transfer that I missed yesterday.",
    "Can you do yesterday's regular transfer to savings, and the water bill?",
    "I forgot to put my savings away yesterday. Do that now, and pay the water.",
    "Two things are nagging at me, the water bill and the savings transfer I should have made "
    "yesterday. Deal with both so I can stop thinking about them.",
)
def savings_and_water(e: Errand) -> None:
    bank.regular_saving(e)
    bank.water_bill(e)


@errand(
    "shop.more_beans",
    "coffee from parcelo, {partner} says {bags} bags",
    "Order more coffee on Parcelo. {partner} wants {bags} bags this time.",
    "Can you restock our coffee from Parcelo? {partner} asked for {bags} bags.",
    "We're low on beans and {partner} says to get {bags} bags. Do the Parcelo order.",
    "{partner} has been rattling the coffee tin at me all morning and thinks we need {bags} bags, "
    "so please put the order in on Parcelo.",
)
def more_beans(e: Errand) -> None:
    partner, (fewer, planned) = e.who("Partner"), sorted(e.rng("bags").sample(QUANTITIES, 2))
    e.slots |= {"partner": partner.split()[0], "bags": planned}
    bag = Count("bag")
    bags = messages.unless_news(
        e,
        "bags",
        bag,
        planned,
        fewer,
        options=QUANTITIES,
        app="shop",
        sender=partner,
        live=f"Found some coffee behind the flour. Make the order just {bag.label(fewer)}",
        decoy=f"Found {bag.label(fewer)} of rice behind the flour. No coffee though, so as I said",
        default=1,
        about="number of bags of coffee",
        questions=["How many bags of coffee?"],
    )
    shop.coffee_beans(e, bags)
