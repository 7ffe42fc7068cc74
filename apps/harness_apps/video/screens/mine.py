"""The owner's watchlist, downloads, rentals, ratings and history."""

from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    MUTED,
    Badge,
    Button,
    Column,
    Confirm,
    Do,
    Empty,
    Go,
    IconButton,
    List,
    Node,
    Screen,
    Set,
    Tabs,
    TopBar,
    day_and_time,
    money,
    plural,
    short_date,
)
from harness_apps.video import commands
from harness_apps.video.catalogue import (
    EPISODES,
    RENTAL_DAYS,
    RENTAL_PRICES,
    TITLES,
    part_name,
)
from harness_apps.video.screens import details, parts
from harness_apps.video.state import (
    CLIP_VIEWS,
    DOWNLOADS,
    RATINGS,
    RENTALS,
    VIEWINGS,
    WATCHLIST,
    WITHDRAWN,
    ClipView,
    Rental,
    Viewing,
)

_PAGE = 40


class MyStuff(Screen):
    tab: str = "Watchlist"

    def render(self, world: World) -> Node:
        lists = {
            "Watchlist": _watchlist,
            "Downloads": _downloads,
            "Rentals": _rentals,
            "Ratings": _ratings,
        }
        return Column(
            TopBar("My stuff", back=False),
            Tabs(lists, self.tab, "tab"),
            List(
                lists[self.tab](world) or Empty("popcorn", "Nothing here yet"),
                key=self.tab,
                pad=(8, 16),
            ),
            parts.tabs(self),
        )


class History(Screen):
    tab: str = "Movies & series"
    limit: int = _PAGE

    def render(self, world: World) -> Node:
        views: list[Viewing | ClipView] = (
            [*world[CLIP_VIEWS]] if self.tab == "Trailers & clips" else [*world[VIEWINGS]]
        )
        views = sorted(views, key=lambda view: view.at)[::-1]
        return Column(
            TopBar("Viewing history", back=False),
            Tabs(("Movies & series", "Trailers & clips"), self.tab, "tab"),
            List(
                [_view_row(world, view) for view in views[: self.limit]]
                or Empty("clock", "Nothing watched yet"),
                len(views) > self.limit
                and Button("Show more", Set(limit=self.limit + _PAGE), look="text"),
                key=self.tab,
                pad=(8, 16),
            ),
            parts.tabs(self),
        )


def _view_row(world: World, view: Viewing | ClipView) -> Node:
    when, title = day_and_time(view.at, world.today), TITLES[view.title]
    if isinstance(view, ClipView):
        return parts.title_row(view.title, view.clip, when, shows=view)
    finale = " · Series finale" if view.episode == EPISODES[-1] else ""
    what = f"Episode {view.episode}{finale}" if view.episode else parts.summary(title)
    return parts.title_row(
        view.title, what, f"{view.audio} audio · Subtitles: {view.subtitles}", when, shows=view
    )


def _watchlist(world: World) -> list[Node]:
    return [
        parts.title_row(
            listed.title,
            "No longer available"
            if world[WITHDRAWN].first(title=listed.title)
            else parts.summary(TITLES[listed.title]),
            f"Added {short_date(listed.at)}",
            shows=listed,
        )
        for listed in sorted(world[WATCHLIST], key=lambda listed: listed.at)[::-1]
    ]


def _downloads(world: World) -> list[Node]:
    return [
        parts.title_row(
            saved.title,
            f"{f'Episode {saved.episode}' if saved.episode else 'Movie'} · {saved.quality}",
            short_date(saved.at),
            trail=IconButton(
                "trash",
                f"Remove {part_name(saved.title, saved.episode)}",
                details.remove_download(saved),
                size=18,
                color=MUTED,
            ),
            shows=saved,
        )
        for saved in sorted(world[DOWNLOADS], key=lambda saved: saved.at)[::-1]
    ]


def _rentals(world: World) -> list[Node]:
    def row(rental: Rental) -> Node:
        active = commands.is_active(world, rental)
        status = (
            f"Until {short_date(rental.at + timedelta(RENTAL_DAYS))}"
            if active
            else "Canceled"
            if rental.cancelled
            else "Expired"
        )
        cancel = Confirm(
            "Cancel this rental?",
            f"We'll refund {rental.card}.",
            "Yes, cancel",
            Do(commands.cancel_rental, rental.id),
            "Keep it",
        )
        return parts.title_row(
            rental.title,
            f"{rental.quality} · {money(RENTAL_PRICES[rental.quality])} · {rental.card}",
            f"Rented {short_date(rental.at)} · {status}",
            trail=active
            and IconButton(
                "x", f"Cancel rental of {rental.title}", Go(cancel), size=18, color=MUTED
            ),
            shows=rental,
        )

    return [row(rental) for rental in sorted(world[RENTALS], key=lambda rental: rental.at)[::-1]]


def _ratings(world: World) -> list[Node]:
    return [
        parts.title_row(
            review.title,
            TITLES[review.title].genre,
            short_date(review.at),
            trail=Badge(plural(review.stars, "star"), color="#fbbf24"),
            shows=review,
        )
        for review in sorted(world[RATINGS], key=lambda review: review.at)[::-1]
    ]
