"""How a person operates Glimpse. Tasks build their solutions from these."""

from harness.sdk import Operator
from harness_apps.social.state import Post


async def open_own_posts(phone: Operator) -> None:
    """As a list, with each post's caption, place, tags, filter and audience."""
    await phone.open("social")
    await phone.tap("Profile")
    await phone.select("List")


async def open_saved(phone: Operator) -> None:
    await phone.open("social")
    await phone.tap("Saved")


async def open_own_comments(phone: Operator) -> None:
    await phone.open("social")
    await phone.tap("Activity")
    await phone.select("Your comments")


async def open_account(phone: Operator, name: str) -> None:
    """By a contact's name or a public account's handle. Its posts are listed by their titles."""
    await phone.open("social")
    await phone.tap("Explore")
    await phone.fill("Search Glimpse", name, enter=True)
    await phone.tap(name)
    await phone.select("List")


async def share(
    phone: Operator,
    photo: str,
    *,
    filter: str,
    caption: str,
    audience: str,
    location: str = "",
    tag: str = "",
) -> None:
    await phone.open("social")
    await phone.tap("New post")
    await phone.fill("Search photos", photo, enter=True)
    await phone.tap(photo)
    await phone.select(filter)
    await phone.tap("Next")
    await phone.fill("Caption", caption)
    await set_details(phone, audience, location=location, tag=tag)
    await phone.tap("Share")


async def set_details(phone: Operator, audience: str, *, location: str = "", tag: str = "") -> None:
    """In the editor."""
    if location:
        await phone.tap("Location")
        await phone.tap(location)
    if tag:
        await phone.tap("Tag people")
        await phone.fill("Search people", tag, enter=True)
        await phone.select(tag)
        await phone.tap("Done")
    if audience not in phone.texts("Audience"):
        await phone.tap("Audience")
        await phone.tap(audience)


async def comment(phone: Operator, post: Post, text: str) -> None:
    await open_account(phone, post.author)
    await phone.tap(post)
    await phone.fill("Add a comment", text)
    await phone.tap("Post")
