"""Meetings, days off and paperwork."""

from datetime import time

from harness.sdk import Day, Fact, Means, Says, Time
from harness.sdk.ui import short_date
from harness_tasks.facts.dates import days_from
from harness_tasks.hard.kit import Errand, errand
from harness_tasks.hard.parts import calendar, mail, notes, teamchat
from harness_tasks.hard.parts.second_thoughts import second_thoughts


def _tell_the_manager(e: Errand, what: str, start: Fact[time]) -> None:
    manager = e.who("Manager")
    e.slots["manager"] = manager.split()[0]
    teamchat.post(
        e,
        manager,
        lambda v: f"The {what} is at {Time().label(v[start])}.",
        Says(start),
        Means(f"The {what} is at that time.", value_is_enough=True),
        about=f"message about the {what}",
    )


@errand(
    "calendar.set_up_the_review",
    "project review wed {review_day} w/ room, regulars + {colleague}. dm my boss the start time, "
    "ask for a review of my slides by monday, share today's planning notes",
    "Set up the project review for {review_day}, room and all, with the regulars and {colleague}. "
    "Tell {manager} on Crewline when it starts, ask for my slides to be reviewed by Monday, and "
    "share today's planning notes.",
    "Can you schedule our project review and its room for Wednesday, {review_day}? {colleague} has "
    "to be in it, along with the regulars. Then DM {manager} the start time, get someone to check "
    "my slides by Monday, and share today's planning notes.",
    "Review prep: invite and room for the project review on {review_day} (regulars, and make sure "
    "of {colleague}), Crewline message to {manager} with the start time, request to review my "
    "slides by Monday, today's planning notes shared.",
    "We're overdue a project review, so put one in for Wednesday, {review_day}, with a room. It's "
    "the regular crowd and I really need {colleague} there. {manager} isn't coming but wants a DM "
    "with the start time. My slides need looking over by Monday, so ask for that, and today's "
    "planning notes still have to be shared.",
    max_steps=400,
)
def set_up_the_review(e: Errand) -> None:
    start, _ = calendar.project_review(e)
    _tell_the_manager(e, "project review", start)
    teamchat.slides_for_review(e, teamchat.slides_deadline(e, with_news=True))
    notes.share_planning(e)


@errand(
    "calendar.wednesdays_review",
    "project review wed {review_day} w/ room, regulars + {colleague}",
    "Set up the project review for {review_day}, room and all, with the regulars and {colleague}.",
    "Can you schedule our project review and its room for Wednesday, {review_day}? {colleague} has "
    "to be in it, along with the regulars.",
    "Send the invite for a project review on {review_day}, with a room. Regulars, and make sure of "
    "{colleague}.",
    "We're overdue a project review, so put one in for Wednesday, {review_day}, with a room. It's "
    "the regular crowd, and I really need {colleague} there.",
)
def wednesdays_review(e: Errand) -> None:
    calendar.project_review(e)


@errand(
    "calendar.plan_next_week",
    "next week: focus time tue {focus_day}, project review wed {review_day} (room, regulars + "
    "{colleague}), catch-up with my boss thu {catch_up_day} + dm them its time. email my status "
    "update, migration {percent}. share today's planning notes",
    "Plan next week for me: focus time on {focus_day}, the project review on {review_day} with a "
    "room, the regulars and {colleague}, and a catch-up with my manager on {catch_up_day}. DM "
    "{manager} the catch-up time. Then email my status update (migration {percent} done) and share "
    "today's planning notes.",
    "Can you fill in my calendar? Focus time Tuesday {focus_day}, project review and room "
    "Wednesday {review_day} for the regulars and {colleague}, catch-up with my manager Thursday "
    "{catch_up_day}, and tell {manager} its time on Crewline. Also mail the status update, the "
    "migration's at {percent}, and share today's planning notes.",
    "First email my status update (migration {percent} done) and share today's planning notes. "
    "Then invites: catch-up with my manager on {catch_up_day}, plus a DM to {manager} with its "
    "time; project review with a room on {review_day}, regulars and {colleague}. And block my "
    "focus time on {focus_day}.",
    "If I don't claim next week now, other people will. Block my focus time on {focus_day}, put "
    "the project review in on {review_day} with a room, the regulars and {colleague}, and a "
    "catch-up with my manager on {catch_up_day}. {manager} never reads invites, so DM the catch-up "
    "time too. To finish off this week, email my status update, just that the migration is "
    "{percent} done, and share today's planning notes.",
    max_steps=550,
)
def plan_next_week(e: Errand) -> None:
    calendar.focus_time(e)
    calendar.project_review(e)
    _tell_the_manager(e, "catch-up", calendar.catch_up(e))
    mail.status_update(e, mail.progress(e))
    notes.share_planning(e)


@errand(
    "calendar.three_entries",
    "focus time {focus_day}, catch-up with my boss {catch_up_day}, the {vendor} meeting "
    "{vendor_day}",
    "Block my focus time on {focus_day}, and send invites for a catch-up with my manager on "
    "{catch_up_day} and the {vendor} meeting on {vendor_day}.",
    "Can you put three things in my calendar? Focus time on {focus_day}, a catch-up with my "
    "manager on {catch_up_day}, and that {vendor} meeting on {vendor_day}.",
    "Set up the {vendor} meeting for {vendor_day} and my catch-up with my manager for "
    "{catch_up_day}. I want my focus time on {focus_day} too.",
    "My calendar is way behind my life. I still owe my manager the {vendor} invite for "
    "{vendor_day}, the two of us need a catch-up on {catch_up_day}, and I'd like my focus time in "
    "on {focus_day} before it gets eaten.",
    max_steps=350,
)
def three_entries(e: Errand) -> None:
    calendar.focus_time(e)
    calendar.catch_up(e)
    calendar.vendor_meeting(e)


