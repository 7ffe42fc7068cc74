import pytest

from harness.proofs.shortcut import Shortcut


class Hands(Shortcut):
    """Works the text phone's controls by their labels, and reads its top screen."""

    def __init__(self, phone):
        super().__init__(phone)
        self.state = phone.ui_state

    def value(self, field):
        return self.state.top.fields[field].node.content["value"]

    @property
    def words(self):
        return [item.node.content for item in self.state.top.items if item.role == "text"]


@pytest.fixture
async def hands(phone, world):
    await phone.reset(world)
    return Hands(phone)
