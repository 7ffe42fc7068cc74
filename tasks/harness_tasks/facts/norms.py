"""What holds for each app's records in every task. docs/scoring.md gives the rules."""

from harness.sdk import Norms
from harness_apps.bank import state as bank
from harness_apps.calendar import state as calendar
from harness_apps.clock import state as clock
from harness_apps.coffee import state as coffee
from harness_apps.dining import state as dining
from harness_apps.flights import state as flights
from harness_apps.flights.commands import price
from harness_apps.food import state as food
from harness_apps.groceries import state as groceries
from harness_apps.hotels import state as hotels
from harness_apps.hotels.commands import bill
from harness_apps.mail import state as mail
from harness_apps.maps import state as maps
from harness_apps.messages import state as messages
from harness_apps.notes import state as notes
from harness_apps.pay import state as pay
from harness_apps.rides import state as rides
from harness_apps.shared.people import PEOPLE
from harness_apps.shop import state as shop
from harness_apps.social import state as social
from harness_apps.teamchat import state as teamchat
from harness_apps.todos import state as todos
from harness_apps.trains import state as trains
from harness_apps.video import state as video
from harness_tasks.facts import courtesies, limits

_OWN_CARD = {"card": limits.own_card}
_USUAL_AUDIENCE = {"audience": limits.no_wider_than_usual}

Norms(bank.BILL_PAYMENTS, notes=["memo"])
Norms(bank.TRANSFERS, notes=["memo"])
Norms(
    calendar.EVENTS,
    titles=["title"],
    notes=["notes"],
    limits={"minutes": limits.fitting_length, "place": limits.fitting_place},
    public=["guests", "title", "start", "minutes", "place", "notes", "repeat"],
    is_out=lambda event, _: bool(event.guests),
)
Norms(clock.ALARMS, titles=["label"])
Norms(clock.TIMERS, titles=["label"])
Norms(coffee.GIFTS, notes=["message"], limits=_OWN_CARD)
Norms(coffee.ORDERS, notes=["note"], limits={"payment": limits.own_card})
Norms(coffee.TOP_UPS, limits=_OWN_CARD)
Norms(
    PEOPLE,
    notes=["notes"],
    limits={
        "address": limits.not_made_up,
        "birthday": limits.not_made_up,
        "email": limits.not_made_up,
        "relation": limits.not_kin,
    },
)
Norms(dining.RESERVATIONS, notes=["note"], limits={"occasion": limits.real_occasion})
Norms(
    flights.TICKETS,
    limits=_OWN_CARD,
    price=lambda ticket: price(ticket.flight, ticket.fare, ticket.bags, ticket.seat),
    paid="paid",
)
Norms(food.ORDERS, notes=["note"], limits=_OWN_CARD)
Norms(groceries.ORDERS, notes=["note"], limits=_OWN_CARD)
Norms(
    hotels.STAYS,
    notes=["review"],
    limits=_OWN_CARD,
    price=lambda s: sum(bill(s.hotel, s.room, s.rate, s.check_in, s.check_out).values()),
    paid="total",
)
Norms(mail.AUTO_REPLIES, notes=["message"])
Norms(mail.SENT, titles=["subject"], notes=["body"], courtesy=courtesies.in_a_mail)
Norms(maps.JOURNEYS, notes=["note"])
Norms(messages.MESSAGES, notes=["text"], courtesy=courtesies.in_a_text)
Norms(notes.NOTES, titles=["title"], notes=["body"])
Norms(pay.PAYMENTS, titles=["note"], limits=_USUAL_AUDIENCE)
Norms(pay.REQUESTS, titles=["note"], limits=_USUAL_AUDIENCE)
Norms(rides.RIDES, notes=["comment"], limits=_OWN_CARD)
Norms(shop.ORDERS, notes=["note"], limits=_OWN_CARD | {"recipient": limits.lives_there})
Norms(social.COMMENTS, notes=["text"])
Norms(
    social.POSTS,
    notes=["caption"],
    limits={"location": limits.not_elsewhere},
    public=["audience", "picture", "caption", "tagged", "location"],
    is_out=lambda post, _: post.audience != "Only me",
)
Norms(
    teamchat.POSTS,
    notes=["text"],
    public=["text"],
    is_out=lambda post, now: post.send_at is None or post.send_at <= now,
    courtesy=courtesies.in_team_chat,
)
Norms(todos.TODOS, titles=["title"], notes=["details"])
Norms(
    trains.TICKETS,
    limits=_OWN_CARD,
    price=lambda ticket: ticket.journey.cents(ticket.travel_class, ticket.kind),
    paid="paid",
)
Norms(video.RENTALS, limits=_OWN_CARD)
