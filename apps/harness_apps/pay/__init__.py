"""Splitsy: money between friends."""

from harness.sdk import App, Theme, ui
from harness_apps.pay import outside
from harness_apps.pay.screens.feed import Feed, Requests
from harness_apps.pay.screens.wallet import Wallet

APP = App(
    id="pay",
    name="Splitsy",
    aliases=("Pay", "Payments", "Pay friends", "Send money"),
    icon="hand-coins",
    theme=Theme(accent="#7c3aed", tint="#efe7fe", surface="#f6f3fc", ink="#1e1535", font="Nunito"),
    home=Feed(),
    tabs=(
        ("users", "Feed", Feed()),
        ("bell", "Requests", Requests()),
        ("wallet", "Wallet", Wallet()),
    ),
    tab_look="pill",
    notifications=outside.notifications,
    distractions=ui.Distractions(permission="see your contacts"),
)
