"""A small app whose every reaction shows on its screen."""

from datetime import datetime

from harness.phone.text import text_phone
from harness.ui.effects import Go, Set
from harness.ui.nodes import Column, Field, List, Text
from harness.ui.screen import App, Screen, Theme
from harness.world import World
from harness_emulator.adb_server.handset import PhoneHandset

NOW = datetime(2026, 3, 2, 9, 41)
TRICKY = 'it\'s $5 & 100%s "ok" <b> 你好 🙂'


class Detail(Screen):
    def render(self, world):
        return Text("Detail")


class Home(Screen):
    line: str = ""
    notes: str = ""
    status: str = "Idle"

    def render(self, world):
        return Column(
            Text(self.status, pad=12),
            Field("Line", self.line, "line", on_submit=Set(status="Sent"), pad=12),
            Field("Notes", self.notes, "notes", multiline=True, pad=12),
            Text("Press", pad=12, on_tap=Set(status="Tapped"), on_long_press=Set(status="Held")),
            List(Text(f"Row {n}", height=50, on_tap=Go(Detail())) for n in range(40)),
        )


# It borrows the id of a real app, so that a shipped APK can show it.
APP = App(id="food", name="Demo", icon="house", theme=Theme(accent="#0066cc"), home=Home())
APPS = {APP.id: APP}


class DemoHandset(PhoneHandset):
    async def restart(self):
        self.frame, self.refused = await self.phone.reset(World(NOW)), []

    def unsupported(self, request):
        self.refused.append(request)

    @property
    def shown(self):
        return {element.label: element for element in self.frame.elements}

    def centre(self, label):
        left, top, right, bottom = self.shown[label].bounds
        return (left + right) // 2, (top + bottom) // 2


async def demo_handset(phone=None):
    phone, world = phone or text_phone(APPS), World(NOW)
    handset = DemoHandset(phone, world, await phone.reset(world))
    handset.refused = []
    return handset
