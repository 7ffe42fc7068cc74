"""The errands with twists: chores alone, and several in one request."""

from harness_tasks.train.chore import Chore, Chores
from harness_tasks.train.chores import daily, leisure, money, people, work

CHORES = {
    found.name: found
    for module in (daily, leisure, money, people, work)
    for found in vars(module).values()
    if isinstance(found, Chore)
}
_SEVERAL: tuple[str, ...] = ()
"""No errand of `hard` holds two of the chores on one line."""

ERRANDS = {
    errand.id: errand
    for errand in (
        *(Chores(one.alone, [one]) for one in CHORES.values() if one.alone),
        *(
            Chores(f"several.{'_'.join(names)}", [CHORES[name] for name in names])
            for names in map(str.split, _SEVERAL)
        ),
    )
}
