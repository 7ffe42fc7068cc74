"""Events on grids: a day by the hour, and a month."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Unpack

from harness.sdk import World, ui
from harness_apps.calendar import queries
from harness_apps.calendar.catalogue import COLORS, DAY
from harness_apps.calendar.screens import agenda, details, editor, parts
from harness_apps.calendar.state import Event

_HOUR, _GUTTER, _WIDTH = 80, 54, 296
_SHORTEST = 15


class DayView(ui.Screen):
    day: date | None = None

    def render(self, world: World) -> ui.Node:
        day = self.day or world.today
        listed = queries.diary(world).on(day)
        sunday = day - timedelta((day.weekday() + 1) % 7)
        week = (
            ui.Center(
                parts.day_badge(d, world.today, on=d == day),
                grow=True,
                label=ui.day_name(d),
                selected=d == day,
                on_tap=ui.Set(day=d),
            )
            for d in (sunday + timedelta(n) for n in range(7))
        )
        banners = [_block(event, day, height=28) for event in listed if event.is_banner]
        now = ui.Column(at=(_offset(world.now), 0, None, _GUTTER - 6), height=2, bg=ui.DANGER)
        hours = ui.Column(
            (_hour(day, hour) for hour in range(24)),
            day == world.today and now,
            _blocks([event for event in listed if not event.is_banner], day),
        )
        return agenda.frame(
            world,
            day,
            agenda.top_bar(
                day,
                lambda picked: ui.Set(day=picked),
                ui.IconButton(
                    "chevron-left", "Previous week", ui.Set(day=day - timedelta(7)), width=36
                ),
                ui.IconButton(
                    "chevron-right", "Next week", ui.Set(day=day + timedelta(7)), width=36
                ),
            ),
            ui.Row(week, pad=(0, 8, 8, 8)),
            ui.Column(banners, pad=(0, 10, 6, _GUTTER), gap=3) if banners else None,
            ui.Divider(),
            ui.List(hours, key=str(day), start=8.5 * _HOUR),
        )


class MonthView(ui.Screen):
    day: date | None = None

    def render(self, world: World) -> ui.Node:
        chosen = self.day or world.today
        first = chosen.replace(day=1)
        listed = queries.diary(world)

        def cell(day: date) -> ui.Node:
            on = day == chosen
            dots = (
                ui.Column(width=5, height=5, radius=3, bg=COLORS[e.color])
                for e in listed.on(day)[:3]
            )
            style: ui.Props = (
                {"bg": ui.ACCENT, "color": ui.ON_ACCENT}
                if on
                else {"bg": ui.TINT if day == world.today else ""}
            )
            return ui.Column(
                ui.Center(
                    ui.Text(str(day.day), size=14),
                    **style | ui.Props(width=32, height=32, radius=16),
                ),
                ui.Row(dots, gap=2, height=8),
                align="center",
                height=46,
                label=ui.day_name(day),
                selected=on,
                on_tap=ui.Set(day=day),
            )

        earlier, later = ((first + timedelta(n)).replace(day=1) for n in (-1, 31))
        cards = [details.event_card(event, chosen) for event in listed.on(chosen)]
        return agenda.frame(
            world,
            chosen,
            agenda.top_bar(
                chosen,
                lambda picked: ui.Set(day=picked),
                ui.IconButton("chevron-left", "Previous month", ui.Set(day=earlier), width=36),
                ui.IconButton("chevron-right", "Next month", ui.Set(day=later), width=36),
            ),
            ui.Column(ui.MonthGrid(chosen, cell), pad=(0, 10, 4, 10)),
            ui.Divider(),
            ui.List(
                ui.Heading(ui.relative_day(chosen, world.today), size=16),
                cards or ui.Note("Nothing planned"),
                key=str(chosen),
                pad=(12, 16, 84, 16),
                gap=6,
            ),
        )


def _offset(moment: datetime) -> float:
    return (moment.hour + moment.minute / 60) * _HOUR


def _hour(day: date, hour: int) -> ui.Node:
    start = datetime.combine(day, time(hour))
    slot = ui.Column(
        grow=True,
        height=_HOUR,
        label=f"New event at {ui.clock_time(start)}",
        on_tap=ui.Go(editor.Editor(Event(title="", start=start))),
        css=f"border-top:1px solid {ui.LINE};border-left:1px solid {ui.LINE}",
    )
    return ui.Row(
        ui.Note(ui.clock_time(start).replace(":00", ""), size=11, width=_GUTTER - 4, center=True),
        slot,
        align="start",
    )


def _blocks(events: list[Event], day: date) -> Iterator[ui.Node]:
    """Events that overlap share the width."""
    clusters: list[list[tuple[Event, float, float]]] = []
    for event in events:
        top = _offset(event.start)
        bottom = min(top + max(event.minutes, _SHORTEST) / 60 * _HOUR, DAY / 60 * _HOUR + 20)
        if not clusters or top >= max(end for _, _, end in clusters[-1]):
            clusters.append([])
        clusters[-1].append((event, top, bottom))
    for cluster in clusters:
        width = _WIDTH / len(cluster)
        for lane, (event, top, bottom) in enumerate(cluster):
            left = _GUTTER + lane * width
            yield _block(
                event, day, height=bottom - top - 1, width=width - 2, at=(top, None, None, left)
            )


def _block(event: Event, day: date, **props: Unpack[ui.Props]) -> ui.Node:
    height = float(props["height"])
    style: ui.Props = {"bg": COLORS[event.color], "color": "#ffffff", "radius": 6, "clip": True}
    style |= {"pad": (4, 6) if height > 24 else (1, 6), "shows": event}
    style["on_tap"] = ui.Go(details.EventPage(event.id, day))
    return ui.Column(
        ui.Text(event.title, size=12.5, weight=600, lines=1),
        height > 37 and ui.Text(event.hours, size=11, lines=1),
        height > 56 and bool(event.place) and ui.Text(event.place, size=11, lines=1),
        **style | props,
    )
