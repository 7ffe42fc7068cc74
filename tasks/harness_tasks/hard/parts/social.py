"""Posts on Glimpse."""

from dataclasses import replace

from harness.sdk import Added, Choice, Fixed, Free, Holds, Operator, Person, Reads, Values, habit
from harness_apps.social import flows
from harness_apps.social.catalogue import AUDIENCES, EVERYONE, ORIGINAL
from harness_apps.social.state import POSTS
from harness_personas.habits import social as me
from harness_tasks.facts import trails
from harness_tasks.facts.fields import sole
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.facts.social import own_posts
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.messages import only_if_about

_NOBODY = "Nobody"


def trip_photo(e: Errand) -> None:
    """From the latest vacation. Fills the slots `city` and `shot`, such as "sunset"."""
    s = e.s
    past = (t for t in e.life.trips if t.purpose == "leisure" and t.back < s.world.today)
    city, kind = max(past, key=lambda t: t.back).city, e.rng("shot").choice(list(me.SIGHTS))
    e.slots |= {"city": city, "shot": kind.lower()}
    title = me.sight(kind, city).title
    # The errand is about a photo, whichever word the request has for it.
    s.lead(replace(trails.word(s, "photos"), cues=()))
    audience = preference(
        s,
        "photo_audience",
        Choice(),
        me.TRIP_AUDIENCE,
        look=flows.open_own_posts,
        options=AUDIENCES,
        default=EVERYONE,
        about="audience of the photo",
        questions=["Who should be able to see the photo?", "How private should the post be?"],
    )
    wish = e.event("no-tags", "photo_tag")
    posts = own_posts(lambda post: post.picture.scene in me.SIGHTS)
    tag = s.inferable(
        "photo_tag",
        Person(),
        _NOBODY if wish.live else wish["person"],
        told_by(s, wish.id, _NOBODY)
        if wish.live
        else habit(posts, lambda post: _tagged(post.tagged) or "", look=flows.open_own_posts),
        options=[*map(e.who, me.COMPANIONS), _NOBODY],
        default=_NOBODY,
        about="person to tag in the photo",
        questions=["Who should I tag in the photo?", "Should I tag anyone?"],
    )

    only_if_about(e, tag, r"\btag")

    async def share(phone: Operator, v: Values) -> None:
        await flows.share(
            phone,
            title,
            filter=ORIGINAL,
            caption=f"Missing {city}",
            audience=v[audience],
            tag="" if v[tag] == _NOBODY else v[tag],
        )

    e.does(
        share,
        Added(
            POSTS,
            picture=Holds(lambda picture: picture.title == title, "photo to post", f"{title}."),
            filter=Free("filter"),
            caption=Free("caption"),
            location=Holds(lambda place: place in ("", city), "location of the post", f"{city}."),
            tagged=Reads(tag, _tagged),
            audience=audience,
            cancelled=Fixed(False),
        ),
    )


def _tagged(names: tuple[str, ...]) -> str | None:
    return sole(names) if names else _NOBODY
