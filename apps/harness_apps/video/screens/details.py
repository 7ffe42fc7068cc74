"""A title's page, with its downloads and rentals."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    MUTED,
    SURFACE,
    TINT,
    Back,
    Button,
    Carousel,
    Center,
    Column,
    Confirm,
    Do,
    Effect,
    Go,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Rating,
    Row,
    Screen,
    Set,
    Sheet,
    Text,
    Toast,
    duration,
    hue_of,
    money,
    plural,
)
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
from harness_apps.video.screens.artwork import still
from harness_apps.video.state import (
    DOWNLOADS,
    RATINGS,
    VIEWINGS,
    Download,
)


class Details(Screen):
    name: str

    def render(self, world: World) -> Node:
        title = TITLES[self.name]
        length = (
            plural(len(title.episodes), "episode") if title.episodes else duration(title.minutes)
        )
        alike = rank(
            world, (t for t in TITLES.values() if t.genre == title.genre and t is not title)
        )
        return Column(
            List(
                still(title, 170, radius=0),
                Column(
                    Heading(title.name, size=25),
                    Note(parts.summary(title)),
                    title.kind != "upcoming" and Rating(title.score, f"· {title.year} · {length}"),
                    Text(title.blurb, size=14),
                    self._main_button(world, title),
                    Row(
                        parts.watchlist_button(world, self.name),
                        Button(
                            "Trailer",
                            player.preview(self.name, CLIPS[0]),
                            icon="film",
                            bg=SURFACE,
                            grow=True,
                        ),
                        gap=8,
                    ),
                    [self._episode(world, title, number) for number in EPISODES if title.episodes],
                    title.kind != "upcoming" and self._stars(world),
                    Heading("More like this", size=18),
                    pad=(14, 16, 8, 16),
                    gap=8,
                ),
                Carousel(
                    map(parts.tile, alike[:6]), key="More like this", gap=8, pad=(0, 16, 16, 16)
                ),
            ),
            IconButton("arrow-left", "Back", Back(), at=(8, None, None, 8), bg=BACKGROUND),
        )

    def _main_button(self, world: World, title: Title) -> Node | None:
        reason = commands.obstacle(world, self.name)
        if reason and title.kind == "rental":
            return Button(
                f"Rent from {money(min(RENTAL_PRICES.values()))}",
                Go(RentSheet(self.name)),
                label="Rent",
            )
        if reason:
            return Row(
                Icon("info", size=18),
                Text(reason, size=14, weight=600),
                gap=10,
                pad=12,
                radius=6,
                bg=TINT,
            )
        if title.episodes:
            return None
        return Row(
            Button("Play", player.start(self.name), icon="play", grow=True),
            self._download(world, 0),
            gap=8,
        )

    def _episode(self, world: World, title: Title, number: int) -> Node:
        watched = " · Watched" if world[VIEWINGS].first(title=self.name, episode=number) else ""
        return ListRow(
            f"{number}. {title.episodes[number - 1]}",
            f"{duration(title.minutes)}{watched}",
            lead=Center(
                Icon("play", filled=True, size=18),
                width=64,
                height=44,
                radius=6,
                bg=f"hsl({hue_of(self.name) + number * 9},45%,30%)",
            ),
            trail=self._download(world, number),
            label=f"Play episode {number}",
            on_tap=player.start(self.name, number),
            pad=(2, 0),
        )

    def _download(self, world: World, episode: int) -> Node:
        what = f" episode {episode}" if episode else ""
        if saved := world[DOWNLOADS].first(title=self.name, episode=episode):
            return IconButton(
                "circle-check", f"Remove download{what}", remove_download(saved), color=ACCENT
            )
        return IconButton("download", f"Download{what}", Go(DownloadSheet(self.name, episode)))

    def _stars(self, world: World) -> Node:
        review = world[RATINGS].first(title=self.name)
        given = review.stars if review else 0
        stars = (
            IconButton(
                "star",
                plural(n, "star"),
                Do(commands.rate, self.name, n),
                filled=n <= given,
                color="#fbbf24" if n <= given else MUTED,
                role="radio",
                selected=n == given,
                width=36,
            )
            for n in range(1, 6)
        )
        clear = review is not None and IconButton(
            "x",
            "Clear rating",
            Do(commands.clear_rating, review.id),
            size=16,
            width=34,
            color=MUTED,
        )
        return Row(Text("Your rating", size=14, weight=600, grow=True), stars, clear, shows=review)


class DownloadSheet(Screen):
    overlay = True
    title: str
    episode: int
    quality: str = DEFAULT_QUALITY

    def render(self, world: World) -> Node:
        minutes = TITLES[self.title].minutes
        options = [
            Option(
                name,
                Set(quality=name),
                name == self.quality,
                detail=f"{rate * minutes / 1000:.1f} GB",
            )
            for name, rate in QUALITIES.items()
        ]
        save = (
            Do(commands.download, self.title, self.episode, self.quality),
            Back(),
            Toast("Downloaded"),
        )
        return Sheet(
            part_name(self.title, self.episode),
            options,
            footer=Button("Start download", save, icon="download"),
        )


class RentSheet(Screen):
    overlay = True
    title: str
    quality: str = "HD"
    card: str = ""

    def render(self, world: World) -> Node:
        card = self.card or cards(world)[0]
        pay = (
            Do(commands.rent, self.title, self.quality, card),
            Back(),
            Toast("Rented. Enjoy the movie!"),
        )
        return Sheet(
            f"Rent {self.title}",
            Note(f"Watch as often as you like for {RENTAL_DAYS} days."),
            [
                Option(name, Set(quality=name), name == self.quality, detail=money(cents))
                for name, cents in RENTAL_PRICES.items()
            ],
            Heading("Pay with", size=16, pad=(10, 0, 0, 0)),
            [Option(label, Set(card=label), label == card) for label in cards(world)],
            footer=Button("Confirm rental", pay, detail=money(RENTAL_PRICES[self.quality])),
        )


def remove_download(saved: Download) -> Effect:
    body = f"{part_name(saved.title, saved.episode)} will no longer play offline."
    return Go(Confirm("Remove download?", body, "Remove", Do(commands.remove_download, saved.id)))
