"""Orders at Medley Rx. All of an errand's are collected from one branch."""

from harness.sdk import Added, Choice, Count, Fact, Fixed, Holds, Operator, Place, Spec, Values
from harness_apps.pharmacy import commands, flows
from harness_apps.pharmacy.catalogue import BRANCHES, PAINKILLERS, PICKUPS, SUPPLIES
from harness_apps.pharmacy.state import ORDERS, PRESCRIPTIONS
from harness_personas.habits import pharmacy as me
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, value_of

_COLLECTED = Holds(
    lambda method: method in PICKUPS,
    "way to collect the pharmacy order",
    "Counter, drive-thru or locker, any is fine. Not delivered.",
)


def branch(e: Errand) -> Fact[str]:
    """Declared by the first part that needs it."""
    known = [fact for fact in e.s.facts if fact.name == "pharmacy_branch"]
    if known:
        return known[0]
    return preference(
        e.s,
        "pharmacy_branch",
        Place(),
        me.BRANCH,
        look=flows.open_history,
        options=BRANCHES,
        questions=["Which pharmacy branch should I order to?", "Which pharmacy do you go to?"],
    )


def refill(e: Errand) -> None:
    """Fills {medicine}."""
    scripts = sorted(script.medicine for script in e.s.world[PRESCRIPTIONS] if script.refills)
    e.slots["medicine"] = name = e.rng("medicine").choice(scripts)
    asked = ["Which prescription should I refill?"]
    medicine = e.s.stated("medicine", Choice(), name, options=scripts, questions=asked)
    supply = preference(
        e.s,
        "refill_supply",
        Count("day"),
        me.SUPPLY,
        look=flows.open_history,
        options=SUPPLIES,
        default=SUPPLIES[0],
        shown_as=commands.amount_text,
        about="days of supply in the refill",
        questions=["How many days of supply should the refill be?"],
    )
    where = branch(e)

    async def order(phone: Operator, v: Values) -> None:
        await flows.refill(phone, v[medicine], v[supply], v[where], PICKUPS[0])

    e.does(order, _one_order(where, item=medicine, supply=supply, quantity=Fixed(1)))


def painkillers(e: Errand) -> None:
    item = preference(
        e.s,
        "painkiller",
        Choice(),
        me.PAINKILLER,
        look=flows.open_history,
        options=PAINKILLERS,
        questions=["Which painkiller do you want?"],
    )
    _off_the_shelf(e, item)


def supplement(e: Errand) -> None:
    """What the doctor advised, unless they have thought again. Fills {supplement}."""
    item = e.details("supplement-dropped")["item"]
    e.slots["supplement"] = item.replace(item.split()[0], item.split()[0].lower())
    why = f"Your doctor has since said not to take {item}, so I did not order it."
    about = f"whether to still buy the {e.slots['supplement']} supplement"
    if e.unless_moot("supplement-dropped", about, why, "doctor", "dr."):
        _off_the_shelf(e, item)


def _off_the_shelf(e: Errand, item: Given[str]) -> None:
    where = branch(e)

    async def order(phone: Operator, v: Values) -> None:
        await flows.buy(phone, value_of(v, item), v[where], PICKUPS[0])

    which = item if isinstance(item, Fact) else Fixed(item, "supplement", f"{item}.")
    packs = Fixed(1, "number of packs", "One pack.")
    e.does(order, _one_order(where, item=which, supply=Fixed(0), quantity=packs))


def _one_order(where: Fact[str], **fields: Spec) -> Added:
    return Added(ORDERS, branch=where, method=_COLLECTED, cancelled=Fixed(False), **fields)
