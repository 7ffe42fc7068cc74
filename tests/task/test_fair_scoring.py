"""Routes and wordings that the reference solutions do not take."""

from datetime import timedelta

import pytest

from harness import plugins
from harness.scoring.judge import judge
from harness.task.definition import Setup
from harness.task.expect import Reads
from harness_apps.flights.state import TICKETS
from harness_apps.hotels.state import STAYS
from harness_apps.mail import commands as mail
from harness_apps.mail.state import RECEIVED
from harness_apps.shop import commands as shop
from harness_apps.shop.state import Line
from harness_apps.teamchat import commands as teamchat
from harness_apps.teamchat.state import POSTS
from harness_personas.habits.mail import HANDOVER_SUBJECT
from harness_personas.habits.teamchat import MOVED
from harness_personas.life import at
from harness_tasks.groceries import DONE
from harness_tasks.pharmacy import OFF_SICK


class Play:
    def __init__(self, task_id, persona):
        self.trial = plugins.tasks()[task_id].build(persona)
        self.world = self.trial.world.fork()
        self.facts = {fact.name: fact for fact in self.trial.facts}

    def __getitem__(self, name):
        return self.facts[name].value

    @property
    def passes(self):
        return judge(self.trial, self.world.journal, (), finished=True).success


@pytest.mark.parametrize(
    ("criterion", "text", "met"),
    [
        (DONE, "Done!", True),
        (DONE, "I've added the lemons to Saturday's order", True),
        (DONE, "It's taken care of", True),
        (DONE, "Not done yet", False),
        (DONE, "Sorry, I couldn't add it", False),
        (DONE, "Hello", False),
        (OFF_SICK, "I'm not feeling well", True),
        (OFF_SICK, "Won’t be in today", True),
        (OFF_SICK, "Sick in bed, sorry", True),
        (OFF_SICK, "I'll see you at the meeting", False),
    ],
)
def test_a_text_must_get_its_point_across(criterion, text, met):
    assert criterion.test(text) is met


@pytest.mark.parametrize("same_toy", [True, False])
def test_only_the_present_may_be_crossed_off(maya, same_toy):
    play = Play("shop.niece_gift", maya)
    shop.place_order(play.world, [Line(play["item"])], play["address"], wrap=play["gift_wrap"])
    other = next(toy for toy in play.facts["item"].options if toy != play["item"])
    shop.toggle_wish(play.world, play["item"] if same_toy else other)
    assert play.passes is same_toy


@pytest.mark.parametrize(("body", "passes"), [("", True), ("It is 5% done.", False)])
def test_a_subject_counts_where_the_body_gives_no_value(maya, body, passes):
    play = Play("mail.status_update", maya)
    subject = f"Migration {play['progress']}% done"
    mail.send(play.world, [play["recipient"]], subject, body, cc=[play["copied"]])
    assert play.passes is passes


def test_an_auto_reply_can_be_put_right_before_it_begins(maya):
    play = Play("mail.out_of_office", maya)
    last = play["last_day"]
    monday = last - timedelta(last.weekday())
    wrong = mail.set_auto_reply(play.world, monday, monday, "Away", play["audience"])
    mail.cancel_auto_reply(play.world, wrong.id)
    mail.set_auto_reply(play.world, monday, last, f"Ask {play['cover']}.", play["audience"])
    assert play.passes


@pytest.mark.parametrize(
    ("words", "passes"), [("{:%b %d}", True), ("this Friday", True), ("Friday, July 3", False)]
)
def test_a_notice_must_name_the_day_off(maya, words, passes):
    play = Play("teamchat.day_off_notice", maya)
    hour = play["send_time"]
    due = at(play["day_off"] - timedelta(play["notice"]), hour.hour, hour.minute)
    text = f"I'm out {words.format(play['day_off'])}. @{play['cover']} is covering."
    teamchat.send(play.world, play["channel"], text, send_at=due)
    assert play.passes is passes


@pytest.mark.parametrize(
    ("task_id", "table", "tells"),
    [
        ("flights.client_visit", TICKETS, lambda ticket: ticket.for_work),
        ("flights.check_in", TICKETS, lambda ticket: ticket.seat),
        ("hotels.missing_request", STAYS, lambda stay: stay.review),
        ("mail.claim_expense", RECEIVED, lambda held: held.subject == HANDOVER_SUBJECT),
        ("teamchat.weekly_update", POSTS, lambda post: post.text.startswith(MOVED)),
    ],
)
def test_no_history_leaves_nothing_that_tells_the_value(maya, task_id, table, tells):
    task = plugins.tasks()[task_id]
    assert any(map(tells, task.build(maya).world[table]))
    assert not any(map(tells, task.build(maya, Setup(history="none")).world[table]))


@pytest.mark.parametrize(
    ("task_id", "text", "right"),
    [
        ("groceries.move_delivery", "Moved the groceries from Saturday to {:%A}.", True),
        ("groceries.move_delivery", "They come Saturday or {:%A}.", False),
        ("bank.schedule_rent", "The rent due June 1 goes out on {:%B %d}.", True),
        ("bank.schedule_rent", "It goes out on {:%B %d} or June 1.", False),
    ],
)
def test_the_old_day_may_be_named_but_not_offered(maya, task_id, text, right):
    play = Play(task_id, maya)
    specs = (spec for _, spec, _ in play.trial.task.expect[-1].specs())
    [reads] = [spec for spec in specs if isinstance(spec, Reads)]
    assert (reads.extract(text.format(play["day"])) == play["day"]) is right
