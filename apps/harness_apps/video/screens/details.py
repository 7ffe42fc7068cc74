"""A title's page, with its downloads and rentals."""

from harness.sdk import Record, World, ui
from harness_apps.shared.account import cards
from harness_apps.video import commands
from harness_apps.video.catalogue import (
    CLIPS,
    DEFAULT_QUALITY,
    EPISODES,
    QUALITIES,
    RENTAL_DAYS,
    RENTAL_PRICES,
    TITLES,
    Title,
    part_name,
)
from harness_apps.video.feed import rank
from harness_apps.video.screens import parts, player
from harness_apps.video.screens.artwork import poster, still
from harness_apps.video.state import (
    DOWNLOADS,
    RATINGS,
    VIEWINGS,
    Download,
)


class Details(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        title = TITLES[self.name]
        length = (
            ui.plural(len(title.episodes), "episode")
            if title.episodes
            else ui.duration(title.minutes)
        )
        alike = rank(
            world, (t for t in TITLES.values() if t.genre == title.genre and t is not title)
        )
        return ui.Column(
            ui.List(
                still(title, 170, radius=0),
                ui.Column(
                    ui.Heading(title.name, size=25),
                    ui.Note(parts.summary(title)),
                    title.kind != "upcoming"
                    and ui.Rating(title.score, f"· {title.year} · {length}"),
                    ui.Text(title.blurb, size=14),
                    self._main_button(world, title),
                    ui.Row(
                        parts.watchlist_button(world, self.name),
                        ui.Button(
                            "Trailer",
                            player.preview(self.name, CLIPS[0]),
                            icon="film",
                            bg=ui.SURFACE,
                            grow=True,
                        ),
                        gap=8,
                    ),
                    [self._episode(world, title, number) for number in EPISODES if title.episodes],
                    title.kind != "upcoming" and self._stars(world),
                    ui.Heading("More like this", size=18),
                    pad=(14, 16, 8, 16),
                    gap=8,
                ),
                ui.Carousel(map(tile, alike[:6]), key="More like this", gap=8, pad=(0, 16, 16, 16)),
            ),
            ui.IconButton("arrow-left", "Back", ui.Back(), at=(8, None, None, 8), bg=ui.BACKGROUND),
        )

    def _main_button(self, world: World, title: Title) -> ui.Node | None:
        reason = commands.obstacle(world, self.name)
        if reason and title.kind == "rental":
            return ui.Button(
                f"Rent from {ui.money(min(RENTAL_PRICES.values()))}",
                ui.Go(RentSheet(self.name)),
                label="Rent",
            )
        if reason:
            return ui.Row(
                ui.Icon("info", size=18),
                ui.Text(reason, size=14, weight=600),
                gap=10,
                pad=12,
                radius=6,
                bg=ui.TINT,
            )
        if title.episodes:
            return None
        return ui.Row(
            ui.Button("Play", player.start(self.name), icon="play", grow=True),
            self._download(world, 0),
            gap=8,
        )

    def _episode(self, world: World, title: Title, number: int) -> ui.Node:
        watched = " · Watched" if world[VIEWINGS].first(title=self.name, episode=number) else ""
        return ui.ListRow(
            f"{number}. {title.episodes[number - 1]}",
            f"{ui.duration(title.minutes)}{watched}",
            lead=ui.Center(
                ui.Icon("play", filled=True, size=18),
                width=64,
                height=44,
                radius=6,
                bg=f"hsl({ui.hue_of(self.name) + number * 9},45%,30%)",
            ),
            trail=self._download(world, number),
            label=f"Play episode {number}",
            on_tap=player.start(self.name, number),
            pad=(2, 0),
        )

    def _download(self, world: World, episode: int) -> ui.Node:
        what = f" episode {episode}" if episode else ""
        if saved := world[DOWNLOADS].first(title=self.name, episode=episode):
            return ui.IconButton(
                "circle-check", f"Remove download{what}", remove_download(saved), color=ui.ACCENT
            )
        return ui.IconButton(
            "download", f"Download{what}", ui.Go(DownloadSheet(self.name, episode))
        )

    def _stars(self, world: World) -> ui.Node:
        review = world[RATINGS].first(title=self.name)
        given = review.stars if review else 0
        stars = (
            ui.IconButton(
                "star",
                ui.plural(n, "star"),
                ui.Do(commands.rate, self.name, n),
                filled=n <= given,
                color="#fbbf24" if n <= given else ui.MUTED,
                role="radio",
                selected=n == given,
                width=36,
            )
            for n in range(1, 6)
        )
        clear = review is not None and ui.IconButton(
            "x",
            "Clear rating",
            ui.Do(commands.clear_rating, review.id),
            size=16,
            width=34,
            color=ui.MUTED,
        )
        return ui.Row(
            ui.Text("Your rating", size=14, weight=600, grow=True), stars, clear, shows=review
        )


class DownloadSheet(ui.Screen):
    overlay = True
    title: str
    episode: int
    quality: str = DEFAULT_QUALITY

    def render(self, world: World) -> ui.Node:
        minutes = TITLES[self.title].minutes
        options = [
            ui.Option(
                name,
                ui.Set(quality=name),
                name == self.quality,
                detail=f"{rate * minutes / 1000:.1f} GB",
            )
            for name, rate in QUALITIES.items()
        ]
        save = (
            ui.Do(commands.download, self.title, self.episode, self.quality),
            ui.Back(),
            ui.Toast("Downloaded"),
        )
        return ui.Sheet(
            part_name(self.title, self.episode),
            options,
            footer=ui.Button("Start download", save, icon="download"),
        )


class RentSheet(ui.Screen):
    overlay = True
    title: str
    quality: str = "HD"
    card: str = ""

    def render(self, world: World) -> ui.Node:
        card = self.card or cards(world)[0]
        pay = (
            ui.Do(commands.rent, self.title, self.quality, card),
            ui.Back(),
            ui.Toast("Rented. Enjoy the movie!"),
        )
        return ui.Sheet(
            f"Rent {self.title}",
            ui.Note(f"Watch as often as you like for {RENTAL_DAYS} days."),
            [
                ui.Option(name, ui.Set(quality=name), name == self.quality, detail=ui.money(cents))
                for name, cents in RENTAL_PRICES.items()
            ],
            ui.Heading("Pay with", size=16, pad=(10, 0, 0, 0)),
            [ui.Option(label, ui.Set(card=label), label == card) for label in cards(world)],
            footer=ui.Button("Confirm rental", pay, detail=ui.money(RENTAL_PRICES[self.quality])),
        )


def remove_download(saved: Download) -> ui.Effect:
    body = f"{part_name(saved.title, saved.episode)} will no longer play offline."
    return ui.Go(
        ui.Confirm("Remove download?", body, "Remove", ui.Do(commands.remove_download, saved.id))
    )


def title_row(
    name: str, *notes: str, trail: ui.Child = None, shows: Record | None = None
) -> ui.Node:
    return ui.Row(
        still(TITLES[name], 60, width=92),
        ui.Column(
            ui.Text(name, weight=600, size=14.5, lines=1),
            [ui.Note(note, size=12, lines=2) for note in notes],
            grow=True,
            gap=1,
        ),
        trail,
        gap=12,
        pad=(7, 0),
        label=name,
        shows=shows,
        on_tap=ui.Go(Details(name)),
    )


def tile(title: Title) -> ui.Node:
    return poster(title, width=104, on_tap=ui.Go(Details(title.name)))
