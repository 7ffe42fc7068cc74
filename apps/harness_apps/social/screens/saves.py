"""Saved posts and their collections."""

from collections.abc import Sequence

from harness.sdk import World, ui
from harness_apps.social import commands
from harness_apps.social.screens import art, feed, parts
from harness_apps.social.state import COLLECTIONS, SAVES, Save


class Saved(ui.Screen):
    def render(self, world: World) -> ui.Node:
        held = _newest(world)
        covers = (
            ui.Column(
                _cover(world, [save for save in held if save.collection == collection.name]),
                ui.Text(collection.name, weight=800, size=14),
                on_tap=ui.Go(CollectionPage(collection.name)),
                width=112,
                gap=4,
            )
            for collection in world[COLLECTIONS]
        )
        return ui.Column(
            ui.TopBar("Saved", ui.IconButton("plus", "New collection", ui.Go(NewCollection()))),
            ui.List(
                ui.Carousel(covers, key="Collections", gap=10, pad=(0, 14)),
                ui.Heading("All saved posts", size=16, pad=(16, 14, 4, 14)),
                [_row(world, save) for save in held] or ui.Empty("bookmark", "Nothing saved yet"),
            ),
        )


class CollectionPage(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        rows = [_row(world, save) for save in _newest(world) if save.collection == self.name]
        return ui.Column(
            ui.TopBar(self.name),
            ui.List(
                rows or ui.Empty("bookmark", "Nothing saved here", "Tap the bookmark under a post.")
            ),
        )


class SaveTo(ui.Screen):
    overlay = True
    post_id: str

    def render(self, world: World) -> ui.Node:
        held = world[SAVES].first(post_id=self.post_id)
        return ui.Sheet(
            "Save to a collection",
            (
                ui.Option(
                    c.name,
                    (
                        ui.Do(commands.save, self.post_id, c.name),
                        ui.Back(),
                        ui.Toast(f"Saved to {c.name}"),
                    ),
                    held is not None and held.collection == c.name,
                )
                for c in world[COLLECTIONS]
            ),
            ui.ListRow("New collection", lead="plus", on_tap=ui.Go(NewCollection())),
            footer=held is not None
            and ui.Button(
                "Remove from saved",
                (ui.Do(commands.unsave, self.post_id), ui.Back()),
                look="danger",
            ),
        )


class NewCollection(ui.Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> ui.Node:
        create = (ui.Do(commands.add_collections, self.name), ui.Back())
        return ui.Dialog(
            "New collection", ui.Input("Name", self.name, "name"), verb="Create", then=create
        )


def _newest(world: World) -> list[Save]:
    return sorted(world[SAVES], key=lambda save: save.at, reverse=True)


def _cover(world: World, held: Sequence[Save]) -> ui.Node:
    if not held:
        return ui.Center(
            ui.Icon("bookmark", size=28, color=ui.MUTED), height=112, radius=14, bg=ui.SURFACE
        )
    return art.photo(commands.find_post(world, held[0].post_id).picture, height=112, radius=14)


def _row(world: World, save: Save) -> ui.Node:
    post = commands.find_post(world, save.post_id)
    return ui.ListRow(
        post.picture.title,
        f"{parts.name_of(world, post.author)} · in {save.collection}",
        lead=art.photo(post.picture, post.filter, width=54, height=54, radius=10),
        shows=save,
        on_tap=ui.Go(feed.PostPage(post.id)),
        pad=(6, 14),
    )
