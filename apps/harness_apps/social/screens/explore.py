"""Finding posts and people."""

from harness.sdk import World, ui
from harness_apps.social import commands
from harness_apps.social.catalogue import CREATORS, TOPICS
from harness_apps.social.screens import feed, parts, profile
from harness_apps.social.state import POSTS


class Explore(ui.Screen):
    kept = ("query", "topic")
    query: str = ""
    topic: str = "All"

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.SearchField("Search Glimpse", self.query, margin=(8, 12), height=42, radius=12),
            ui.List(
                self._results(world) if self.query.strip() else self._popular(world),
                key=self.query + self.topic,
            ),
        )

    def _popular(self, world: World) -> ui.Child:
        latest = [
            commands.latest_by(world, handle)
            for handle, creator in CREATORS.items()
            if self.topic in ("All", creator.topic)
        ]
        posts = [post for turn in zip(*latest, strict=True) for post in turn]
        return ui.Carousel(
            ui.Chips(("All", *TOPICS), self.topic, "topic", radius=10),
            key="Topics",
            gap=6,
            pad=(0, 12, 10, 12),
        ), feed.grid(world, posts[:30])

    def _results(self, world: World) -> ui.Child:
        query = self.query.replace("@", "")
        bios = {handle: creator.bio for handle, creator in CREATORS.items()} | {
            person.name: "In your contacts" for person in profile.friends(world)
        }
        accounts = [
            ui.ListRow(
                name,
                bio,
                lead=parts.face(name, 44),
                on_tap=ui.Go(profile.Account(name)),
                pad=(6, 14),
            )
            for name, bio in bios.items()
            if ui.found(query, name)
        ]
        everything = [
            *world[POSTS].where(cancelled=False),
            *(post for handle in CREATORS for post in commands.latest_by(world, handle)),
        ]
        posts = sorted(
            (
                post
                for post in everything
                if ui.found(query, post.picture.title, post.caption, post.location, post.author)
            ),
            key=lambda post: post.at,
            reverse=True,
        )
        if not accounts and not posts:
            return ui.Empty("search-x", "No results", "Try a name, a place or a dish.")
        return accounts[:8], [
            ui.Heading("Posts", size=16, pad=(10, 14)),
            feed.grid(world, posts[:30]),
        ] if posts else None
