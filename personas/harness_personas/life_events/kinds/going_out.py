"""Tables, tickets and evenings."""

from datetime import time

from harness_apps.tickets.catalogue import EVENTS
from harness_personas.life import FRI, THU
from harness_personas.life_events.draft import EARLY, IN_THE_END, Draft, kind
from harness_personas.life_events.elsewhere import may_go_on_in, may_go_on_with
from harness_personas.life_events.patterns import (
    back_and_forth,
    entry,
    for_a_while,
    on_such_days,
    todo,
    toss_up,
)


@kind("someone-else", "expired")
def friend_in_wheelchair(d: Draft) -> None:
    indoors = d.usual("dining.saturday_seating") == "Dining room"
    d.swap("dining.saturday_seating", ["Patio" if indoors else "Dining room"])
    d.note(where="out on the patio" if indoors else "in the main dining room")
    friend = d.one_of("Friend", 0)
    for_a_while(d, "text", friend, company=friend)
    may_go_on_in(d, "mail")


@kind("someone-else", "about-another")
def friend_allergy(d: Draft) -> None:
    d.swap("dining.saturday_restaurant")
    d.note(allergen=d.rng.choice(("sesame", "mustard", "celery", "walnuts")))
    friend = d.who("Best friend", "friend")
    d.say("first", "text", friend, EARLY)
    d.concerns(friend)
    d.search(d["usual"])
    d.changes(company=friend)


@kind("circumstance", "look-alike")
def client_on_site(d: Draft) -> None:
    d.swap("dining.lunch_restaurant")
    d.note(client=d.rng.choice(("Ferrand", "Oxbow", "Pellam", "Winslade", "Tarrow")))
    on_such_days(d, "team", d.who("Manager"), 8, (THU, FRI))
    d.search(d["client"])


@kind("clash", "expired", repeats=True)
def match_over_brunch(d: Draft) -> None:
    d.swap("dining.brunch_time", [time(12, 30)])
    d.who("Nephew")
    d.falls(4)
    d.note(planned=d.day(-3) if d.winds else d["when"])
    d.say("first", "text", d.who("Sister"), (26, 14))
    if d.winds:
        d.say("then", "text", d["sister"], IN_THE_END)
    d.concerns(d["sister"])
    d.changes()
    may_go_on_in(d, "mail")


@kind("moot", "look-alike")
def table_booked(d: Draft) -> None:
    place = d.rng.choice(("Maison Verte", "The Salt Room", "Le Petit Quai", "Ember & Oak"))
    hour, other = d.rng.sample((time(18, 30), time(19), time(19, 30)), 2)
    d.note(place=place, party=6, time=hour, said=other if d.winds else hour)
    d.only_on(24)
    back_and_forth(d, "text", d.who("Brother"))
    todo(d)
    d.search(place)
    may_go_on_with(d, "Sister")


@kind("moot", "look-alike")
def tickets_bought(d: Draft) -> None:
    show, other = d.rng.sample(("Mina Solace", "Swan Lake", "The Velvet Owls"), 2)
    d.note(show=show, other=other, count=2)
    d.only_on(EVENTS[show].days_ahead)
    back_and_forth(d, "text", d.one_of("Friend", 7))
    d.search(show)
    may_go_on_in(d, "mail")


@kind("someone-else", "taken-back")
def partner_at_shows(d: Draft) -> None:
    standing = d.usual("entertainment.concert_section") == "Floor"
    d.swap("entertainment.concert_section", ["Lower tier" if standing else "Floor"])
    d.note(
        trouble="standing in a crowd" if standing else "looking down from raised seats",
        where="the lower tier" if standing else "the floor",
    )
    partner = d.who("Partner")
    back_and_forth(d, "text", partner, EARLY)
    d.search("concert")
    d.changes(company=partner)


@kind("split", "settled")
def two_cinemas(d: Draft) -> None:
    d.swap("entertainment.cinema")
    toss_up(d, "text", d.one_of("Friend", 6))
    d.search(d["usual"])


@kind("clash", "taken-back", repeats=True)
def babysitting(d: Draft) -> None:
    d.only_on(9)
    d.note(start_time=time(18), end_time=time(23))
    d.who("Niece")
    back_and_forth(d, "text", d.who("Brother"), (70, 41))
    entry(d, "sitting", d["day"], d["start_time"], 300, deciding=True, ago=EARLY)
    d.search(f"{d['day']:%b} {d['day'].day}")
    may_go_on_with(d, "Sister-in-law")
