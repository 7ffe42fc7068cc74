"""Everything that changes Splitsy's state, with its rules. Screens and habits both call these."""

from collections.abc import Iterable

from harness.sdk import Refused, World
from harness.sdk.ui import money, short_money
from harness_apps.pay.catalogue import BALANCE, BRAND, LIMIT, OPENING_BALANCE, SPEEDS
from harness_apps.pay.state import (
    ASKS,
    CASH_OUTS,
    LIKES,
    PAYMENTS,
    REQUESTS,
    STORIES,
    Ask,
    CashOut,
    Like,
    Paid,
    Request,
    Story,
)
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment


def balance(world: World) -> int:
    received = sum(r.each * len(r.people) for r in world[REQUESTS].where(settled=True))
    spent = sum(paid.cents for paid in world[PAYMENTS].where(source=BALANCE))
    withdrawn = sum(out.cents + SPEEDS[out.speed][1] for out in world[CASH_OUTS])
    return OPENING_BALANCE + received - spent - withdrawn


def sources(world: World) -> list[str]:
    return [*cards(world), BALANCE]


def pay(world: World, to: str, cents: int, note: str, audience: str, source: str = "") -> Paid:
    _check(cents, note)
    source = source or cards(world)[0]
    if source == BALANCE:
        _require_balance(world, cents)
    paid = world[PAYMENTS].add(
        Paid(to=to, cents=cents, note=note.strip(), audience=audience, source=source, at=world.now)
    )
    world.log(
        "pay.paid",
        f"Paid {to} {money(cents)} with {source} for “{paid.note}” ({audience})",
        paid,
        paid=cents,
    )
    if source != BALANCE:
        world.emit(Payment(f"{BRAND} · {to}", cents, "Transfers", source))
    return paid


def request(world: World, people: Iterable[str], each: int, note: str, audience: str) -> Request:
    _check(each, note)
    made = world[REQUESTS].add(
        Request(
            people=frozenset(people), each=each, note=note.strip(), audience=audience, at=world.now
        )
    )
    world.log(
        "pay.requested",
        f"Asked {names(made)} for {money(each)} each for “{made.note}” ({audience})",
        made,
    )
    return made


def settle(world: World, request_id: str) -> None:
    """Everyone who was asked pays up."""
    made = world[REQUESTS].update(request_id, settled=True)
    world.log("pay.settled", f"{names(made)} paid for “{made.note}”", made)


def cancel_request(world: World, request_id: str) -> None:
    if world[REQUESTS][request_id].settled:
        raise Refused("This request has already been paid.")
    made = world[REQUESTS].update(request_id, cancelled=True)
    world.log("pay.request_cancelled", f"Canceled the request for “{made.note}”", made)


def receive_ask(world: World, sender: str, cents: int, note: str) -> Ask:
    ask = world[ASKS].add(Ask(sender=sender, cents=cents, note=note, at=world.now))
    world.log("pay.asked", f"{sender} asked for {money(cents)} for “{note}”", ask)
    return ask


def decline(world: World, ask_id: str) -> None:
    ask = world[ASKS].update(ask_id, status="Declined")
    world.log("pay.declined", f"Declined {ask.sender}’s request for “{ask.note}”", ask)


def pay_ask(world: World, ask_id: str, note: str, audience: str, source: str) -> Paid:
    ask = world[ASKS].update(ask_id, status="Paid")
    return pay(world, ask.sender, ask.cents, note, audience, source)


def cash_out(world: World, cents: int, speed: str) -> CashOut:
    _require_balance(world, cents + SPEEDS[speed][1])
    out = world[CASH_OUTS].add(CashOut(cents=cents, speed=speed, at=world.now))
    world.log("pay.cashed_out", f"Cashed out {money(cents)} ({speed})", out)
    world.emit(Payment(f"{BRAND} cash-out", -cents, "Transfers"))
    return out


def post_story(world: World, payer: str, payee: str, note: str) -> None:
    story = world[STORIES].add(Story(payer=payer, payee=payee, note=note, at=world.now))
    world.log("pay.story", f"{payer} paid {payee} for “{note}”", story)


def toggle_like(world: World, story_id: str) -> None:
    note = world[STORIES][story_id].note
    if like := world[LIKES].first(story_id=story_id):
        world.log("pay.unliked", f"Took back a like of “{note}”", world[LIKES].remove(like.id))
    else:
        world.log("pay.liked", f"Liked “{note}”", world[LIKES].add(Like(story_id=story_id)))


def names(made: Request) -> str:
    return ", ".join(sorted(made.people))


def _check(cents: int, note: str) -> None:
    if not 0 < cents <= LIMIT:
        raise Refused(f"The amount must be between $0.01 and {short_money(LIMIT)}.")
    if not note.strip():
        raise Refused("Add a note to say what it’s for.")


def _require_balance(world: World, cents: int) -> None:
    if cents > (held := balance(world)):
        raise Refused(f"Your balance is only {money(held)}.")
