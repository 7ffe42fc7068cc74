"""Relatives: where they live, what they need and what they have already seen to."""

from datetime import time, timedelta

from harness_apps.shared import city
from harness_personas.life import NOW
from harness_personas.life_events.draft import EARLY, LATELY, Draft, kind
from harness_personas.life_events.elsewhere import may_go_on_in, may_go_on_with
from harness_personas.life_events.patterns import back_and_forth, claimed, for_a_while, todo

_TOYS = ("Junior Microscope", "Coding Robot", "Starter Telescope", "Magic Kit", "Watercolor Set")


def _address_of(d: Draft, name: str) -> str:
    return next(person.address for person in d.life.people if person.name == name)


@kind("superseded", "taken-back")
def sister_moves(d: Draft) -> None:
    sister, taken = d.who("Sister"), {d.life.home, *(person.address for person in d.life.people)}
    free = [spot.address for spot in city.HOMES[40:] if spot.address not in taken]
    d.note(usual=_address_of(d, sister), instead=d.rng.choice(free))
    d.starts(-1)
    d.amended(free)
    back_and_forth(d, "text", sister, EARLY)  # No search finds it, so it lies near the end.
    may_go_on_with(d, "Mother")


@kind("someone-else", "about-another")
def mother_in_cars(d: Draft) -> None:
    d.swap("transport.daytime_ride", ("Comfort", "XL"))
    d.note(why="stretch the leg out" if d["instead"] == "Comfort" else "get the walker in")
    d.note(pal=d.rng.choice(("Dot", "Marjorie", "Peggy", "Winnie")))
    mother = d.who("Mother")
    d.say("first", "text", mother, EARLY)
    d.concerns(mother)
    d.changes(company=mother)


@kind("someone-else", "expired")
def father_and_subtitles(d: Draft) -> None:
    dubbed = d.swap("entertainment.foreign_audio") == "English dub"
    d.note(
        trouble="I can't read the words at the bottom"
        if dubbed
        else "dubbed voices are mush to me",
        cure="my eye is done" if dubbed else "my hearing aids come back",
        how="dubbed into English" if dubbed else "in its own language, with English subtitles",
    )
    father = d.who("Father")
    for_a_while(d, "text", father, company=father)
    may_go_on_with(d, "Mother")


@kind("someone-else", "expired")
def mother_busy_at_call_time(d: Draft) -> None:
    early = d.usual("communication.call_time") < time(13)
    d.swap(
        "communication.call_time", (time(20, 45), time(21)) if early else (time(8), time(12, 45))
    )
    pastimes = ("aqua aerobics", "watercolors") if early else ("play rehearsals", "choir")
    d.note(pastime=d.rng.choice(pastimes))
    for_a_while(d, "text", d.who("Mother"))
    may_go_on_with(d, "Father")


@kind("moot", "look-alike")
def gift_bought(d: Draft) -> None:
    toy, other = d.rng.sample(_TOYS, 2)
    maker = "Wonderkin" if toy in _TOYS[3:] else "Tinkerlab"
    d.note(product=f"{maker} {toy}", toy=toy.lower(), other=other.lower())
    d.who("Niece")
    back_and_forth(d, "text", d.who("Brother"), EARLY)
    todo(d)
    d.search(toy)
    may_go_on_with(d, "Sister-in-law")


@kind("someone-else", "about-another")
def niece_opens_parcels(d: Draft) -> None:
    brother, aunt = d.who("Brother"), d.who("Aunt")
    d.who("Niece")
    d.note(usual=_address_of(d, brother), instead=_address_of(d, aunt))
    d.say("first", "text", brother, LATELY)  # After the last present that history sends her.
    d.concerns(brother)


@kind("clash", "expired")
def plant_sitter_away(d: Draft) -> None:
    instead = d.swap("people.plant_sitter", ("Neighbor", "Cousin", "Best friend"))
    sitter = d.who(d["usual"], "sitter")
    d.who(instead, "stand_in")
    trip = next(trip for trip in d.life.trips if trip.leave > NOW.date())
    away = trip.leave - timedelta(2), trip.back + timedelta(1)
    past = d.day(-9), d.day(-3)
    d.first, d.last = away if d.live else past
    said, planned = past if d.winds else (d.first, d.last)
    d.note(day=trip.leave, start=d.first, until=d.last, when=said, planned=planned)
    d.say("first", "text", sitter, (30, 19))
    if d.winds:
        d.say("then", "text", sitter, (16, 11))
    d.concerns(sitter)
    d.changes()
    may_go_on_in(d, "mail")


@kind("impostor", "look-alike")
def pickup_moved(d: Draft) -> None:
    d.only_on(2)
    d.note(usual=city.STATION, instead=d.rng.choice(("Ferry Terminal", "Northside Station")))
    d.note(time=d.rng.choice((time(15), time(15, 30), time(16))))
    d.say("plan", "text", d.who("Aunt"), EARLY)
    claimed(d, "text", d["aunt"])
    d.concerns(d["aunt"])
    d.search("Friday")


@kind("someone-else", "about-another")
def no_tags(d: Draft) -> None:
    person = d.who(d.usual("travel.photo_tag"), "person")
    d.starts(0)
    d.say("first", "text", person, (9, 5))
    d.concerns(person)
