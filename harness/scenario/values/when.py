"""Times of day and dates."""

import re
from collections.abc import Sequence
from datetime import date, time, timedelta

from harness.scenario.values.base import Mention, ValueType
from harness.scenario.values.quantities import MONTH, Quantity, as_clock, quantities
from harness.scenario.values.text import distinct, negated, with_digits

# Spelled out because strftime follows the host's locale.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)


class Time(ValueType[time]):
    """A time of day. Where a text leaves out AM or PM, the options decide."""

    questions = (
        "What time?",
        "At what time would you like it?",
        "When should it be?",
        "Which time slot works for you?",
    )

    def label(self, value: time) -> str:
        return f"{value.hour % 12 or 12}:{value.minute:02} {'AM' if value.hour < 12 else 'PM'}"

    def mentions(self, text: str, options: Sequence[time]) -> list[time]:
        return distinct(mention.value for mention in self.locate(text, options))

    def locate(self, text: str, options: Sequence[time]) -> list[Mention[time]]:
        found, digits = quantities(text), with_digits(text)
        has_clock = any(quantity.unit == "clock" for quantity in found)
        has_rivals = any(quantity.hedged for quantity in found[1:])
        located = []
        for quantity in found:
            bare = quantity.unit == "bare"
            clock = as_clock(quantity) if bare else quantity
            if not clock or clock.unit != "clock" or (bare and has_clock and not quantity.hedged):
                continue
            any_number = bare and not (has_clock or has_rivals) and quantity.amount % 1 == 0
            located += [
                Mention.at(reading, digits, quantity.start, quantity.end, bare)
                for reading in _readings(clock, options)
                if reading in options or not any_number
            ]
        return located


def _readings(clock: Quantity, options: Sequence[time]) -> list[time]:
    written = int(clock.amount)
    candidates = [written]
    if options and not clock.exact:
        offered = [option.hour * 60 + option.minute for option in options]
        both = (written, (written + 720) % 1440)
        distance = {c: min(abs(c - minutes) for minutes in offered) for c in both}
        candidates = [c for c in both if distance[c] == min(distance.values())]
    return [time(*divmod(minutes, 60)) for minutes in candidates]


_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_NTH = r"(?:st|nd|rd|th)"
_DAY = re.compile(
    rf"\b(?:(?:(?P<week>this|next|last) )?(?P<weekday>{_WEEKDAY})(?P<later> (?:of )?next week)?"
    r"|(?P<relative>(?:the )?day after tomorrow|tomorrow|today|tonight|yesterday)\b)?"
    r"(?:[.,]? ?\(?\b(?:(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)"
    rf"|(?P<name2>{MONTH})\.? (?:the )?(?P<day2>\d\d?){_NTH}?\b(?!:|\.\d| ?[ap]m)"
    r"(?:,? (?P<year2>20\d\d)\b)?"
    rf"|(?:the )?(?<![:.])(?P<day3>\d\d?){_NTH}? (?:of )?(?P<name3>{MONTH})(?! \d\d?\b(?!:))"
    r"|(?P<month4>\d\d?)/(?P<day4>\d\d?)(?:/(?P<year4>20\d\d))?\b"
    rf"|(?:the )?(?P<day5>\d\d?){_NTH}\b(?! (?:floor|street|st|ave|avenue|row|birthday)\b))"
    rf"(?: ?(?:or|to|-) ?(?P<rival>\d\d?)\b(?![:.]\d| ?[ap]m| {MONTH}))?)?"
)
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}


class Day(ValueType[date]):
    """A date. `today` anchors "tomorrow" and weekday names."""

    questions = (
        "Which day?",
        "What date?",
        "What day works for you?",
        "When should it be?",
        "On which day of the week?",
    )

    def __init__(self, today: date) -> None:
        self.today = today

    def label(self, value: date) -> str:
        return f"{_WEEKDAYS[value.weekday()][:3]}, {_MONTHS[value.month - 1][:3]} {value.day}"

    def say(self, value: date) -> str:
        year = f", {value.year}" if abs((value - self.today).days) > 180 else ""
        return f"{_WEEKDAYS[value.weekday()]}, {_MONTHS[value.month - 1]} {value.day}{year}"

    def mentions(self, text: str, options: Sequence[date]) -> list[date]:
        return distinct(mention.value for mention in self.locate(text, options))

    def locate(self, text: str, options: Sequence[date]) -> list[Mention[date]]:
        text = with_digits(text)
        located: list[Mention[date]] = []
        dated: dict[int, date] = {}
        for match in _DAY.finditer(text):
            if match[0] and not negated(text, *match.span()):
                parts = {k.rstrip("2345"): v for k, v in match.groupdict().items() if v}
                days = self._days(parts, options)
                if parts.keys() == {"weekday"} and not text[: match.start()].endswith("or "):
                    days = [dated.get(days[0].weekday(), days[0])]  # "June 5 (Friday)" is one day
                elif "day" in parts:
                    dated |= {day.weekday(): day for day in days}
                located += [Mention.at(day, text, *match.span()) for day in days]
        return located

    def _could_mean(self, mention: Mention[date], others: Sequence[date]) -> bool:
        """A weekday alone is read as the nearest option, though it may mean another week's."""
        weekdays = {other.weekday() for other in others}
        return mention.written.isalpha() and mention.value.weekday() in weekdays

    def _days(self, parts: dict[str, str], options: Sequence[date]) -> list[date]:
        numbers = [int(parts[key]) for key in ("day", "rival") if key in parts]
        days = [day for n in numbers if (day := self._numbered(n, parts, options))]
        if "relative" in parts:
            days.append(self.today + timedelta(_DAYS_AHEAD.get(parts["relative"], 2)))
        if "weekday" in parts:
            weekday = [name[:3].lower() for name in _WEEKDAYS].index(parts["weekday"][:3])
            if not days or days[0].weekday() != weekday:
                week = "next" if "later" in parts else parts.get("week")
                days.append(self._weekday(weekday, week, options))
        return days

    def _numbered(self, number: int, parts: dict[str, str], options: Sequence[date]) -> date | None:
        months: Sequence[int] = range(1, 13)
        if "name" in parts:
            months = [[name[:3].lower() for name in _MONTHS].index(parts["name"][:3]) + 1]
        elif "month" in parts:
            months = [int(parts["month"])]
        years = (
            [int(parts["year"])] if "year" in parts else [self.today.year + n for n in (-1, 0, 1)]
        )
        candidates = []
        for year in years:
            for month in months:
                try:
                    candidates.append(date(year, month, number))
                except ValueError:
                    continue  # February 30

        def unlikeliness(day: date) -> tuple[bool, bool, int]:
            gone = len(months) > 1 and day < self.today
            return day not in options, gone, abs((day - self.today).days)

        if len(months) == 1 and "weekday" in parts:
            named = [
                d for d in candidates if _WEEKDAYS[d.weekday()][:3].lower() in parts["weekday"]
            ]
            candidates = [d for d in named if abs((d - self.today).days) <= 180] or candidates
        return min(candidates, key=unlikeliness, default=None)

    def _weekday(self, weekday: int, week: str | None, options: Sequence[date]) -> date:
        this_week = self.today + timedelta(weekday - self.today.weekday())
        coming = this_week if this_week >= self.today else this_week + timedelta(7)
        if week == "last":
            return coming - timedelta(7)
        if week == "this":
            return coming
        offered = sorted(day for day in options if day.weekday() == weekday)
        if week == "next":
            following = this_week + timedelta(7)
            return coming if coming in offered and following not in offered else following
        return next(
            (day for day in offered if day >= self.today), offered[-1] if offered else coming
        )
