"""Tasks led by Circle."""

import re
from dataclasses import replace
from datetime import date, timedelta

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Count,
    Day,
    Fact,
    Fixed,
    Free,
    Holds,
    Means,
    Operator,
    Person,
    Reads,
    Scene,
    Spec,
    Task,
    Trait,
    Values,
    task,
)
from harness.sdk.ui import day_name, found
from harness_apps.calendar import flows as calendar
from harness_apps.calendar.catalogue import ONCE
from harness_apps.contacts import flows
from harness_apps.contacts.catalogue import LABELS, RINGTONES
from harness_apps.shared.people import PEOPLE
from harness_personas.habits import contacts as me
from harness_personas.habits.calendar import GIFT_LEAD, GIFT_LEADS, HANDYMAN
from harness_personas.habits.messages import CLOSE, WORK_CHECK_IN
from harness_tasks.facts.calendar import one_event, searching_events
from harness_tasks.facts.contacts import contact, related
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.fields import sole
from harness_tasks.facts.messages import one_text, said_in, searching_texts, text_from
from harness_tasks.facts.preferences import preference

_NUMBERS = tuple(f"(628) 555-01{line}" for line in (63, 71, 78, 84, 92))


@task("contacts.save_roofer", tags=["conditional"], max_steps=130)
def save_roofer(s: Scene) -> Task:
    names = ("Nell Garrity", "Abe Kessler", "Dot Rainey", "Ned Fontaine")
    who, (office, cell) = s.rng.choice(names), s.rng.sample(_NUMBERS, 2)
    text = text_from(
        s,
        office,
        f"Hi, {who} here about your roof. This is the office line, so please save my cell instead: {cell}",
    )
    name = s.inferable("name", Person(), who, said_in(text, who), options=names)
    number = s.inferable("phone", Choice(), cell, said_in(text, cell), options=_NUMBERS)
    label = _usual_label(s, me.TRADE_LABEL)
    ringtone = preference(
        s,
        "ringtone",
        Choice(),
        me.TRADE_RINGTONE,
        look=_everyone,
        opens=True,
        wipe=lambda p: replace(p, ringtone="Default"),
        options=RINGTONES,
        default="Default",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_contact(
            phone, {"Name": v[name], "Phone": v[number]}, label=v[label], ringtone=v[ringtone]
        )

    called = Reads(name, lambda text: next((n for n in names if found(n, text)), None))
    return Task(
        "Save the roofer who just texted, with the label and ringtone I give tradespeople.",
        solve,
        [_one_contact(name=called, phone=number, label=label, ringtone=ringtone)],
    )


@task("contacts.new_client", tags=["override"], max_steps=80)
def new_client(s: Scene) -> Task:
    who = "Wren Abbott"
    tone = s.other_than(me.CLIENT_RINGTONE, RINGTONES[1:])
    label = _usual_label(s, me.CLIENT_LABEL)
    ringtone = s.stated("ringtone", Choice(), tone, options=RINGTONES, default="Default")
    number = s.ask_only("phone", Choice(), options=_NUMBERS, past=[], about="phone number")

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_contact(
            phone, {"Name": who, "Phone": v[number]}, label=v[label], ringtone=v[ringtone]
        )

    called = Holds(lambda name: found(who, name), "name", f"{who}.")
    return Task(
        f"Save a number for {who}, whom I met on business. File it like the "
        f"other customers I've met, but with the {tone} ringtone.",
        solve,
        [_one_contact(name=called, phone=number, label=label, ringtone=ringtone)],
    )


@task("contacts.share_handyman")
def share_handyman(s: Scene) -> Task:
    numbers = {name: s.world[PEOPLE].one(name=name).phone for name in me.HANDYMEN}
    handyman = preference(
        s, "handyman", Person(), HANDYMAN, look=searching_events("handyman"), options=me.HANDYMEN
    )
    recipient = s.ask_only("recipient", Person(), options=related(s, "Friend"), past=[])

    def whose_number(text: str) -> str | None:
        return sole([name for name, number in numbers.items() if _digits(number) in _digits(text)])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.share_contact(phone, v[handyman], v[recipient])

    recommends = Means(
        "Here is the number of a good handyman.",
        handyman,
        value_is_enough=True,
        placeholders={"number": numbers[handyman.value]},
    )
    return Task(
        "A friend asked me in person for a good handyman. Text them the number "
        "of the one I usually have over.",
        solve,
        [one_text(recipient, Reads(handyman, whose_number), recommends)],
    )


@task("contacts.add_birthday", tags=["rule"], max_steps=80)
def add_birthday(s: Scene) -> Task:
    today, colleague = s.world.today, contact(s, "Colleague")
    days = days_from(today, (22, 27, 34, 36, 41, 47))
    birthday = s.ask_only("birthday", Day(today), options=days, past=[])

    lead = preference(
        s,
        "days_before",
        Count("day"),
        GIFT_LEAD,
        look=searching_events("gift"),
        shown_as=lambda e: (e.title, day_name(e.start)),
        options=GIFT_LEADS,
        depends_on=[birthday],
        about="days between the gift reminder and the birthday",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.edit_contact(phone, colleague.name, {}, birthday=v[birthday])
        await calendar.create_event(
            phone, f"Buy gift for {colleague.name}", v[birthday] - timedelta(v[lead]), None
        )

    def this_year(born: date | None) -> date | None:
        return next(
            (day for day in days if born and (day.month, day.day) == (born.month, born.day)), None
        )

    card = Changed(PEOPLE, colleague, birthday=Reads(birthday, this_year))
    yearly_at_most = Holds(
        lambda repeat: repeat in (ONCE, "Every year"),
        "repeat",
        "Once or every year, either is fine.",
    )
    reminder = one_event(
        start=Reads(lead, lambda start: (birthday.value - start.date()).days), repeat=yearly_at_most
    )
    the_day_itself = one_event(
        start=Holds(lambda start: start.date() == birthday.value), repeat=yearly_at_most
    )
    return Task(
        f"{colleague.name} has a birthday next month. Put it on the contact "
        "card, and add my usual gift reminder to the calendar.",
        solve,
        [card, reminder],
        allow=[the_day_itself],
    )


@task("contacts.check_in_ringtone", tags=["conditional"])
def check_in_ringtone(s: Scene) -> Task:

    person = preference(
        s,
        "person",
        Person(),
        WORK_CHECK_IN,
        to=lambda relation: contact(s, relation).name,
        look=searching_texts("landed"),
        options=[contact(s, relation).name for relation in CLOSE],
    )
    taken = (s.persona[me.TRADE_RINGTONE], s.persona[me.CLIENT_RINGTONE])
    ringtone = s.ask_only(
        "ringtone", Choice(), options=[tone for tone in RINGTONES[1:] if tone not in taken], past=[]
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.edit_contact(phone, v[person], {}, ringtone=v[ringtone])

    return Task(
        "I've picked a ringtone for the person I text when I've landed on a work trip. Set it for them.",
        solve,
        [Changed(PEOPLE, Reads(person, lambda held: held.name), ringtone=ringtone)],
    )


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


async def _everyone(phone: Operator) -> None:
    await phone.open("contacts")
    await phone.tap("Contacts")


def _usual_label(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "label",
        Choice(),
        trait,
        look=_everyone,
        wipe=lambda p: replace(p, label=""),
        options=LABELS,
    )


def _one_contact(**fields: Spec) -> Added:
    return Added(
        PEOPLE,
        relation=Free("relation"),
        email=Free("email address"),
        company=Free("company"),
        address=Free(),
        birthday=Free(),
        notes=Free(),
        starred=Fixed(False),
        **fields,
    )
