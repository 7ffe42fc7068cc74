"""Events as lists: the schedule, and search."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import accumulate

from harness.sdk import World, ui
from harness_apps.calendar import queries
from harness_apps.calendar.catalogue import ONCE
from harness_apps.calendar.screens import details, editor, grids, parts
from harness_apps.calendar.state import Event

_SPAN, _PAGE = 21, 30
_SEASONS = "❄️ ☃️ 🌱 🌷 🌼 🌞 🏖️ 🌻 🍎 🍂 🍁 🌲".split()


class Schedule(ui.Screen):
    first: date | None = None

    def render(self, world: World) -> ui.Node:
        first, listed = self.first or world.today, queries.diary(world)
        span, back = _span(listed, first, 1), _span(listed, first - timedelta(1), -1)
        days = (self._day(world, first + timedelta(n), listed, first) for n in range(span.days))
        today = first != world.today and ui.IconButton(
            "calendar-check", "Today", ui.Set(first=None)
        )
        return frame(
            world,
            first,
            top_bar(first, lambda day: ui.Set(first=day), today),
            ui.List(
                ui.Button(
                    "Earlier", ui.Set(first=first - back), look="text", icon="chevron-up", height=36
                ),
                days,
                ui.Button("Later", ui.Set(first=first + span), look="text", icon="chevron-down"),
                key=str(first),
                pad=(0, 14, 72, 8),
                gap=12,
            ),
        )

    def _day(self, world: World, day: date, listed: queries.Diary, first: date) -> ui.Child:
        cards = [details.event_card(event, day) for event in listed.on(day)]
        badge = ui.Column(
            parts.day_badge(day, world.today, on=day == world.today),
            label=ui.day_name(day),
            on_tap=ui.Go(grids.DayView(day)),
            width=42,
        )
        row = ui.Row(
            badge,
            ui.Column(cards or ui.Note("Nothing planned", pad=(18, 4)), grow=True, gap=5),
            align="start",
            gap=8,
        )
        return (day == first or day.day == 1) and _month_banner(day), (
            bool(cards) or day == world.today
        ) and row


class Search(ui.Screen):
    query: str = ""
    guest: str = ""
    since: date | None = None
    until: date | None = None
    shown: int = _PAGE

    def _results(self, world: World) -> ui.Child:
        hits = queries.index(world).find(self.query)
        if self.guest:
            hits = [event for event in hits if self.guest in event.guests]
        if self.since or self.until:
            hits = [event for event in hits if queries.falls_within(event, self.since, self.until)]
        if not hits:
            return ui.Empty("calendar-x", "No events found")
        return (
            ui.Note(ui.plural(len(hits), "event")),
            (_hit(event, _noted(event, self.query)) for event in hits[: self.shown]),
            ui.ShowMore(len(hits), self.shown, _PAGE),
        )

    def render(self, world: World) -> ui.Node:
        filters = (self.query.strip(), self.guest, self.since, self.until)
        idle = ui.Empty(
            "calendar-search", "Search your calendar", "By title, guest, place or note."
        )
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.SearchField("Search events", self.query, autofocus=True, grow=True, radius=12),
                pad=(6, 14, 6, 6),
                gap=4,
            ),
            ui.Row(
                ui.NameFilter("Guest", queries.guests(world), self.guest, "guest"),
                ui.DateFilters(self.since, self.until, world.today),
                wrap=True,
                gap=6,
                pad=(2, 14, 4, 14),
            ),
            ui.List(
                self._results(world) if any(filters) else idle,
                key=str(filters),
                pad=(6, 14, 16, 14),
                gap=8,
            ),
        )


def _span(diary: queries.Diary, start: date, step: int) -> timedelta:
    """Three weeks from `start`, or as little as one where the days are full."""
    counts = accumulate(len(diary.on(start + timedelta(n * step))) for n in range(_SPAN))
    return timedelta(
        next((n for n, count in enumerate(counts, 1) if n >= 7 and count >= _PAGE), _SPAN)
    )


def _month_banner(day: date) -> ui.Node:
    hue = (day.month * 330 + 270) % 360
    return ui.Row(
        ui.Heading(f"{day:%B}", size=21, weight=600, grow=True),
        (ui.Emoji(_SEASONS[day.month - 1], size=size) for size in (24, 46, 32)),
        bg=f"hsl({hue},60%,88%)",
        height=70,
        radius=16,
        pad=(0, 16),
        margin=(0, 0, 0, 6),
        gap=6,
    )


def _noted(event: Event, query: str) -> str:
    """The part of its notes that matched, where the card alone would not show why."""
    on_card = ui.found(query, event.title, event.place, *event.guests)
    return "" if on_card else ui.excerpt(event.notes, query)


@lru_cache(maxsize=1024)
def _hit(event: Event, noted: str) -> ui.Node:
    note = str(event.start.year) if event.repeat == ONCE else event.repeat
    return ui.Row(
        ui.Column(
            ui.Text(ui.day_name(event.start), size=12.5, weight=600),
            ui.Note(note, size=12),
            width=84,
            pad=(8, 0),
        ),
        ui.Column(
            details.event_card(event, event.start.date()),
            ui.Note(noted, pad=(3, 10)) if noted else None,
            grow=True,
        ),
        shows=event,
        align="start",
        gap=4,
    )


def frame(world: World, day: date, *content: ui.Child) -> ui.Node:
    """A main view: its content, and the button for a new event on `day`."""
    start = datetime.combine(day, time(min(world.now.hour + 1, 23)))
    return ui.Column(
        ui.Column(
            content,
            ui.Fab("plus", "New event", ui.Go(editor.Editor(Event(title="", start=start)))),
            grow=True,
            height=1,
        ),
    )


def top_bar(day: date, on_pick: Callable[[date], ui.Effect], *actions: ui.Child) -> ui.Node:
    return ui.Row(
        ui.Row(
            ui.Heading(f"{day:%B %Y}", size=22, weight=600, lines=1),
            ui.Icon("chevron-down", size=18),
            label="Go to date",
            on_tap=ui.Go(ui.DatePicker(day, on_pick)),
            height=44,
            gap=4,
        ),
        ui.Spacer(),
        actions,
        ui.IconButton("search", "Search", ui.Go(Search())),
        height=56,
        pad=(0, 6, 0, 16),
    )
