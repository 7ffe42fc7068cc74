"""Choosing whom to write to."""

from harness.sdk import World, ui
from harness_apps.messages import commands
from harness_apps.messages.screens import chat, inbox, parts
from harness_apps.messages.state import GROUPS
from harness_apps.shared.people import PEOPLE_PAGE, everyone


class NewChat(ui.Screen):
    draft: str = ""
    """A text that is being forwarded or shared."""
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        known = [(group.name, ui.plural(len(group.members), "member")) for group in world[GROUPS]]
        known += [(person.name, person.phone) for person in everyone(world) if person.phone]
        rows = [
            ui.ListRow(
                name, note, lead=parts.face(world, name, 40), on_tap=self._open(name), pad=(8, 0)
            )
            for name, note in known
            if ui.found(self.query, name, note)
        ]
        if any(char.isdigit() for char in self.query):
            dial = ui.Do(commands.chat_for_number, self.query).then(self._open)
            rows.append(ui.ListRow(f"Send to {self.query}", lead="hash", on_tap=dial))
        group = ui.Button(
            "Create group", ui.Go(NewGroup()), look="tonal", icon="users", margin=(4, 0, 8, 0)
        )
        return ui.Column(
            ui.TopBar("Send to" if self.draft else "New chat"),
            ui.SearchField("Name or number", self.query, margin=(0, 16, 8, 16)),
            ui.List(
                not (self.query or self.draft) and group,
                rows[: self.shown] or ui.Empty("user-x", "No one found"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )

    def _open(self, name: str) -> ui.Effect:
        opens = ui.Swap(chat.Chat(name))
        return (opens, ui.Set(draft=self.draft)) if self.draft else opens


class NewGroup(ui.Screen):
    guarded = ("name", "members")
    name: str = ""
    members: tuple[str, ...] = ()
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.Option(
                p.name,
                self._toggle(p.name),
                p.name in self.members,
                detail=p.phone,
                role="checkbox",
            )
            for p in everyone(world)
            if p.phone and ui.found(self.query, p.name)
        ]
        chosen = (
            ui.Chip(name, self._toggle(name), icon="x", label=f"Remove {name}")
            for name in self.members
        )
        create = ui.Do(commands.create_group, self.name, self.members).then(
            lambda group: ui.Restart(inbox.Inbox(), chat.Chat(group.name))
        )
        return ui.Column(
            ui.TopBar("New group", ui.Button("Create", create, height=38, margin=(0, 8))),
            ui.Column(
                ui.Input("Group name", self.name, "name", hint="Optional"),
                ui.SearchField("Add people", self.query),
                pad=(0, 16, 8, 16),
                gap=10,
            ),
            ui.Carousel(chosen, key="Members", gap=6, pad=(0, 16, 6, 16)) if self.members else None,
            ui.List(
                rows[: self.shown] or ui.Empty("user-x", "No one found"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )

    def _toggle(self, name: str) -> ui.Effect:
        return ui.Set(members=tuple(sorted({*self.members} ^ {name})), query="")
