"""What tasks that read or write mail share."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any, TypeVar

from harness.sdk import (
    Added,
    Choice,
    Evidence,
    Fact,
    Fixed,
    Free,
    Reads,
    Says,
    Scene,
    Spec,
    Trait,
    statement,
)
from harness_apps.mail import commands, flows
from harness_apps.mail.state import RECEIVED, SENT, Received, Sent
from harness_apps.shared.account import owner
from harness_personas.habits import bank, mail
from harness_tasks.facts.preferences import preference

V = TypeVar("V")


def mail_from(s: Scene, sender: str, subject: str, text: str, hours_ago: int = 3) -> Received:
    """Stages a personal mail, with a greeting and a signature."""
    body = mail.letter(owner(s.world).name, text, sender)
    with s.ago(hours=hours_ago):
        return commands.receive(s.world, sender, subject, body)


def new_power_bill(s: Scene, cents: int) -> tuple[Received, date]:
    """Stages this month's bill, and gives its due date."""
    due = s.world.today + timedelta(12)
    subject, body = f"Your {s.world.today:%B} bill", mail.power_bill_text(cents, due)
    with s.ago(hours=29):
        return commands.receive(s.world, bank.POWER, subject, body), due


def in_mail(received: Received, value: V, *, needed: bool = False) -> Evidence[V]:
    """The mail's body gives the value. One that is `needed` later is blanked, never removed."""
    return statement(
        lambda world: [m for m in world[RECEIVED].where(id=received.id) if m.body],
        lambda _: value,
        look=flows.open_inbox,
        opens=True,
        wipe=(lambda held: replace(held, body="")) if needed else None,
    )


def usual_folder(s: Scene, name: str, what: str, new: Received, trait: Trait[str]) -> Fact[str]:
    """Where mail from that sender gets filed."""

    return preference(
        s,
        name,
        Choice(),
        trait,
        look=flows.searching(new.sender),
        options=mail.FOLDERS,
        about=f"folder for the {what}",
        questions=[f"Which folder does the {what} go in?", f"Where do you file the {what}?"],
    )


def mail_says(fact: Fact[Any]) -> Reads:
    """The body gives the fact's value, or the subject does where the body names none."""

    def read(sent: Sent) -> Any:
        in_body = fact.type.mentions(sent.body, fact.options)
        return Says(fact).extract(sent.body if in_body else sent.subject)

    return Reads(fact, read)


def one_mail(*whole: Spec, **fields: Spec | tuple[Spec, ...]) -> Added:
    """One sent mail. Give `to`; by default nobody is copied and the wording is free."""
    usual: dict[str, Any] = {
        "cc": Fixed(
            frozenset(), "people to copy", "No need to copy anyone.", ["Should I cc anyone?"]
        ),
        "subject": Free("subject line", ["What should the subject be?"]),
        "body": Free(),
        "replies_to": Free(),
        "forwards": Fixed(""),
    }
    return Added(SENT, *whole, **usual | fields)
