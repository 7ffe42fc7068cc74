"""Events on grids: a day by the hour, and a month."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Unpack

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    LINE,
    ON_ACCENT,
    TINT,
    Center,
    Column,
    Divider,
    Go,
    Heading,
    IconButton,
    List,
    MonthGrid,
    Node,
    Note,
    Props,
    Row,
    Screen,
    Set,
    Text,
    clock_time,
    day_name,
    relative_day,
)
from harness_apps.calendar import commands
from harness_apps.calendar.catalogue import COLORS, DAY
from harness_apps.calendar.screens import details, editor, parts
from harness_apps.calendar.state import Event

_HOUR, _GUTTER, _WIDTH = 80, 54, 296
_SHORTEST = 15


class DayView(Screen):
    day: date | None = None

    def render(self, world: World) -> Node:
        day = self.day or world.today
        listed = commands.on_day(commands.events(world), day)
        sunday = day - timedelta((day.weekday() + 1) % 7)
        week = (
            Center(
                parts.day_badge(d, world.today, on=d == day),
                grow=True,
                label=day_name(d),
                selected=d == day,
                on_tap=Set(day=d),
            )
            for d in (sunday + timedelta(n) for n in range(7))
        )
        banners = [_block(event, day, height=28) for event in listed if event.is_banner]
        now = Column(at=(_offset(world.now), 0, None, _GUTTER - 6), height=2, bg=DANGER)
        hours = Column(
            (_hour(day, hour) for hour in range(24)),
            day == world.today and now,
            _blocks([event for event in listed if not event.is_banner], day),
        )
        return parts.frame(
            self,
            world,
            day,
            parts.top_bar(
                day,
                lambda picked: Set(day=picked),
                IconButton("chevron-left", "Previous week", Set(day=day - timedelta(7)), width=36),
                IconButton("chevron-right", "Next week", Set(day=day + timedelta(7)), width=36),
            ),
            Row(week, pad=(0, 8, 8, 8)),
            Column(banners, pad=(0, 10, 6, _GUTTER), gap=3) if banners else None,
            Divider(),
            List(hours, key=str(day), start=8.5 * _HOUR),
        )


class MonthView(Screen):
    day: date | None = None

    def render(self, world: World) -> Node:
        chosen, listed = self.day or world.today, commands.events(world)

        def cell(day: date) -> Node:
            on = day == chosen
            dots = (
                Column(width=5, height=5, radius=3, bg=COLORS[e.color])
                for e in commands.on_day(listed, day)[:3]
            )
            style: Props = (
                {"bg": ACCENT, "color": ON_ACCENT}
                if on
                else {"bg": TINT if day == world.today else ""}
            )
            return Column(
                Center(
                    Text(str(day.day), size=14), **style | Props(width=32, height=32, radius=16)
                ),
                Row(dots, gap=2, height=8),
                align="center",
                height=46,
                label=day_name(day),
                selected=on,
                on_tap=Set(day=day),
            )

        first = chosen.replace(day=1)
        earlier, later = ((first + timedelta(n)).replace(day=1) for n in (-1, 31))
        cards = [parts.event_card(event, chosen) for event in commands.on_day(listed, chosen)]
        return parts.frame(
            self,
            world,
            chosen,
            parts.top_bar(
                chosen,
                lambda picked: Set(day=picked),
                IconButton("chevron-left", "Previous month", Set(day=earlier), width=36),
                IconButton("chevron-right", "Next month", Set(day=later), width=36),
            ),
            Column(MonthGrid(chosen, cell), pad=(0, 10, 4, 10)),
            Divider(),
            List(
                Heading(relative_day(chosen, world.today), size=16),
                cards or Note("Nothing planned"),
                key=str(chosen),
                pad=(12, 16, 84, 16),
                gap=6,
            ),
        )


def _offset(moment: datetime) -> float:
    return (moment.hour + moment.minute / 60) * _HOUR


def _hour(day: date, hour: int) -> Node:
    start = datetime.combine(day, time(hour))
    slot = Column(
        grow=True,
        height=_HOUR,
        label=f"New event at {clock_time(start)}",
        on_tap=Go(editor.Editor(Event(title="", start=start))),
        css=f"border-top:1px solid {LINE};border-left:1px solid {LINE}",
    )
    return Row(
        Note(clock_time(start).replace(":00", ""), size=11, width=_GUTTER - 4, center=True),
        slot,
        align="start",
    )


def _blocks(events: list[Event], day: date) -> Iterator[Node]:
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


def _block(event: Event, day: date, **props: Unpack[Props]) -> Node:
    height = float(props["height"])
    style: Props = {"bg": COLORS[event.color], "color": "#ffffff", "radius": 6, "clip": True}
    style |= {"pad": (4, 6) if height > 24 else (1, 6), "shows": event}
    style["on_tap"] = Go(details.EventPage(event.id, day))
    return Column(
        Text(event.title, size=12.5, weight=600, lines=1),
        height > 37 and Text(event.hours, size=11, lines=1),
        height > 56 and bool(event.place) and Text(event.place, size=11, lines=1),
        **style | props,
    )
