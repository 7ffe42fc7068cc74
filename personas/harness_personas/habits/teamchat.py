"""Work chat: weekly updates, reviews, days off, late notes, statuses and the office's chatter."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import cycle
from random import Random

from harness.sdk import Trait, World
from harness.sdk.ui import short_date
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import (
    ANNOUNCEMENTS,
    LUNCH_ICONS,
    REACTION_ICONS,
    REPORT_CHANNELS,
    SPANS,
    STARTER_CHANNELS,
    TEAMS,
)
from harness_apps.teamchat.state import POSTS
from harness_personas import circle
from harness_personas.choices import Change, Habit
from harness_personas.kit import Moment, quiet_routine, routine, scattered
from harness_personas.life import FRI, NOW, START, THU, TUE, WED, WEEKDAYS, Life, at, between
from harness_personas.planner import for_trips, plan

COLLEAGUES = tuple(range(8))
"""A trait names a colleague by their place among those in the address book."""
NOTICE_DAYS = (1, 2, 3, 4)
NOTICE_TIMES = (time(9), time(9, 30), time(10), time(11), time(14), time(16, 30))
MORNING_TIMES = (time(7, 30), time(8), time(8, 15), time(8, 30), time(8, 45), time(9))
LUNCH_SPANS = SPANS[:5]
UPDATE, MOVED = "Weekly update", "From now on"
SLIDES = ("slides", "deck")

TEAM = Trait("work.team_channel", TEAMS, "The channel that hears of days off")
REPORT_CHANNEL = Trait(
    "work.weekly_update_channel", REPORT_CHANNELS, "Where the weekly update goes these days"
)
REPORT_TAG = Trait("work.weekly_update_tag", COLLEAGUES, "Which colleague is tagged in it")
SLIDES_REVIEWER = Trait("work.slides_reviewer", COLLEAGUES, "Which colleague reviews slides")
SHEET_REVIEWER = Trait(
    "work.spreadsheet_reviewer",
    lambda p: [n for n in COLLEAGUES if n != p[SLIDES_REVIEWER]],
    "Which colleague reviews spreadsheets",
)
COVER = Trait("work.day_off_cover", COLLEAGUES, "Which colleague covers a day off")
NOTICE_LEAD = Trait("work.day_off_notice_days", NOTICE_DAYS, "Days of notice before a day off")
NOTICE_TIME = Trait("work.day_off_notice_time", NOTICE_TIMES, "When that notice goes out")
MORNING_TIME = Trait(
    "communication.late_message_time",
    MORNING_TIMES,
    "When a late note reaches the manager the next morning",
)
LUNCH_ICON = Trait("work.lunch_status_emoji", tuple(LUNCH_ICONS), "The emoji of the lunch status")
LUNCH_SPAN = Trait("work.lunch_status_minutes", LUNCH_SPANS, "How long it stays up")
CHEER = Trait(
    "communication.kudos_reaction",
    tuple(REACTION_ICONS)[:5],
    "The reaction to a colleague's praise",
)

_NEWS = (
    "onboarding guide drafted, feedback welcome",
    "vendor shortlist is down to three",
    "the audit checklist is half done",
    "customer interviews wrapped up",
    "slow week, mostly support tickets",
    "pricing page copy is with legal",
    "year-end numbers reconciled",
    "kicked off the archive cleanup",
    "training sessions are booked",
    "survey closed with 212 answers",
    "the new dashboard is live",
    "contract renewals all sent",
    "pilot group is up and running",
    "old forms retired, no complaints yet",
)
_ASKS = (
    "Could you review the {}?",
    "Got ten minutes to review the {}?",
    "The {} could use your eyes. Mind giving it a review?",
    "Quick review of the {} when you can?",
    "Would love a review of the {} before it goes out",
    "Another one to review, sorry: the {}",
)
_DECKS = (
    "kickoff deck",
    "board slides",
    "training slides",
    "sales deck",
    "town hall slides",
    "roadmap deck",
)
_TABLES = (
    "forecast spreadsheet",
    "headcount sheet",
    "pricing spreadsheet",
    "vendor cost sheet",
    "expenses spreadsheet",
    "capacity sheet",
)
_VERDICTS = (
    "Left a few comments, nothing big",
    "Looks good to me!",
    "On it after this call",
    "Done. One typo near the end",
    "Sure, send it over",
    "Nice work, ship it",
)
_NOTICES = (
    "Heads up, I’m out {day}. @{who} is covering.",
    "Taking {day} off. @{who} is covering for me, thanks!",
    "Long weekend ahead: away {day}, with @{who} covering.",
    "I’m off {day}. Anything urgent goes to @{who}, who’s covering.",
)
_LATE = (
    "Had an idea for the rollout, can we talk it through?",
    "The client signed. Details to follow.",
    "I’d like to join the analytics course. OK to expense it?",
    "Draft goals are in our shared folder.",
    "The vendor wants another week. I said I’d check with you.",
    "Could we swap the order of the agenda?",
)
_MANAGER = (
    "Thanks, that works.",
    "Good. Let’s pick it up when we next talk.",
    "Fine by me!",
    "Noted, thank you.",
)
_PRAISE = (
    "for untangling the invoice mess",
    "for a flawless demo",
    "for showing our new hire the ropes",
    "for finding that bug before the client did",
    "for organizing the offsite",
    "for the clearest doc I’ve read all year",
)
_CHATTER = {
    ANNOUNCEMENTS: (
        "Benefits enrollment is open until the end of the month.",
        "Fire drill this afternoon. Please use the north stairs.",
        "New badges are ready at reception.",
        "We passed 500 customers. Thank you, all!",
    ),
    "#general": (
        "Has anyone seen the projector remote?",
        "The third floor kitchen is closed for painting",
        "@{me} do you still have the signed vendor form?",
        "Timesheets are due tonight, folks",
        "Visitors on site today, keep the whiteboards clean",
    ),
    "#it-help": (
        "VPN keeps dropping. Just me?",
        "Printer by the stairs is jammed again",
        "Where do I get a spare charger?",
    ),
    "#random": (
        "There’s a heron on the roof and it looks like it works here",
        "Leftover birthday cake in the kitchen 🍰",
        "Anyone want two tomato seedlings?",
        "Today I learned our elevator is older than me",
    ),
    "#coffee-run": (
        "Machine’s broken again. Heading out, shout if you want anything",
        "Back with the drinks, they’re by the window",
        "Whose turn is it this week?",
    ),
    "#leads": (
        "Hiring plans are due at the end of the month",
        "Who can present at the next all-hands?",
    ),
    "#planning": (
        "First draft of next quarter is in the shared folder",
        "Moving the planning call by an hour",
    ),
    "#progress": (
        "Support backlog is under twenty for the first time",
        "The help center rewrite is out",
    ),
    "#project-pulse": ("Billing revamp is back on track", "Office move is waiting on the lease"),
    "#pets": ("Biscuit joined my call and had opinions",),
    "#cycling": ("The canal path is open again",),
}
_TEAM_TALK = (
    "Standup is in the small room today",
    "@{me} the client asked for last month’s numbers",
    "Sprint board is tidied up",
    "Running five minutes behind, start without me",
    "Demo went well, notes are in the folder",
    "Who has the staging login?",
    "Retro actions are pinned in the doc",
    "Welcome back, everyone",
)
_ANSWERS = ("Thanks for the update!", "Great progress", "Shout if you need a hand", "Good to hear")


@routine
def weekly_updates(life: Life, rng: Random) -> Iterator[Moment]:
    """An ordinary person's manager moved them to another channel seven updates ago."""
    names, new = life.named("Colleague"), life[REPORT_CHANNEL]
    old = rng.choice([channel for channel in REPORT_CHANNELS if channel != new])
    yield Moment(at(START, 9), commands.join, *life.arranged("channels", STARTER_CHANNELS))
    made = plan(
        life, rng, 14, (FRI,), Habit(REPORT_CHANNEL, [life[TEAM]], Change(old, 7)), REPORT_TAG
    )
    for n, (picks, news) in enumerate(zip(made[::-1], rng.sample(_NEWS, 14), strict=False)):
        if picks.first_of_new:
            moved = f"{MOVED}, please post your weekly update in {new}. It gets buried here."
            yield Moment(
                at(picks.day, 9, 20), commands.receive, life[circle.MANAGER], old, moved, read=True
            )
        tagged, sent = names[picks[REPORT_TAG]], between(rng, picks.day, 14, 16.5)
        text = f"{UPDATE}: {news}. {rng.choice(('cc', 'FYI', 'Looping in'))} @{tagged}"
        yield Moment(sent, commands.send, picks[REPORT_CHANNEL], text).showing(picks)
        if n % 4 == 1:
            yield Moment(sent + timedelta(minutes=25), _answer, text, tagged, _ANSWERS[n // 4])


@routine
def reviews(life: Life, rng: Random) -> Iterator[Moment]:
    names = life.named("Colleague")
    for trait, files in ((SLIDES_REVIEWER, _DECKS), (SHEET_REVIEWER, _TABLES)):
        made = plan(life, rng, life.many(6, 16), WEEKDAYS, Habit(trait, COLLEAGUES))
        words = (scattered(rng, pool, len(made)) for pool in (files, _ASKS, _VERDICTS))
        for picks, (file, ask, verdict) in zip(made, zip(*words, strict=True), strict=True):
            who, sent = names[picks[trait]], between(rng, picks.day, 9.5, 16)
            yield Moment(sent, commands.send, who, ask.format(file)).showing(picks)
            answered = sent + timedelta(minutes=rng.randint(4, 70))
            yield Moment(answered, commands.receive, who, who, verdict, read=True)


@routine
def days_off(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "leisure" and trip.back < NOW.date()]
    made = for_trips(life, rng, trips, Habit(TEAM, ()), NOTICE_LEAD, NOTICE_TIME, COVER)
    for (trip, picks), words in zip(made, scattered(rng, _NOTICES, len(trips)), strict=True):
        text = words.format(
            day=f"Friday, {short_date(trip.leave)}", who=life.named("Colleague")[picks[COVER]]
        )
        due = datetime.combine(trip.leave - timedelta(picks[NOTICE_LEAD]), picks[NOTICE_TIME])
        yield Moment(
            between(rng, trip.booked, 22, 23), commands.send, picks[TEAM], text, send_at=due
        ).showing(picks)


@routine
def late_notes(life: Life, rng: Random) -> Iterator[Moment]:
    manager = life[circle.MANAGER]
    made = plan(life, rng, 6, (TUE, WED, THU, FRI), MORNING_TIME, until=NOW.date() - timedelta(1))
    for n, (picks, text) in enumerate(zip(made, rng.sample(_LATE, 6), strict=False)):
        written, due = (
            between(rng, picks.day - timedelta(1), 21, 23),
            datetime.combine(picks.day, picks[MORNING_TIME]),
        )
        yield Moment(written, commands.send, manager, text, send_at=due).showing(picks)
        if n >= 2:
            yield Moment(
                between(rng, picks.day, 9.2, 11),
                commands.receive,
                manager,
                manager,
                _MANAGER[n - 2],
                read=True,
            )


@routine
def statuses(life: Life, rng: Random) -> Iterator[Moment]:
    lunches = plan(life, rng, life.many(9, 24), WEEKDAYS, LUNCH_ICON, LUNCH_SPAN)
    words = scattered(rng, ("Lunch", "Out for lunch", "At lunch", "Lunch break"), len(lunches))
    for lunch, text in zip(lunches, words, strict=True):
        yield Moment(
            between(rng, lunch.day, 12, 13),
            commands.set_status,
            lunch[LUNCH_ICON],
            text,
            lunch[LUNCH_SPAN],
        ).showing(lunch)
    others = (
        ("Calendar", "In a workshop", 120),
        ("Headphones", "Heads down", 120),
        ("Bus", "At the client’s", 90),
        ("Calendar", "Interviewing", 60),
    )
    for day, other in zip(life.days(rng, 4, WEEKDAYS), rng.sample(others, 4), strict=True):
        yield Moment(between(rng, day, 14.6, 15.5), commands.set_status, *other)
    for day, minutes in zip(life.days(rng, 3, WEEKDAYS), rng.sample(SPANS[1:6], 3), strict=True):
        yield Moment(between(rng, day, 9, 10), commands.pause, minutes)


@routine
def kudos(life: Life, rng: Random) -> Iterator[Moment]:
    for picks, deed in zip(
        plan(life, rng, 6, WEEKDAYS, CHEER), rng.sample(_PRAISE, 6), strict=False
    ):
        (author, hero), sent = (
            rng.sample(life.named("Colleague"), 2),
            between(rng, picks.day, 10, 16),
        )
        text = f"{rng.choice(('Huge thanks to', 'Shout-out to', 'Hats off to'))} @{hero} {deed}"
        cheers = ((rng.choice(tuple(REACTION_ICONS)[:5]), rng.randint(2, 7)),)
        yield Moment(sent, commands.receive, author, "#kudos", text, cheers=cheers, read=True)
        yield Moment(sent + timedelta(minutes=20), _react, text, picks[CHEER]).showing(picks)


@quiet_routine
def chatter(life: Life, rng: Random) -> Iterator[Moment]:
    lines = [(channel, text) for channel, texts in _CHATTER.items() for text in texts] + list(
        zip(cycle(TEAMS), _TEAM_TALK)
    )
    days = life.days(rng, len(lines), WEEKDAYS, since=NOW.date() - timedelta(130))
    for day, (channel, text) in zip(days, rng.sample(lines, len(lines)), strict=True):
        author = rng.choice(
            life.named("Former manager" if channel == ANNOUNCEMENTS else "Colleague")
        )
        cheers = (("Thumbs up", rng.randint(1, 6)),) if rng.random() < 0.4 else ()
        yield Moment(
            between(rng, day, 9, 17),
            commands.receive,
            author,
            channel,
            text.format(me=life[circle.NAME]),
            cheers=cheers,
            read=day < days[-2],
        )


def _answer(world: World, to: str, author: str, text: str) -> None:
    post = world[POSTS].one(text=to)
    commands.receive(world, author, post.channel, text, parent=post.id, read=True)


def _react(world: World, to: str, name: str) -> None:
    commands.toggle_reaction(world, world[POSTS].one(text=to).id, name)
