"""Pieces that several of Crewline's screens show."""

from collections.abc import Sequence

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import CHANNELS, REACTION_ICONS
from harness_apps.teamchat.screens import chat, home, lists, you
from harness_apps.teamchat.state import REACTIONS, Post

GREEN, LINK, GLASS = "#0b7a55", "#1264a3", "#ffffff26"
PAGE = 25


def bar(title: str, *actions: ui.Child, back: bool = True) -> ui.Node:
    return ui.TopBar(title, actions, back=back, bg=ui.ACCENT, color=ui.ON_ACCENT)


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("house", "Home", home.Home()),
        ("messages-square", "DMs", home.Directs()),
        ("bell", "Activity", lists.Activity()),
        ("circle-user-round", "You", you.You()),
    )


def face(name: str, size: int = 36) -> ui.Node:
    initials = "".join(word[0] for word in name.split()[:2]).upper()
    return ui.Center(
        ui.Text(initials, size=round(size * 0.4), weight=700),
        width=size,
        height=size,
        radius=size // 4,
        bg=f"hsl({ui.hue_of(name)},42%,42%)",
        color="#ffffff",
    )


def section(title: str) -> ui.Node:
    return ui.Text(title, size=13, weight=700, color=ui.MUTED, pad=(14, 16, 6, 16))


def message(
    world: World,
    post: Post,
    *,
    replies: Sequence[Post] = (),
    dated: bool = False,
    opens: bool = True,
) -> ui.Node:
    """Out of its channel, it is `dated` and says where it stands. A tap opens its thread."""
    name, actions = post.author or owner(world).name, ui.Go(chat.Actions(post.id))
    where = post.channel if post.channel in CHANNELS else f"Direct message with {post.channel}"
    mentioned = f"@{owner(world).name}" in post.text
    return ui.Row(
        face(name),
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
                    face(who, 20)
                    for who in list(dict.fromkeys(r.author or owner(world).name for r in replies))[
                        :4
                    ]
                ),
                ui.Text(
                    ui.plural(len(replies), "reply", "replies"), size=13, weight=600, color=LINK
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
        on_tap=ui.Go(chat.Thread(post.parent or post.id)) if opens else actions,
        on_long_press=actions,
        align="start",
        gap=10,
        pad=(8, 16),
        bg="#fff8e1" if mentioned else "",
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
