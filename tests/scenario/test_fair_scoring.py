"""Routes and wordings that the reference solutions do not take."""

from datetime import timedelta

import pytest

from harness import plugins
from harness.scenario.definition import Setup
from harness.scenario.expect import Reads
from harness.scoring.judge import judge
from harness_apps.flights.state import TICKETS
from harness_apps.hotels import commands as hotels
from harness_apps.hotels.catalogue import find_hotel
from harness_apps.hotels.state import STAYS
from harness_apps.mail import commands as mail
from harness_apps.mail.state import RECEIVED
from harness_apps.messages import commands as messages
from harness_apps.music import commands as music
from harness_apps.shared.city import FLIGHT_CITIES
from harness_apps.shop import commands as shop
from harness_apps.shop.state import Line
from harness_apps.teamchat import commands as teamchat
from harness_apps.teamchat.state import POSTS
from harness_apps.video import commands as video
from harness_personas.habits.mail import HANDOVER_SUBJECT
from harness_personas.habits.teamchat import MOVED
from harness_personas.life import SAT, at
from harness_tasks.facts.contacts import contact
from harness_tasks.facts.dates import weeks_on
from harness_tasks.groceries import DONE
from harness_tasks.pharmacy import OFF_SICK


class Play:
    def __init__(self, task_id, persona):
        self.scenario = plugins.tasks()[task_id].build(persona)
        self.world = self.scenario.world.fork()
        self.facts = {fact.name: fact for fact in self.scenario.facts}

    def __getitem__(self, name):
        return self.facts[name].value

    @property
    def passes(self):
        return judge(self.scenario, self.world.journal, (), finished=True).success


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
    specs = (spec for _, spec, _ in play.scenario.task.expect[-1].specs())
    [reads] = [spec for spec in specs if isinstance(spec, Reads)]
    assert (reads.extract(text.format(play["day"])) == play["day"]) is right


@pytest.mark.parametrize(
    ("texts", "passes"),
    [
        (["Meet at the {spot}", "{time}?"], True),
        (["{time}", "Oh, and at the {spot}"], True),
        (["Hi!", "The {spot} at {time}"], False),
        (["The {spot} at {time}", "So, {time} at the {spot}"], False),
        (["The {spot}", "{time}", "Or the {rival}"], False),
        (["The {rival} at {time}", "No wait, the {spot}"], False),
    ],
)
def test_a_text_may_come_in_parts_that_are_all_needed(maya, texts, passes):
    play = Play("messages.walk_elsewhere", maya)
    rival = next(spot for spot in play.facts["spot"].options if spot != play["spot"])
    for text in texts:
        said = text.format(spot=play["spot"], time=f"{play['time']:%I:%M %p}", rival=rival)
        messages.send(play.world, contact(play.world, "Best friend").name, said)
    assert play.passes is passes


@pytest.mark.parametrize("same_channel", [True, False])
def test_parts_must_go_to_one_recipient(maya, same_channel):
    play = Play("teamchat.weekly_update", maya)
    teamchat.send(play.world, play["channel"], f"The migration is {play['progress']}% done.")
    to = play["channel"] if same_channel else play["tagged"]
    teamchat.send(play.world, to, f"cc @{play['tagged']}")
    assert play.passes is same_channel


def test_a_saver_night_too_many_is_not_made_good_by_shortening_the_stay(maya):
    play = Play("hotels.night_for_two", maya)
    night = weeks_on(play, 7, SAT)
    city = next(name for name in FLIGHT_CITIES if name in play.scenario.instruction)
    stay = hotels.book(
        play.world,
        find_hotel(city, play["hotel"]).name,
        night,
        night + timedelta(2),
        room=play["room"],
        rate=play["rate"],
        request=play["request"],
        guests=2,
    )
    assert not play.passes
    hotels.change_dates(play.world, stay.id, night, night + timedelta(1))
    assert not play.passes


@pytest.mark.parametrize("words", [1, 2])
def test_a_playlist_needs_its_whole_name(maya, words):
    play = Play("music.party_playlist", maya)
    name = " ".join(play["playlist_name"].lower().split()[:words])
    music.create_playlist(play.world, name, play["visibility"])
    messages.send(play.world, play["recipient"], f"It's called {play['playlist_name']}")
    assert play.passes is (words == 2)


@pytest.mark.parametrize("paused", [True, False])
def test_a_show_must_be_left_playing(maya, paused):
    play = Play("video.next_episode", maya)
    video.play(play.world, play["show"], play["episode"])
    video.adjust(play.world, subtitles=play["subtitles"], paused=paused)
    assert play.passes is not paused
