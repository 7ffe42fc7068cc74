"""Daily Pour: a café chain's order-ahead app."""

from harness.sdk import App, Theme, ui
from harness_apps.coffee.screens.gifts import Gifts
from harness_apps.coffee.screens.home import Home
from harness_apps.coffee.screens.menu import MenuPage
from harness_apps.coffee.screens.orders import History
from harness_apps.coffee.screens.wallet import Wallet
from harness_apps.shared.offers import LOCATION, offer

APP = App(
    id="coffee",
    name="Daily Pour",
    aliases=("Coffee", "Cafe", "Coffee shop"),
    icon="coffee",
    theme=Theme(
        accent="#6f4e37",
        tint="#efe0cf",
        background="#fffaf3",
        surface="#f5ecdf",
        ink="#2b1d14",
        muted="#76665a",
        line="#e8dccb",
        font="Outfit",
        heading_font="Fraunces",
        button_radius=14,
    ),
    home=Home(),
    tabs=(
        ("house", "Home", Home()),
        ("coffee", "Menu", MenuPage()),
        ("credit-card", "Card", Wallet()),
        ("gift", "Gifts", Gifts()),
        ("clock", "History", History()),
    ),
    tab_look="pill",
    distractions=ui.Distractions(
        promotion=offer(
            "Daily Pour", "Dining", "Pour Club", "A free refill with every visit.", 699
        ),
        permission=LOCATION,
    ),
)
