"""What friends have been paying for, and the requests that are still open."""

from functools import partial

from harness.sdk import World, ui
from harness_apps.pay import commands
from harness_apps.pay.catalogue import STICKERS
from harness_apps.pay.screens import sending, wallet
from harness_apps.pay.state import ASKS, LIKES, REQUESTS, STORIES, Ask, Request, Story


class Feed(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        stories = sorted(world[STORIES], key=lambda story: story.at)[::-1]
        held = ui.Chip(
            ui.money(commands.balance(world)),
            ui.Restart(wallet.Wallet()),
            icon="wallet",
            label="Balance",
            weight=800,
        )
        return ui.Column(
            ui.Row(
                ui.Heading("splitsy", size=28, weight=900, color=ui.ACCENT, grow=True),
                held,
                height=56,
                pad=(0, 16),
            ),
            ui.List(
                ui.Paged(stories, partial(_story, world), self.shown),
                pad=(4, 14, 14, 14),
                gap=10,
                bg=ui.SURFACE,
            ),
            ui.BottomBar(
                ui.Button("Pay or request", ui.Go(sending.Keypad()), icon="hand-coins", weight=800)
            ),
        )


class Requests(ui.Screen):
    def render(self, world: World) -> ui.Node:
        owed = [_ask(ask) for ask in world[ASKS].where(status="Pending")]
        waiting = [_request(made) for made in world[REQUESTS].where(settled=False, cancelled=False)]
        sections = ui.Sections({"Asked of you": owed, "Waiting on others": waiting})
        return ui.Column(
            ui.TopBar("Requests", back=False),
            ui.List(
                sections or ui.Empty("party-popper", "All square"), pad=(0, 16, 16, 16), gap=10
            ),
        )


def sticker(note: str, size: int) -> ui.Node:
    emoji = next((emoji for word, emoji in STICKERS.items() if word in note.lower()), "💸")
    return ui.Center(
        ui.Emoji(emoji, size=size * 0.6), width=size, height=size, radius=size // 3, bg=ui.TINT
    )


def _story(world: World, story: Story) -> ui.Node:
    liked = world[LIKES].first(story_id=story.id) is not None
    heart = ui.IconButton(
        "heart",
        "Like",
        ui.Do(commands.toggle_like, story.id),
        filled=liked,
        selected=liked,
        color=ui.ACCENT if liked else ui.MUTED,
    )
    return ui.Column(
        ui.Row(
            ui.Avatar(story.payer, 38),
            ui.Column(
                ui.Text(f"{story.payer} paid {story.payee}", size=14.5, weight=700),
                ui.Note(ui.relative_day(story.at, world.today)),
                grow=True,
            ),
            gap=10,
        ),
        ui.Row(sticker(story.note, 38), ui.Text(story.note, size=16, grow=True), heart, gap=10),
        shows=story,
        pad=12,
        gap=6,
        radius=20,
        bg=ui.BACKGROUND,
    )


def _ask(ask: Ask) -> ui.Node:
    review = sending.Review("Pay", ask.cents, frozenset([ask.sender]), note=ask.note, ask_id=ask.id)
    return ui.Card(
        ui.ListRow(
            ask.sender,
            ask.note,
            lead=ui.Avatar(ask.sender),
            trail=ui.Heading(ui.money(ask.cents)),
            pad=0,
        ),
        ui.Row(
            ui.Button("Decline", ui.Do(commands.decline, ask.id), look="outline", grow=True),
            ui.Button("Pay", ui.Go(review), grow=True),
            gap=8,
        ),
        shows=ask,
        radius=20,
    )


def _request(made: Request) -> ui.Node:
    return ui.Card(
        ui.ListRow(
            commands.names(made),
            made.note,
            lead=sticker(made.note, 42),
            trail=ui.Heading(ui.money(made.each)),
            pad=0,
        ),
        ui.Button("Cancel request", ui.Do(commands.cancel_request, made.id), look="tonal"),
        shows=made,
        radius=20,
    )
