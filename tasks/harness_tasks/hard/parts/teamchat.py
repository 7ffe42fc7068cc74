"""Messages on Crewline."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from harness.sdk import (
    Choice,
    Day,
    Fact,
    Fixed,
    Free,
    Means,
    Operator,
    Person,
    Reads,
    Says,
    Spec,
    Values,
)
from harness.sdk.ui import day_name, short_date
from harness_apps.teamchat import flows
from harness_apps.teamchat.state import Post
from harness_personas.habits import teamchat as me
from harness_tasks.facts import trails
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.fields import has_any
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.teamchat import one_post, searching_posts
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import calendar, messages
from harness_tasks.hard.parts.given import Given, value_of

_NOTICES = searching_posts("covering")


def post(
    e: Errand, to: Given[str], text: Callable[[Values], str], *says: Spec, about: str = "message"
) -> None:
    """One message now, to a coworker or a #channel. `says` judges it; `text` is the solution's."""

    async def send(phone: Operator, v: Values) -> None:
        await flows.send(phone, value_of(v, to), text(v))

    channel = to if isinstance(to, Fact) else Fixed(to, f"recipient of the {about}", f"{to}.")
    e.does(send, one_post(channel, *says))


def day_off(e: Errand, friday: date) -> Fact[date]:
    """A Friday off that the request names as {friday}."""
    e.slots["friday"] = short_date(friday)
    calendar.clear_meetings(e, friday)
    return e.s.stated(
        "day_off",
        Day(e.s.world.today),
        friday,
        options=days_from(friday, (0, 7, 14)),
        questions=["Which day are you taking off?"],
    )


def day_off_notice(e: Errand, friday: Fact[date]) -> None:
    """Tells the team, and who covers. It may go out now, or be scheduled as past ones were."""
    s, team = e.s, e.life.named("Colleague")
    s.lead(replace(trails.word(s, "cover"), cues=("cover", "covers", "covering")))
    channel = preference(
        s,
        "team_channel",
        Choice(),
        me.TEAM,
        look=_NOTICES,
        about="channel for the day-off notice",
        questions=["Which channel should the day-off notice go in?"],
    )
    cover = preference(
        s,
        "cover",
        Person(),
        me.COVER,
        look=_NOTICES,
        day=friday.value,
        to=lambda number: team[number],
        options=team,
        about="colleague who covers",
        questions=["Who is covering for you?", "Who should people go to while you are off?"],
    )

    async def send(phone: Operator, v: Values) -> None:
        text = f"I'm out {day_name(v[friday])}. @{v[cover]} is covering."
        await flows.send(phone, v[channel], text)

    def announced(notice: Post) -> date | None:
        """As read on the day when it goes out, which must not be too late."""
        sent = notice.send_at.date() if notice.send_at else s.world.today
        text = re.sub(r"(?i)n['’]t\b|\bnot\b", "", notice.text)  # "I won't be in on Friday"
        named = Day(sent).mentions(text, friday.options)
        return next((day for day in friday.options if day in named and sent <= day), None)

    off = Means("I am off on that day, and this colleague covers for me.", cover)
    any_time = Free("when the day-off notice goes out")
    e.does(
        send,
        one_post(channel, Says(cover), off, send_at=any_time, whole=[Reads(friday, announced)]),
    )


def slides_deadline(e: Errand, *, with_news: bool = False) -> Fact[date]:
    """The request gives Monday. The manager may text that it is sooner."""
    s, manager, today = e.s, e.who("Manager"), e.s.world.today
    friday, monday = today + timedelta(2), today + timedelta(5)
    described: dict[str, Any] = {
        "options": days_from(today, (1, 2, 5, 6)),
        "about": "deadline for the slides",
        "questions": ["By when do you need the slides reviewed?"],
    }
    live = "I need your slides sooner, sorry. Get them reviewed by this Friday, not Monday"
    decoy = "I need my own slides reviewed by this Friday, ugh. Monday is still fine for yours"
    if not with_news:
        return s.stated("slides_deadline", Day(today), monday, **described)
    described |= {"app": "teamchat", "sender": manager, "live": live, "decoy": decoy}
    return messages.unless_news(e, "slides_deadline", Day(today), monday, friday, **described)


async def _past_reviews(phone: Operator) -> None:
    """Beyond the first screen, which spreadsheets and a stand-in may fill."""
    await flows.search(phone, "review")
    for record in phone.records()[:10]:
        await phone.read(record)


def slides_for_review(e: Errand, deadline: Fact[date]) -> None:
    team = e.life.named("Colleague")
    reviewer = preference(
        e.s,
        "slides_reviewer",
        Person(),
        me.SLIDES_REVIEWER,
        look=_past_reviews,
        to=lambda number: team[number],
        about="reviewer of the slides",
        questions=["Who should review the slides?"],
    )
    post(
        e,
        reviewer,
        lambda v: f"Could you review my slides by {day_name(v[deadline])}?",
        Says(deadline, cue="by|before|due|deadline|later than|latest|need"),
        has_any("slide", "deck", "presentation"),
        Means("Please review my slides by that day."),
    )
