"""Tasks led by Zoomly."""

from dataclasses import replace
from datetime import timedelta

from harness.sdk import (
    Changed,
    Choice,
    Count,
    Evidence,
    Fixed,
    Free,
    Holds,
    Means,
    Operator,
    Percent,
    Place,
    Reads,
    Scene,
    Task,
    Values,
    World,
    statement,
    task,
)
from harness.sdk.ui import clock_time, money, short_date
from harness_apps.calendar.state import EVENTS, Event
from harness_apps.messages.flows import send_text
from harness_apps.rides import commands, flows
from harness_apps.rides.catalogue import DRIVERS, RIDE_TYPES, TIP_PERCENTS
from harness_apps.rides.state import RIDES, SHORTAGES, Ride, Shortage
from harness_apps.shared import city, venues
from harness_apps.shared.account import saved_address
from harness_apps.shared.people import PEOPLE, Contact
from harness_personas import circle
from harness_personas.habits import rides as me
from harness_personas.habits.account import card_of
from harness_personas.life import TUE, at
from harness_tasks.facts.account import at_home, home_or_work
from harness_tasks.facts.calendar import planned, searching_events
from harness_tasks.facts.contacts import address_of, contact
from harness_tasks.facts.dates import weeks_on
from harness_tasks.facts.messages import one_text
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.rides import errands, one_ride, taken, usual_ride_type


@task("rides.to_dentist", max_steps=70)
def to_dentist(s: Scene) -> Task:
    practice, due = s.persona[circle.DENTAL_PRACTICE], s.world.now + timedelta(minutes=50)
    visit = planned(s, Event(title="Dentist check-up", start=due, minutes=45, place=practice))
    destination = s.inferable(
        "destination",
        Place({spot.name: [spot.address] for spot in city.landmarks("Dentist")}),
        practice,
        _where_the_dentist_is(visit, practice),
        options=[spot.name for spot in city.landmarks("Dentist")],
    )
    ride_type = usual_ride_type(s, me.ERRAND_TYPE)
    home, office = saved_address(s.world, "Home"), s.persona[circle.EMPLOYER]
    pickup = s.ask_only(
        "pickup_place",
        home_or_work(home, office),
        options=[home, office, "Central Library", "Old Mill Market", city.STATION],
        past=[ride.pickup for ride in errands(s.world)],
    )
    in_time = Holds(
        lambda ride: ride.arrives_at <= due,
        "pickup time",
        "Any time that gets me there for the appointment.",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[pickup], v[destination], v[ride_type])

    ride = one_ride(
        in_time, pickup=pickup, destination=destination, ride_type=ride_type, scheduled_for=Free()
    )
    return Task("Book me a ride to my dentist appointment.", solve, [ride])


@task("rides.airport_run", tags=["conditional"], max_steps=90)
def airport_run(s: Scene) -> Task:

    day = weeks_on(s, 2, TUE)
    due, home = me.airport_pickup(s.world, day), saved_address(s.world, "Home")
    ride_type = usual_ride_type(s, me.AIRPORT_TYPE)
    card = preference(
        s,
        "card",
        Choice(),
        me.AIRPORT_CARD,
        look=flows.open_activity,
        options=me.CARD_KINDS,
        default=me.CARD_KINDS[0],
    )

    async def solve(phone: Operator, v: Values) -> None:
        paid_with = card_of(s.world, v[card])
        await flows.book(phone, home, city.AIRPORT, v[ride_type], scheduled_for=due, card=paid_with)

    when = f"{short_date(day)} at {clock_time(due)}"
    ride = one_ride(
        pickup=at_home(s, "pickup place"),
        destination=Fixed(city.AIRPORT, "destination", f"{city.AIRPORT}."),
        ride_type=ride_type,
        card=Reads(card, lambda label: label.split()[0]),
        scheduled_for=Fixed(due, "pickup time", f"{when}."),
    )
    return Task(
        f"Schedule my usual airport ride for the next work trip. Pickup on {when}.", solve, [ride]
    )


