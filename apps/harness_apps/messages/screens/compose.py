"""Choosing whom to write to."""

from harness.sdk import World
from harness.sdk.ui import (
    Button,
    Carousel,
    Chip,
    Column,
    Do,
    Effect,
    Empty,
    Go,
    Input,
    List,
    ListRow,
    Node,
    Option,
    Restart,
    Screen,
    SearchField,
    Set,
    Swap,
    TopBar,
    found,
    plural,
)
from harness_apps.messages import commands
from harness_apps.messages.screens import chat, inbox, parts
from harness_apps.messages.state import GROUPS
from harness_apps.shared.people import everyone


class NewChat(Screen):
    draft: str = ""
    """A text that is being forwarded or shared."""
    query: str = ""

    def render(self, world: World) -> Node:
        known = [(group.name, plural(len(group.members), "member")) for group in world[GROUPS]]
        known += [(person.name, person.phone) for person in everyone(world) if person.phone]
        rows = [
            ListRow(
                name, note, lead=parts.face(world, name, 40), on_tap=self._open(name), pad=(8, 0)
            )
            for name, note in known
            if found(self.query, name, note)
        ]
        if any(char.isdigit() for char in self.query):
            dial = Do(commands.chat_for_number, self.query).then(self._open)
            rows.append(ListRow(f"Send to {self.query}", lead="hash", on_tap=dial))
        group = Button(
            "Create group", Go(NewGroup()), look="tonal", icon="users", margin=(4, 0, 8, 0)
        )
        return Column(
            TopBar("Send to" if self.draft else "New chat"),
            SearchField("Name or number", self.query, margin=(0, 16, 8, 16)),
            List(
                not (self.query or self.draft) and group,
                rows or Empty("user-x", "No one found"),
                key=self.query,
                pad=(0, 16),
            ),
        )

    def _open(self, name: str) -> Effect:
        return Swap(chat.Chat(name, self.draft))


class NewGroup(Screen):
    name: str = ""
    members: tuple[str, ...] = ()
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            Option(
                p.name,
                self._toggle(p.name),
                p.name in self.members,
                detail=p.phone,
                role="checkbox",
            )
            for p in everyone(world)
            if p.phone and found(self.query, p.name)
        ]
        chosen = (
            Chip(name, self._toggle(name), icon="x", label=f"Remove {name}")
            for name in self.members
        )
        create = Do(commands.create_group, self.name, self.members).then(
            lambda group: Restart(inbox.Inbox(), chat.Chat(group.name))
        )
        return Column(
            TopBar("New group", Button("Create", create, height=38, margin=(0, 8))),
            Column(
                Input("Group name", self.name, "name", hint="Optional"),
                SearchField("Add people", self.query),
                pad=(0, 16, 8, 16),
                gap=10,
            ),
            Carousel(chosen, key="Members", gap=6, pad=(0, 16, 6, 16)) if self.members else None,
            List(rows or Empty("user-x", "No one found"), key=self.query, pad=(0, 16)),
        )

    def _toggle(self, name: str) -> Effect:
        return Set(members=tuple(sorted({*self.members} ^ {name})), query="")
