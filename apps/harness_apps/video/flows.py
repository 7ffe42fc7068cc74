"""How a person operates Lumora. Tasks build their solutions from these."""

from harness.sdk import Operator
from harness.sdk.ui import plural


async def open_history(phone: Operator) -> None:
    if not phone.has("Trailers & clips"):
        await phone.open("video")
        await phone.tap("History")


async def open_my_stuff(phone: Operator, tab: str) -> None:
    await phone.open("video")
    await phone.tap("My stuff")
    await phone.select(tab)


async def open_title(phone: Operator, title: str) -> None:
    """From the history, if that is open and lists it; else by searching."""
    if not (phone.has("Trailers & clips") and phone.has(title)):
        await phone.open("video")
        await phone.tap("Explore")
        await phone.fill("Movies, series or genres", title, enter=True)
    await phone.tap(title)


async def play(
    phone: Operator, title: str, episode: int = 0, *, subtitles: str, audio: str = "Original"
) -> None:
    await open_title(phone, title)
    await phone.tap(f"Play episode {episode}" if episode else "Play")
    await phone.select(f"Audio: {audio}")
    await phone.select(f"Subtitles: {subtitles}")


async def download(phone: Operator, movie: str, quality: str) -> None:
    await open_title(phone, movie)
    await phone.tap("Download")
    await phone.select(quality)
    await phone.tap("Start download")


async def rent(phone: Operator, movie: str, quality: str, card: str) -> None:
    await open_title(phone, movie)
    await phone.tap("Rent")
    await phone.select(quality)
    await phone.select(card)
    await phone.tap("Confirm rental")


async def rate(phone: Operator, title: str, stars: int) -> None:
    await open_title(phone, title)
    await phone.select(plural(stars, "star"))


async def add_to_watchlist(phone: Operator, title: str) -> None:
    await open_title(phone, title)
    await phone.select("Watchlist")
