"""Tasks led by Crewline."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Count,
    Day,
    Fact,
    Flow,
    Holds,
    Means,
    Minutes,
    Operator,
    Percent,
    Person,
    Reads,
    Says,
    Scene,
    Task,
    Time,
    Trait,
    Values,
    World,
    statement,
    task,
)
from harness.sdk.ui import day_name, short_date
from harness_apps.calendar import flows as calendar
from harness_apps.calendar.catalogue import DAY
from harness_apps.calendar.state import EVENTS, Event
from harness_apps.teamchat import commands, flows
from harness_apps.teamchat.catalogue import (
    DEFAULT_ICON,
    DEFAULT_SEND_TIME,
    DEFAULT_SPAN,
    REPORT_CHANNELS,
    SPANS,
    STATUS_ICONS,
    TEAMS,
)
from harness_apps.teamchat.state import ABSENCES, POSTS, STATUSES, Absence, Post
from harness_personas.habits import teamchat as me
from harness_personas.life import FRI, at
from harness_tasks.facts.calendar import one_event, planned, searching_events
from harness_tasks.facts.contacts import contact, my_relation, related
from harness_tasks.facts.dates import days_from, next_workweek, weeks_on
from harness_tasks.facts.fields import at_time, falls_on, has_any, on_day
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.teamchat import one_post, searching_posts

_FRIDAYS_AHEAD = range(9, 45, 7)


@task("teamchat.lunch_status")
def lunch_status(s: Scene) -> Task:
    s.world.now = at(s.world.today, 12, 20)

    emoji = preference(
        s,
        "emoji",
        Choice({name: [icon] for name, icon in STATUS_ICONS.items()}),
        me.LUNCH_ICON,
        look=flows.open_status_history,
        options=STATUS_ICONS,
        default=DEFAULT_ICON,
    )
    length = preference(
        s,
        "length",
        Minutes(),
        me.LUNCH_SPAN,
        look=flows.open_status_history,
        options=SPANS,
        default=DEFAULT_SPAN,
        about="time until it clears",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_status(phone, v[emoji], "Lunch", v[length])

    words = Holds(_is_lunch, "status text", "Anything that says lunch.")
    return Task(
        "I'm off to lunch. Put my work status up the way I always do.",
        solve,
        [Added(STATUSES, icon=emoji, text=words, minutes=length)],
    )


@task("teamchat.weekly_update", tags=["drift"])
def weekly_update(s: Scene) -> Task:
    def moves(world: World) -> list[Post]:
        return [post for post in world[POSTS] if post.text.startswith(me.MOVED)]

    look = searching_posts(me.UPDATE)
    channel = preference(
        s,
        "channel",
        Choice(),
        me.REPORT_CHANNEL,
        look=look,
        also=moves,
        options=(*REPORT_CHANNELS, *TEAMS),
    )
    tagged = _colleague(
        s,
        "tagged",
        me.REPORT_TAG,
        look,
        "colleague to tag",
    )
    progress = s.ask_only(
        "progress",
        Percent(),
        options=(35, 45, 60, 70, 85, 90),
        past=[],
        about="progress of the migration",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send(
            phone,
            v[channel],
            f"{me.UPDATE}: the data migration is {v[progress]}% done. cc @{v[tagged]}",
        )

    update = Means("This much of the data migration is done.", tagged, value_is_enough=True)
    return Task(
        "Post my weekly update on Crewline now, with the usual tag. "
        "Just say what percent of the data migration is done.",
        solve,
        [one_post(channel, Says(tagged), Says(progress), update)],
    )


@task("teamchat.two_reviews", tags=["conditional", "unavailable"], max_steps=80)
def two_reviews(s: Scene) -> Task:
    names, today = related(s, "Colleague"), s.world.today
    away, usual = names[s.persona[me.SHEET_REVIEWER]], names[s.persona[me.SLIDES_REVIEWER]]
    deputy = s.rng.choice([name for name in names if name not in (away, usual)])
    s.world[ABSENCES].add(
        Absence(
            person=away,
            text=f"On leave until {short_date(today + timedelta(26))}. Please send any reviews to {deputy}.",
        )
    )
    slides = _colleague(
        s,
        "slides_reviewer",
        me.SLIDES_REVIEWER,
        searching_posts("review"),
        "reviewer of the slides",
    )
    sheet = s.inferable(
        "spreadsheet_reviewer",
        Person(),
        deputy,
        statement(
            lambda world: world[ABSENCES].where(person=away),
            lambda _: deputy,
            look=partial(flows.open_channel, channel=away),
        ),
        options=names,
        about="reviewer of the spreadsheet",
    )
    deadline = s.ask_only("deadline", Day(today), options=next_workweek(s), past=[])
    s.obstacle(may_change=[sheet, slides])

    async def solve(phone: Operator, v: Values) -> None:
        for who, file in ((v[slides], "launch slides"), (v[sheet], "budget spreadsheet")):
            await flows.send(phone, who, f"Could you review the {file} by {day_name(v[deadline])}?")

    due = Says(deadline, cue="by|before|due|deadline|later than|latest|need")
    asks = [
        one_post(
            slides,
            due,
            has_any("slide", "deck", "presentation"),
            Means("Please review my launch slides by that day."),
        ),
        one_post(
            sheet,
            due,
            has_any("sheet", "budget"),
            Means("Please review my budget spreadsheet by that day."),
        ),
    ]
    return Task(
        "My launch slides and budget spreadsheet both need a review. "
        "Ask the right person for each on Crewline, and give them my deadline.",
        solve,
        asks,
    )


@task("teamchat.day_off_notice", tags=["rule"], max_steps=80)
def day_off_notice(s: Scene) -> Task:
    def weekends(world: World) -> list[Event]:
        """The next one last."""
        ahead = (event for event in world[EVENTS] if event.start > world.now)
        away = (event for event in ahead if event.title.startswith("Weekend in"))
        return sorted(away, key=lambda event: event.start, reverse=True)

    look, today = searching_posts("covering"), s.world.today
    # Everyone's next flight away falls on one date, so a road trip comes sooner.
    friday = weeks_on(s, s.rng.randint(1, 3), FRI)
    planned(
        s,
        Event(title="Weekend in wine country", start=at(friday, 0), minutes=3 * DAY, all_day=True),
    )
    day_off = s.inferable(
        "day_off",
        Day(today),
        weekends(s.world)[-1].start.date(),
        statement(weekends, lambda event: event.start.date(), look=searching_events("Weekend in")),
        options=days_from(today, _FRIDAYS_AHEAD),
    )
    channel = preference(s, "channel", Choice(), me.TEAM, look=look, options=TEAMS)
    cover = _colleague(s, "cover", me.COVER, look, "colleague who covers")
    notice = preference(
        s,
        "notice",
        Count("day"),
        me.NOTICE_LEAD,
        look=look,
        shown_as=lambda post: day_name(post.at),
        options=me.NOTICE_DAYS,
        about="notice to give",
    )
    hour = _send_time(s, me.NOTICE_TIME, me.NOTICE_TIMES, look)

    async def solve(phone: Operator, v: Values) -> None:
        text = f"I'm out {day_name(v[day_off])}. @{v[cover]} is covering."
        await flows.send(
            phone, v[channel], text, at=datetime.combine(v[day_off] - timedelta(v[notice]), v[hour])
        )

    def announced(post: Post) -> date | None:
        """The Friday after it goes out, if that is a day that its text names."""
        if post.send_at is None:
            return None
        friday = post.send_at.date() + timedelta(_days_to_friday(post.send_at))
        text = re.sub(r"(?i)n['’]t\b|\bnot\b", "", post.text)  # "I won't be in on Friday" names it
        named = Day(post.send_at.date()).mentions(text, [friday])
        return friday if friday in named else None

    send_at = (Reads(notice, lambda due: due and _days_to_friday(due)), at_time(hour))
    off = Means("I am off on that day, and this colleague covers for me.", cover)
    return Task(
        "I'm taking the Friday off for my next weekend getaway. "
        "Schedule the heads-up to my team, timed and worded like my others.",
        solve,
        [one_post(channel, Says(cover), off, send_at=send_at, whole=[Reads(day_off, announced)])],
    )


@task("teamchat.home_day", tags=["conditional"], max_steps=90)
def home_day(s: Scene) -> Task:
    s.world.now, today = at(s.world.today, 22, 15), s.world.today
    boss = contact(s, "Manager").name
    manager = my_relation(
        s, "manager", "Manager", options=[person.name for person in commands.coworkers(s.world)]
    )

    hour = _send_time(
        s,
        me.MORNING_TIME,
        me.MORNING_TIMES,
        partial(flows.open_channel, channel=boss),
    )
    day = s.ask_only("day", Day(today), options=next_workweek(s), past=[], about="day at home")

    async def solve(phone: Operator, v: Values) -> None:
        await flows.send(
            phone,
            v[manager],
            f"I'll work from home on {day_name(v[day])}.",
            at=datetime.combine(today + timedelta(1), v[hour]),
        )
        await calendar.create_event(phone, "Working from home", v[day], None)

    morning = falls_on(today + timedelta(1), "Tomorrow morning.", about="day of sending")
    note = one_post(
        manager,
        Says(day, cue="home|wfh|remote", aside="(?<!home )office|on.?site"),
        Means("I will work from home on that day."),
        send_at=(at_time(hour), morning),
    )
    return Task(
        "Tell my manager on Crewline which day I'm working from home next week, and add it to "
        "my calendar. It's late, so time the message like I normally do.",
        solve,
        [note, one_event(start=on_day(day))],
    )


def _colleague(s: Scene, name: str, trait: Trait[int], look: Flow, about: str) -> Fact[str]:
    names = related(s, "Colleague")
    return preference(
        s, name, Person(), trait, to=lambda n: names[n], look=look, options=names, about=about
    )


def _send_time(s: Scene, trait: Trait[time], options: Sequence[time], look: Flow) -> Fact[time]:
    return preference(
        s, "send_time", Time(), trait, look=look, options=options, default=DEFAULT_SEND_TIME
    )


def _is_lunch(text: str) -> bool:
    return "lunch" in text.casefold()


def _days_to_friday(moment: datetime) -> int:
    return (FRI - moment.weekday()) % 7
