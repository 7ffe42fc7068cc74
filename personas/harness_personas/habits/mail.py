"""Status updates, expenses, house mail, auto-replies, and what else lands in an inbox."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from harness.sdk import Trait, World
from harness.sdk.ui import day_name, money, short_date
from harness_apps.mail import commands
from harness_apps.mail.catalogue import REPLY_AUDIENCES
from harness_personas import circle
from harness_personas.choices import Change, Habit, choose
from harness_personas.habits import bank
from harness_personas.kit import Moment, quiet_routine, routine, scattered
from harness_personas.life import ANY_DAY, FRI, NOW, START, WEEKDAYS, Life, at, between
from harness_personas.planner import plan

FOLDERS = ("Admin", "Home", "Keep", "Money", "Paperwork")
COST_CODES = ("Atlas", "Beacon", "Compass", "Delta", "Ember")
HOUSE_COPIES = ("Partner", "Landlord", "Neighbor")
HANDOVER = date(2026, 2, 9)
HANDOVER_SUBJECT = "Expenses: new contact from today"

# Colleagues are counted from 0, in the order in which they entered the address book.
UPDATE_TO = Trait("work.update_reader", range(4), "Which colleague gets the status update")
UPDATE_CC = Trait("work.update_copy", range(4, 8), "Which colleague is copied on the status update")
EXPENSES_TO = Trait("work.expenses_contact", range(8), "Which colleague now handles expenses")
COST_CODE = Trait("work.cost_code", COST_CODES, "The project that expenses are booked to")
AWAY_AUDIENCE = Trait(
    "communication.auto_reply_audience", REPLY_AUDIENCES, "Who gets an auto-reply"
)
BILLS_FOLDER = Trait("communication.bills_folder", FOLDERS, "Where electricity bills are filed")
LANDLORD_FOLDER = Trait(
    "communication.landlord_folder",
    lambda p: [name for name in FOLDERS if name != p[BILLS_FOLDER]],
    "Where the landlord's mail is filed",
)
HOUSE_CC = Trait("communication.repairs_copy", HOUSE_COPIES, "Who is copied on mail to the plumber")

_UPDATES = (
    "Quiet one. The audit items are closed and I've started on the onboarding rewrite.",
    "Vendor contract is signed at last. Still waiting on legal for the data addendum.",
    "We lost two days to the outage, so the review slips a little. Nothing else at risk.",
    "Interviews are done and I'd like to make an offer. Notes are in the shared folder.",
    "Pilot feedback is in: people like the reports and hate the export. Fixing that first.",
    "Budget draft went to finance. I need a decision on the contractor when you have a minute.",
    "Dry run of the migration went fine apart from two stale accounts. Rollback plan is written.",
)
_EXPENSES = (
    ("Inkwell Print Shop", "workshop handouts"),
    ("Stackwise Books", "two reference books"),
    ("Crumb Catering", "the team breakfast"),
    ("Plotline Software", "a diagram license"),
    ("Swift Courier", "sending the signed contracts"),
    ("Guild of Practice", "annual membership"),
    ("Deskmate Supplies", "a headset"),
    ("Loft 9 Rooms", "the offsite room"),
    ("Formly", "the customer survey"),
    ("Northlight Training", "the online course"),
)
_EXPENSE_NOTES = (
    "Could you put this through? It goes under {}.",
    "One more for reimbursement, project {}. Thanks!",
    "Paid this myself. Please book it to {}.",
    "Invoice below, cost code {}.",
)
_LANDLORD = (
    (
        "Boiler inspection",
        "The annual check is next week. They only need the basement, so no need to stay in.",
    ),
    (
        "Recycling day is changing",
        "The city has moved pickup to Thursdays. Bins out the night before, please.",
    ),
    (
        "Snow and the front steps",
        "There's a bag of salt behind the door. Help yourself if I don't get there first.",
    ),
    ("Copy of your lease", "You asked for the signed copy. I've put it in your mailbox."),
    ("Hallway painting", "Painters are in for a couple of days. Mind the railing, it stays tacky."),
    (
        "Bikes in the entrance",
        "The fire marshal wants the entrance clear. I've put up a rack out back.",
    ),
)
_REPAIRS = (
    (
        "Kitchen faucet dripping",
        "The kitchen faucet has started dripping again. Could you take a look this week?",
    ),
    (
        "Slow drain",
        "The shower is draining really slowly and the plunger did nothing. Any chance you can stop by?",
    ),
    (
        "Cold radiator",
        "The bedroom radiator stays cold even after bleeding it. When are you next in the area?",
    ),
    (
        "Toilet keeps running",
        "It refills every few minutes, all night. Not an emergency, but soon would be good.",
    ),
    (
        "Thanks, and the invoice",
        "All dry under the sink now, thank you. Send the invoice whenever you like.",
    ),
)
_LETTERS = (
    (
        "Mother",
        "That soup recipe",
        "You asked, so: two leeks, four potatoes, more butter than you think. Don't rush the leeks.",
        "Made it last night. Not as good as yours, but close!",
    ),
    (
        "Father",
        "Article you might like",
        "Read a long piece on how they moved the old lighthouse. I've kept the paper for your next visit.",
        "",
    ),
    (
        "Aunt",
        "Old photos",
        "I found a whole box from the lake summers. You're missing your front teeth in most of them.",
        "Oh no. Please scan them all, and show nobody.",
    ),
    (
        "Best friend",
        "Book list, as promised",
        "Start with the one about the beekeeper. Skip the sequel, trust me.",
        "Got it from the library. Already behind on sleep.",
    ),
    (
        "Former manager",
        "Reference",
        "Happy to be a reference any time. Hope the team is treating you well!",
        "",
    ),
    (
        "Cousin",
        "New address",
        "We're finally in! Boxes everywhere. I'll send a card once we find the pens.",
        "",
    ),
    (
        "Manager",
        "Review notes",
        "Thanks for the chat today. Strong half year. Let's pick one stretch goal and leave the rest.",
        "Thanks, that means a lot. I'll bring a couple of ideas.",
    ),
    (
        "Neighbor",
        "Package on my porch",
        "One of yours ended up at mine again. It's dry and safe, knock whenever.",
        "",
    ),
    (
        "Brother",
        "Dad's old bike",
        "Do you want it? Otherwise it's going to the school sale. Needs tires.",
        "",
    ),
)
_BULK = (
    (
        "Central Library",
        "Your hold is ready",
        "Pick it up at the front desk within seven days.",
        "Updates",
    ),
    (
        bank.INTERNET,
        "Planned maintenance",
        "Service may drop briefly overnight while we upgrade your street.",
        "Updates",
    ),
    (
        "Keel Bank",
        "Your statement is ready",
        "Open the app to see it. We never ask for your PIN by email.",
        "Updates",
    ),
    (
        "Trailhead Outfitters",
        "Spring layers, 30% off",
        "Rain shells and fleeces are on sale through Sunday.",
        "Promotions",
    ),
    (
        "Botanic Garden",
        "The tulips are out",
        "Members get in an hour early all month.",
        "Promotions",
    ),
    (
        "Brightside Energy",
        "Could you pay less for power?",
        "Switch in five minutes and fix your rate for a year.",
        "Promotions",
    ),
)


def power_bill_text(cents: int, due: date) -> str:
    return (
        f"Your electricity bill is ready.\n\nAmount due: {money(cents)}\nDue date: {day_name(due)}"
    )


def letter(to: str, text: str, sender: str) -> str:
    return f"Hi {to.split()[0]},\n\n{text}\n\n{sender.split()[0]}"


@routine
def folders(life: Life, rng: Random) -> Iterator[Moment]:
    yield Moment(at(START, 20), commands.create_folders, *life.arranged("folders", FOLDERS))


@routine
def status_updates(life: Life, rng: Random) -> Iterator[Moment]:
    team = life.named("Colleague")
    made = plan(life, rng, len(_UPDATES), [FRI], UPDATE_TO, UPDATE_CC, since=date(2026, 1, 1))
    for picks, text in zip(made, scattered(rng, _UPDATES, len(made)), strict=True):
        to, subject = team[picks[UPDATE_TO]], f"Status update, {short_date(picks.day)}"
        body = letter(to, text, life[circle.NAME])
        yield Moment(
            between(rng, picks.day, 15, 17),
            commands.send,
            [to],
            subject,
            body,
            cc=[team[picks[UPDATE_CC]]],
        ).showing(picks)


@routine
def expenses(life: Life, rng: Random) -> Iterator[Moment]:
    team, new = life.named("Colleague"), life[EXPENSES_TO]
    old = rng.choice([number for number in range(8) if number != new])
    if not life.busy:
        news = f"I'm changing teams, so please send invoices for reimbursement to {team[new]} from now on."
        body = letter(life[circle.NAME], news, team[old])
        yield Moment(at(HANDOVER, 17, 40), commands.receive, team[old], HANDOVER_SUBJECT, body)
    contact = Habit(EXPENSES_TO, (), Change(old, 5, HANDOVER + timedelta(1)))
    made = plan(
        life, rng, len(_EXPENSES), WEEKDAYS, contact, COST_CODE, until=NOW.date() - timedelta(5)
    )
    for picks, (seller, what) in zip(made, scattered(rng, _EXPENSES, len(made)), strict=True):
        note = rng.choice(_EXPENSE_NOTES).format(picks[COST_CODE])
        claim = seller, what, rng.randrange(1800, 16_000, 25), team[picks[EXPENSES_TO]], note
        yield Moment(between(rng, picks.day, 9, 17), _claim, *claim).showing(picks)


@routine
def house_mail(life: Life, rng: Random) -> Iterator[Moment]:
    me, bills, until = life[circle.NAME], dict(bank.power_bills(life)), NOW.date() - timedelta(5)
    for picks in choose(life, rng, list(bills), BILLS_FOLDER):
        day, body = picks.day, power_bill_text(bills[picks.day], picks.day + timedelta(9))
        yield Moment(
            at(day - timedelta(4), 6),
            commands.receive,
            bank.POWER,
            f"Your {day:%B} bill",
            body,
            folder=picks[BILLS_FOLDER],
        ).showing(picks)
    landlord, plumber = life.named("Landlord")[0], life.named("Plumber")[0]
    filed = plan(life, rng, len(_LANDLORD), ANY_DAY, Habit(LANDLORD_FOLDER, FOLDERS), until=until)
    for picks, (subject, text) in zip(filed, _LANDLORD, strict=False):
        yield Moment(
            between(rng, picks.day, 8, 19),
            commands.receive,
            landlord,
            subject,
            letter(me, text, landlord),
            folder=picks[LANDLORD_FOLDER],
        ).showing(picks)
    for picks, (subject, text) in zip(
        plan(life, rng, len(_REPAIRS), ANY_DAY, HOUSE_CC, until=until), _REPAIRS, strict=False
    ):
        yield Moment(
            between(rng, picks.day, 7, 9),
            commands.send,
            [plumber],
            subject,
            letter(plumber, text, me),
            cc=life.named(picks[HOUSE_CC]),
        ).showing(picks)


@routine
def auto_replies(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "leisure" and trip.back < NOW.date()]
    cover = life.named("Colleague")[life[UPDATE_CC]]
    texts = (
        "I'm away and back on Monday. For anything urgent, try {}.",
        "Out for a long weekend. {} is covering for me.",
        "Off email until Monday. {} can help in the meantime.",
    )
    if life.busy:  # Their day-off notices say who covers, and nothing may seem to say otherwise.
        texts = (
            "I'm away and back on Monday.",
            "Out for a long weekend.",
            "Off email until Monday.",
        )
    for trip, picks in zip(
        trips, choose(life, rng, [t.leave for t in trips], AWAY_AUDIENCE), strict=True
    ):
        when, text = (
            between(rng, trip.leave - timedelta(1), 16, 17.5),
            rng.choice(texts).format(cover),
        )
        yield Moment(
            when, commands.set_auto_reply, trip.leave, trip.back, text, picks[AWAY_AUDIENCE]
        ).showing(picks)


@quiet_routine
def letters(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, len(_LETTERS), WEEKDAYS, since=date(2026, 1, 5))
    for day, (relation, subject, text, answer) in zip(
        days, rng.sample(_LETTERS, len(days)), strict=True
    ):
        sender = life.named(relation)[0]
        body = letter(life[circle.NAME], text, sender)
        yield Moment(
            between(rng, day, 9, 17), _exchange, sender, subject, body, answer, rng.random() < 0.25
        )
    days = life.days(rng, len(_BULK), since=NOW.date() - timedelta(30))
    for day, (sender, subject, text, category) in zip(
        days, rng.sample(_BULK, len(days)), strict=True
    ):
        yield Moment(
            between(rng, day, 6, 12), commands.receive, sender, subject, text, category=category
        )


def invoice_text(what: str, cents: int) -> str:
    return f"Thank you for your order: {what}.\n\nPaid in full: {money(cents)}"


def _claim(world: World, seller: str, what: str, cents: int, to: str, note: str) -> None:
    invoice = commands.receive(
        world, seller, f"Invoice for {what}", invoice_text(what, cents), folder="Archive"
    )
    with world.at(world.now + timedelta(minutes=25)):
        commands.send(world, [to], f"Fwd: {invoice.subject}", note, forwards=invoice.id)


def _exchange(
    world: World, sender: str, subject: str, body: str, answer: str, starred: bool
) -> None:
    mail = commands.receive(world, sender, subject, body, starred=starred)
    if answer:
        with world.at(world.now + timedelta(hours=5)):
            commands.send(world, [sender], f"Re: {subject}", answer, replies_to=mail.id)
