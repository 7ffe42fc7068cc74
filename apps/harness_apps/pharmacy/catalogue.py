"""Medley Rx's branches, medicines, shelf and vaccines."""

from dataclasses import dataclass
from datetime import time

from harness_apps.shared import city


@dataclass(frozen=True)
class Remedy:
    name: str
    section: str
    cents: int
    pack: str


BRANCHES = {
    name: city.place(f"Medley Rx {name}", "Pharmacy")
    for name in ("Canal Square", "Foundry Row", "Garnet Plaza", "Heron Court", "Linden Corner")
}
SUPPLIES = (30, 45, 60, 90)
PICKUPS = ("Counter", "Drive-thru", "Locker")
DELIVERY = "Home delivery"
METHODS = dict(zip((*PICKUPS, DELIVERY), ("store", "car", "lock-keyhole", "truck"), strict=True))
DELIVERY_FEE = 299
DEFAULT_DOSE_TIME = time(9)
COPAY_PER_DAY = 30
MEDICINES = {
    "Fluticasone": "Nasal spray, as needed",
    "Albuterol": "Inhaler, as needed",
    "Sumatriptan": "50 mg, as needed for migraine",
    "Tretinoin": "Cream, as directed",
    "Famotidine": "20 mg, as needed for heartburn",
    "Triamcinolone": "Ointment, for flare-ups",
}
VACCINES = {
    "Flu shot": "Every fall",
    "COVID-19": "This season's formula",
    "Tetanus booster": "Every ten years",
    "Hepatitis A": "Before some travel",
    "Hepatitis B": "A course of doses",
    "Typhoid": "Two weeks before travel",
}
VACCINE_TIMES = tuple(time(hour, minute) for hour in (9, 10, 11, 14, 15, 16) for minute in (0, 30))
SECTIONS = {"Pain relief": "🤕", "Cold & allergy": "🤧", "Vitamins": "🍊", "First aid": "🩹"}

# name | price | pack
_SHELF = {
    "Pain relief": """Ibuprofen Tablets|699|200 mg, 50 ct; Ibuprofen Softgels|899|200 mg, 40 ct;
        Acetaminophen Caplets|749|500 mg, 50 ct; Acetaminophen Gelcaps|879|500 mg, 40 ct;
        Naproxen Tablets|849|220 mg, 50 ct; Coated Aspirin|549|325 mg, 100 ct""",
    "Cold & allergy": """Loratadine|1199|10 mg, 30 ct; Cetirizine|1299|10 mg, 30 ct; Cough Syrup|899|8 oz;
        Throat Lozenges|399|Honey lemon, 30 ct; Saline Spray|449|1.5 oz; Vapor Rub|599|1.7 oz""",
    "Vitamins": """Vitamin B12|999|90 ct; Vitamin C|799|100 ct; Vitamin D3|899|120 ct; Iron|749|90 ct;
        Magnesium|1099|60 ct; Zinc|649|60 ct; Fish Oil|1399|60 ct; Probiotic|1899|30 ct;
        Calcium|899|100 ct; Folic Acid|599|100 ct""",
    "First aid": """Bandages|449|Assorted, 40 ct; Antiseptic Wipes|399|30 ct; Thermometer|1199|Digital;
        Cold Pack|599|Reusable; Gauze Pads|499|25 ct""",
}
SHELF = {
    name: Remedy(name, section, int(cents), pack)
    for section, rows in _SHELF.items()
    for name, cents, pack in (row.strip().split("|") for row in rows.split(";"))
}
PAINKILLERS, VITAMINS = (
    [name for name, remedy in SHELF.items() if remedy.section == section]
    for section in ("Pain relief", "Vitamins")
)
