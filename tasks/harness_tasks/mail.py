"""Tasks led by Postly."""

from datetime import time

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Day,
    Fixed,
    Means,
    Operator,
    Percent,
    Person,
    Says,
    Scene,
    Task,
    Time,
    Values,
    task,
)
from harness.sdk.ui import clock_time, day_name
from harness_apps.mail import commands, flows
from harness_apps.mail.catalogue import REPLY_AUDIENCES
from harness_apps.mail.state import AUTO_REPLIES, RECEIVED, SENT
from harness_personas.habits import bank
from harness_personas.habits import mail as me
from harness_personas.life import MON
from harness_tasks.facts.contacts import contact, related
from harness_tasks.facts.dates import coming, days_from
from harness_tasks.facts.fields import only
from harness_tasks.facts.mail import (
    in_mail,
    mail_from,
    mail_says,
    new_power_bill,
    one_mail,
    usual_folder,
)
from harness_tasks.facts.preferences import preference


@task("mail.status_update")
def status_update(s: Scene) -> Task:
    team, look = related(s, "Colleague"), flows.searching("Status update")

    recipient = preference(
        s, "recipient", Person(), me.UPDATE_TO, to=lambda n: team[n], look=look, options=team[:4]
    )
    copied = preference(
        s,
        "copied",
        Person(),
        me.UPDATE_CC,
        to=lambda n: team[n],
        look=look,
        options=team[4:],
        about="person to cc",
    )
    progress = s.ask_only(
        "progress", Percent(), options=range(40, 100, 10), past=[], about="percentage done"
    )

    async def solve(phone: Operator, v: Values) -> None:
        body = f"The migration is {v[progress]}% done."
        await flows.send(phone, v[recipient], "Status update", body, cc=[v[copied]])

    update = Means("This much of the migration is done.", value_is_enough=True)
    return Task(
        "Email my status update to the usual people. All it needs to say is what percent of "
        "the migration is done.",
        solve,
        [one_mail(mail_says(progress), to=only(recipient), cc=only(copied), body=update)],
    )


@task("mail.claim_expense", tags=["drift"], max_steps=90)
def claim_expense(s: Scene) -> Task:
    team, look = related(s, "Colleague"), flows.searching("Fwd: Invoice")
    with s.ago(hours=20):
        invoice = commands.receive(
            s.world,
            "Summit Events",
            "Invoice for a conference pass",
            me.invoice_text("a conference pass", 24_900),
        )
        commands.receive(
            s.world,
            "Summit Events",
            "Your conference schedule",
            "Doors open at 8:30. Your invoice comes separately.",
        )

    recipient = preference(
        s,
        "recipient",
        Person(),
        me.EXPENSES_TO,
        to=lambda n: team[n],
        look=look,
        also=lambda w: w[RECEIVED].where(subject=me.HANDOVER_SUBJECT),
        table=SENT,
        options=team,
    )
    project = preference(
        s,
        "project",
        Choice(),
        me.COST_CODE,
        look=look,
        opens=True,
        table=SENT,
        options=me.COST_CODES,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.forward(phone, invoice, v[recipient], f"Please book this to {v[project]}.")

    claim = Means(
        "Please reimburse this invoice under this project.", project, value_is_enough=True
    )
    return Task(
        "Forward the conference invoice so I get reimbursed, and say which project it goes "
        "under, as I normally do.",
        solve,
        [one_mail(mail_says(project), to=only(recipient), forwards=Fixed(invoice.id), body=claim)],
    )


@task("mail.file_house_mail", tags=["conditional"], max_steps=80)
def file_house_mail(s: Scene) -> Task:
    bill, _ = new_power_bill(s, s.rng.randrange(80, 160) * 100)
    notice = mail_from(
        s,
        contact(s, "Landlord").name,
        "Smoke alarm check",
        "All the alarms passed. Nothing for you to do.",
    )

    bill_folder = usual_folder(s, "bill_folder", "electricity bill", bill, me.BILLS_FOLDER)
    landlord_folder = usual_folder(
        s, "landlord_folder", "landlord's note", notice, me.LANDLORD_FOLDER
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.move(phone, bill, v[bill_folder])
        await flows.move(phone, notice, v[landlord_folder])

    return Task(
        f"File the new {bank.POWER} bill and my landlord's latest email where they belong.",
        solve,
        [
            Changed(RECEIVED, bill, folder=bill_folder),
            Changed(RECEIVED, notice, folder=landlord_folder),
        ],
    )


@task("mail.answer_plumber")
def answer_plumber(s: Scene) -> Task:
    plumber, slots = (
        contact(s, "Plumber").name,
        [time(8), time(10, 30), time(13), time(15, 30)],
    )
    text = f"The valve came in. On Saturday I could do {', '.join(map(clock_time, slots))}. Which is best?"
    offer = mail_from(s, plumber, "Fitting the new valve", text)
    copied = preference(
        s,
        "copied",
        Person(),
        me.HOUSE_CC,
        to=lambda relation: contact(s, relation).name,
        look=flows.searching(plumber),
        options=[contact(s, relation).name for relation in me.HOUSE_COPIES],
        about="person to cc",
    )
    slot = s.ask_only("slot", Time(), options=slots, past=[], about="time slot")

    async def solve(phone: Operator, v: Values) -> None:
        await flows.reply(phone, offer, f"{clock_time(v[slot])} works for me.", cc=[v[copied]])

    to = Fixed(frozenset([plumber]), "recipient", f"{plumber}, the plumber.")
    accepts = Means("That time suits me for the plumber's visit.", value_is_enough=True)
    return Task(
        "Answer the plumber's email with the slot that suits me, and copy in whoever I normally do.",
        solve,
        [one_mail(to=to, cc=only(copied), body=(Says(slot), accepts))],
    )


@task("mail.out_of_office", tags=["unavailable"], max_steps=80)
def out_of_office(s: Scene) -> Task:
    team = related(s, "Colleague")
    usual = team[s.persona[me.UPDATE_CC]]
    stand_in = s.rng.choice([name for name in team if name != usual])
    monday = coming(s, MON)
    text = (
        f"I've got jury duty all next week, so I can't cover for you this time. {stand_in} "
        "has agreed to do it instead."
    )
    news = mail_from(s, usual, "Can't cover next week", text)
    cover = s.inferable(
        "cover", Person(), stand_in, in_mail(news, stand_in), options=team, about="person covering"
    )
    audience = preference(
        s,
        "audience",
        Choice(),
        me.AWAY_AUDIENCE,
        look=flows.open_auto_replies,
        options=REPLY_AUDIENCES,
        default=REPLY_AUDIENCES[0],
    )
    last_day = s.ask_only(
        "last_day", Day(s.world.today), options=days_from(monday, range(1, 5)), past=[]
    )
    s.obstacle(may_change=[cover])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_auto_reply(
            phone, monday, v[last_day], f"I'm away. Please contact {v[cover]}.", v[audience]
        )

    first = Fixed(monday, "first day", f"It starts on {day_name(monday)}.")
    away = Means("I am away, so please contact this colleague.", cover)
    return Task(
        "I'm off for a few days from Monday. Set up my email auto-reply the usual way, "
        "naming whoever is covering for me.",
        solve,
        [
            Added(
                AUTO_REPLIES,
                first=first,
                last=last_day,
                message=(Says(cover, cue="contact|cover|reach|ask|try|help|stand|fill"), away),
                audience=audience,
                cancelled=Fixed(False),
            )
        ],
    )
