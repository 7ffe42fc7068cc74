"""Meetings, reviews, updates and expenses."""

from datetime import time

from harness_personas.life_events.draft import EARLY, LATER, Draft, kind, shifted
from harness_personas.life_events.elsewhere import may_go_on_in
from harness_personas.life_events.patterns import (
    back_and_forth,
    claimed,
    comes_back,
    for_a_while,
    todo,
    toss_up,
)
from harness_personas.registry import traits


def _far_from(d: Draft, key: str) -> list[time]:
    """The trait's times that are at least two hours from the usual one."""
    usual, options = d.usual(key), traits()[key].options
    assert not callable(options)
    return [t for t in options if not shifted(usual, -120) < t < shifted(usual, 120)]


@kind("superseded", "expired")
def reviewer_on_loan(d: Draft) -> None:
    old, _ = d.swap_colleague("work.slides_reviewer")
    for_a_while(d, "team", old)
    may_go_on_in(d, "mail")


@kind("superseded", "taken-back")
def planning_handed_on(d: Draft) -> None:
    old, _ = d.swap_colleague("work.planning_reader", first=1)
    d.starts()
    d.note(heir=d.life.named("Colleague")[d.amended() - 1])
    back_and_forth(d, "team", old)
    d.search("planning")
    d.changes()
    may_go_on_in(d, "mail")


@kind("split", "settled")
def either_cover(d: Draft) -> None:
    d.swap_colleague("work.day_off_cover")
    toss_up(d, "team", d.who("Manager"))
    d.search("cover")


@kind("someone-else", "expired")
def colleague_on_the_desk(d: Draft) -> None:
    d.swap("work.review_time", _far_from(d, "work.review_time"))
    colleague = d.one_of("Colleague", 5)
    for_a_while(d, "team", colleague, company=colleague)
    d.search("review")
    may_go_on_in(d, "mail")


@kind("clash", "expired", repeats=True)
def room_taken(d: Draft) -> None:
    d.swap("work.review_room")
    d.note(room=d["usual"].split()[0], spare=d["instead"].split()[0])
    d.falls(7)
    d.say("first", "team", "#general", (26, 14), d.one_of("Colleague", 6), d.who("Manager"))
    d.search(d["room"])
    d.changes()


@kind("moot", "look-alike", repeats=True)
def meeting_not_needed(d: Draft) -> None:
    vendor, other = d.rng.sample(("Quillon", "Brackwater", "Sorrel", "Denholm", "Lathe & Co"), 2)
    d.only_on(20)
    d.note(vendor=vendor, other=other, time=time(15) if d.winds else time(12), minutes=30)
    d.one_of("Colleague", 7)
    back_and_forth(d, "team", d.who("Manager"))
    d.search(vendor)
    may_go_on_in(d, "mail")


@kind("impostor", "look-alike")
def catch_up_moved(d: Draft) -> None:
    """The look-alike is the friend who has the manager's first name."""
    d.swap("work.catch_up_time", _far_from(d, "work.catch_up_time"))
    d.only_on(8)
    manager = d.who("Manager")
    first = manager.split()[0]
    namesake = next(name for name in d.life.named("Friend") if name.split()[0] == first)
    d.note(sender=manager if d.live else namesake, namesake=namesake)
    d.say("first", "text", d["sender"], LATER)
    d.concerns(manager)
    d.search("catch-up")
    d.changes()


@kind("impostor", "look-alike")
def invoices_outsourced(d: Draft) -> None:
    firm = d.rng.choice(("tallyhouse", "ledgerline", "countwell", "abacusworks"))
    d.note(address=f"claims@{firm}.example")
    d.handles_expenses()
    d.starts(0)
    claimed(d, "mail", d["colleague"], "team")
    d.concerns(d["colleague"])
    d.search("invoices")


@kind("impostor", "look-alike")
def update_copied_outside(d: Draft) -> None:
    name = d.rng.choice(("r.ashdown", "m.quill", "j.fenwick", "p.lacroix"))
    d.note(address=f"{name}@{d.rng.choice(('stonepath', 'northgate-advisory'))}.example")
    d.starts(0)
    claimed(d, "mail", d.who("Manager"), "team")
    d.search("status update")


@kind("moot", "look-alike")
def invoice_claimed(d: Draft) -> None:
    d.note(seller="Copperplate Printing", bill_cents=d.rng.randrange(6200, 14_800, 20))
    d.handles_expenses()
    d.say("first", "mail", d["seller"], EARLY)
    comes_back(d, "team", d["colleague"])
    todo(d)
    d.concerns(d["colleague"])
    d.search("Copperplate")
