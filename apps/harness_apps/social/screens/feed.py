"""The feed, stories and a post's page."""

from collections.abc import Iterable

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.social import commands
from harness_apps.social.catalogue import CREATORS, QUICK_EMOJI
from harness_apps.social.screens import art, compose, parts, profile, saves
from harness_apps.social.state import COMMENTS, FOLLOWS, LIKES, POSTS, SAVES, Comment, Post

_PAGE = 8


class Feed(ui.Screen):
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        public = [
            post for held in world[FOLLOWS] for post in commands.latest_by(world, held.handle)[:2]
        ]
        posts = sorted(
            [*world[POSTS].where(cancelled=False), *public], key=lambda post: post.at, reverse=True
        )
        tellers = tuple(dict.fromkeys(post.author for post in posts if post.author))[:10]
        stories = (
            ui.Center(
                ui.Center(
                    parts.face(name, 56),
                    width=66,
                    height=66,
                    radius=33,
                    css=f"border:2.5px solid {ui.ACCENT}",
                ),
                ui.Text(name.split()[0], size=11.5, lines=1),
                label=f"Story by {name}",
                on_tap=ui.Go(Story(tellers, n)),
                width=78,
                gap=3,
            )
            for n, name in enumerate(tellers)
        )
        return ui.Column(
            ui.Row(
                ui.Text("Glimpse", font="Fraunces", size=27, weight=700, grow=True),
                ui.IconButton("bookmark", "Saved", ui.Go(saves.Saved())),
                height=50,
                pad=(0, 4, 0, 14),
            ),
            ui.List(
                ui.Carousel(stories, key="Stories", pad=(2, 6, 8, 6)),
                [card(world, post) for post in posts[: self.shown]]
                or ui.Empty("camera", "Nothing here yet", "Follow someone in Explore."),
                ui.ShowMore(len(posts), self.shown, _PAGE),
            ),
        )


class Story(ui.Screen):
    tellers: tuple[str, ...]
    place: int

    def render(self, world: World) -> ui.Node:
        name = self.tellers[self.place]
        post = commands.latest_by(world, name)[0]
        bars = (
            ui.Column(
                height=3, radius=2, grow=True, bg="#ffffff" if n <= self.place else "#ffffff44"
            )
            for n in range(len(self.tellers))
        )
        return ui.Column(
            ui.Row(bars, gap=3, pad=(10, 10, 4, 10)),
            ui.Row(
                parts.face(name, 32),
                ui.Text(name, weight=800, grow=True),
                ui.IconButton("x", "Close", ui.Back()),
                gap=10,
                pad=(0, 4, 0, 12),
            ),
            ui.Column(
                art.photo(post.picture, post.filter, height=440, radius=16),
                ui.Text(post.caption, center=True, weight=700, size=16, pad=16),
                grow=True,
                justify="center",
                shows=parts.stored(world, post),
            ),
            ui.Row(
                ui.IconButton(
                    "chevron-left",
                    "Previous story",
                    ui.Set(place=self.place - 1),
                    disabled=not self.place,
                ),
                ui.Button("View post", ui.Swap(PostPage(post.id)), grow=True),
                ui.IconButton(
                    "chevron-right",
                    "Next story",
                    ui.Set(place=self.place + 1)
                    if self.place + 1 < len(self.tellers)
                    else ui.Back(),
                ),
                pad=10,
                gap=10,
            ),
            bg="#141216",
            color="#ffffff",
        )


class PostPage(ui.Screen):
    kept = ("draft",)
    post_id: str
    draft: str = ""

    def render(self, world: World) -> ui.Node:
        post = commands.find_post(world, self.post_id)
        if post.cancelled:
            return ui.Column(ui.TopBar("Post"), ui.Empty("image-off", "This post was deleted"))
        comments = sorted(
            world[COMMENTS].where(post_id=post.id, cancelled=False), key=lambda comment: comment.at
        )
        send = (
            ui.Do(commands.comment, post.id, self.draft),
            ui.Set(draft=""),
            ui.Toast("Comment posted"),
        )
        quick = (
            ui.Center(
                ui.Emoji(emoji, size=24),
                label=name,
                on_tap=ui.Set(draft=self.draft + emoji),
                grow=True,
                height=38,
            )
            for name, emoji in QUICK_EMOJI.items()
        )
        return ui.Column(
            ui.TopBar("Post", height=48),
            ui.List(
                card(world, post, whole=True),
                ui.Divider(),
                [_comment(world, comment) for comment in comments]
                or ui.Note("No comments yet.", pad=14),
            ),
            ui.BottomBar(
                ui.Row(quick),
                ui.Row(
                    parts.face(owner(world).name, 34),
                    ui.Field(
                        "Add a comment",
                        self.draft,
                        "draft",
                        grow=True,
                        pad=(10, 14),
                        radius=20,
                        bg=ui.SURFACE,
                    ),
                    ui.Button(
                        "Post", send, look="text", disabled=not self.draft.strip(), height=40
                    ),
                    gap=8,
                ),
                pad=(2, 10, 8, 10),
                gap=2,
            ),
        )