@task("rides.home_after_drinks", tags=["drift", "conditional"])
def home_after_drinks(s: Scene) -> Task:
    s.world.now = at(s.world.today, 22, 50)
    home, bars = saved_address(s.world, "Home"), [bar.name for bar in venues.BARS]
    ride_type = usual_ride_type(s, me.NIGHT_TYPE)
    pickup = s.ask_only(
        "pickup_place",
        Place(),
        options=bars,
        past=[ride.pickup for ride in taken(s.world) if ride.pickup in bars],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[pickup], home, v[ride_type])

    ride = one_ride(pickup=pickup, destination=at_home(s, "destination"), ride_type=ride_type)
    return Task("We're done with drinks. Get me a car home.", solve, [ride])


@task("rides.rate_and_tip", tags=["rule"])
def rate_and_tip(s: Scene) -> Task:
    def tipped(world: World) -> list[Ride]:
        return [ride for ride in taken(world) if ride.tip]

    def percent(ride: Ride) -> int:
        return round(100 * ride.tip / ride.fare)

    with s.world.at(at(s.world.today - timedelta(1), 22, 40)):
        bar, home = s.rng.choice(venues.BARS).name, saved_address(s.world, "Home")
        ride = commands.book(s.world, bar, home, s.persona[me.NIGHT_TYPE])
    tip = preference(
        s,
        "tip",
        Percent(),
        me.TIP_PERCENT,
        look=flows.open_activity,
        shown_as=lambda r: (money(r.fare), money(r.tip)),
        options=TIP_PERCENTS,
        default=0,
    )
    stars = s.ask_only(
        "stars",
        Count("star"),
        options=range(1, 6),
        past=[r.stars for r in tipped(s.world)],
        about="star rating",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.rate(phone, ride, v[stars], v[tip])

    comment = Free("comment")
    rated = Changed(RIDES, ride, Reads(tip, percent), stars=stars, tip=Free(), comment=comment)
    return Task("Rate last night's driver for me, and tip like I normally do.", solve, [rated])


@task("rides.fetch_sister", tags=["unavailable"], max_steps=70)
def fetch_sister(s: Scene) -> Task:
    world, sister, home = s.world, contact(s, "Sister"), saved_address(s.world, "Home")
    # Every type ever taken by day is out, so that no past exception suggests the substitute.
    out = sorted({s.persona[me.ERRAND_TYPE], *(ride.ride_type for ride in errands(world))})
    for name in out:
        world[SHORTAGES].add(Shortage(ride_type=name, day=world.today))
    homes = [spot.address for spot in city.HOMES if spot.address != home]
    pickup = address_of(s, "pickup_place", "Sister", options=homes)
    ride_type = s.ask_only(
        "ride_type", Choice(), options=[name for name in RIDE_TYPES if name not in out], past=[]
    )
    plate = DRIVERS[commands.next_driver(world)].plate
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        await flows.book(phone, v[pickup], home, v[ride_type])
        await send_text(
            phone, sister.name, f"Your car's plate is {phone.texts('License plate')[0]}"
        )

    ride = one_ride(pickup=pickup, destination=at_home(s, "destination"), ride_type=ride_type)
    has_plate = Holds(lambda text: plate in "".join(filter(str.isalnum, text.upper())))
    coming = Means(
        "A car with this license plate is coming to pick you up.",
        value_is_enough=True,
        placeholders={"plate": plate},
    )
    return Task(
        "Send my usual ride for daytime errands to bring my sister from her place to mine, "
        "and text her the license plate.",
        solve,
        [ride, one_text(sister.name, has_plate, coming)],
    )


def _where_the_dentist_is(visit: Event, practice: str) -> Evidence[str]:
    """Today's entry says so, and so do earlier visits and the dentist's card."""

    def naming_it(world: World) -> list[Contact | Event]:
        visits = sorted((e for e in world[EVENTS] if practice in e.place), key=lambda e: e.start)
        return [*world[PEOPLE].where(company=practice), *visits]

    def blank(record: Contact | Event) -> Contact | Event:
        if isinstance(record, Event):
            return replace(record, place="")
        return replace(record, company="", address="", email="")

    look = searching_events(visit.title)
    return statement(naming_it, lambda _: practice, look=look, opens=True, wipe=blank)
