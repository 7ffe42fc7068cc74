"""One message as a row, and what can be done with it."""

from collections.abc import Sequence

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import (
    CHANNELS,
    REACTION_ICONS,
)
from harness_apps.teamchat.screens import parts
from harness_apps.teamchat.state import BOOKMARKS, POSTS, REACTIONS, Post


class Actions(ui.Screen):
    overlay = True
    post_id: str

    def render(self, world: World) -> ui.Node:
        post = world[POSTS][self.post_id]
        icons = (
            ui.Center(
                ui.Emoji(icon, size=22),
                label=name,
                on_tap=(ui.Back(), ui.Do(commands.toggle_reaction, post.id, name)),
                height=42,
                radius=21,
                bg=ui.SURFACE,
            )
            for name, icon in REACTION_ICONS.items()
        )
        saved = world[BOOKMARKS].first(post_id=post.id)
        return ui.Sheet(
            "",
            ui.Grid(7, icons, gap=4, pad=(14, 0, 8, 0)),
            ui.ListRow(
                "Remove from Later" if saved else "Save for later",
                lead="bookmark",
                on_tap=(ui.Back(), ui.Do(commands.toggle_bookmark, post.id)),
            ),
            None
            if post.author
            else [
                ui.ListRow("Edit message", lead="pencil", on_tap=ui.Swap(Edit(post.id, post.text))),
                ui.ListRow(
                    "Delete message",
                    lead="trash",
                    color=ui.DANGER,
                    on_tap=ui.Swap(confirm_delete(post)),
                ),
            ],
        )


class Edit(ui.Screen):
    guarded = ("text",)
    post_id: str
    text: str

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            parts.bar("Edit message"),
            ui.List(ui.Input("Message", self.text, "text", multiline=True), pad=16),
            ui.BottomBar(
                ui.Button(
                    "Save changes",
                    (ui.Do(commands.edit, self.post_id, self.text), ui.Back()),
                    bg=parts.GREEN,
                )
            ),
        )


def confirm_delete(post: Post) -> ui.Screen:
    return ui.Confirm(
        "Delete this message?", "This cannot be undone.", "Delete", ui.Do(commands.delete, post.id)
    )


def message(
    world: World,
    post: Post,
    *,
    replies: Sequence[Post] = (),
    dated: bool = False,
    opens: ui.Effect | None = None,
    marked: bool = False,
) -> ui.Node:
    """Out of its channel, it is `dated` and says where it stands. A tap runs `opens`."""
    name, actions = post.author or owner(world).name, ui.Go(Actions(post.id))
    where = post.channel if post.channel in CHANNELS else f"Direct message with {post.channel}"
    mentioned = f"@{owner(world).name}" in post.text
    return ui.Row(
        parts.face(name),
        ui.Column(
            ui.Note(f"{where} · {ui.relative_day(post.at, world.today)}", size=12, weight=600)
            if dated
            else None,
            ui.Row(
                ui.Text(name, weight=700, lines=1),
                ui.Note(ui.clock_time(post.at), size=12, width=62),
                gap=8,
                align="baseline",
            ),
            ui.Text(post.text, size=14.5),
            ui.Note(f"Scheduled {ui.day_and_time(post.written_at, world.today)}", size=12)
            if post.send_at
            else None,
            _reactions(world, post),
            ui.Row(
                (
                    parts.face(who, 20)
                    for who in list(dict.fromkeys(r.author or owner(world).name for r in replies))[
                        :4
                    ]
                ),
                ui.Text(
                    ui.plural(len(replies), "reply", "replies"),
                    size=13,
                    weight=600,
                    color=parts.LINK,
                ),
                gap=4,
                pad=(3, 0),
            )
            if replies
            else None,
            grow=True,
            gap=2,
        ),
        label=f"Message from {name}",
        shows=post,
        on_tap=opens or actions,
        on_long_press=actions,
        align="start",
        gap=10,
        pad=(8, 16),
        bg=ui.TINT if marked else "#fff8e1" if mentioned else "",
    )


def _reactions(world: World, post: Post) -> ui.Node | None:
    mine, counts = (
        {held.name: held for held in world[REACTIONS].where(post_id=post.id)},
        dict(post.cheers),
    )
    pills = [
        ui.Row(
            ui.Emoji(icon, size=15),
            ui.Text(str(counts.get(name, 0) + (name in mine)), size=12, weight=600),
            label=f"{name} reaction",
            role="checkbox",
            selected=name in mine,
            shows=mine.get(name),
            on_tap=ui.Do(commands.toggle_reaction, post.id, name),
            height=28,
            pad=(0, 9),
            gap=5,
            radius=14,
            bg=ui.TINT if name in mine else ui.SURFACE,
            border=ui.ACCENT if name in mine else ui.SURFACE,
        )
        for name, icon in REACTION_ICONS.items()
        if name in mine or name in counts
    ]
    return ui.Row(pills, gap=5, wrap=True, pad=(3, 0)) if pills else None
