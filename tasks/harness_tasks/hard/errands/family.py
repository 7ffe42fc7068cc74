"""Relatives: presents, brunch, calls, and the things that pile up."""

from datetime import datetime

from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import bank, contacts, dining, messages, pay, rides, shop, social

_SUNDAY = 4


@errand(
    "dining.sunday_with_my_sister",
    "brunch with my sister sunday: table for 2, car for her from her place, text her the time. also "
    "send {niece} the toy i told {brother} i'd get, splitsy {cousin} my hammock share, and book mom and "
    "dad's anniversary at {anniversary_place}",
    "Set up Sunday brunch for my sister and me, send a car to bring her from home, and text her "
    "what time the table is. Then send {niece} the toy I promised {brother} I'd get, "
    "pay {cousin} my "
    "part of the hammock on Splitsy, and book {anniversary_place} for our parents' anniversary.",
    "Family admin! Can you book brunch for two with my sister this Sunday, get her a ride there "
    "from her place and tell her the time? Also {anniversary_place} for Mom and Dad's anniversary, "
    "my hammock money to {cousin} on Splitsy, and the toy {brother} and I talked about "
    "sent to {niece}.",
    "Book the parents' anniversary table at {anniversary_place}. Splitsy {cousin} my share of the "
    "hammock. Send {niece} the toy I discussed with {brother}. "
    "And do this Sunday's brunch with my "
    "sister, just us two, with a car picking her up at home and a text to her with the time.",
    "My sister's car is in the shop, so for our brunch this Sunday please book the table for the "
    "two of us and a ride for her from home, and text her when we're eating. I'm behind with the "
    "rest of them too: {niece} should get the toy I told {brother} I'd send, {cousin} needs my "
    "bit of the hammock on Splitsy, and there's Mom and Dad's anniversary table at "
    "{anniversary_place}.",
    max_steps=450,
)
def sunday_with_my_sister(e: Errand) -> None:
    table, day, about = dining.brunch_with_sister(e), e.day(_SUNDAY), "sister's ride"
    when = rides.arriving(lambda hour: datetime.combine(day, hour), table.hour, before="the table")
    rides.ride(e, about, contacts.sisters_address(e), table.place, None, when)
    dining.tell(e, e.who("Sister"), table, where=False)
    shop.promised_toy(e)
    pay.hammock_share(e)
    dining.anniversary_table(e)


@errand(
    "shop.family_presents",
    "send {niece} the toy i told {brother} i'd get, send my sister the {present}, splitsy {cousin} "
    "for the hammock, book {anniversary_place} for mom and dad's anniversary. text mom a time for "
    "our call sunday + put it in my calendar",
    "Send {niece} the toy that {brother} and I talked about, and my sister the {present}. Pay "
    "{cousin} my share of the hammock on Splitsy and book {anniversary_place} for the parents' "
    "anniversary. Then text Mom what time I'll call on Sunday and add the call to my calendar.",
    "Can you make me look like a good relative? The {present} shipped to my sister, the toy I "
    "promised {brother} I'd get shipped to {niece}, my hammock share to {cousin} on Splitsy, and "
    "Mom and Dad's anniversary table at {anniversary_place}. And I'm calling Mom on Sunday, so text "
    "her the time and put it in the calendar.",
    "Text Mom when I'll ring her this Sunday and calendar it. Reserve {anniversary_place} for her "
    "and Dad's anniversary. Presents: my part of the hammock goes to {cousin} by Splitsy, the "
    "{present} goes to my sister, and {niece} gets the toy I discussed with {brother}.",
    "Everybody in this family has an occasion at once. I told {brother} I'd get {niece} that toy so "
    "please send it, send my sister the {present}, and Splitsy {cousin} what I owe toward the "
    "hammock. Mom and Dad's anniversary dinner needs booking at {anniversary_place}. Oh, and let "
    "Mom know by text what time I'm calling Sunday, and stick that in my calendar.",
    max_steps=350,
)
def family_presents(e: Errand) -> None:
    shop.promised_toy(e)
    shop.present_for_sister(e)
    pay.hammock_share(e)
    dining.anniversary_table(e)
    _call_on_sunday(e)


@errand(
    "social.catching_up",
    "post the {city} {shot} pic from the trip, send my sister the {present}, pay "
    "{creditor} for {debt}, reorder coffee beans on parcelo, text mom a time for sunday's call + "
    "calendar it",
    "Post my {shot} photo from the {city} trip. Send my sister the {present}, pay "
    "{creditor} back for {debt} and reorder our coffee from Parcelo. Text Mom what time I'll call "
    "on Sunday, and put that in my calendar.",
    "Can you catch me up? We need more coffee from Parcelo, I owe {creditor} for {debt}, and I want "
    "the {present} sent to my sister. Put up the {shot} shot from my trip to {city}. "
    "And text Mom the time of our call this Sunday and add it to the calendar.",
    "Sunday I'm calling Mom: text her when, and calendar it. Then the {present} shipped to my "
    "sister, another Parcelo coffee order, {creditor} paid back for {debt}, and the {city} {shot} "
    "trip photo up on Glimpse.",
    "I've let everything slide since {city} and never even posted from it, so put the {shot} one up "
    "on Glimpse. Pay {creditor} back for {debt}, have the {present} sent to my sister, and "
    "get more coffee from Parcelo as we're nearly out. Last thing, Mom. Text her what time I'll "
    "ring on Sunday and put it in my calendar so I really do.",
    max_steps=500,
)
def catching_up(e: Errand) -> None:
    social.trip_photo(e)
    shop.present_for_sister(e)
    pay.pay_friend_back(e)
    shop.coffee_beans(e)
    _call_on_sunday(e)


