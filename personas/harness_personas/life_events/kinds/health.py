"""Exercise, medicines and appointments."""

from datetime import time

from harness_apps.shared import city
from harness_personas import circle
from harness_personas.life import FRI, MON, THU, TUE, WED
from harness_personas.life_events.draft import EARLY, LATER, Draft, kind
from harness_personas.life_events.elsewhere import may_go_on_in
from harness_personas.life_events.patterns import (
    back_and_forth,
    claimed,
    entry,
    for_a_while,
    jotting,
    on_such_days,
    told_twice,
    toss_up,
    unless_cut_short,
)


@kind("superseded", "taken-back")
def knee_injury(d: Draft) -> None:
    d.swap("health.class", ("Pilates", "Yin Yoga"))
    unless_cut_short(d, "text", d.who("Trainer"))
    d.search(d["usual"])
    may_go_on_in(d, "mail")


@kind("circumstance", "about-another")
def late_rota(d: Draft) -> None:
    d.swap("health.class_time", [time(7)])
    d.one_of("Colleague", 6)
    on_such_days(d, "text", d.who("Trainer"), 5, (MON, TUE, THU), time(17, 30), 180)
    d.search("late rota")


@kind("split", "settled")
def two_studios(d: Draft) -> None:
    d.swap("health.studio")
    toss_up(d, "text", d.one_of("Friend", 5))
    d.search(d["usual"])


@kind("moot", "look-alike")
def class_called_off(d: Draft) -> None:
    d.only_on(10)
    studio = d.rng.choice(city.landmarks("Gym")).name
    # Gentle and not the usual class, so that it never goes against a bad knee.
    gentle = [name for name in ("Yin Yoga", "Pilates") if name != d.usual("health.class")]
    d.note(name=d.rng.choice(gentle), studio=studio, time=time(9))
    back_and_forth(d, "text", d.one_of("Friend", 5))
    may_go_on_in(d, "mail")


@kind("circumstance", "look-alike")
def early_swim(d: Draft) -> None:
    d.swap("routine.workday_alarm", (time(5), time(5, 15), time(5, 30)))
    on_such_days(d, "text", d.one_of("Friend", 1), 2, (WED, FRI), time(6, 10), 45)
    d.search("swim")


@kind("superseded", "expired")
def painkiller_ruled_out(d: Draft) -> None:
    gentle = d.usual("health.painkiller").startswith("Acetaminophen")
    d.swap("health.painkiller", ["Naproxen Tablets" if gentle else "Acetaminophen Caplets"])
    d.note(organ="liver" if gentle else "stomach")
    d.note(drug=d["usual"].removeprefix("Coated ").split()[0].lower())
    for_a_while(d, "mail", d.who("Doctor"))
    d.search(d["drug"])


@kind("moot", "look-alike")
def supplement_dropped(d: Draft) -> None:
    item, other = d.rng.sample(("Iron", "Vitamin B12", "Magnesium", "Calcium"), 2)
    d.note(item=item, other=other)
    told_twice(d, "mail", d.who("Doctor"))
    jotting(d)
    d.search(item)


@kind("split", "settled")
def either_supply(d: Draft) -> None:
    d.swap("health.refill_supply")
    toss_up(d, "text", d.who("Partner"))
    d.search("refill")


@kind("impostor", "look-alike")
def branch_closing(d: Draft) -> None:
    d.swap("health.pharmacy_branch")
    d.starts(0)
    claimed(d, "mail", "Medley Rx", then_from=d.who("Neighbor"))
    d.search(d["usual"])
    d.changes()


@kind("impostor", "look-alike")
def dentist_elsewhere(d: Draft) -> None:
    """The look-alike is the former dentist, who still has them on a mailing list."""
    dentist, former = d.who("Dentist"), d.who("Former dentist")
    practice = d.life[circle.DENTAL_PRACTICE]
    d.only_on(21)
    elsewhere = [spot.address for spot in city.HOMES[:40] if spot.address != d.life.home]
    d.note(usual=practice, instead=d.rng.choice(elsewhere), time=time(8, 15))
    d.note(sender=dentist if d.live else former)
    d.say("first", "mail", d["sender"], LATER)
    entry(d, "visit", d["day"], d["time"], 45, place=practice, ago=EARLY)
    d.concerns(dentist)
    d.search("dental")


@kind("clash", "taken-back")
def checkup_brought_forward(d: Draft) -> None:
    d.only_on(6)
    d.note(trait="work.focus_time", usual=d.usual("work.focus_time"), minutes=60)
    back_and_forth(d, "mail", d.who("Doctor"), (70, 28))
    entry(d, "visit", d["day"], d["usual"], d["minutes"], deciding=True, ago=(27, 21))
    d.search(f"{d['day']:%b} {d['day'].day}")
    d.changes("avoids")
