"""A weekend at the parents', by Railo."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from harness.sdk import Choice, Fact, Free, Operator, Place, Reads, Time, Values, habit
from harness.sdk.ui import clock_time
from harness_apps.trains import flows
from harness_apps.trains.catalogue import HOURS, STATIONS, Journey
from harness_apps.trains.state import Ticket
from harness_personas.habits import trains as me
from harness_tasks.facts import trains as rail
from harness_tasks.facts.life_events import life_events
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import spec_of

_HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class Visit:
    saturday: date
    station: Fact[str]
    out: Fact[time]
    back: Fact[time]
    slack: timedelta
    """The train home may also be this much later, or earlier."""

    def train_out(self, leaves: time, station: str = "") -> Journey:
        return rail.train(station or self.station.value, self.saturday, leaves.hour)

    def departure(self, leaves: time) -> datetime:
        return self.train_out(leaves).departs

    def home_by(self, leaves: time) -> datetime:
        sunday = self.saturday + timedelta(1)
        return rail.train(self.station.value, sunday, leaves.hour, home=True).arrives


def to_the_parents(e: Errand, travel_class: Fact[str] | None = None) -> Visit:
    """Out on the Saturday of the fun run, and back on the Sunday."""
    s, works = e.s, e.event("station-forecourt", "station")
    saturday = e.day(e.details("fun-run")["day"])
    sunday, town = e.day(saturday + timedelta(1)), works["usual"]
    stop = works["instead"] if works.live else town
    station = s.inferable(
        "station",
        Place(),
        stop,
        told_by(s, works.id, stop),
        options=STATIONS[1:],
        about="station for the parents",
        questions=["Which station are you going to?", "Where do your parents live?"],
    )

    def leaves(hour: int) -> time:
        return rail.train(town, saturday, hour).departs.time()

    out = preference(
        s,
        "train_out",
        Time(),
        me.OUT_HOUR,
        look=flows.open_tickets,
        day=saturday,
        to=leaves,
        options=map(leaves, HOURS[:8]),
        about="time of the train out on Saturday",
        questions=["Which train do you want on Saturday?", "What time do you want to leave?"],
    )
    visit = Visit(saturday, station, out, *_train_home(e, town, stop, sunday))
    usual = _comforts(e, travel_class)

    async def buy(phone: Operator, v: Values) -> None:
        trains = (rail.train(v[station], sunday, hour, home=True) for hour in HOURS)
        home = min(trains, key=lambda train: abs(train.arrives - visit.home_by(v[visit.back])))
        await flows.buy(phone, [visit.train_out(v[out], v[station]), home], usual.chosen(v))

    def which_home(ticket: Ticket) -> time | None:
        """By when it gets in, so that the wrong station is one mistake and not two."""
        gets_in = datetime.combine(sunday, ticket.journey.arrives.time())
        for option in (visit.back.value, *visit.back.options):
            if round((gets_in - visit.home_by(option)) / _HOUR) in (0, visit.slack // _HOUR):
                return option
        return None

    e.does(
        buy,
        usual.ticket(
            Reads(out, lambda ticket: leaves(ticket.hour)),
            station,
            spec_of(saturday, "day of the train out"),
        ),
        usual.ticket(
            Reads(visit.back, which_home),
            station,
            spec_of(sunday, "day of the train home"),
            home=True,
        ),
    )
    return visit


def _train_home(e: Errand, town: str, stop: str, day: date) -> tuple[Fact[time], timedelta]:
    """At the next station, the usual train may leave in another hour. Then either will do."""

    def leaves(hour: int) -> time:
        gets_in = rail.train(town, day, hour, home=True).arrives
        trains = (rail.train(stop, day, one, home=True) for one in (hour, hour - 1, hour + 1))
        return next(train for train in trains if train.arrives == gets_in).departs.time()

    s, hour = e.s, life_events(e.s).on(me.BACK_HOUR, day).value
    shift = 0 if hour is None else hour - leaves(hour).hour
    slack = _HOUR * shift
    options = [leaves(one) for one in me.BACK_HOURS if not (shift and one - shift == hour)]
    about = "time of the train home on Sunday"
    questions = ["Which train do you want home on Sunday?", "What time do you want to come back?"]
    if hour is None:
        return preference(
            s,
            "train_home",
            Time(),
            me.BACK_HOUR,
            look=flows.open_tickets,
            day=day,
            to=leaves,
            options=options,
            about=about,
            questions=questions,
        ), slack
    e.event("train-home", "train_home")
    ridden = habit(
        rail.homeward,
        lambda ticket: leaves(ticket.hour),
        look=flows.open_tickets,
        shown_as=lambda ticket: clock_time(ticket.journey.departs),
    )
    return s.inferable(
        "train_home",
        Time(),
        leaves(hour),
        ridden,
        options=options,
        about=about,
        questions=questions,
    ), slack


def _comforts(e: Errand, travel_class: Fact[str] | None) -> rail.Comforts:
    usual = partial(preference, e.s, look=flows.open_tickets)
    return rail.Comforts(
        travel_class or usual("train_class", Choice(), me.CLASS, questions=rail.CLASS_QUESTIONS),
        usual(
            "train_ticket_type",
            Choice(),
            me.KIND,
            questions=["Which type of train ticket?", "Should the ticket be refundable?"],
        ),
        # These cost nothing, and a ticket without them is as good.
        Free("coach of the train", ["Which coach do you prefer?"]),
        Free("seat on the train", ["What kind of seat on the train?", "Window or aisle?"]),
    )
