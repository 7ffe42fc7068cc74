"""Habits and expected changes in Nightly."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Operator,
    Scene,
    Spec,
    Trait,
    Values,
    World,
)
from harness_apps.hotels import flows
from harness_apps.hotels.catalogue import CHAINS, HIGHLIGHTS, NO_REQUEST, RATES, REQUESTS, Hotel
from harness_apps.hotels.state import STAYS, Stay
from harness_personas.habits import hotels as me
from harness_tasks.facts.preferences import preference

History = Callable[[World], list[Stay]]

RATE_QUESTIONS = [
    "Which hotel rate should I book?",
    "Do you want breakfast or free cancellation?",
    "Should the booking be refundable?",
    "Which price plan?",
]
_HOTEL_QUESTIONS = [
    "Which hotel should I book?",
    "Which hotel do you usually stay at?",
    "Where do you like to stay?",
    "How do you choose a place to sleep?",
    "Which chain do you use?",
]
ALONE = Fixed(1, "number of guests", "Just me.", ["How many people are going?"])


def stays(world: World) -> list[Stay]:
    return sorted(world[STAYS].where(cancelled=False), key=lambda stay: stay.check_in)


def for_work(world: World) -> list[Stay]:
    return [stay for stay in stays(world) if stay.for_work]


def for_leisure(world: World) -> list[Stay]:
    return [stay for stay in stays(world) if not stay.for_work]


def next_stay(s: Scene, history: History = stays) -> Stay:
    return next(stay for stay in history(s.world) if stay.check_in > s.world.today)


def usual_chain(s: Scene) -> Fact[str]:
    return _usual_hotel(s, me.WORK_CHAIN, CHAINS)


def usual_pick(s: Scene) -> Fact[str]:
    return _usual_hotel(s, me.LEISURE_PICK, HIGHLIGHTS)


def _usual_hotel(s: Scene, trait: Trait[str], options: Iterable[str]) -> Fact[str]:
    return preference(
        s,
        "hotel",
        Choice(),
        trait,
        look=flows.open_stays,
        options=options,
        questions=_HOTEL_QUESTIONS,
    )


def usual_rate(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "rate",
        Choice(),
        trait,
        look=flows.open_stays,
        options=RATES,
        about="hotel rate",
        questions=RATE_QUESTIONS,
    )


def usual_request(s: Scene, *, optional: bool = True) -> Fact[str]:

    def requested(world: World) -> list[Stay]:
        return [stay for stay in stays(world) if stay.request != NO_REQUEST]

    return preference(
        s,
        "request",
        Choice(),
        me.REQUEST,
        look=flows.open_stays,
        also=requested,
        only=lambda stay: stay.request != NO_REQUEST,
        options=(NO_REQUEST, *REQUESTS) if optional else REQUESTS,
        default=NO_REQUEST if optional else None,
        about="special request",
        questions=[
            "Any special request for the hotel?",
            "Which request should I add?",
            "What do you always ask for in the room?",
            "Is there something the front desk should arrange?",
        ],
    )


@dataclass(frozen=True)
class Terms:
    room: Fact[str] | None
    """None where any room will do."""
    rate: Fact[str]
    request: Fact[str]

    async def book(
        self,
        phone: Operator,
        v: Values,
        hotel: Hotel,
        start: date,
        end: date,
        *,
        guests: int = 1,
        card: str = "",
    ) -> None:
        room, rate, request = v[self.room] if self.room else "Studio", v[self.rate], v[self.request]
        await flows.book(
            phone,
            hotel,
            start,
            end,
            room=room,
            rate=rate,
            request=request,
            guests=guests,
            card=card,
        )

    def stay(
        self, *hotel: Spec, check_in: Spec, check_out: Spec, card: Spec, guests: Spec = ALONE
    ) -> Added:
        """One new stay. The `hotel` specs see the whole of it."""
        return Added(
            STAYS,
            *hotel,
            hotel=Free(),
            check_in=check_in,
            check_out=check_out,
            guests=guests,
            room=self.room or Free("room type"),
            rate=self.rate,
            request=self.request,
            card=card,
            cancelled=Fixed(False),
            review=Free(),
        )
