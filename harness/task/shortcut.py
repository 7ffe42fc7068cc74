"""An operator that skips geometry, for the many replays that a proof makes on the text phone."""

from typing import NamedTuple, cast

from harness.actions import Action, LongPress, Touch
from harness.errors import InvalidAction
from harness.phone.frame import Frame
from harness.phone.local import LocalPhone
from harness.phone.view import Item, Layer
from harness.task.operator import Operator


class _Glance(NamedTuple):
    """The part of a Frame that needs no layout."""

    layer: Layer
    app: str
    screen: str
    at_app_home: bool
    focus: str | None
    toast: str


class Shortcut(Operator):
    """Works the same controls of the same screens, wherever they are scrolled to."""

    def __init__(self, phone: LocalPhone) -> None:
        self._phone, self._session = phone, phone.session

    @property
    def _frame(self) -> Frame:
        s = self._session
        glance = _Glance(s.top, s.app.id, type(s.screen).__name__, s.at_app_home, s.focus, s.toast)
        return cast("Frame", glance)

    async def _act(self, action: Action) -> None:
        self._session.toast = ""
        try:
            self._phone.apply(action)
        except InvalidAction as error:
            raise self._stuck(f"a refusal: {error}") from error

    async def _touch(self, gesture: type[Touch], item: Item) -> None:
        self._session.toast = ""
        (self._session.long_press if gesture is LongPress else self._session.tap)(item)

    async def _reveal(self, number: int) -> Item:
        return self._item(number)
