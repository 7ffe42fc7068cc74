"""A new post: the camera roll, a filter, then its details."""

from dataclasses import replace

from harness.sdk import World, ui
from harness_apps.shared.people import PEOPLE_PAGE
from harness_apps.social import commands
from harness_apps.social.catalogue import AUDIENCES, FILTERS, ORIGINAL, PLACES
from harness_apps.social.screens import art, profile
from harness_apps.social.state import ROLL, Picture, Post

_PAGE = 36


class Roll(ui.Screen):
    query: str = ""
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        photos = sorted(
            (photo for photo in world[ROLL] if ui.found(self.query, photo.picture.title)),
            key=lambda photo: photo.at,
            reverse=True,
        )
        tiles = (
            ui.Column(
                art.photo(photo.picture, height=104, radius=8),
                ui.Text(photo.picture.title, size=12, weight=700, lines=2),
                ui.Note(ui.relative_day(photo.at.date(), world.today), size=11.5),
                shows=photo,
                on_tap=ui.Go(Filters(photo.picture)),
                gap=1,
                pad=(0, 0, 6, 0),
            )
            for photo in photos[: self.shown]
        )
        return ui.Column(
            ui.TopBar("Camera roll", back=False),
            ui.SearchField(
                "Search photos", self.query, margin=(0, 12, 10, 12), height=42, radius=12
            ),
            ui.List(
                ui.Grid(3, tiles, gap=6) if photos else ui.Empty("image-off", "No photos found"),
                ui.ShowMore(len(photos), self.shown, _PAGE),
                key=self.query,
                pad=(0, 12),
            ),
        )


class Filters(ui.Screen):
    picture: Picture
    filter: str = ORIGINAL

    def render(self, world: World) -> ui.Node:
        looks = (
            ui.Column(
                art.photo(self.picture, name, height=64, radius=8),
                ui.Text(name, size=13, center=True, weight=800 if name == self.filter else 500),
                role="radio",
                selected=name == self.filter,
                on_tap=ui.Set(filter=name),
                pad=4,
                gap=2,
                radius=12,
                bg=ui.TINT if name == self.filter else "",
                color=ui.ACCENT if name == self.filter else ui.INK,
            )
            for name in FILTERS
        )
        return ui.Column(
            ui.TopBar(
                "Filter",
                ui.Button(
                    "Next",
                    ui.Go(Details(Post(picture=self.picture, filter=self.filter))),
                    height=36,
                    margin=(0, 8),
                ),
            ),
            ui.List(
                art.photo(self.picture, self.filter, height=360), ui.Grid(4, looks, gap=4, pad=10)
            ),
        )


class Details(ui.Screen):
    """Of a new post, or of one that is being edited."""

    guarded = ("draft",)
    draft: Post

    def render(self, world: World) -> ui.Node:
        draft = self.draft
        audiences = ui.Choose(
            "Who can see it?",
            AUDIENCES,
            draft.audience,
            lambda audience: ui.Set(draft=replace(draft, audience=audience)),
        )
        done = (
            (ui.Back(), ui.Toast("Post updated"))
            if draft.id
            else (ui.Restart(profile.Me()), ui.Toast("Post shared"))
        )
        return ui.Column(
            ui.TopBar("Edit post" if draft.id else "New post"),
            ui.List(
                ui.Row(
                    art.photo(draft.picture, draft.filter, width=104, height=104, radius=12),
                    ui.Field(
                        "Caption",
                        draft.caption,
                        lambda text: ui.Set(draft=replace(draft, caption=text)),
                        hint="Write a caption…",
                        multiline=True,
                        grow=True,
                        css="min-height:104px",
                    ),
                    gap=14,
                    align="start",
                    pad=(4, 0, 16, 0),
                ),
                ui.Divider(),
                ui.LinkRow(
                    "Location", draft.location or "None", lead="map-pin", to=Location(draft)
                ),
                ui.LinkRow(
                    "Tag people",
                    ", ".join(draft.tagged) or "Nobody",
                    lead="user-round-plus",
                    to=Tags(draft, frozenset(draft.tagged)),
                ),
                ui.LinkRow("Audience", draft.audience, lead="eye", to=audiences),
                pad=(0, 16),
            ),
            ui.BottomBar(
                ui.Button(
                    "Save changes" if draft.id else "Share", (ui.Do(commands.share, draft), done)
                )
            ),
        )


class Location(ui.Screen):
    draft: Post
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                place,
                lead="map-pin",
                on_tap=(ui.Back(), ui.Set(draft=replace(self.draft, location=place))),
            )
            for place in PLACES
            if ui.found(self.query, place)
        ]
        remove = (
            ui.Button(
                "Remove", (ui.Back(), ui.Set(draft=replace(self.draft, location=""))), look="text"
            )
            if self.draft.location
            else None
        )
        return ui.Column(
            ui.TopBar("Location", remove),
            ui.SearchField("Search places", self.query, margin=(0, 16, 8, 16), radius=12),
            ui.List(rows or ui.Empty("map-pin-off", "No such place"), key=self.query, pad=(0, 16)),
        )


class Tags(ui.Screen):
    guarded = ("chosen",)
    draft: Post
    chosen: frozenset[str]
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                p.name,
                p.relation,
                lead=ui.Avatar(p.name),
                trail=ui.Checkbox(p.name in self.chosen),
                role="checkbox",
                selected=p.name in self.chosen,
                on_tap=ui.Set(chosen=self.chosen ^ {p.name}),
                pad=(7, 0),
            )
            for p in profile.friends(world)
            if ui.found(self.query, p.name, p.relation)
        ]
        done = (ui.Back(), ui.Set(draft=replace(self.draft, tagged=tuple(sorted(self.chosen)))))
        return ui.Column(
            ui.TopBar("Tag people", ui.Button("Done", done, height=36, margin=(0, 8))),
            ui.SearchField("Search people", self.query, margin=(0, 16, 8, 16), radius=12),
            ui.List(
                rows[: self.shown] or ui.Empty("user-x", "Nobody found"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )
