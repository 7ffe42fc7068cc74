import av
import pytest
from PIL import Image, ImageChops, ImageStat

from harness.report.storyboard import storyboard

PHONE = (48, 48, 376, 816)


def decoded(path):
    with av.open(str(path)) as container:
        stream = container.streams.video[0]
        assert (stream.codec_context.name, stream.codec_context.pix_fmt) == ("h264", "yuv420p")
        return list(container.decode(stream)), container.duration / av.time_base


def distance(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)


def test_every_saved_frame_is_in_the_video_in_order(pictured, harness, tmp_path):
    (episode,) = pictured.episodes()
    assert harness("replay", pictured.path, "--failed", "--out", tmp_path / "a.mp4").status == 0
    frames = iter(frame.to_image().crop(PHONE) for frame in decoded(tmp_path / "a.mp4")[0])
    for view in episode.views():
        saved = Image.open(episode.path / view.frame).convert("RGB").crop((16, 16, 344, 784))
        assert any(distance(saved, frame) < 4 for frame in frames), view.frame


@pytest.mark.parametrize("way", ["crash", "false_done", "loop"])
def test_no_step_and_no_ending_is_lost(varied, way, harness, tmp_path):
    result = varied.by[way].result
    assert harness("replay", varied.path, result.id, "--out", tmp_path / "a.mp4").status == 0
    frames, seconds = decoded(tmp_path / "a.mp4")
    assert len(frames) == result.steps + 2  # the closing card is there twice
    assert seconds - frames[-2].time == pytest.approx(6, abs=0.11)


def test_a_tap_is_drawn_where_it_landed(pictured):
    (episode,) = pictured.episodes()
    tap = next(step for step in episode.steps() if step.action["type"] == "tap")
    shots = storyboard(pictured, episode)
    bare = next(shot for shot in shots if shot.tenths == 3)
    left, top, right, bottom = ImageChops.difference(bare.image, next(shots).image).getbbox()
    centre = (left + right) / 2 - 32, (top + bottom) / 2 - 32
    assert centre == pytest.approx((tap.action["x"], tap.action["y"]), abs=2)


def test_gifs_and_wrong_calls(varied, harness, tmp_path):
    chosen = varied.by["false_done"].result.id
    assert harness("replay", varied.path, chosen, "--out", tmp_path / "a.gif").status == 0
    with Image.open(tmp_path / "a.gif") as gif:
        gif.seek(1)
        assert (gif.n_frames, gif.info["duration"]) == (2, 6000)
    assert ".mp4" in harness("replay", varied.path, chosen, "--out", tmp_path / "a.avi").err
    assert "Did you mean" in harness("replay", varied.path, chosen + "x").err
    assert [path.name for path in tmp_path.iterdir()] == ["a.gif"]


def test_eval_makes_videos_as_it_goes(evaluate):
    run = evaluate("noop", "--video", "--trials", 2)
    assert [len(decoded(path)[0]) for path in (run.path / "videos").iterdir()] == [3, 3]
