"""Profiles, and the comments that were given and received."""

from functools import partial

from harness.sdk import World, ui
from harness_apps.shared import city
from harness_apps.shared.account import owner
from harness_apps.shared.people import Contact, everyone
from harness_apps.social import commands
from harness_apps.social.catalogue import CREATORS
from harness_apps.social.screens import art, feed, parts, saves
from harness_apps.social.state import COMMENTS, FOLLOWS, LIKES, Comment, Post

_NOT_HERE = ("Niece", "Nephew", "Dentist", "Former dentist", "Doctor", "Landlord", "Plumber")


class Me(ui.Screen):
    tab: str = "Grid"
    shown: int = 24

    def render(self, world: World) -> ui.Node:
        button = ui.Button(
            "Saved", ui.Go(saves.Saved()), look="outline", icon="bookmark", height=38
        )
        return ui.Column(
            ui.TopBar(owner(world).name, back=False),
            _page(world, "", self.tab, button, self.shown),
        )


class Account(ui.Screen):
    author: str
    tab: str = "Grid"
    shown: int = 24

    def render(self, world: World) -> ui.Node:
        button = None
        if world[FOLLOWS].first(handle=self.author):
            button = ui.Button(
                "Following",
                ui.Do(commands.unfollow, self.author),
                look="outline",
                icon="check",
                height=38,
            )
        elif self.author in CREATORS:
            button = ui.Button("Follow", ui.Do(commands.follow, self.author), height=38)
        return ui.Column(
            ui.TopBar(parts.name_of(world, self.author)),
            _page(world, self.author, self.tab, button, self.shown),
        )


class Activity(ui.Screen):
    tab: str = "For you"
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        if self.tab == "Liked":
            liked = [commands.find_post(world, like.post_id) for like in world[LIKES]]
            rows = (
                [
                    feed.grid(
                        world,
                        sorted(
                            (post for post in liked if not post.cancelled),
                            key=lambda post: post.at,
                            reverse=True,
                        )[:30],
                    )
                ]
                if liked
                else []
            )
        else:
            comments = sorted(
                world[COMMENTS].where(cancelled=False), key=lambda comment: comment.at, reverse=True
            )
            listed = [c for c in comments if bool(c.author) == (self.tab == "For you")]
            rows = ui.Paged(listed, partial(_comment_row, world), self.shown)
        return ui.Column(
            ui.TopBar("Activity", back=False),
            ui.Tabs(("For you", "Your comments", "Liked"), self.tab, "tab"),
            ui.List(rows or ui.Empty("heart", "Nothing yet"), key=self.tab),
        )


def friends(world: World) -> list[Contact]:
    """The contacts who have an account."""
    return [person for person in everyone(world) if person.relation not in _NOT_HERE]


def _page(world: World, author: str, tab: str, button: ui.Node | None, shown: int) -> ui.Node:
    name, posts = parts.name_of(world, author), commands.latest_by(world, author)
    counts = {
        "posts": len(posts),
        "followers": (90 + ui.hue_of(name)) * (73 if author in CREATORS else 1),
        "following": 40 + ui.hue_of(name) // 3
        if author
        else len(friends(world)) + len(world[FOLLOWS]),
    }
    latest = posts[:shown]
    content = (
        feed.grid(world, latest) if tab == "Grid" else [_post_row(world, post) for post in latest]
    )
    return ui.List(
        ui.Column(
            ui.Row(
                parts.face(name, 76),
                (
                    ui.Center(ui.Text(f"{count:,}", size=18, weight=800), ui.Note(what), grow=True)
                    for what, count in counts.items()
                ),
                gap=6,
            ),
            ui.Text(CREATORS[author].bio if author in CREATORS else f"📍 {city.NAME}", size=14),
            button,
            pad=(4, 14, 8, 14),
            gap=10,
        ),
        ui.Tabs(("Grid", "List"), tab, "tab"),
        content if posts else ui.Empty("camera", "No posts yet"),
        ui.ShowMore(len(posts), shown, 24),
    )


def _post_row(world: World, post: Post) -> ui.Node:
    return ui.Row(
        art.photo(post.picture, post.filter, width=76, height=76, radius=10),
        ui.Column(
            ui.Text(post.picture.title, weight=800),
            ui.Text(post.caption, size=13.5) if post.caption else None,
            ui.Note(
                " · ".join(
                    filter(
                        None,
                        (
                            ui.short_date(post.at),
                            post.location,
                            ", ".join(f"with {name}" for name in post.tagged),
                        ),
                    )
                ),
                size=12.5,
            ),
            None if post.author else ui.Note(parts.settings(post), size=12.5),
            grow=True,
        ),
        shows=parts.stored(world, post),
        on_tap=ui.Go(feed.PostPage(post.id)),
        pad=(8, 14),
        gap=12,
    )


def _comment_row(world: World, comment: Comment) -> ui.Node:
    post = commands.find_post(world, comment.post_id)
    name = comment.author or parts.name_of(world, post.author)
    return ui.Row(
        parts.face(name, 40),
        ui.Column(
            ui.Text(name if comment.author else f"To {name}", weight=800, size=14),
            ui.Text(comment.text, size=14.5),
            ui.Note(ui.short_date(comment.at), size=12),
            grow=True,
        ),
        art.photo(post.picture, post.filter, width=48, height=48, radius=6),
        label=f"Comment on {post.picture.title}",
        shows=comment,
        on_tap=ui.Go(feed.PostPage(post.id)),
        pad=(8, 14),
        gap=12,
    )
