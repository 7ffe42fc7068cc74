"""Reading Crewline's messages quickly, however many there are."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.shared.derived import derived
from harness_apps.teamchat.state import POSTS, Post


@dataclass
class Archive:
    """The messages that are out. Lists are oldest first unless they say otherwise."""

    newest_first: list[Post]
    me: str
    roots: dict[str, list[Post]] = field(default_factory=dict)
    """By channel, without the replies in threads."""
    replies: dict[str, list[Post]] = field(default_factory=dict)
    """By the post that they answer; the thread last written in comes first."""
    latest: dict[str, Post] = field(default_factory=dict)
    """By channel; the one last written in comes first."""

    def __post_init__(self) -> None:
        for post in self.newest_first:
            self.latest.setdefault(post.channel, post)
            group = self.replies if post.parent else self.roots
            group.setdefault(post.parent or post.channel, []).append(post)
        for posts in (*self.roots.values(), *self.replies.values()):
            posts.reverse()

    @cached_property
    def index(self) -> ui.Index[Post]:
        return ui.Index(self.newest_first, lambda p: (p.text, p.channel, p.author or self.me))

    @cached_property
    def authors(self) -> list[str]:
        return list(dict.fromkeys([self.me, *(p.author for p in self.newest_first if p.author)]))


def archive(world: World) -> Archive:
    posts, archives = _by_time(world)
    key = count, me = _count_out(world, posts), owner(world).name
    if key not in archives:
        archives[key] = Archive(posts[:count][::-1], me)
    return archives[key]


def scheduled(world: World) -> list[Post]:
    posts, _ = _by_time(world)
    return posts[_count_out(world, posts) :]


def _count_out(world: World, posts: list[Post]) -> int:
    return bisect_right(posts, world.now, key=lambda post: post.at)


@derived(POSTS)
def _by_time(world: World) -> tuple[list[Post], dict[tuple[int, str], Archive]]:
    """With room for their archives: the clock decides how many of the posts are out."""
    return sorted(world[POSTS].where(cancelled=False), key=lambda post: post.at), {}
