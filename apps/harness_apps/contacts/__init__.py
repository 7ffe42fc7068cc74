"""Circle: the address book."""

from harness.sdk import App, Theme, World, ui
from harness_apps.contacts import outside
from harness_apps.contacts.screens.browse import Directory, Highlights, Labels
from harness_apps.contacts.screens.card import ContactCard
from harness_apps.contacts.screens.editor import Editor
from harness_apps.shared.account import OWNER
from harness_apps.shared.people import PEOPLE, Contact


def _link(world: World, link: str) -> ui.Screen:
    """A contact's name opens the card. An unknown name or number starts a new one."""
    if person := world[PEOPLE].first(name=link) or world[PEOPLE].first(phone=link):
        return ContactCard(person.id)
    return Editor(Contact(name=link) if link[0].isalpha() else Contact(name="", phone=link))


def _layout(world: World) -> int:
    return next((owner.layout for owner in world[OWNER]), 0)


APP = App(
    id="contacts",
    name="Circle",
    aliases=("Contacts", "People", "Address book"),
    icon="users",
    theme=Theme(
        accent="#5b5fc7",
        tint="#e6e6fb",
        background="#f7f6fd",
        surface="#ebeaf7",
        line="#e0dfee",
        font="Nunito",
        button_radius=16,
    ),
    home=Directory(),
    tabs=(
        ("users", "Contacts", Directory()),
        ("sparkles", "Highlights", Highlights()),
        ("tags", "Labels", Labels()),
    ),
    tab_look="pill",
    link=_link,
    launcher_seed=_layout,
    search=outside.search,
)
