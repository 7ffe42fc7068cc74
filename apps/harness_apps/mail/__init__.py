"""Postly: email."""

from harness.sdk import App, Reaction, Theme
from harness_apps.mail import outside
from harness_apps.mail.commands import take_receipt
from harness_apps.mail.screens.compose import Compose
from harness_apps.mail.screens.mailbox import Mailbox
from harness_apps.shared.signals import Receipt

APP = App(
    id="mail",
    name="Postly",
    aliases=("Mail", "Email", "E-mail", "Inbox"),
    icon="mail",
    theme=Theme(
        accent="#d93025", tint="#fce8e6", surface="#f5f1f0", heading_font="Outfit", button_radius=20
    ),
    home=Mailbox(),
    reactions=(Reaction(Receipt, take_receipt),),
    link=lambda world, recipient: Compose(to=recipient),
    search=outside.search,
    notifications=outside.notifications,
)
