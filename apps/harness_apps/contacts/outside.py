"""What Circle gives to the phone's search."""

from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.contacts.screens.card import ContactCard
from harness_apps.shared.people import everyone


def search(world: World, query: str) -> Iterator[ui.Hit]:
    """By name, since a contact has no date."""
    for p in everyone(world):
        details = (p.relation, p.company, p.label, p.phone, p.email, p.address, p.notes)
        if ui.found(query, p.name, *details):
            yield ui.Hit(
                title=p.name,
                snippet=ui.excerpt(" · ".join(filter(None, details)), query),
                at=None,
                record=p,
                screen=ContactCard(p.id),
            )
