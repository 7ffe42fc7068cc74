"""Alarms that have rung and timers that have finished."""

from harness.sdk import Record, World, ui
from harness_apps.clock.commands import length_text
from harness_apps.clock.state import ALARMS, TIMERS


class History(ui.Screen):
    tab: str = "Past alarms"
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        rows = self._alarms(world) if self.tab == "Past alarms" else self._timers(world)
        return ui.Column(
            ui.TopBar("History", back=False),
            ui.Tabs(("Past alarms", "Past timers"), self.tab, "tab"),
            ui.List(rows or ui.Empty("rotate-ccw-clock", "Nothing yet"), key=self.tab, pad=(0, 18)),
        )

    def _alarms(self, world: World) -> list[ui.Node]:
        rung = [(a.day, a) for a in world[ALARMS] if a.day and a.has_rung(world.now)]
        rows = [
            _row(
                a,
                ui.clock_time(a.at),
                a.label or "Alarm",
                f"{ui.day_name(day)} · {a.sound} · snooze {ui.duration(a.snooze)}",
            )
            for day, a in sorted(rung, key=lambda dated: dated[0], reverse=True)[: self.shown]
        ]
        return [*rows, *filter(None, [ui.ShowMore(len(rung), self.shown, ui.PAGE)])]

    def _timers(self, world: World) -> list[ui.Node]:
        done = sorted(
            (t for t in world[TIMERS] if t.ends_at <= world.now), key=lambda t: t.started_at
        )
        return [
            _row(
                t,
                length_text(t.seconds),
                t.label or "Timer",
                f"{ui.day_name(t.started_at)} · {t.sound}",
            )
            for t in reversed(done)
        ]


def _row(record: Record, figure: str, name: str, details: str) -> ui.Node:
    top = ui.Row(
        ui.Text(name, size=16, grow=True), ui.Text(figure, size=19, color=ui.ACCENT), gap=10
    )
    return ui.Column(
        top,
        ui.Note(details),
        ui.Divider(margin=(9, 0, 0, 0)),
        shows=record,
        pad=(10, 0, 0, 0),
        gap=2,
    )
