"""What friends have been paying for, and the requests that are still open."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    MUTED,
    SURFACE,
    TINT,
    Avatar,
    BottomBar,
    BottomNav,
    Button,
    Card,
    Center,
    Chip,
    Column,
    Do,
    Emoji,
    Empty,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    Text,
    TopBar,
    money,
    relative_day,
)
from harness_apps.pay import commands
from harness_apps.pay.catalogue import STICKERS
from harness_apps.pay.screens import sending, wallet
from harness_apps.pay.state import ASKS, LIKES, REQUESTS, STORIES, Ask, Request, Story


class Feed(Screen):
    def render(self, world: World) -> Node:
        stories = sorted(world[STORIES], key=lambda story: story.at)[::-1]
        held = Chip(
            money(commands.balance(world)),
            Restart(wallet.Wallet()),
            icon="wallet",
            label="Balance",
            weight=800,
        )
        return Column(
            Row(
                Heading("splitsy", size=28, weight=900, color=ACCENT, grow=True),
                held,
                height=56,
                pad=(0, 16),
            ),
            List(
                (_story(world, story) for story in stories), pad=(4, 14, 14, 14), gap=10, bg=SURFACE
            ),
            BottomBar(
                Button("Pay or request", Go(sending.Keypad()), icon="hand-coins", weight=800)
            ),
            tabs(self),
        )


class Requests(Screen):
    def render(self, world: World) -> Node:
        owed = [_ask(ask) for ask in world[ASKS].where(status="Pending")]
        waiting = [_request(made) for made in world[REQUESTS].where(settled=False, cancelled=False)]
        sections = [
            (Heading(title, size=16), cards)
            for title, cards in (("Asked of you", owed), ("Waiting on others", waiting))
            if cards
        ]
        return Column(
            TopBar("Requests", back=False),
            List(sections or Empty("party-popper", "All square"), pad=(0, 16, 16, 16), gap=10),
            tabs(self),
        )


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("users", "Feed", Feed()),
        ("bell", "Requests", Requests()),
        ("wallet", "Wallet", wallet.Wallet()),
        pill=True,
    )


def sticker(note: str, size: int) -> Node:
    emoji = next((emoji for word, emoji in STICKERS.items() if word in note.lower()), "💸")
    return Center(Emoji(emoji, size=size * 0.6), width=size, height=size, radius=size // 3, bg=TINT)


def _story(world: World, story: Story) -> Node:
    liked = world[LIKES].first(story_id=story.id) is not None
    heart = IconButton(
        "heart",
        "Like",
        Do(commands.toggle_like, story.id),
        filled=liked,
        selected=liked,
        color=ACCENT if liked else MUTED,
    )
    return Column(
        Row(
            Avatar(story.payer, 38),
            Column(
                Text(f"{story.payer} paid {story.payee}", size=14.5, weight=700),
                Note(relative_day(story.at, world.today)),
                grow=True,
            ),
            gap=10,
        ),
        Row(sticker(story.note, 38), Text(story.note, size=16, grow=True), heart, gap=10),
        shows=story,
        pad=12,
        gap=6,
        radius=20,
        bg=BACKGROUND,
    )


def _ask(ask: Ask) -> Node:
    review = sending.Review("Pay", ask.cents, frozenset([ask.sender]), note=ask.note, ask_id=ask.id)
    return Card(
        ListRow(
            ask.sender, ask.note, lead=Avatar(ask.sender), trail=Heading(money(ask.cents)), pad=0
        ),
        Row(
            Button("Decline", Do(commands.decline, ask.id), look="outline", grow=True),
            Button("Pay", Go(review), grow=True),
            gap=8,
        ),
        shows=ask,
        radius=20,
    )


def _request(made: Request) -> Node:
    return Card(
        ListRow(
            commands.names(made),
            made.note,
            lead=sticker(made.note, 42),
            trail=Heading(money(made.each)),
            pad=0,
        ),
        Button("Cancel request", Do(commands.cancel_request, made.id), look="tonal"),
        shows=made,
        radius=20,
    )
