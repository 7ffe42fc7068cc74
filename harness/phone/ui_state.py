"""What a phone remembers besides the world: back stacks, drafts, focus and scroll offsets.

None of it is scored. Every kind of device drives this one state machine.
"""

from harness.errors import InvalidAction
from harness.phone.navigation import Navigation
from harness.phone.view import Item
from harness.ui.effects import Back, put
from harness.ui.nodes import FieldSpec
from harness.ui.screen import App


class UiState(Navigation):
    """Turns touches, keys and typing into effects."""

    @property
    def focused_field(self) -> Item | None:
        return self.top.fields.get(self.focus or "")

    def find_app(self, name: str) -> App:
        wanted = " ".join(name.split()).casefold()
        apps = list(self.apps.values())[::-1]
        for app in apps:
            if wanted in (app.id.casefold(), app.name.casefold(), app.package.casefold()):
                return app
        for app in apps:
            if wanted in map(str.casefold, app.aliases):
                return app
        names = ", ".join(app.name for app in self.apps.values())
        raise InvalidAction(f"There is no app {name!r}. The apps are: {names}.")

    def back(self) -> None:
        """Closes the keyboard, else the top screen, else the app."""
        if self.focused_field is not None:
            self.focus = None
        else:
            self.run(Back())

    def tap(self, control: Item) -> None:
        props = control.node.props
        if control.role == "field":
            self.focus, self.selected = control.name, False
        elif (effect := props.get("on_tap")) is not None and not props.get("disabled"):
            self.focus = None
            self.run(effect)

    def long_press(self, control: Item) -> None:
        if control.role == "field":
            self.focus, self.selected = control.name, bool(control.node.content["value"])
        elif (effect := control.node.props.get("on_long_press")) is not None:
            self.run(effect)
        else:
            self.tap(control)

    def type(self, text: str) -> None:
        spec = self._focused_spec()
        enter = not spec["multiline"] and text.endswith("\n")
        text = text[:-1] if enter else text
        if "\n" in text and not spec["multiline"]:
            raise InvalidAction(f"The field {self.focus!r} takes one line; nothing was typed.")
        self.set_text(text if self.selected else spec["value"] + text)
        if enter:
            self.enter()

    def backspace(self) -> None:
        value = self._focused_spec()["value"]
        self.set_text("" if self.selected else value[:-1])

    def set_text(self, text: str) -> None:
        into = self._focused_spec()["into"]
        self.selected = False
        self.run(put(into, text))

    def enter(self) -> None:
        spec = self._focused_spec()
        if spec["multiline"]:
            self.type("\n")
            return
        self.focus = None
        if spec["on_submit"] is not None:
            self.run(spec["on_submit"])

    def focus_next(self) -> None:
        if names := list(self.top.fields):
            position = names.index(self.focus) + 1 if self.focus in names else 0
            self.focus, self.selected = names[position % len(names)], False

    def _focused_spec(self) -> FieldSpec:
        if (item := self.focused_field) is None:
            raise InvalidAction("No text field has the focus. Tap one first.")
        spec: FieldSpec = item.node.content
        return spec
