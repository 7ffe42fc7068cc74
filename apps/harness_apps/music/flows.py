"""How a person operates Wavelet. Tasks build their solutions from these."""

from harness.sdk import Operator
from harness_apps.music.screens.player import timer_text


async def open_history(phone: Operator) -> None:
    await phone.open("music")
    await phone.tap("History")


async def open_library(phone: Operator, tab: str = "Playlists") -> None:
    await phone.open("music")
    await phone.tap("Library")
    await phone.select(tab)


async def search(phone: Operator, words: str) -> None:
    await phone.open("music")
    await phone.tap("Search")
    await phone.fill("Songs, artists or playlists", words, enter=True)


async def play(phone: Operator, source: str, device: str, sleep: int = 0) -> None:
    await search(phone, source)
    await phone.tap(source)
    await phone.tap("Play")
    await phone.tap("Output device")
    await phone.tap(device)
    if sleep:
        await phone.tap("Sleep timer")
        await phone.tap(timer_text(sleep))


async def add_to_playlist(phone: Operator, track: str, playlist: str) -> None:
    await search(phone, track)
    await phone.tap(f"More for {track}")
    await phone.tap("Add to playlist")
    await phone.tap(playlist)


async def create_playlist(phone: Operator, name: str, visibility: str) -> None:
    await open_library(phone)
    await phone.tap("New playlist")
    await phone.select(visibility)
    await phone.fill("Playlist name", name)
    await phone.tap("Create")


async def download(phone: Operator, album: str, quality: str) -> None:
    await search(phone, album)
    await phone.tap(album, having="Album")
    await phone.tap("Download")
    await phone.select(quality)
    await phone.tap("Download album")
