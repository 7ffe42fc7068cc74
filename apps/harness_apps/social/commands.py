"""Everything that changes Glimpse's state, with its rules."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from harness.sdk import Refused, World
from harness_apps.social.catalogue import CAPTIONS, CREATORS
from harness_apps.social.state import (
    COLLECTIONS,
    COMMENTS,
    FOLLOWS,
    LIKES,
    POSTS,
    ROLL,
    SAVES,
    Collection,
    Comment,
    Follow,
    Like,
    Photo,
    Picture,
    Post,
    Save,
)

LONGEST_TEXT, LONGEST_NAME, MOST_TAGS = 500, 24, 10


@lru_cache(maxsize=1024)
def public_post(handle: str, day: date) -> Post:
    """Public accounts post once a day. Their posts are part of the catalogue, not of the world."""
    creator = CREATORS[handle]
    turn = day.toordinal() + len(handle)
    picture, captions = (
        creator.pictures[turn % len(creator.pictures)],
        CAPTIONS.get(creator.topic, CAPTIONS[""]),
    )
    return Post(
        id=f"{handle}/{day}",
        picture=picture,
        caption=captions[turn % len(captions)].format(picture.title),
        author=handle,
        at=datetime.combine(day, time(7, len(handle))),
    )


def latest_by(world: World, author: str) -> list[Post]:
    """Newest first. The owner is ""."""
    if author in CREATORS:
        return [
            public_post(author, world.today - timedelta(n + 1))
            for n in range(len(CREATORS[author].pictures))
        ]
    return sorted(
        world[POSTS].where(author=author, cancelled=False), key=lambda post: post.at, reverse=True
    )


def find_post(world: World, post_id: str) -> Post:
    handle, _, day = post_id.partition("/")
    return public_post(handle, date.fromisoformat(day)) if day else world[POSTS][post_id]


def import_photo(world: World, picture: Picture) -> Photo:
    return world[ROLL].add(Photo(picture=picture, at=world.now))


def share(world: World, draft: Post) -> Post:
    """Publishes a new post, or replaces the one with the draft's id."""
    if len(draft.caption) > LONGEST_TEXT:
        raise Refused(f"A caption can have at most {LONGEST_TEXT} characters.")
    if len(draft.tagged) > MOST_TAGS:
        raise Refused(f"You can tag at most {MOST_TAGS} people.")
    post = replace(draft, caption=draft.caption.strip(), tagged=tuple(sorted(draft.tagged)))
    post = world[POSTS].save(post if post.id else replace(post, at=world.now))
    details = [
        f"{post.filter} filter",
        f"audience {post.audience}",
        post.location and f"at {post.location}",
        post.tagged and f"tagging {', '.join(post.tagged)}",
    ]
    settings = ", ".join(str(part) for part in details if part)
    text = f"the photo “{post.picture.title}” ({settings}): “{post.caption}”"
    world.log(
        "social.post_edited" if draft.id else "social.posted",
        f"{'Edited' if draft.id else 'Posted'} {text}",
        post,
    )
    return post


def receive_post(world: World, author: str, picture: Picture, caption: str) -> Post:
    post = world[POSTS].add(Post(picture=picture, caption=caption, author=author, at=world.now))
    world.log("social.friend_posted", f"{author} posted “{picture.title}”: “{caption}”", post)
    return post


def delete_post(world: World, post_id: str) -> None:
    if find_post(world, post_id).author:
        raise Refused("You can only delete your own posts.")
    post = world[POSTS].update(post_id, cancelled=True)
    world.log("social.post_deleted", f"Deleted the post “{post.picture.title}”", post)


def comment(world: World, post_id: str, text: str, *, author: str = "") -> Comment:
    if not (text := text.strip()):
        raise Refused("Write a comment first.")
    if len(text) > LONGEST_TEXT:
        raise Refused(f"A comment can have at most {LONGEST_TEXT} characters.")
    added = world[COMMENTS].add(Comment(post_id=post_id, text=text, author=author, at=world.now))
    world.log(
        "social.commented",
        f"{f'{author} commented' if author else 'Commented'} on {_name(world, post_id)}: “{text}”",
        added,
    )
    return added


def delete_comment(world: World, comment_id: str) -> None:
    gone = world[COMMENTS].update(comment_id, cancelled=True)
    world.log("social.comment_deleted", f"Deleted the comment “{gone.text}”", gone)


def like(world: World, post_id: str) -> None:
    world.log(
        "social.liked", f"Liked {_name(world, post_id)}", world[LIKES].add(Like(post_id=post_id))
    )


def unlike(world: World, post_id: str) -> None:
    gone = world[LIKES].remove_where(post_id=post_id)
    world.log("social.unliked", f"Took back the like of {_name(world, post_id)}", *gone)


def follow(world: World, *handles: str) -> None:
    added = [world[FOLLOWS].add(Follow(handle=handle)) for handle in handles]
    world.log("social.followed", f"Followed {', '.join(handles)}", *added)


def unfollow(world: World, handle: str) -> None:
    world.log(
        "social.unfollowed",
        f"Unfollowed {handle}",
        world[FOLLOWS].remove(world[FOLLOWS].one(handle=handle).id),
    )


def add_collections(world: World, *names: str) -> None:
    added = []
    for name in map(str.strip, names):
        if not any(char.isalnum() for char in name) or len(name) > LONGEST_NAME:
            raise Refused(f"Give the collection a name of at most {LONGEST_NAME} characters.")
        if any(held.name.casefold() == name.casefold() for held in world[COLLECTIONS]):
            raise Refused(f"You already have a collection called {name}.")
        added.append(world[COLLECTIONS].add(Collection(name=name)))
    world.log("social.collection_added", f"Started collections: {', '.join(names)}", *added)


def save(world: World, post_id: str, collection: str) -> None:
    """A post is in one collection at a time."""
    if held := world[SAVES].first(post_id=post_id):
        saved = world[SAVES].update(held.id, collection=collection)
    else:
        saved = world[SAVES].add(Save(post_id=post_id, collection=collection, at=world.now))
    world.log("social.saved", f"Saved {_name(world, post_id)} to {collection}", saved)


def unsave(world: World, post_id: str) -> None:
    gone = world[SAVES].remove(world[SAVES].one(post_id=post_id).id)
    world.log("social.unsaved", f"Removed {_name(world, post_id)} from {gone.collection}", gone)


def _name(world: World, post_id: str) -> str:
    post = find_post(world, post_id)
    return f"“{post.picture.title}”" + f" by {post.author}" * bool(post.author)
