"""Tasks led by Glimpse."""

from datetime import timedelta

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Day,
    Fixed,
    Free,
    Means,
    Operator,
    Person,
    Reads,
    Says,
    Scene,
    Task,
    Values,
    task,
)
from harness.sdk.ui import day_name
from harness_apps.messages import flows as chirp
from harness_apps.social import commands, flows
from harness_apps.social.catalogue import AUDIENCES, COOKING, CREATORS, EVERYONE, QUICK_EMOJI
from harness_apps.social.state import (
    COMMENTS,
    FOLLOWS,
    LIKES,
    POSTS,
    ROLL,
    SAVES,
    Picture,
    Post,
)
from harness_personas.habits import social as me
from harness_personas.life import at
from harness_tasks.facts.contacts import contact, my_relation, related
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.fields import only, sole
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.social import emoji_in, own_posts, usual_audience, usual_filter

CAPTION = Free("caption")
_DINNER = (
    ("Tomato soup", "🥣"),
    ("Garlic bread", "🥖"),
    ("Roast chicken", "🍗"),
    ("Lemon pie", "🥧"),
    ("Cheese board", "🧀"),
)
_NEWS = (
    ("Signed!", "📝", "I got the job!"),
    ("New keys", "🔑", "We bought a place!"),
    ("Finally", "🎓", "Thesis defended!"),
    ("Opening day", "🎀", "My shop is open!"),
)


