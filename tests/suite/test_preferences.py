"""A fact that is taken from the life is checked against the phone."""

from dataclasses import replace

from harness.proofs.history import contradicted_by_records
from harness.selection import find_task
from harness_apps.shop.catalogue import COFFEES
from harness_personas.habits import shop
from harness_personas.source import SOURCE


def contradiction(persona):
    scenario = find_task("shop.reorder_coffee").build(persona)
    return contradicted_by_records(scenario, scenario.facts[0])


def test_the_phone_can_contradict_the_life(tmp_path):
    maya = SOURCE.load("maya")
    other = next(name for name in COFFEES if name != maya[shop.COFFEE])
    assert contradiction(maya) is None

    key = shop.COFFEE.key
    claimed = [replace(occasion, value=other) for occasion in maya.occasions[key]]
    misreported = replace(
        maya, life=None, profile={**maya.profile, key: other}, occasions={key: claimed}
    )
    assert "but its records show" in contradiction(misreported)

    bought = (f"  - {{at: 2026-05-0{n} 10:00, action: buy, item: {other}}}\n" for n in (1, 2, 3))
    (file := tmp_path / "robin.yaml").write_text(
        f"{SOURCE.file_text('maya')}history:\n{''.join(bought)}"
    )
    assert "but the records like them show" in contradiction(SOURCE.load(str(file)))
