"""Who someone is, and the people around them. Everyone has the same relations, under other names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from harness.errors import UsageError
from harness.sdk import Profile, Trait
from harness_apps.shared import city
from harness_apps.shared.people import Contact

_FAMILY_NAMES = (
    "Chen Okafor Rivera Novak Haddad Lindqvist Patel Moreau Tanaka Brennan Kowalski Adeyemi "
    "Castillo Nguyen Rossi Fischer Osei Kim Duarte Petrov Walsh Rahman Silva Hoffman Mbeki Larsen "
    "Ortiz Sato Whitaker Aziz Bianchi Calloway Dimitriou Ferreira Goldberg Holloway Ibarra Jansen "
    "Kapoor Lozano"
).split()
# No first name is in two pools, so that a first name means one person unless a decoy repeats it.
_FIRST_NAMES = {
    "owner": "Maya Daniel Priya Tomas Grace Omar Elena Kenji Noor Felix Ada Mateo",
    "Partner": "Sam Alex Jordan Robin Casey Jamie Morgan Avery",
    "Sister": "Lena Nadia Chloe Anika Sofia Imani Clara Yuki",
    "Brother": "Leo Marcus Arjun Owen Diego Kofi Ivan Theo",
    "Mother": "Helen Rosa Miriam Judith Carmen Ingrid Lucia Ruth",
    "Father": "Walter George Victor Henry Raymond Arthur Frank Joseph",
    "Niece": "Mia Zoe Ivy Luna Poppy Ella Nina Ruby",
    "Best friend": "Tess Jonah Bianca Caleb Farah Hugo Simone Ravi",
    "Manager": "Dana Patrick Renee Andre Monica Stefan Joyce Hassan",
    "Dentist": "Irene Paul Samira Neil Alice Conrad",
    "Doctor": "Naomi Edgar Leila Martin Vera Colin",
}
_OTHER_NAMES = (
    "Aaron Beth Carlos Dev Erin Fiona Gabe Hana Isaac Jade Kyle Lara Miles Nico Olivia Pablo "
    "Quinn Rita Seth Tara Umar Vivian Wes Ximena Yusuf Zara Bruno Celia Derek Esme Gina Ian Kara "
    "Louis"
).split()
_WOMEN = "Beth Erin Fiona Hana Jade Lara Olivia Rita Tara Vivian Ximena Zara Celia Esme Gina Kara".split()
_EITHER = ("Quinn",)
_IS_WOMAN = {"Sister-in-law": True, "Aunt": True, "Nephew": False}
_OTHERS = (
    *["Friend"] * 8,
    *["Colleague"] * 8,
    *("Former manager", "Former dentist", "Sister-in-law", "Cousin", "Aunt", "Nephew"),
    *("Neighbor", "Landlord", "Hairdresser", "Trainer", "Plumber"),
)


def _names(pool: str, title: str = "") -> list[str]:
    return [
        f"{title}{first} {last}" for first in _FIRST_NAMES[pool].split() for last in _FAMILY_NAMES
    ]


def _kin(pool: str) -> Callable[[Profile], Sequence[str]]:
    return lambda p: [f"{first} {_family_name(p[NAME])}" for first in _FIRST_NAMES[pool].split()]


def _family_name(name: str) -> str:
    """Somebody who is only "Ada" has no brother called "Owen Ada"."""
    *given, last = name.split()
    return last if given else Random(name).choice(_FAMILY_NAMES)


def _person(
    relation: str, options: Sequence[str] | Callable[[Profile], Sequence[str]]
) -> Trait[str]:
    key = "people." + relation.lower().replace(" ", "_")
    return Trait(key, options, f"{relation}'s name", any_text=True)


NAME = Trait("identity.name", _names("owner"), "Full name", any_text=True)
VOICE = Trait(
    "identity.voice", ("plain", "terse", "warm", "formal", "casual"), "Manner of speaking"
)
HOME = Trait("identity.home", [spot.address for spot in city.HOMES[:40]], "Home address")
HOMETOWN = Trait("identity.hometown", city.RAIL_TOWNS, "Where the parents live")
EMPLOYER = Trait("work.employer", [spot.name for spot in city.landmarks("Office")], "Employer")
CLIENT_CITY = Trait("work.client_city", tuple(city.FLIGHT_CITIES), "Where most work trips go")
DENTAL_PRACTICE = Trait(
    "health.dental_practice", [spot.name for spot in city.landmarks("Dentist")], "Dental practice"
)
CLINIC = Trait("health.clinic", [spot.name for spot in city.landmarks("Doctor")], "Doctor's clinic")

PARTNER = _person("Partner", _names("Partner"))
SISTER = _person("Sister", _names("Sister"))
BROTHER = _person("Brother", _kin("Brother"))
MOTHER = _person("Mother", _kin("Mother"))
FATHER = _person("Father", _kin("Father"))
NIECE = _person("Niece", _kin("Niece"))
BEST_FRIEND = _person("Best friend", _names("Best friend"))
MANAGER = _person("Manager", _names("Manager"))
DENTIST = _person("Dentist", _names("Dentist", "Dr. "))
DOCTOR = _person("Doctor", _names("Doctor", "Dr. "))

RELATIONS = {
    "Partner": PARTNER,
    "Sister": SISTER,
    "Brother": BROTHER,
    "Mother": MOTHER,
    "Father": FATHER,
    "Niece": NIECE,
    "Best friend": BEST_FRIEND,
    "Manager": MANAGER,
    "Dentist": DENTIST,
    "Doctor": DOCTOR,
}
_AGES = {"Mother": 63, "Father": 65, "Aunt": 60, "Niece": 9, "Nephew": 12}


def circle(profile: Profile, rng: Random) -> list[Contact]:
    """The address book. The niece is the brother's daughter; the nephew is the sister's son."""
    taken = {
        profile[trait].removeprefix("Dr. ").split()[0] for trait in (NAME, *RELATIONS.values())
    }
    firsts = [name for name in rng.sample(_OTHER_NAMES, len(_OTHER_NAMES)) if name not in taken]
    for relation, woman in _IS_WOMAN.items():
        # One whose name does not fit trades it with someone whose relation says nothing of gender.
        place = _OTHERS.index(relation)
        fits = [
            n
            for n, first in enumerate(firsts)
            if (first in _WOMEN) == woman and first not in _EITHER
        ]
        if place not in fits:
            spare = [n for n in fits if n >= len(_OTHERS) or _OTHERS[n] not in _IS_WOMAN][-1]
            firsts[place], firsts[spare] = firsts[spare], firsts[place]
    named = [(relation, profile[trait]) for relation, trait in RELATIONS.items()]
    for relation, first in zip(_OTHERS, firsts, strict=False):
        named.append(
            (relation, f"{'Dr. ' * ('dentist' in relation)}{first} {rng.choice(_FAMILY_NAMES)}")
        )
    for relation, twin_of in (("Colleague", SISTER), ("Friend", MANAGER)):
        first, last = profile[twin_of].split()[0], profile[twin_of].split()[-1]
        named.append((relation, f"{first} {rng.choice([n for n in _FAMILY_NAMES if n != last])}"))
    homes = rng.sample([spot.address for spot in city.HOMES[40:]], len(named))
    lines = rng.sample(range(1, 100), len(named))
    people = [
        _card(profile, rng, *who, home, line)
        for who, home, line in zip(named, homes, lines, strict=True)
    ]
    home_of = {person.relation: person.address for person in people}
    shared = {
        "Partner": profile[HOME],
        "Niece": home_of["Brother"],
        "Sister-in-law": home_of["Brother"],
        "Nephew": home_of["Sister"],
        **dict.fromkeys(
            ("Mother", "Father"), f"{rng.randrange(3, 90)} Church Rd, {profile[HOMETOWN]}"
        ),
    }
    return [
        replace(person, address=shared.get(person.relation, person.address)) for person in people
    ]


def email_of(name: str, company: str = "") -> str:
    domain = "".join(filter(str.isalnum, company.lower())) or "postly"
    return f"{'.'.join(name.removeprefix('Dr. ').lower().split())}@{domain}.example"


def _card(profile: Profile, rng: Random, relation: str, name: str, home: str, line: int) -> Contact:
    others = [
        spot.name for spot in city.landmarks("Dentist") if spot.name != profile[DENTAL_PRACTICE]
    ]
    company = {
        **dict.fromkeys(("Manager", "Former manager", "Colleague"), profile[EMPLOYER]),
        "Dentist": profile[DENTAL_PRACTICE],
        "Doctor": profile[CLINIC],
        "Former dentist": rng.choice(others),
        "Hairdresser": rng.choice(city.landmarks("Salon")).name,
    }.get(relation, "")
    born = date(
        2026 - _AGES.get(relation, rng.randint(28, 44)), rng.randint(1, 12), rng.randint(1, 28)
    )
    personal = not company and relation not in ("Landlord", "Trainer", "Plumber")
    return Contact(
        name=name,
        relation=relation,
        phone=f"(415) 555-01{line:02}",
        email="" if relation in ("Niece", "Nephew") else email_of(name, company),
        address=city.locate(company).address if company else home if personal else "",
        company=company,
        birthday=born if personal else None,
    )


def check_names(profile: Mapping[str, Any]) -> None:
    """Apps tell people apart by name."""
    holders: dict[str, str] = {}
    for trait in (NAME, *RELATIONS.values()):
        name = profile[trait.key]
        if (other := holders.setdefault(name.casefold(), trait.key)) != trait.key:
            raise UsageError(
                f"{trait.key} and {other} are both {name!r}. Give each their own name."
            )
