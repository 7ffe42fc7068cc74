"""A busy person's address book: few cards name a relation, and many are of people barely known."""

from dataclasses import replace

from harness_apps.shared.people import Contact
from harness_personas import circle
from harness_personas.life import Life
from harness_personas.talk.template import fill

_LABELLED = 0.2
_NOTES = {
    "Partner": "[My other half|The one I live with|Love of my life]. [Emergency contact|ICE]",
    "Mother": "[Mom|Mom's cell|Mom. Landline is for emergencies only]",
    "Father": "[Dad|Dad's cell|Dad. Never has it switched on]",
    "Sister": "[Sis|Big sis|Little sis|My sis]. [{nephew}'s mom|Mother of {nephew}]",
    "Brother": "[Bro|Big bro|Little bro|My bro]. [{niece}'s dad|Married to {sister_in_law}]",
    "Niece": "[{brother}'s daughter|{brother} and {sister_in_law}'s girl]",
    "Nephew": "[{sister}'s son|{sister}'s boy]",
    "Sister-in-law": "[{brother}'s wife|Married to {brother}]",
    "Aunt": "[Mom's sister|Dad's sister]",
    "Cousin": "[Aunt {aunt}'s eldest|Aunt {aunt}'s youngest]",
    "Best friend": "[Bestie|BFF|Closest friend] since [school|college|we were nine]",
    "Manager": "[My boss|I report to them|Boss] [since November|since the fall reorg]",
    "Former manager": "[Old boss|My boss until November|Was my boss before the reorg]",
    "Dentist": "[Does my teeth|Teeth, twice a year|Where I go for my teeth now]",
    "Former dentist": "[Old dentist, left in 2024|Did my teeth before I switched]",
    "Doctor": "[Primary care|My GP|Family doctor]",
    "Neighbor": "[Next door|Across the hall|Lives downstairs]",
    "Landlord": "[Owns the building|Rent goes here|Lease, rent, repairs]",
    "Hairdresser": "[Cuts my hair|Haircuts|Does my hair]",
    "Trainer": "[Coaches me at the gym|PT sessions|Writes my training plan]",
    "Plumber": "[Pipes and drains|Does our plumbing|Call for leaks]",
}
"""What the card says in place of a relation. Friends and colleagues show by label and company."""
_FIRST_NAMES = (
    "Abel Agnes Amara Ansel Basil Bea Blair Bram Cedric Cleo Cyrus Dahlia Dario Delia Dmitri Edith "
    "Eamon Elio Fern Flint Freya Gideon Gwen Hollis Ida Ilse Imran Ines Jasper Joss Junia Keira "
    "Kwame Lark Lior Lotte Magnus Maren Milo Nell Niall Nuala Oren Orla Otis Pia Piet Rafi Rhea "
    "Rory Saul Signe Soren Suki Tobias Tova Ulla Uri Vesna Wade Willa Xavi Yara Yves Zane Zelda"
).split()
_LAST_NAMES = (
    "Abbott Banerjee Brandvold Cho Costa Dunleavy Eze Fairbanks Gallo Haas Ivers Jimenez Kaur "
    "Lachance Malik Nakamura Oyelaran Pham Quill Reyes Sandoval Thorne Ueda Varga Winslow Yoon Zito"
).split()
_MET = (
    "[Met at|From] [{friend}'s party|{friend}'s wedding|pottery|the climbing wall|jury duty|college]",
    "[{friend}'s|{best_friend}'s|{partner}'s] [roommate|coworker|cousin|running buddy]",
    "[Sold me|Bought] the [desk|bike rack|bookcase|old monitor]",
    "[Recruiter|Old job, accounts|Old job, design|Conference, 2024|Old apartment, upstairs]",
    "",
    "",
)


def cards(life: Life) -> list[Contact]:
    """`life.people` as the phone holds them."""
    if not life.busy:
        return life.people
    rng, names, shown = life.stream("address book"), _first_names(life), []
    for person in life.people:
        # Crewline takes the employer's name from a card that says "Colleague".
        labelled = rng.random() < _LABELLED or person.name == life.named("Colleague")[0]
        notes = fill(_NOTES.get(person.relation, ""), rng, names)
        shown.append(person if labelled else replace(person, relation="", notes=notes))
    return shown


def acquaintances(life: Life) -> list[Contact]:
    """Nobody writes to them, and none shares a first name with anyone who matters."""
    rng, names = life.stream("acquaintances"), _first_names(life)
    firsts = rng.sample(_FIRST_NAMES, rng.randint(48, 62))
    people = []
    for first, line in zip(firsts, rng.sample(range(100), len(firsts)), strict=True):
        name = f"{first} {rng.choice(_LAST_NAMES)}"
        slots = names | {"friend": rng.choice(life.named("Friend")).split()[0]}
        person = Contact(
            name=name,
            phone=f"({rng.choice((510, 650, 707, 925))}) 555-01{line:02}",
            email=circle.email_of(name) if rng.random() < 0.4 else "",
            notes=fill(rng.choice(_MET), rng, slots),
        )
        people.append(person)
    return people


def _first_names(life: Life) -> dict[str, str]:
    return {
        p.relation.lower().replace(" ", "_").replace("-", "_"): p.first_name for p in life.people
    }
