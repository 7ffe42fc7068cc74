"""The owner's watchlist, downloads, rentals, ratings and history."""

from datetime import timedelta

from harness.sdk import World, ui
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


class MyStuff(ui.Screen):
    tab: str = "Watchlist"

    def render(self, world: World) -> ui.Node:
        lists = {
            "Watchlist": _watchlist,
            "Downloads": _downloads,
            "Rentals": _rentals,
            "Ratings": _ratings,
        }
        return ui.Column(
            ui.TopBar("My stuff", back=False),
            ui.Tabs(lists, self.tab, "tab"),
            ui.List(
                lists[self.tab](world) or ui.Empty("popcorn", "Nothing here yet"),
                key=self.tab,
                pad=(8, 16),
            ),
        )


class History(ui.Screen):
    tab: str = "Movies & series"
    limit: int = _PAGE

    def render(self, world: World) -> ui.Node:
        views: list[Viewing | ClipView] = (
            [*world[CLIP_VIEWS]] if self.tab == "Trailers & clips" else [*world[VIEWINGS]]
        )
        views = sorted(views, key=lambda view: view.at)[::-1]
        return ui.Column(
            ui.TopBar("Viewing history", back=False),
            ui.Tabs(("Movies & series", "Trailers & clips"), self.tab, "tab"),
            ui.List(
                [_view_row(world, view) for view in views[: self.limit]]
                or ui.Empty("clock", "Nothing watched yet"),
                len(views) > self.limit
                and ui.Button("Show more", ui.Set(limit=self.limit + _PAGE), look="text"),
                key=self.tab,
                pad=(8, 16),
            ),
        )


def _view_row(world: World, view: Viewing | ClipView) -> ui.Node:
    when, title = ui.day_and_time(view.at, world.today), TITLES[view.title]
    if isinstance(view, ClipView):
        return details.title_row(view.title, view.clip, when, shows=view)
    finale = " · Series finale" if view.episode == EPISODES[-1] else ""
    what = f"Episode {view.episode}{finale}" if view.episode else parts.summary(title)
    return details.title_row(
        view.title, what, f"{view.audio} audio · Subtitles: {view.subtitles}", when, shows=view
    )


def _watchlist(world: World) -> list[ui.Node]:
    return [
        details.title_row(
            listed.title,
            "No longer available"
            if world[WITHDRAWN].first(title=listed.title)
            else parts.summary(TITLES[listed.title]),
            f"Added {ui.short_date(listed.at)}",
            shows=listed,
        )
        for listed in sorted(world[WATCHLIST], key=lambda listed: listed.at)[::-1]
    ]


def _downloads(world: World) -> list[ui.Node]:
    return [
        details.title_row(
            saved.title,
            f"{f'Episode {saved.episode}' if saved.episode else 'Movie'} · {saved.quality}",
            ui.short_date(saved.at),
            trail=ui.IconButton(
                "trash",
                f"Remove {part_name(saved.title, saved.episode)}",
                details.remove_download(saved),
                size=18,
                color=ui.MUTED,
            ),
            shows=saved,
        )
        for saved in sorted(world[DOWNLOADS], key=lambda saved: saved.at)[::-1]
    ]


def _rentals(world: World) -> list[ui.Node]:
    def row(rental: Rental) -> ui.Node:
        active = commands.is_active(world, rental)
        status = (
            f"Until {ui.short_date(rental.at + timedelta(RENTAL_DAYS))}"
            if active
            else "Canceled"
            if rental.cancelled
            else "Expired"
        )
        cancel = ui.Confirm(
            "Cancel this rental?",
            f"We'll refund {rental.card}.",
            "Yes, cancel",
            ui.Do(commands.cancel_rental, rental.id),
            "Keep it",
        )
        return details.title_row(
            rental.title,
            f"{rental.quality} · {ui.money(RENTAL_PRICES[rental.quality])} · {rental.card}",
            f"Rented {ui.short_date(rental.at)} · {status}",
            trail=active
            and ui.IconButton(
                "x", f"Cancel rental of {rental.title}", ui.Go(cancel), size=18, color=ui.MUTED
            ),
            shows=rental,
        )

    return [row(rental) for rental in sorted(world[RENTALS], key=lambda rental: rental.at)[::-1]]


def _ratings(world: World) -> list[ui.Node]:
    return [
        details.title_row(
            review.title,
            TITLES[review.title].genre,
            ui.short_date(review.at),
            trail=ui.Badge(ui.plural(review.stars, "star"), color="#fbbf24"),
            shows=review,
        )
        for review in sorted(world[RATINGS], key=lambda review: review.at)[::-1]
    ]
