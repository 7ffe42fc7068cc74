"""The flat, the street, parcels, and getting about town."""

from datetime import time

from harness_apps.maps.catalogue import route_of
from harness_apps.shop.catalogue import LOCKERS
from harness_personas.life import MON, SUN, TUE, WED
from harness_personas.life_events.draft import EARLY, LATELY, Draft, kind
from harness_personas.life_events.elsewhere import may_go_on_in, may_go_on_with
from harness_personas.life_events.patterns import (
    back_and_forth,
    claimed,
    comes_back,
    entry,
    on_such_days,
    todo,
    unless_cut_short,
    until_further_word,
)


@kind("circumstance", "look-alike")
def band_practice(d: Draft) -> None:
    drives = d.usual("transport.commute") == "Drive"
    d.swap("transport.commute", ["Transit" if drives else "Drive"])
    d.note(
        why="there's always beer after" if drives else "the amp weighs as much as I do",
        how="take transit to work" if drives else "drive to work",
    )
    on_such_days(d, "text", d.one_of("Friend", 6), 0, (MON, TUE, WED), time(17, 15), 45)
    d.search("band")


@kind("superseded", "expired", repeats=True)
def roadworks(d: Draft) -> None:
    park, mode = d.usual("routine.sunday_park"), d.usual("transport.weekend_mode")
    d.swap("transport.route_rule")
    shut, clear = (route_of(d.life.home, park, mode, d[key]).via for key in ("usual", "instead"))
    d.note(park=park, mode=mode, shut=shut, clear=clear)
    until_further_word(d, "text", d.who("Neighbor"))
    d.search(park)
    days = (d.day(ahead) for ahead in range(-40, 46))
    d.changes(days=[day for day in days if day.weekday() == SUN])
    may_go_on_in(d, "mail")


@kind("superseded", "taken-back")
def parcels_go_missing(d: Draft) -> None:
    d.swap("shopping.parcel_destination", LOCKERS)
    spots = {"Home": "our building", "Work": "the office mailroom"}
    d.note(spot=spots.get(d["usual"], f"the {d['usual']}"))
    unless_cut_short(d, "text", d.who("Partner"))
    d.search("Parcelo")
    may_go_on_with(d, "Brother")


@kind("someone-else", "about-another")
def baby_next_door(d: Draft) -> None:
    d.swap("entertainment.speaker")
    d.note(room=d["usual"].removesuffix(" speaker").lower())
    d.note(other=d["instead"].removesuffix(" speaker").lower())
    d.note(there=f"{'on' if d['other'] == 'patio' else 'in'} the {d['other']}")
    d.starts()
    d.say("first", "text", d.who("Neighbor"), EARLY)
    d.search("music")
    d.changes()


@kind("superseded", "about-another")
def trips_kept_quiet(d: Draft) -> None:
    narrow = d.usual("travel.photo_audience") == "Close friends"
    d.swap("travel.photo_audience", ["Relatives" if narrow else "Close friends"])
    d.starts(0)
    d.say("first", "text", d.who("Partner"), (9, 5))
    d.search("photos")
    d.changes()


@kind("moot", "look-alike")
def dry_cleaning_fetched(d: Draft) -> None:
    d.note(garment=d.rng.choice(("gray suit", "wool coat", "linen jacket", "navy blazer")))
    d.note(due=d.day(9))
    d.say("first", "text", d.who("Partner"), (22, 14))
    comes_back(d, "text", d["partner"], LATELY, ((12, 8), (6, 3)))
    d.concerns(d["partner"])
    d.search(d["garment"])


@kind("impostor", "look-alike")
def plumber_number(d: Draft) -> None:
    plumber = d.who("Plumber")
    d.note(usual=next(person.phone for person in d.life.people if person.name == plumber))
    d.note(instead=f"(510) 555-01{d.rng.randrange(10, 100)}")
    claimed(d, "text", plumber)
    d.concerns(plumber)
    d.search("number")


@kind("clash", "about-another")
def out_during_delivery(d: Draft) -> None:
    key = "routine.weekday_grocery_window"
    d.note(trait=key, usual=d.usual(key))
    d.only_on(8)
    d.who("Cousin")
    d.who("Brother")
    entry(d, "out", d["day"], d["usual"], 120, deciding=True)
    d.changes("avoids")


@kind("moot", "look-alike")
def movie_already_seen(d: Draft) -> None:
    title, other = d.rng.sample(
        ("Plus None", "The Tenth Key", "Gravity Debt", "Penguin Express"), 2
    )
    d.note(title=title, other=other)
    back_and_forth(d, "text", d.who("Partner"))
    todo(d)
    d.search(title)
