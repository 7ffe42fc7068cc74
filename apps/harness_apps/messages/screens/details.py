"""A conversation's members, photos and settings."""

from harness.sdk import World, ui
from harness_apps.messages import commands, queries
from harness_apps.messages.screens import chat, inbox, parts
from harness_apps.messages.state import (
    GROUPS,
    MUTED_CHATS,
    PINNED,
)
from harness_apps.shared.people import PEOPLE


class Details(ui.Screen):
    name: str
    shown: int = 12

    def render(self, world: World) -> ui.Node:
        name, group = self.name, world[GROUPS].first(name=self.name)
        photos = [m for m in queries.conversations(world).get(name, []) if m.photo]
        pictures = (
            ui.Art(
                m.photo,
                ui.hue_of(m.text),
                height=96,
                label=f"Photo: {m.text}",
                on_tap=ui.Go(chat.at_message(world, m)),
            )
            for m in photos[::-1][: self.shown]
        )
        members = [
            ui.LinkRow(member, lead=ui.Avatar(member, 38), to=chat.Chat(member))
            for member in (group.members if group else ())
        ]
        pinned, muted = (bool(world[table].first(chat=name)) for table in (PINNED, MUTED_CHATS))
        card = "View contact" if world[PEOPLE].first(name=name) else "Add contact"
        return ui.Column(
            ui.TopBar("Details"),
            ui.List(
                ui.Center(
                    parts.face(world, name, 88),
                    ui.Heading(name, size=22, weight=500, center=True),
                    gap=10,
                ),
                not group
                and ui.Button(card, ui.Launch("contacts", name), look="tonal", icon="user"),
                ui.Card(
                    ui.Option(
                        "Pin to top", ui.Do(commands.toggle_pin, name), pinned, role="switch"
                    ),
                    ui.Option(
                        "Mute notifications",
                        ui.Do(commands.toggle_mute, name),
                        muted,
                        role="switch",
                    ),
                    pad=(2, 14),
                    gap=0,
                ),
                ui.Card(ui.Text(ui.plural(len(members), "member"), weight=600), members, gap=0)
                if members
                else None,
                (ui.Text("Photos", weight=600), ui.Grid(3, pictures, gap=6)) if photos else None,
                ui.ShowMore(len(photos), self.shown, 12),
                ui.Button(
                    "Delete chat",
                    parts.confirm_delete(name, ui.Restart(inbox.Inbox())),
                    look="danger",
                    icon="trash",
                ),
                pad=(4, 16, 16, 16),
                gap=14,
            ),
        )
