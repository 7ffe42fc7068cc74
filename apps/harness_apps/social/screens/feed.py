"""The feed, stories and a post's page."""

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.social import commands
from harness_apps.social.catalogue import QUICK_EMOJI
from harness_apps.social.screens import art, parts, saves
from harness_apps.social.state import COMMENTS, FOLLOWS, POSTS, Comment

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
                [parts.card(world, post) for post in posts[: self.shown]]
                or ui.Empty("camera", "Nothing here yet", "Follow someone in Explore."),
                ui.ShowMore(len(posts), self.shown, _PAGE),
            ),
            parts.tabs(self),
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
                parts.card(world, post, whole=True),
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
