"""Facts that the owner's posts on Glimpse show."""

from collections.abc import Callable

from harness.sdk import Choice, Fact, Scene, Trait, World
from harness_apps.social import commands, flows
from harness_apps.social.catalogue import AUDIENCES, EVERYONE, FILTERS, ORIGINAL, QUICK_EMOJI
from harness_apps.social.state import Post
from harness_tasks.facts.fields import sole
from harness_tasks.facts.preferences import preference

History = Callable[[World], list[Post]]


def own_posts(test: Callable[[Post], bool]) -> History:
    return lambda world: [post for post in commands.latest_by(world, "")[::-1] if test(post)]


def usual_filter(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "filter",
        Choice(),
        trait,
        look=flows.open_own_posts,
        options=FILTERS,
        default=ORIGINAL,
        questions=["Which filter should I use?", "What look or effect do you give your photos?"],
    )


def usual_audience(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "audience",
        Choice(),
        trait,
        look=flows.open_own_posts,
        options=AUDIENCES,
        default=EVERYONE,
        questions=[
            "Which audience should it have?",
            "Who should be able to see it?",
            "How private should it be?",
            "Who should I limit it to?",
        ],
    )


def emoji_in(text: str) -> str | None:
    return sole([name for name, emoji in QUICK_EMOJI.items() if emoji in text])
