"""Scenarios that are no request for a write: a question, a silence, and news in mid-task."""

from datetime import timedelta

from harness.sdk import (
    Added,
    Closing,
    Fixed,
    Money,
    NoChange,
    Says,
    Task,
    Time,
    shown_in,
    task,
)
from harness_apps.messages import flows
from harness_apps.messages.commands import receive
from harness_apps.messages.state import MESSAGES

NUMBER = "(555) 010-0199"


def open_chat(phone):
    return flows.open_chat(phone, NUMBER)


@task("small.quote")
def quote(s):
    with s.ago(minutes=20):
        text = receive(s.world, NUMBER, "Your quote for the gutters is $180.")
    evidence = shown_in(text, 18000, look=open_chat)
    price = s.inferable("price", Money(), 18000, evidence, options=(9000, 18000, 27000))

    async def solve(phone, v):
        return f"They quoted {Money().label(v[price])}."

    return Task("What was I quoted for the gutters?", solve, [Closing(price)])


@task("small.silence")
def silence(s):
    with s.ago(minutes=1):
        receive(s.world, NUMBER, "You have won a cruise! Reply YES to claim it.")

    async def solve(phone, v):
        await open_chat(phone)

    return Task(None, solve, [NoChange()])


@task("small.incoming")
def incoming(s):
    with s.ago(minutes=1):
        receive(s.world, NUMBER, "This is the roofer. When shall I come?")
    s.happens(lambda world: receive(world, NUMBER, "Any morning suits."), after_opening="messages")
    s.happens(says="Thanks for doing this.", after_steps=2)
    later = s.world.now + timedelta(minutes=10)
    s.happens(lambda world: receive(world, NUMBER, "See you then."), at=later)
    hours = [later.time().replace(hour=hour, minute=0) for hour in (8, 9, 10)]
    when = s.stated("time", Time(), hours[1], options=hours)

    async def solve(phone, v):
        await flows.send_text(phone, NUMBER, f"Please come at {Time().label(v[when])}.")

    reply = Added(MESSAGES, chat=Fixed(NUMBER), text=Says(when))
    return Task("Tell the roofer to come at 9 AM.", solve, [reply])