@task("social.trip_photo", tags=["rule", "conditional"], max_steps=70)
def trip_photo(s: Scene) -> Task:
    latest = max(
        (held for held in s.world[ROLL] if held.picture.scene in me.SIGHTS),
        key=lambda held: held.at,
    )
    place = latest.picture.title.partition(" in ")[2]
    photo = preference(
        s,
        "photo",
        Choice(),
        me.TRIP_SIGHT,
        to=lambda kind: me.sight(kind, place).title,
        look=flows.open_own_posts,
        shown_as=lambda post: post.picture.title,
        options=[me.sight(kind, place).title for kind in me.SIGHTS],
    )
    look = usual_filter(s, me.TRIP_FILTER)
    audience = usual_audience(s, me.TRIP_AUDIENCE)
    companion = preference(
        s,
        "companion",
        Person(),
        me.TRIP_TAG,
        to=lambda relation: contact(s, relation).name,
        look=flows.open_own_posts,
        options=[contact(s, relation).name for relation in me.COMPANIONS],
        about="person to tag",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.share(
            phone,
            v[photo],
            filter=v[look],
            caption=f"Missing {place}",
            audience=v[audience],
            location=place,
            tag=v[companion],
        )

    post = Added(
        POSTS,
        picture=Reads(photo, lambda picture: picture.title),
        filter=look,
        caption=CAPTION,
        location=Fixed(place, "location", f"{place}."),
        tagged=only(companion),
        audience=audience,
        cancelled=Fixed(False),
    )
    return Task(
        f"I never posted from our {place} trip. "
        "Share the kind of shot I always pick, set up like my other trip posts.",
        solve,
        [post],
    )


@task("social.dinner_photo", tags=["drift", "override"])
def dinner_photo(s: Scene) -> Task:
    for n, (title, emoji) in enumerate(_DINNER):
        with s.world.at(at(s.world.today - timedelta(1), 20, 10 * n)):
            commands.import_photo(s.world, Picture(title, "Table", emoji))

    circle = s.other_than(me.FOOD_AUDIENCE, AUDIENCES[1:4])
    audience = s.stated("audience", Choice(), circle, options=AUDIENCES, default=EVERYONE)
    look = usual_filter(s, me.FOOD_FILTER)
    hashtag = preference(
        s, "hashtag", Choice(), me.FOOD_HASHTAG, look=flows.open_own_posts, options=me.HASHTAGS
    )
    photo = s.ask_only("photo", Choice(), options=[title for title, _ in _DINNER], past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.share(
            phone,
            v[photo],
            filter=v[look],
            caption=f"Last night {v[hashtag]}",
            audience=v[audience],
        )

    post = Added(
        POSTS,
        picture=Reads(photo, lambda picture: picture.title),
        filter=look,
        caption=(
            Reads(
                hashtag, lambda text: sole([tag for tag in me.HASHTAGS if tag in text.casefold()])
            ),
            CAPTION,
        ),
        location=Free("location"),
        tagged=Fixed((), "people to tag", "Nobody."),
        audience=audience,
        cancelled=Fixed(False),
    )
    return Task(
        "Post my favorite of last night's dinner photos like I do my food posts, hashtag and "
        f"all, but to {circle.lower()} this time.",
        solve,
        [post],
    )


@task("social.follow_a_cook", tags=["conditional"])
def follow_a_cook(s: Scene) -> Task:
    cooks = [
        handle
        for handle, creator in CREATORS.items()
        if creator.topic == COOKING and handle not in me.FOLLOWED
    ]
    praised, other = s.rng.sample(cooks, 2)
    text_from(
        s,
        contact(s, "Brother").name,
        f"Dinner tonight is courtesy of {other} on Glimpse. Wish me luck",
        minutes_ago=200,
    )
    tip = text_from(
        s,
        contact(s, "Sister").name,
        f"You have to follow {praised} on Glimpse, I’ve cooked three of their things already",
        minutes_ago=95,
    )

    cook = s.inferable(
        "cook", Choice(), praised, said_in(tip, praised), options=cooks, about="account to follow"
    )
    collection = preference(
        s, "collection", Choice(), me.RECIPE_SHELF, look=flows.open_saved, options=me.SHELVES
    )
    dish = s.ask_only(
        "dish",
        Choice(),
        options=lambda v: [picture.title for picture in CREATORS[v[cook]].pictures],
        depends_on=[cook],
        past=[],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_account(phone, v[cook])
        await phone.tap("Follow")
        await phone.tap(v[dish])
        await phone.tap("Save")
        await phone.tap(v[collection])

    saved = Added(
        SAVES,
        post_id=Reads(
            dish, lambda key: commands.find_post(s.world, key).picture.title if "/" in key else None
        ),
        collection=collection,
    )
    return Task(
        "Follow the cook my sister texted me about, and save the dish of theirs I want to try "
        "with my other recipes on Glimpse.",
        solve,
        [Added(FOLLOWS, handle=cook), saved],
    )


@task("social.congratulate")
def congratulate(s: Scene) -> Task:
    world = s.world
    names = [
        contact(s, "Best friend").name,
        *related(s, "Friend")[:3],
    ]
    news = {}
    for name, (title, icon, caption), hours in zip(
        names, s.rng.sample(_NEWS, 4), s.rng.sample(range(1, 30), 4), strict=True
    ):
        with s.ago(hours=hours):
            news[name] = commands.receive_post(
                world, name, Picture(title, "Room", icon), f"{caption} Who’s around to celebrate?"
            )
    authors = {post.id: name for name, post in news.items()}

    friend = my_relation(s, "friend", "Best friend", options=sorted(names))
    emoji = preference(
        s,
        "emoji",
        Choice({name: [icon] for name, icon in QUICK_EMOJI.items()}),
        me.SIGN_OFF,
        look=flows.open_own_comments,
        shown_as=lambda comment: comment.text,
        options=QUICK_EMOJI,
    )
    day = s.ask_only("day", Day(world.today), options=days_from(world.today, range(2, 7)), past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.comment(
            phone,
            news[v[friend]],
            f"Congratulations! Drinks on {day_name(v[day])}? {QUICK_EMOJI[v[emoji]]}",
        )

    glad = Means(
        "Congratulations, let's celebrate on that day.",
        value_is_enough=True,
        placeholders={"emoji": QUICK_EMOJI[emoji.value]},
    )
    words = (Reads(emoji, emoji_in), Says(day), glad, Free("wording"))
    comment = Added(
        COMMENTS, post_id=Reads(friend, authors.get), text=words, cancelled=Fixed(False)
    )
    return Task(
        "My best friend posted big news on Glimpse. "
        "Comment with the day I have in mind to celebrate, and my usual emoji.",
        solve,
        [comment],
        allow=[Added(LIKES, post_id=Fixed(news[names[0]].id))],
    )


@task("social.fix_a_post", tags=["conditional"], max_steps=70)
def fix_a_post(s: Scene) -> Task:
    with s.ago(hours=2):
        hasty = me.snap_and_share(
            s.world,
            Post(
                picture=Picture("Cards after dinner", "Room", "🃏"),
                caption="Throwback to Mom and Dad’s",
            ),
        )
    posts = own_posts(lambda post: post.picture.scene == "Room" and post.id != hasty.id)
    audience = usual_audience(s, me.FAMILY_AUDIENCE)
    person = s.ask_only(
        "person",
        Person(),
        options=[contact(s, relation).name for relation in me.RELATIVES],
        past=[post.tagged[0] for post in posts(s.world)],
        about="person to tag",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_own_posts(phone)
        await phone.tap(hasty)
        await phone.tap("Post options")
        await phone.tap("Edit post")
        await flows.set_details(phone, v[audience], tag=v[person])
        await phone.tap("Save changes")
        await chirp.send_text(phone, v[person], "I tagged you in a photo on Glimpse!")

    fixed = Changed(POSTS, hasty, audience=audience, tagged=only(person), location=Free("location"))
    return Task(
        "This morning's Glimpse post went out too widely, and I forgot to tag someone. "
        "Limit it like my other posts from Mom and Dad's, add the tag, and text them that it's up.",
        solve,
        [
            fixed,
            one_text(person, Means("The post is up, and I tagged you in the photo.")),
        ],
    )
