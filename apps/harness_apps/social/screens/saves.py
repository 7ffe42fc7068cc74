"""Saved posts and their collections."""

from collections.abc import Sequence

from harness.sdk import World
from harness.sdk.ui import (
    MUTED,
    SURFACE,
    Back,
    Button,
    Carousel,
    Center,
    Column,
    Dialog,
    Do,
    Empty,
    Go,
    Heading,
    Icon,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Option,
    Screen,
    Sheet,
    Text,
    Toast,
    TopBar,
)
from harness_apps.social import commands
from harness_apps.social.screens import art, feed, parts
from harness_apps.social.state import COLLECTIONS, SAVES, Save


class Saved(Screen):
    def render(self, world: World) -> Node:
        held = _newest(world)
        covers = (
            Column(
                _cover(world, [save for save in held if save.collection == collection.name]),
                Text(collection.name, weight=800, size=14),
                on_tap=Go(CollectionPage(collection.name)),
                width=112,
                gap=4,
            )
            for collection in world[COLLECTIONS]
        )
        return Column(
            TopBar("Saved", IconButton("plus", "New collection", Go(NewCollection()))),
            List(
                Carousel(covers, key="Collections", gap=10, pad=(0, 14)),
                Heading("All saved posts", size=16, pad=(16, 14, 4, 14)),
                [_row(world, save) for save in held] or Empty("bookmark", "Nothing saved yet"),
            ),
        )


class CollectionPage(Screen):
    name: str

    def render(self, world: World) -> Node:
        rows = [_row(world, save) for save in _newest(world) if save.collection == self.name]
        return Column(
            TopBar(self.name),
            List(rows or Empty("bookmark", "Nothing saved here", "Tap the bookmark under a post.")),
        )


class SaveTo(Screen):
    overlay = True
    post_id: str

    def render(self, world: World) -> Node:
        held = world[SAVES].first(post_id=self.post_id)
        return Sheet(
            "Save to a collection",
            (
                Option(
                    c.name,
                    (Do(commands.save, self.post_id, c.name), Back(), Toast(f"Saved to {c.name}")),
                    held is not None and held.collection == c.name,
                )
                for c in world[COLLECTIONS]
            ),
            ListRow("New collection", lead="plus", on_tap=Go(NewCollection())),
            footer=held is not None
            and Button(
                "Remove from saved", (Do(commands.unsave, self.post_id), Back()), look="danger"
            ),
        )


class NewCollection(Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> Node:
        buttons = [
            Button("Cancel", Back(), look="text"),
            Button("Create", (Do(commands.add_collections, self.name), Back()), look="text"),
        ]
        return Dialog("New collection", Input("Name", self.name, "name"), buttons=buttons)


def _newest(world: World) -> list[Save]:
    return sorted(world[SAVES], key=lambda save: save.at, reverse=True)


def _cover(world: World, held: Sequence[Save]) -> Node:
    if not held:
        return Center(Icon("bookmark", size=28, color=MUTED), height=112, radius=14, bg=SURFACE)
    return art.photo(commands.find_post(world, held[0].post_id).picture, height=112, radius=14)


def _row(world: World, save: Save) -> Node:
    post = commands.find_post(world, save.post_id)
    return ListRow(
        post.picture.title,
        f"{parts.name_of(world, post.author)} · in {save.collection}",
        lead=art.photo(post.picture, post.filter, width=54, height=54, radius=10),
        shows=save,
        on_tap=Go(feed.PostPage(post.id)),
        pad=(6, 14),
    )
