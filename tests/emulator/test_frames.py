import io

import pytest
from PIL import Image

from harness.errors import DeviceError
from harness_emulator.frames import checked_frame
from harness_emulator.hierarchy import read_window


def png(colour):
    Image.new("RGB", (9, 20), colour).save(data := io.BytesIO(), "png")
    return data.getvalue()


GOOD = png("teal")


def test_warnings_around_the_picture_are_dropped():
    noisy = b"[Warning] Multiple displays were found\n" + GOOD + b"\n"
    assert checked_frame(lambda: noisy) == (GOOD, (9, 20))


def test_a_bad_frame_is_taken_again():
    assert checked_frame(iter([GOOD[:-20], png("black"), GOOD]).__next__)[0] == GOOD


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "sent no PNG"),
        (GOOD[:-20], "cut short"),
        (GOOD[:45] + GOOD[-12:], "damaged"),
        (png("black"), "all black"),
    ],
    ids=["empty", "short", "damaged", "black"],
)
def test_nothing_stands_in_for_a_frame(data, message):
    with pytest.raises(DeviceError, match=message):
        checked_frame(lambda: data)


def test_a_screenshot_that_hangs_is_a_named_error(tmp_path, monkeypatch):
    from harness_emulator import adb

    (program := tmp_path / "adb").write_text("#!/bin/sh\nexec sleep 60\n")
    program.chmod(0o755)
    monkeypatch.setattr(adb, "find_adb", lambda: program)
    monkeypatch.setattr(adb, "TIMEOUT", 0.05)
    with pytest.raises(DeviceError, match=r"screencap.*did not finish"):
        checked_frame(lambda: adb.Adb("phone").run("exec-out", "screencap", "-p"))


@pytest.mark.parametrize("tag", ["node", "android.view.View"])
def test_dumps_of_uiautomator_and_of_appium(tag):
    def dump(package):
        return f"""<hierarchy rotation="0">
        <{tag} package="com.android.systemui" text="9:00" bounds="[0,0][90,60]"/>
        <{tag} package="{package}" class="android.webkit.WebView" bounds="[0,63][1080,2337]">
          <{tag} package="{package}" class="android.widget.EditText" text="ab" content-desc="Find"
              focused="true" bounds="[0,63][1080,200]"/>
          <{tag} package="{package}" text="Collapsed" clickable="true" bounds="[0,0][0,0]"/>
        </{tag}></hierarchy>"""

    ours = read_window(dump("dev.usual.food"), {"dev.usual.food"})
    assert (ours.package, ours.webview) == ("dev.usual.food", (0, 63, 1080, 2337))
    other = read_window(dump("org.browser"), {"dev.usual.food"})
    assert (other.package, other.webview) == (None, None)
    assert [(e.role, e.label, e.value, e.state) for e in other.elements] == [
        ("text", "9:00", "", ""),
        ("field", "Find", "ab", "focused"),
    ]
    with pytest.raises(DeviceError, match="not XML"):
        read_window("ERROR: could not get idle state.", ())
