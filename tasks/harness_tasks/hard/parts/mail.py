"""Mail in Postly: invoices, the status update and the auto-reply."""

from datetime import date, timedelta

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Means,
    Operator,
    Percent,
    Person,
    Reads,
    Values,
    YesNo,
    habit,
)
from harness_apps.mail import commands, flows
from harness_apps.mail.catalogue import REPLY_AUDIENCES
from harness_apps.mail.state import AUTO_REPLIES, RECEIVED, SENT, Received, Sent
from harness_personas.habits import mail as me
from harness_tasks.facts.fields import only, sole
from harness_tasks.facts.mail import mail_says, one_mail
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import todos
from harness_tasks.hard.parts.second_thoughts import second_thoughts

_UPDATES, _CLAIMS = flows.searching("Status update"), flows.searching("Fwd: Invoice")


def claim_invoices(e: Errand) -> None:
    """A conference pass from yesterday, and the posters from weeks ago. The request names both."""
    s, moved = e.s, e.event("invoices-outsourced", "invoice_recipient")
    with s.ago(hours=20):
        text = me.invoice_text("a conference pass", 24_900)
        invoices = [
            commands.receive(s.world, "Summit Events", "Invoice for a conference pass", text)
        ]
    posters, colleague = e.details("invoice-claimed"), moved["colleague"]
    why = f"I did not send the Copperplate invoice: {colleague} has already put it through."
    if e.unless_moot(posters.id, "whether to still claim the Copperplate posters", why):
        invoices.append(s.world[RECEIVED].one(sender=posters["seller"]))
    todos.may_tick_off(e, posters.id)
    right = moved["address"] if moved.live else colleague
    recipient = s.inferable(
        "invoice_recipient",
        Person(),
        right,
        told_by(s, moved.id, right),
        options=[*e.life.named("Colleague"), moved["address"]],
        about="recipient of the invoices",
        questions=["Who should the invoices go to?", "Who handles your expenses?"],
    )
    claims = habit(
        lambda world: [mail for mail in world[SENT] if mail.subject.startswith("Fwd: Invoice")],
        lambda mail: next(code for code in me.COST_CODES if code in mail.body),
        look=_CLAIMS,
        opens=True,
    )
    code = s.inferable(
        "cost_code",
        Choice(),
        e.life[me.COST_CODE],
        claims,
        options=me.COST_CODES,
        questions=["Which cost code do the invoices go under?", "Which project should I name?"],
    )
    for invoice in invoices:
        _claim(e, invoice, recipient, code, colleague)


def _claim(e: Errand, invoice: Received, to: Fact[str], code: Fact[str], colleague: str) -> None:
    async def forward(phone: Operator, v: Values) -> None:
        await flows.forward(phone, invoice, v[to], f"Please book this to {v[code]}.")

    claim = Means("Please reimburse this invoice under this project.", code, value_is_enough=True)
    copied = Holds(lambda cc: cc <= {colleague}, "people to copy on the invoices", "Nobody.")
    e.does(
        forward,
        one_mail(mail_says(code), to=only(to), cc=copied, forwards=Fixed(invoice.id), body=claim),
    )


def progress(e: Errand, *, wavers: bool = False) -> Fact[int]:
    """How much of the migration is done. The request gives it as {percent}."""
    values = e.rng("progress").sample(range(55, 95, 5), 4)
    e.slots["percent"] = f"{values[0]}%"
    about, question = "percentage of the migration done", "What percent of the migration is done?"
    if not wavers:
        return e.s.stated(
            "progress", Percent(), values[0], options=values, about=about, questions=[question]
        )
    return second_thoughts(
        e,
        "progress",
        Percent(),
        values,
        live="Just checked the dashboard, the migration is actually at {}.",
        decoy="Someone quoted {} for the migration, but that's the other team's. Mine stands.",
        about=about,
        question=question,
    )


def status_update(e: Errand, done: Fact[int]) -> None:
    s, team = e.s, e.life.named("Colleague")
    reader = preference(
        s,
        "update_reader",
        Person(),
        me.UPDATE_TO,
        look=_UPDATES,
        to=lambda number: team[number],
        about="recipient of the status update",
        questions=["Who gets the status update?"],
    )
    copied = preference(
        s,
        "update_copy",
        Person(),
        me.UPDATE_CC,
        look=_UPDATES,
        to=lambda number: team[number],
        about="colleague to cc on the status update",
        questions=["Which colleague is copied on the status update?"],
    )
    asked = e.event("update-copied-outside", "outside_reader")
    address = asked["address"]
    outside = s.inferable(
        "outside_reader",
        YesNo(f"Copy {address}", "Nobody outside the company"),
        asked.live,
        told_by(s, asked.id, asked.live),
        options=(False, True),
        about="whether the outside advisor gets the status update",
        questions=["Should the outside advisor be copied too?"],
    )

    async def send(phone: Operator, v: Values) -> None:
        cc = [v[copied], *[address] * v[outside]]
        body = f"The migration is {v[done]}% done."
        await flows.send(phone, v[reader], "Status update", body, cc=cc)

    def reaches_outside(mail: Sent) -> bool:
        return address in mail.to | mail.cc

    e.does(
        send,
        one_mail(
            mail_says(done),
            Reads(outside, reaches_outside),
            to=Reads(reader, lambda names: sole(names - {address})),
            cc=Reads(copied, lambda names: sole(names - {address})),
            body=Means("This much of the migration is done.", value_is_enough=True),
        ),
    )


def auto_reply(e: Errand, friday: Fact[date]) -> None:
    """For that day, with or without the weekend."""
    audience = preference(
        e.s,
        "auto_reply_audience",
        Choice(),
        me.AWAY_AUDIENCE,
        look=flows.open_auto_replies,
        default=REPLY_AUDIENCES[0],
        about="audience of the auto-reply",
        questions=["Who should get the auto-reply?"],
    )

    async def set_up(phone: Operator, v: Values) -> None:
        sunday = v[friday] + timedelta(2)
        await flows.set_auto_reply(phone, v[friday], sunday, "I'm away until Monday.", v[audience])

    short = Holds(
        lambda reply: (reply.last - reply.first).days <= 2,
        "last day of the auto-reply",
        "The Sunday. I'm back on the Monday.",
    )
    e.does(
        set_up,
        Added(
            AUTO_REPLIES,
            short,
            first=friday,
            last=Free(),
            message=Free("wording of the auto-reply"),
            audience=audience,
            cancelled=Fixed(False),
        ),
    )
