"""Rent, bills, savings and what people owe each other."""

from collections.abc import Callable
from functools import partial

from harness.sdk import World
from harness_apps.pay.commands import pay
from harness_personas.life_events.draft import EARLY, LATER, Draft, Entry, kind
from harness_personas.life_events.elsewhere import may_go_on_in, may_go_on_with
from harness_personas.life_events.model import Lead
from harness_personas.life_events.patterns import (
    back_and_forth,
    claimed,
    comes_back,
    todo,
    toss_up,
    unless_cut_short,
)


@kind("superseded", "taken-back")
def rent_rise(d: Draft) -> None:
    usual = d.usual("money.rent")
    rents = [usual + rise for rise in (4500, 6000, 7500, 8500)]
    instead, said = d.swap("money.rent", rents), d.amended(rents)
    d.note(rise_cents=instead - usual, rent_cents=instead)
    d.note(first_rise_cents=said - usual, first_rent_cents=said)
    d.starts(1)
    d.note(day=d.day(19))
    back_and_forth(d, "mail", d.who("Landlord"))
    d.changes()
    may_go_on_in(d, "text")


@kind("impostor", "look-alike")
def landlord_account(d: Draft) -> None:
    d.note(number=str(d.rng.randrange(10**7, 10**8)), day=d.day(19))
    d.starts(0)
    claimed(d, "mail", d.who("Landlord"))
    d.concerns(d["landlord"])
    d.search("rent")


@kind("clash", "taken-back")
def account_spoken_for(d: Draft) -> None:
    d.swap("money.power_account")
    d.note(expense=d.rng.choice(("the car repair", "the insurance", "the tax bill", "the sofa")))
    d.note(account=d["usual"].removesuffix(" Checking"), spare=d["instead"])
    unless_cut_short(d, "text", d.who("Partner"))
    d.search("power")
    may_go_on_in(d, "mail")


@kind("clash", "taken-back")
def spending_pact(d: Draft) -> None:
    d.note(limit_cents=d.rng.choice((4000, 5000, 6000)), department="Electronics")
    unless_cut_short(d, "text", d.who("Partner"))
    d.search("Parcelo")
    may_go_on_in(d, "mail")


@kind("superseded", "taken-back")
def new_power_share(d: Draft) -> None:
    more = d.swap("money.partner_power_share") > d["usual"]
    d.amended([d["instead"] + 5 * (1 if more else -1)])
    d.note(why="my raise came through" if more else "my hours got cut")
    d.starts(0)
    back_and_forth(d, "text", d.who("Partner"))
    d.search("power")
    d.changes()
    may_go_on_in(d, "mail")


@kind("split", "settled")
def two_savings_pots(d: Draft) -> None:
    d.swap("money.savings_goal")
    toss_up(d, "text", d.who("Father"))
    d.search(d["usual"])


@kind("moot", "look-alike", repeats=True)
def water_bill_paid(d: Draft) -> None:
    d.note(payee="Alderport Water", bill_cents=d.rng.randrange(4100, 8900, 5), due=d.day(7))
    d.last = d["due"]
    d.say("first", "mail", d["payee"], (21, 16))
    comes_back(d, "text", d.who("Partner"), (13, 6), ((14, 10), (8, 4)))
    d.concerns(d["partner"])
    d.search("water")


@kind("moot", "look-alike")
def friend_repaid(d: Draft) -> None:
    friend = d.one_of("Friend", 4)
    owed, other = d.rng.randrange(4400, 7800, 100), d.rng.randrange(700, 1500, 100)
    d.note(owed_cents=owed, what=d.rng.choice(("the cabin", "the pottery class", "the kayaks")))
    off = d.rng.choice((600, 800, 1100, 1300)) if d.winds else 0
    d.note(said_cents=owed + off, off_cents=off)
    d.say("first", "text", friend, (39, 28))
    if d.winds:
        d.say("then", "text", friend, (24, 19))
    todo(d)

    def make(note: str, _: str) -> Callable[[World], object]:
        audience = d.usual("money.friend_audience")
        return partial(
            pay, to=friend, cents=owed if d.live else other, note=note, audience=audience
        )

    d.entries.append(Entry("payment", "pay", d.moment(LATER), make, True))
    d.concerns(friend)
    d.leads.append(Lead("person", "pay", friend))
    may_go_on_in(d, "mail")


@kind("superseded", "taken-back")
def card_charged_twice(d: Draft) -> None:
    d.swap("money.coffee_top_up_card")
    unless_cut_short(d, "text", d.who("Partner"))
    d.search("Pour Card")
    may_go_on_with(d, "Father")


@kind("impostor", "look-alike")
def gift_share_raised(d: Draft) -> None:
    share = d.rng.randrange(3000, 5500, 500)
    d.note(usual_cents=share, instead_cents=share + d.rng.randrange(3500, 6500, 500))
    d.say("plan", "text", d.who("Cousin"), EARLY)
    d.who("Aunt")
    claimed(d, "text", d["cousin"])
    d.concerns(d["cousin"])
    d.search("hammock")
