"""Search, filters, paging and the hooks for the phone, on histories too long to skim."""

from datetime import timedelta

import pytest

from harness import plugins
from harness.sdk import pick_date, ui
from harness_apps.calendar import commands as calendar
from harness_apps.calendar.state import Event
from harness_apps.food.state import ORDERS
from harness_apps.mail import commands as mail
from harness_apps.messages import commands as messages
from harness_apps.pay import commands as pay
from harness_apps.teamchat import commands as teamchat

APPS = plugins.apps()
WRITERS = {
    "messages": lambda world, who, text: messages.receive(world, who, text, group="Crew"),
    "teamchat": lambda world, who, text: teamchat.receive(world, who, "#general", text),
    "mail": lambda world, who, text: mail.receive(world, who, "News", text),
    "calendar": lambda world, who, text: calendar.add_event(
        world, Event(title=text, start=world.now, guests=(who,))
    ),
}
SEARCHES = {
    "messages": ("Search", "Search messages", "From"),
    "teamchat": ("Search", "Search messages", "From"),
    "mail": ("Search in mail", "Search in mail", "Person"),
    "calendar": ("Search", "Search events", "Guest"),
}


def write_daily(world, app, days=100):
    """Oldest first, by two people in turn."""
    records = []
    for n in range(days):
        with world.at(world.now - timedelta(days - n, minutes=1)):
            records.append(
                WRITERS[app](world, ("Pat Doe", "Lee Roe")[n % 2], f"quokka update no{n}.")
            )
    return records


async def search(hands, app, query):
    button, field, _ = SEARCHES[app]
    await hands.open(app)
    await hands.tap(button)
    await hands.fill(field, query, enter=True)


@pytest.mark.parametrize("app", SEARCHES)
async def test_a_search_narrows_by_words_person_and_dates(hands, world, app):
    records = write_daily(world, app)
    await search(hands, app, "update QUOKKA")
    assert 15 < sum(map(hands.shows, records)) <= 30 and hands.has("Show more")
    await hands.tap(SEARCHES[app][2])
    await hands.fill("Find a name", "lee roe")
    await hands.tap("Lee Roe")
    for name, back in (("Since", 59), ("Until", 55)):
        await hands.tap(name)
        await pick_date(hands, world.today - timedelta(back))
    assert [n for n, record in enumerate(records) if hands.shows(record)] == [41, 43, 45]
    await hands.tap("Clear Until")
    assert hands.shows(records[-1])


@pytest.mark.parametrize("app", ["messages", "teamchat"])
async def test_a_result_opens_in_view_and_every_neighbour_can_be_reached(phone, hands, world, app):
    records = write_daily(world, app)
    for button, wanted in (("Earlier messages", records[:41]), ("Later messages", records[40:])):
        await search(hands, app, "quokka no40.")
        await hands.tap(records[40])
        assert records[40].id in (await phone.refresh()).seen
        seen = set(filter(hands.shows, records))
        while hands.has(button):
            await hands.tap(button)
            page = set(filter(hands.shows, records))
            assert len(page) <= 30
            seen |= page
        assert seen >= set(wanted)


async def test_a_chat_jumps_to_a_date_and_back(phone, hands, world):
    records = write_daily(world, "messages")
    await hands.open("messages")
    await hands.tap("Crew")
    await hands.tap("Jump to date")
    await pick_date(hands, records[20].at.date())
    assert records[20].id in (await phone.refresh()).seen and not hands.shows(records[19])
    await hands.tap("Jump to latest")
    assert records[-1].id in (await phone.refresh()).seen


async def test_a_folder_jumps_to_a_date(hands, world):
    records = write_daily(world, "mail")
    await hands.open("mail")
    await hands.tap("Jump to date")
    await pick_date(hands, records[20].at.date())
    assert hands.shows(records[20]) and not hands.shows(records[21])


async def test_old_orders_come_a_page_at_a_time(hands, world):
    order = world[ORDERS].first()
    copies = [world[ORDERS].add(order) for _ in range(80)]
    await hands.open("food")
    await hands.tap("Orders")
    assert sum(map(hands.shows, copies)) <= ui.PAGE
    await hands.tap(copies[0])
    assert hands.state.screen.order_id == copies[0].id


@pytest.mark.parametrize(
    "app", ["messages", "mail", "teamchat", "calendar", "notes", "todos", "contacts", "social"]
)
async def test_each_hit_opens_a_screen_that_shows_its_record(hands, world, app):
    await hands.open(app)
    hits = list(APPS[app].search(world, "e"))
    assert hits and not list(APPS[app].search(world, "e quokka"))
    for hit in hits[:: len(hits) // 12 + 1]:
        hands.state.run(ui.Restart(APPS[app].home, hit.screen))
        assert hands.shows(hit.record), hit


@pytest.mark.parametrize("app", ["messages", "mail", "teamchat"])
async def test_a_notification_lasts_until_it_is_opened(hands, world, app):
    record = WRITERS[app](world, "Pat Doe", "Are you in?")
    (notification,) = [n for n in APPS[app].notifications(world) if n.record == record]
    await hands.open(app)
    hands.state.run(ui.Go(notification.screen))
    assert hands.shows(record)
    assert record not in [n.record for n in APPS[app].notifications(world)]


def test_requests_and_reminders_notify_while_they_matter(world):
    def notified(app):
        return [n.record.id for n in APPS[app].notifications(world)]

    ask = pay.receive_ask(world, "Pat Doe", 900, "Tacos")
    start = world.now + timedelta(minutes=40)
    event = calendar.add_event(
        world, Event(title="Call", start=start, reminder="30 minutes before")
    )
    assert ask.id in notified("pay") and event.id not in notified("calendar")
    pay.decline(world, ask.id)
    world.now += timedelta(minutes=15)
    assert ask.id not in notified("pay") and event.id in notified("calendar")


def test_an_excerpt_holds_the_match():
    text = "Dear all,\n" + "some filler " * 30 + "the boiler is off on Monday " + "and more " * 30
    assert ui.excerpt(text, "BOILER", 40) == "…filler the boiler is off on Monday and…"
    assert ui.excerpt("Short and whole", "whole") == "Short and whole"