@errand(
    "teamchat.friday_off",
    "off friday {friday}: tell the team + who covers, email auto-reply, put it in my calendar. "
    "email my status update (migration {percent}), ask for a review of my slides by monday, share "
    "today's planning notes",
    "I'm taking Friday, {friday} off. Tell the team, with who's covering, set my email auto-reply "
    "and mark it in my calendar. Also email my status update (migration {percent} done), ask for "
    "my slides to be reviewed by Monday, and share today's planning notes.",
    "Can you set up a day off for {friday}? Team heads-up with my cover, out-of-office on my mail, "
    "calendar entry. And today: mail the status update, the migration's at {percent}, get someone "
    "to check my slides by Monday, and share today's planning notes.",
    "Share today's planning notes, request a review of my slides by Monday, and email the status "
    "update saying the migration is {percent} done. Then book me out on {friday}: calendar, email "
    "auto-reply, and a post telling the team who covers.",
    "I need a day to myself, so I'm taking {friday}. Let the team know, and who's covering, put it "
    "in my calendar and set the auto-reply on my email. To earn it: email my status update, just "
    "that the migration is {percent} done, ask for my slides to be looked over by Monday, and "
    "share today's planning notes.",
    max_steps=500,
)
def friday_off(e: Errand) -> None:
    fridays = days_from(e.s.world.today, (9, 16, 23))
    e.slots["friday"] = short_date(fridays[0])
    for day in fridays:
        calendar.clear_meetings(e, day)
    e.dismiss("babysitting", "tickets-bought")  # They are in the evening.
    friday = second_thoughts(
        e,
        "day_off",
        Day(e.s.world.today),
        fridays,
        live="Hang on, I'd rather have the day off after my trip. Make it {}.",
        decoy="I was tempted to take {} instead, but no. Keep the day I said.",
        about="day off",
        question="Which day are you taking off?",
    )
    e.day(friday.value)
    teamchat.day_off_notice(e, friday)
    mail.auto_reply(e, friday)
    calendar.entry(e, "Day off", friday, None, about="day off")
    mail.status_update(e, mail.progress(e))
    teamchat.slides_for_review(e, teamchat.slides_deadline(e))
    notes.share_planning(e)


@errand(
    "mail.deal_with_the_invoices",
    "claim the summit + copperplate invoices, w/ cost code",
    "Send in the invoices from Summit Events and Copperplate for reimbursement, with the cost "
    "code.",
    "Can you deal with two invoices? Summit Events and Copperplate. They need claiming under my "
    "cost code.",
    "Forward the Summit and Copperplate invoices so I get paid back. Say which cost code.",
    "I'm out of pocket for the conference pass from Summit and those Copperplate posters, and I "
    "hate paperwork. Please put both invoices in for me, with the cost code.",
)
def deal_with_the_invoices(e: Errand) -> None:
    mail.claim_invoices(e)


@errand(
    "notes.send_round",
    "share today's planning notes, email my status update (migration {percent})",
    "Share today's planning notes, and email my status update: the migration is {percent} done.",
    "Can you get today's planning notes shared and mail the status update? It only has to say that "
    "the migration is at {percent}.",
    "Status update by email please, migration {percent} done. Then share today's planning notes.",
    "I'm walking into back-to-back meetings and two things haven't gone out. Today's planning "
    "notes need sharing, and my status update needs emailing, just that the migration is {percent} "
    "done.",
    max_steps=250,
)
def send_round(e: Errand) -> None:
    notes.share_planning(e)
    mail.status_update(e, mail.progress(e, wavers=True))


@errand(
    "mail.clear_my_desk",
    "claim the summit + copperplate invoices w/ cost code, email my status update (migration "
    "{percent}), invites for the {vendor} meeting {vendor_day} and a catch-up with my boss "
    "{catch_up_day}, dm them the catch-up time",
    "Send in the Summit and Copperplate invoices with the cost code, and email my status update "
    "(migration {percent} done). Set up the {vendor} meeting for {vendor_day} and a catch-up with "
    "my manager for {catch_up_day}, and DM {manager} the catch-up time.",
    "Can you catch up on my admin? The invoices from Summit Events and Copperplate need claiming "
    "under my cost code, and the status update mailing, migration at {percent}. Put in the "
    "{vendor} meeting on {vendor_day} and a catch-up with my manager on {catch_up_day}, and tell "
    "{manager} on Crewline what time the catch-up is.",
    "Calendar: catch-up with my manager on {catch_up_day} (DM {manager} its time), {vendor} "
    "meeting on {vendor_day}. Mail: status update saying the migration is {percent} done, and the "
    "Summit and Copperplate invoices for reimbursement, with the cost code.",
    "I've let everything slide. I never claimed the Summit and Copperplate invoices, so send them "
    "in with the cost code, and email my status update, just that the migration is {percent} done. "
    "I also owe my manager two invites, {vendor} on {vendor_day} and our catch-up on "
    "{catch_up_day}. DM {manager} the catch-up time so it doesn't get missed.",
    max_steps=500,
)
def clear_my_desk(e: Errand) -> None:
    mail.claim_invoices(e)
    mail.status_update(e, mail.progress(e, wavers=True))
    calendar.vendor_meeting(e)
    _tell_the_manager(e, "catch-up", calendar.catch_up(e))
