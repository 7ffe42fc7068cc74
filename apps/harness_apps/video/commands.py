"""What can be done in Lumora."""

from datetime import timedelta
from typing import Any

from harness.sdk import Refused, World
from harness.sdk.ui import plural
from harness_apps.shared.signals import Payment, charge
from harness_apps.video.catalogue import (
    AUDIO,
    RENTAL_DAYS,
    RENTAL_PRICES,
    SUBTITLES,
    TITLES,
    part_name,
)
from harness_apps.video.state import (
    CLIP_VIEWS,
    DOWNLOADS,
    PLAYER,
    RATINGS,
    RENTALS,
    VIEWINGS,
    WATCHLIST,
    WITHDRAWN,
    ClipView,
    Download,
    Listed,
    Player,
    Rental,
    Review,
    Viewing,
)


def is_active(world: World, rental: Rental) -> bool:
    return not rental.cancelled and world.now < rental.at + timedelta(RENTAL_DAYS)


def active_rental(world: World, title: str) -> Rental | None:
    return next((r for r in world[RENTALS].where(title=title) if is_active(world, r)), None)


def obstacle(world: World, title: str) -> str:
    """Why a title cannot be played or downloaded, if it cannot."""
    if world[WITHDRAWN].first(title=title):
        return "This title is no longer available."
    if TITLES[title].kind == "upcoming":
        return "This title arrives in June."
    if TITLES[title].kind == "rental" and not active_rental(world, title):
        return "Rent this movie to watch it."
    return ""


def watch(world: World, title: str, episode: int, audio: str, subtitles: str) -> Viewing:
    """Enters a movie or an episode in the history."""
    if reason := obstacle(world, title):
        raise Refused(reason)
    viewing = world[VIEWINGS].add(
        Viewing(title=title, episode=episode, audio=audio, subtitles=subtitles, at=world.now)
    )
    how = f"in {TITLES[title].language}; audio {audio}, subtitles {subtitles}"
    world.log("video.watched", f"Watched {part_name(title, episode)} ({how})", viewing)
    return viewing


def watch_clip(world: World, title: str, clip: str) -> None:
    view = world[CLIP_VIEWS].add(ClipView(title=title, clip=clip, at=world.now))
    world.log("video.previewed", f"Watched a clip of {title}: {clip}", view)


def play(world: World, title: str, episode: int = 0) -> None:
    """Resumes what the player holds; anything else starts afresh."""
    player = world[PLAYER].first()
    if player and (player.title, player.episode) == (title, episode) and not obstacle(world, title):
        adjust(world, paused=False)
        return
    viewing = watch(world, title, episode, AUDIO[0], SUBTITLES[0])
    if player:
        world[PLAYER].remove(player.id)
    world[PLAYER].add(
        Player(
            title=title,
            episode=episode,
            audio=viewing.audio,
            subtitles=viewing.subtitles,
            viewing=viewing.id,
        )
    )


def adjust(world: World, /, **changes: Any) -> None:
    """Changes fields of the player, and keeps its entry in the history true."""
    player = world[PLAYER].update(world[PLAYER].one().id, **changes)
    world[VIEWINGS].update(player.viewing, audio=player.audio, subtitles=player.subtitles)


def toggle_watchlist(world: World, title: str) -> None:
    if listed := world[WATCHLIST].first(title=title):
        world.log(
            "video.unlisted", f"Took {title} off the watchlist", world[WATCHLIST].remove(listed.id)
        )
    else:
        listed = world[WATCHLIST].add(Listed(title=title, at=world.now))
        world.log("video.listed", f"Added {title} to the watchlist", listed)


def rate(world: World, title: str, stars: int) -> None:
    if TITLES[title].kind == "upcoming":
        raise Refused("You can rate this once it's out.")
    if review := world[RATINGS].first(title=title):
        review = world[RATINGS].update(review.id, stars=stars)
    else:
        review = world[RATINGS].add(Review(title=title, stars=stars, at=world.now))
    world.log(
        "video.rated", f"Gave {title} ({TITLES[title].genre}) {plural(stars, 'star')}", review
    )


def clear_rating(world: World, review_id: str) -> None:
    review = world[RATINGS].remove(review_id)
    world.log("video.unrated", f"Cleared the rating of {review.title}", review)


def download(world: World, title: str, episode: int, quality: str) -> None:
    if reason := obstacle(world, title):
        raise Refused(reason)
    if world[DOWNLOADS].first(title=title, episode=episode):
        raise Refused("This is already downloaded.")
    saved = world[DOWNLOADS].add(
        Download(title=title, episode=episode, quality=quality, at=world.now)
    )
    world.log("video.downloaded", f"Downloaded {part_name(title, episode)} in {quality}", saved)


def remove_download(world: World, download_id: str) -> None:
    saved = world[DOWNLOADS].remove(download_id)
    world.log(
        "video.freed", f"Removed the download of {part_name(saved.title, saved.episode)}", saved
    )


def rent(world: World, title: str, quality: str, card: str) -> Rental:
    if active_rental(world, title):
        raise Refused("You're already renting this movie.")
    rental = world[RENTALS].add(Rental(title=title, quality=quality, card=card, at=world.now))
    world.log("video.rented", f"Rented {title} in {quality} with {card}", rental)
    payment = Payment("Lumora", RENTAL_PRICES[quality], "Entertainment", card)
    charge(world, payment, f"Your rental of {title}", f"{quality}, yours for {RENTAL_DAYS} days")
    return rental


def cancel_rental(world: World, rental_id: str) -> None:
    rental = world[RENTALS][rental_id]
    started = any(v.at >= rental.at for v in world[VIEWINGS].where(title=rental.title))
    if started or not is_active(world, rental):
        raise Refused("Only a current rental that you haven't started can be canceled.")
    world.log(
        "video.cancelled",
        f"Canceled the rental of {rental.title}",
        world[RENTALS].update(rental_id, cancelled=True),
    )
    refund = Payment("Lumora", -RENTAL_PRICES[rental.quality], "Entertainment", rental.card)
    charge(world, refund, f"Your refund for {rental.title}")
