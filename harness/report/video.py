"""Encodes replays as MP4 or GIF. PyAV brings its own FFmpeg."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
from PIL import Image

from harness.errors import UsageError
from harness.report.files import replacing
from harness.report.storyboard import HEIGHT, WIDTH, Shot, storyboard
from harness.run.folder import RunFolder, StoredEpisode

_GIF_SIZE = WIDTH * 3 // 4, HEIGHT * 3 // 4


def video_path(run: RunFolder, episode: StoredEpisode) -> Path:
    return run.path / "videos" / f"{episode.result.id}.mp4"


def write_video(run: RunFolder, episodes: Iterable[StoredEpisode], path: Path) -> None:
    """The episodes one after another, in the format that the file's name asks for."""
    encode = {".mp4": _mp4, ".gif": _gif}.get(path.suffix.lower())
    if encode is None:
        raise UsageError(f"A replay is an .mp4 or a .gif, and {path} is neither. Change --out.")
    with replacing(path) as draft:
        encode(chain.from_iterable(storyboard(run, episode) for episode in episodes), draft)


def _mp4(shots: Iterator[Shot], path: Path) -> None:
    with av.open(str(path.absolute()), "w", "mp4", options={"movflags": "+faststart"}) as container:
        options = {"crf": "23", "preset": "veryfast", "bf": "0", "g": "20"}
        stream = container.add_stream("libx264", rate=10, options=options)
        stream.width, stream.height, stream.pix_fmt = WIDTH, HEIGHT, "yuv420p"
        clock = 0
        for shot in shots:
            frame = av.VideoFrame.from_image(shot.image).reformat(format="yuv420p")  # type: ignore[no-untyped-call]
            frame.time_base = Fraction(1, 10)
            # A still is encoded once. A long one is repeated at its end, or players cut it short.
            for offset in (0, shot.tenths - 1) if shot.tenths > 30 else (0,):
                frame.pts = clock + offset
                container.mux(stream.encode(frame))
            clock += shot.tenths
        container.mux(stream.encode(None))


def _gif(shots: Iterator[Shot], path: Path) -> None:
    frames = map(_gif_frame, shots)
    next(frames).save(path, "GIF", save_all=True, append_images=frames, loop=0)


def _gif_frame(shot: Shot) -> Image.Image:
    small = shot.image.resize(_GIF_SIZE, Image.Resampling.LANCZOS)
    frame = small.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    frame.info["duration"] = shot.tenths * 100
    return frame