@errand(
    "messages.before_the_trip",
    "before my {trip_day} trip: text someone to water the plants, text {partner} the plumber's "
    "number, schedule rent for june 1, pay the water bill. and text mom a time for this sunday's "
    "call + calendar it",
    "I leave on {trip_day}. Text my plant person to water the plants, text {partner} the plumber's "
    "number just in case, schedule the rent for June 1 and pay the water bill. Also text Mom what "
    "time I'll call this Sunday, and put the call in my calendar.",
    "Can you get the house in order for my trip on {trip_day}? Water bill paid, rent set to go out "
    "June 1, a text asking for the plants to be watered, and the plumber's number texted to "
    "{partner}. I'm calling Mom this Sunday too, so text her the time and add it to my calendar.",
    "Three texts: Mom, with the time I'll call this Sunday (calendar that too); {partner}, with the "
    "plumber's number; and whoever does my plants, to water them when I go away on {trip_day}. Then "
    "pay the water bill and schedule rent for June 1.",
    "I know I'll forget all this once I'm packing for {trip_day}, so let's do it now. Line up the "
    "plant watering by text, and send {partner} the plumber's number because that tap is dripping "
    "again. Have the rent go out on June 1 and pay the water bill. And text Mom when I'll ring this "
    "Sunday, with an entry in my calendar.",
    max_steps=550,
)
def before_the_trip(e: Errand) -> None:
    partner = e.who("Partner")
    e.slots["partner"] = partner.split()[0]
    messages.plants_while_away(e)
    contacts.pass_on_plumber(e, partner)
    bank.june_rent(e)
    bank.water_bill(e)
    _call_on_sunday(e)


@errand(
    "shop.loose_ends",
    "headphones on parcelo (same brand as my other gadgets), send {niece} the toy i told {brother} "
    "i'd get, book sunday brunch for me + my sister and text her the time, do my savings transfer i "
    "missed yesterday, fix the plumber's number in contacts if it changed",
    "Order me headphones on Parcelo in my usual gadget brand, and send {niece} the toy I talked about with "
    "{brother}. Book this Sunday's brunch for my sister and me and text her the time. Make the "
    "savings transfer I missed yesterday. If the plumber's number has changed, update the contact.",
    "Can you clear my list? Yesterday's savings transfer, which I forgot. Brunch for two with my "
    "sister this Sunday, plus a text to her with the time. "
    "Headphones for me from Parcelo, the brand I always "
    "get. The toy I promised {brother} I'd send {niece}. And the plumber's contact, if there's a "
    "new number.",
    "Loose ends: update the plumber's card if the number's changed, do the regular savings transfer "
    "from yesterday, reserve Sunday brunch for me and my sister and tell her when, ship {niece} the "
    "toy {brother} and I discussed, and get me headphones on Parcelo, same maker as my other gadgets.",
    "My headphones just died, so order me some on Parcelo from the brand I buy everything from, and while "
    "you're shopping send {niece} that toy I told {brother} I'd get. I'm having brunch with my "
    "sister this Sunday, just us, so book it and text her the time. I also forgot my savings "
    "transfer yesterday. And I half remember the plumber's number changing, if so fix the contact.",
    max_steps=550,
)
def loose_ends(e: Errand) -> None:
    shop.headphones(e)
    shop.promised_toy(e)
    dining.tell(e, e.who("Sister"), dining.brunch_with_sister(e), where=False)
    bank.regular_saving(e)
    contacts.check_plumbers_card(e)


@errand(
    "social.post_from_the_trip",
    "post the {city} {shot} pic from the trip",
    "Put my {shot} photo from the {city} trip on Glimpse.",
    "Can you do a post about my trip to {city}? Use the {shot} shot.",
    "I never posted from {city}. Share the {shot} photo from that trip.",
    "Was just going through my camera roll and the {shot} photo from {city} is too good to sit "
    "there. Put it on Glimpse, and caption it however you like.",
)
def post_from_the_trip(e: Errand) -> None:
    social.trip_photo(e)


def _call_on_sunday(e: Errand) -> None:
    e.dismiss("match-over-brunch")
    messages.call_with_mom(e, e.day(_SUNDAY))
