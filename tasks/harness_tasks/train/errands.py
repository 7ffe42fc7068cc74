"""The errands with twists: chores alone, and several in one request."""

from harness_tasks.train.chore import Chore, Chores
from harness_tasks.train.chores import daily, leisure, money, people, work

CHORES = {
    found.name: found
    for module in (daily, leisure, money, people, work)
    for found in vars(module).values()
    if isinstance(found, Chore)
}
_SEVERAL = (
    *("eggs inspection", "supper terminal", "mother getaway", "focus balance", "commute lodging"),
    *("slides film", "cleaner vendor", "entry portion", "eggs electricity"),
    *("teeth supper leak", "workout passport", "loaf visit", "toy loaf", "guest rising"),
    *("lunch chat rental", "hammock savings minutes", "buddy airfare water"),
    *("headache show absence", "prescription debt retreat", "surprise workout manager"),
    *("gig brunch status rising", "caffeine manager plants airfare", "brunch prescription commute"),
    *("teeth chat retreat toy show", "supper focus loaf savings"),
    *("slides passport portion balance plants", "rental terminal status entry debt"),
    *("absence leak buddy guest vendor", "workout electricity getaway gig lodging"),
    "inspection caffeine minutes headache portion",
)
"""By the names of their chores. No errand of `hard` holds two chores of one of these."""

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
