"""The owner's cards and addresses, which many apps ask for."""

from harness.sdk import Choice, Fact, Fixed, Flow, Free, Holds, Place, Scene, Trait
from harness_apps.shared.account import cards, saved_address
from harness_personas.habits.account import card_of
from harness_tasks.facts.preferences import preference

_WHICH_CARD = ["Which card should I pay with?", "Which payment method should I use?"]
ANY_CARD = Free("payment card", _WHICH_CARD)
PERSONAL_CARD = Holds(
    lambda card: not card.startswith("Company"),
    "payment card",
    "Either of my own cards.",
    _WHICH_CARD,
)
COMPANY_CARD = Holds(
    lambda card: card.startswith("Company"), "payment card", "The company card.", _WHICH_CARD
)


def company_card(s: Scene) -> str:
    return card_of(s.world, "Company")


def usual_card(s: Scene, trait: Trait[str], look: Flow, about: str) -> Fact[str]:
    """The trait holds the kind of card, and the fact its label."""
    held = cards(s.world)
    return preference(
        s,
        "card",
        Choice(),
        trait,
        to=lambda kind: card_of(s.world, kind),
        look=look,
        options=held,
        default=held[0],
        about=about,
    )


def at_home(s: Scene, about: str) -> Holds:
    return Fixed(saved_address(s.world, "Home"), about, "My home.")


def home_or_work(home: str, office: str) -> Place:
    """A place, where these two go by their everyday names too."""
    return Place({home: ["home"], office: ["work", "office"]})
