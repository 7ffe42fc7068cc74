"""Keel Bank: accounts, cards and bills."""

from harness.sdk import App, Reaction, Theme
from harness_apps.bank.commands import take_payment
from harness_apps.bank.screens.accounts import Home
from harness_apps.bank.screens.bills import Bills
from harness_apps.bank.screens.cards import Cards
from harness_apps.bank.screens.spending import Spending
from harness_apps.shared.signals import Payment

APP = App(
    id="bank",
    name="Keel Bank",
    aliases=("Bank", "Banking", "Keel"),
    icon="landmark",
    theme=Theme(
        accent="#12355b",
        tint="#e3ecf6",
        surface="#f1f4f8",
        ink="#0f1f33",
        font="Inter",
        heading_font="Fraunces",
        button_radius=8,
    ),
    home=Home(),
    tabs=(
        ("landmark", "Accounts", Home()),
        ("chart-pie", "Spending", Spending()),
        ("receipt-text", "Bills", Bills()),
        ("credit-card", "Cards", Cards()),
    ),
    reactions=(Reaction(Payment, take_payment),),
)
