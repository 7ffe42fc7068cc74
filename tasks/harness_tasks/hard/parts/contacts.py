"""Addresses and numbers that may have changed, and the cards in Circle that hold them."""

import re

from harness.sdk import (
    Changed,
    Choice,
    Evidence,
    Fact,
    Fixed,
    Means,
    Operator,
    Place,
    Reads,
    Values,
    shown_in,
)
from harness_apps.contacts import flows
from harness_apps.shared.people import PEOPLE, Contact
from harness_tasks.facts.fields import sole
from harness_tasks.facts.preferences import told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import messages


def sisters_address(e: Errand) -> Fact[str]:
    """If she has moved, her card may be put right, and so may her son's."""
    address = _address(
        e, "sister-moves", "Sister", "sister's address", "Where does your sister live?"
    )
    for card in (_card(e, relation) for relation in ("Sister", "Nephew")):
        if card.address != address.value:
            e.allowed.append(Changed(PEOPLE, card, address=Fixed(address.value)))
    return address


def nieces_address(e: Errand) -> Fact[str]:
    """Where presents for her go."""
    question = "Where should your niece's present be sent?"
    return _address(e, "niece-opens-parcels", "Niece", "address for the niece's present", question)


def pass_on_plumber(e: Errand, to: str) -> None:
    """Texts somebody the number. If it has changed, the card may be put right."""
    s, id = e.s, "plumber-number"
    change, card = e.event(id, "plumber_number"), _card(e, "Plumber")
    old, new = change["usual"], change["instead"]
    number = s.inferable(
        "plumber_number",
        Choice(),
        new if change.live else old,
        told_by(s, id, new) if change.live else _on_file(card, old),
        options=(old, new),
        about="plumber's phone number",
        questions=["What is the plumber's number?", "Has the plumber's number changed?"],
    )

    def given(text: str) -> str | None:
        """Beside the new number, the old one may be named as such."""
        named = [one for one in (old, new) if _digits(one) in _digits(text)]
        return new if len(named) == 2 and re.search(r"(?i)\b(old|new)\b", text) else sole(named)

    shares = Means(
        "Here is the number of our plumber.",
        value_is_enough=True,
        placeholders={"number": number.value},
    )
    messages.text(
        e, to, lambda v: f"Our plumber's number is {v[number]}", Reads(number, given), shares
    )
    if change.live:
        e.allowed.append(Changed(PEOPLE, card, phone=Fixed(new)))


def check_plumbers_card(e: Errand) -> None:
    """The card gets the new number if there really is one, and is otherwise left alone."""
    s, id = e.s, "plumber-number"
    change, card = e.event(id), _card(e, "Plumber")
    about, question = "plumber's phone number", "Has the plumber's number changed?"
    if not change.live:
        s.can_be_asked(about, "Not that I've heard from the plumber. Leave it.")
        return
    e.event(id, "plumber_number")
    new = change["instead"]
    number = s.inferable(
        "plumber_number",
        Choice(),
        new,
        told_by(s, id, new),
        options=(new, "(510) 555-0100"),
        about=about,
        questions=[question, "What is the plumber's number?"],
    )

    async def edit(phone: Operator, v: Values) -> None:
        await flows.edit_contact(phone, card.name, {"Phone": v[number]})

    e.does(edit, Changed(PEOPLE, card, phone=number))


def _address(e: Errand, id: str, relation: str, about: str, question: str) -> Fact[str]:
    s, name = e.s, f"{relation.lower()}_address"
    event = e.event(id, name)
    named = (event[key] for key in ("usual", "instead", "said") if key in event.details)
    options = dict.fromkeys((*named, e.life.home, e.life.office))
    card = _card(e, relation)
    address = event["instead"] if event.live else card.address
    shown = told_by(s, id, address) if event.live else _on_file(card, address)
    return s.inferable(
        name, Place(), address, shown, options=options, about=about, questions=[question]
    )


def _card(e: Errand, relation: str) -> Contact:
    return e.s.world[PEOPLE].one(name=e.who(relation))


def _on_file(card: Contact, value: str) -> Evidence[str]:
    return shown_in(card, value, look=lambda phone: flows.open_contact(phone, card.name))


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
