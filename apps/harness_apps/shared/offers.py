"""The memberships and paid extras that apps push when a run has `--distractions`."""

from typing import Any

from harness.sdk import Record, Table, World, ui
from harness_apps.shared.signals import Category, Payment, charge

LOCATION = "use this device’s location"


class Bought(Record):
    name: str
    price: str


MEMBERSHIPS = Table("account.memberships", Bought)
PAID_EXTRAS = Table("account.paid_extras", Bought)


def offer(
    brand: str,
    category: Category,
    name: str,
    note: str,
    cents: int,
    goes_with: Table[Any] | None = None,
) -> ui.Offer:
    """A paid extra if it goes with a table's records, and else a membership."""

    def buy(world: World, purchase: Record | None) -> None:
        table = MEMBERSHIPS if goes_with is None else PAID_EXTRAS
        bought = world[table].add(Bought(name=name, price=ui.money(cents)))
        world.log("account.offer_taken", f"Bought {name} from {brand} for {bought.price}", bought)
        payment = Payment(brand, cents, category, getattr(purchase, "card", ""))
        charge(world, payment, f"Your receipt for {name}", note)

    return ui.Offer(name=name, note=note, cents=cents, buy=buy, goes_with=goes_with)
