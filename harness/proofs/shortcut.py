"""An operator that skips geometry, for the many replays that a proof makes on the text phone."""

from harness.actions import Action, LongPress, Touch
from harness.errors import InvalidAction
from harness.phone.local import LocalPhone
from harness.phone.view import Item
from harness.scenario.operator import Glance, Operator


class Shortcut(Operator):
    """Works the same controls of the same screens, wherever they are scrolled to."""

    def __init__(self, phone: LocalPhone) -> None:
        self._phone, self._ui_state = phone, phone.ui_state

    @property
    def _glance(self) -> Glance:
        s = self._ui_state
        return Glance(s.top, s.app.id, type(s.screen).__name__, s.at_app_home, s.focus, s.toast)

    async def _act(self, action: Action) -> None:
        self._ui_state.toast = ""
        try:
            self._phone.apply(action)
        except InvalidAction as error:
            raise self._stuck(f"a refusal: {error}") from error

    async def _touch(self, gesture: type[Touch], item: Item) -> None:
        self._ui_state.toast = ""
        (self._ui_state.long_press if gesture is LongPress else self._ui_state.tap)(item)

    async def _reveal(self, number: int) -> Item:
        return self._item(number)