def _comment(world: World, comment: Comment) -> ui.Node:
    name = parts.name_of(world, comment.author)
    remove = ui.Confirm(
        "Delete this comment?", comment.text, "Delete", ui.Do(commands.delete_comment, comment.id)
    )
    return ui.Row(
        parts.face(name, 30),
        ui.Column(
            ui.Text(f"{name} · {ui.short_date(comment.at)}", weight=800, size=13),
            ui.Text(comment.text, size=14.5),
            grow=True,
        ),
        not comment.author
        and ui.IconButton("trash", "Delete comment", ui.Go(remove), size=16, color=ui.MUTED),
        shows=comment,
        pad=(8, 4, 8, 14),
        gap=10,
    )


def grid(world: World, posts: Iterable[Post]) -> ui.Node:
    return ui.Grid(
        3,
        (
            ui.Column(
                art.photo(post.picture, post.filter, height=119),
                label=f"{post.picture.title} by {parts.name_of(world, post.author)}",
                shows=parts.stored(world, post),
                on_tap=ui.Go(PostPage(post.id)),
            )
            for post in posts
        ),
        gap=2,
    )


def card(world: World, post: Post, *, whole: bool = False) -> ui.Node:
    """On its own page it is `whole`, and no longer leads there."""
    name, page = parts.name_of(world, post.author), ui.Go(PostPage(post.id))
    liked = world[LIKES].first(post_id=post.id) is not None
    saved = world[SAVES].first(post_id=post.id) is not None
    replies = len(world[COMMENTS].where(post_id=post.id, cancelled=False))
    remove = ui.Confirm(
        "Delete this post?",
        "It disappears for everyone.",
        "Delete",
        (ui.Do(commands.delete_post, post.id), ui.Restart(profile.Me())),
    )
    options = ui.Menu(
        "Your post",
        (
            ("pencil", "Edit post", ui.Go(compose.Details(post))),
            ("trash", "Delete post", ui.Go(remove)),
        ),
    )
    return ui.Column(
        ui.Row(
            ui.Row(
                parts.face(name, 34),
                ui.Column(
                    ui.Text(name, weight=800, size=14),
                    ui.Note(post.location, size=12) if post.location else None,
                ),
                label=name,
                on_tap=ui.Go(profile.Account(post.author)),
                grow=True,
                gap=10,
                height=52,
            ),
            not post.author and ui.IconButton("ellipsis", "Post options", ui.Go(options)),
            pad=(0, 4, 0, 12),
        ),
        ui.Column(
            art.photo(post.picture, post.filter, height=280),
            label=post.picture.title,
            on_tap=None if whole else page,
        ),
        ui.Row(
            ui.IconButton(
                "heart",
                "Like",
                ui.Do(commands.unlike if liked else commands.like, post.id),
                filled=liked,
                selected=liked,
                color=ui.ACCENT if liked else ui.INK,
                size=25,
            ),
            not whole and ui.IconButton("message-circle", "Comments", page, size=24),
            ui.Text(
                ui.plural(
                    ui.hue_of(post.id) * (9 if post.author in CREATORS else 1) // 8 + liked, "like"
                ),
                weight=800,
                size=14,
                grow=True,
                pad=(0, 6),
            ),
            ui.IconButton("bookmark", "Save", ui.Go(saves.SaveTo(post.id)), filled=saved, size=24),
            pad=(2, 4),
        ),
        ui.Column(
            ui.Text(post.caption, size=14.5) if post.caption else None,
            ui.Text(f"With {', '.join(post.tagged)}", size=13.5, weight=700, color=ui.ACCENT)
            if post.tagged
            else None,
            ui.Note(
                " · ".join(
                    filter(
                        None,
                        (
                            ui.relative_day(post.at.date(), world.today),
                            "" if post.author else parts.settings(post),
                            ui.plural(replies, "comment") if replies else "",
                        ),
                    )
                ),
                size=12.5,
            ),
            pad=(0, 14, 12, 14),
            gap=2,
        ),
        shows=parts.stored(world, post),
    )
