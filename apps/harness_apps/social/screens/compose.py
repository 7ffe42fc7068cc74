"""A new post: the camera roll, a filter, then its details."""

from dataclasses import replace

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    TINT,
    Avatar,
    Back,
    BottomBar,
    Button,
    Chevron,
    Choose,
    Column,
    Divider,
    Do,
    Empty,
    Field,
    Go,
    Grid,
    List,
    ListRow,
    Mark,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    Toast,
    TopBar,
    found,
    relative_day,
)
from harness_apps.social import commands
from harness_apps.social.catalogue import AUDIENCES, FILTERS, ORIGINAL, PLACES
from harness_apps.social.screens import art, parts, profile
from harness_apps.social.state import ROLL, Picture, Post

_PAGE = 36


class Roll(Screen):
    query: str = ""
    shown: int = _PAGE

    def render(self, world: World) -> Node:
        photos = sorted(
            (photo for photo in world[ROLL] if found(self.query, photo.picture.title)),
            key=lambda photo: photo.at,
            reverse=True,
        )
        tiles = (
            Column(
                art.photo(photo.picture, height=104, radius=8),
                Text(photo.picture.title, size=12, weight=700, lines=2),
                Note(relative_day(photo.at.date(), world.today), size=11.5),
                shows=photo,
                on_tap=Go(Filters(photo.picture)),
                gap=1,
                pad=(0, 0, 6, 0),
            )
            for photo in photos[: self.shown]
        )
        return Column(
            TopBar("Camera roll", back=False),
            SearchField("Search photos", self.query, margin=(0, 12, 10, 12), height=42, radius=12),
            List(
                Grid(3, tiles, gap=6) if photos else Empty("image-off", "No photos found"),
                len(photos) > self.shown
                and Button("Show more", Set(shown=self.shown + _PAGE), look="text"),
                key=self.query,
                pad=(0, 12),
            ),
            parts.tabs(self),
        )


class Filters(Screen):
    picture: Picture
    filter: str = ORIGINAL

    def render(self, world: World) -> Node:
        looks = (
            Column(
                art.photo(self.picture, name, height=64, radius=8),
                Text(name, size=13, center=True, weight=800 if name == self.filter else 500),
                role="radio",
                selected=name == self.filter,
                on_tap=Set(filter=name),
                pad=4,
                gap=2,
                radius=12,
                bg=TINT if name == self.filter else "",
                color=ACCENT if name == self.filter else INK,
            )
            for name in FILTERS
        )
        return Column(
            TopBar(
                "Filter",
                Button(
                    "Next",
                    Go(Details(Post(picture=self.picture, filter=self.filter))),
                    height=36,
                    margin=(0, 8),
                ),
            ),
            List(art.photo(self.picture, self.filter, height=360), Grid(4, looks, gap=4, pad=10)),
        )


class Details(Screen):
    """Of a new post, or of one that is being edited."""

    draft: Post

    def render(self, world: World) -> Node:
        draft = self.draft
        audiences = Choose(
            "Who can see it?",
            AUDIENCES,
            draft.audience,
            lambda audience: Set(draft=replace(draft, audience=audience)),
        )
        done = (
            (Back(), Toast("Post updated"))
            if draft.id
            else (Restart(profile.Me()), Toast("Post shared"))
        )
        return Column(
            TopBar("Edit post" if draft.id else "New post"),
            List(
                Row(
                    art.photo(draft.picture, draft.filter, width=104, height=104, radius=12),
                    Field(
                        "Caption",
                        draft.caption,
                        lambda text: Set(draft=replace(draft, caption=text)),
                        hint="Write a caption…",
                        multiline=True,
                        grow=True,
                        css="min-height:104px",
                    ),
                    gap=14,
                    align="start",
                    pad=(4, 0, 16, 0),
                ),
                Divider(),
                ListRow(
                    "Location",
                    draft.location or "None",
                    lead="map-pin",
                    trail=Chevron(),
                    on_tap=Go(Location(draft)),
                ),
                ListRow(
                    "Tag people",
                    ", ".join(draft.tagged) or "Nobody",
                    lead="user-round-plus",
                    trail=Chevron(),
                    on_tap=Go(Tags(draft, frozenset(draft.tagged))),
                ),
                ListRow(
                    "Audience", draft.audience, lead="eye", trail=Chevron(), on_tap=Go(audiences)
                ),
                pad=(0, 16),
            ),
            BottomBar(
                Button("Save changes" if draft.id else "Share", (Do(commands.share, draft), done))
            ),
        )


class Location(Screen):
    draft: Post
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                place,
                lead="map-pin",
                on_tap=(Back(), Set(draft=replace(self.draft, location=place))),
            )
            for place in PLACES
            if found(self.query, place)
        ]
        remove = (
            Button("Remove", (Back(), Set(draft=replace(self.draft, location=""))), look="text")
            if self.draft.location
            else None
        )
        return Column(
            TopBar("Location", remove),
            SearchField("Search places", self.query, margin=(0, 16, 8, 16), radius=12),
            List(rows or Empty("map-pin-off", "No such place"), key=self.query, pad=(0, 16)),
        )


class Tags(Screen):
    draft: Post
    chosen: frozenset[str]
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                p.name,
                p.relation,
                lead=Avatar(p.name),
                trail=Mark(p.name in self.chosen, round=False),
                role="checkbox",
                selected=p.name in self.chosen,
                on_tap=Set(chosen=self.chosen ^ {p.name}),
                pad=(7, 0),
            )
            for p in profile.friends(world)
            if found(self.query, p.name, p.relation)
        ]
        done = (Back(), Set(draft=replace(self.draft, tagged=tuple(sorted(self.chosen)))))
        return Column(
            TopBar("Tag people", Button("Done", done, height=36, margin=(0, 8))),
            SearchField("Search people", self.query, margin=(0, 16, 8, 16), radius=12),
            List(rows or Empty("user-x", "Nobody found"), key=self.query, pad=(0, 16)),
        )
