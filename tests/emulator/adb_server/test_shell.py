"""The shell's language and its commands, on the text phone and with no socket."""

import asyncio
import re
import shlex
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness_emulator.adb_server.commands import COMMANDS
from harness_emulator.adb_server.commands.base import Buffer, Pipes
from harness_emulator.adb_server.shell import Shell
from harness_emulator.adb_server.syntax import ShellSyntaxError, parse
from harness_emulator.adb_server.system import ADB_KEYBOARD, System
from tests.emulator.adb_server.demo import APP, demo_handset

YADB = "app_process -Djava.class.path=/data/local/tmp/yadb /data/local/tmp com.ysbing.yadb.Main"
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
texts = st.text() | st.text(" \t\n'\"\\$`;&|<>(){}#*=ab2")
vocabulary = st.sampled_from(
    re.split(
        r"\s+",
        f"""tap swipe text keyevent keycombination motionevent UP start broadcast force-stop list
        packages install dump window activity get put secure size exit sh -a -c -d -e -n -p -S --es
        msg chars ADB_INPUT_B64 ADB_INPUT_CHARS 0 1 -1 66 500 1e999 nan 99999999999999999999 55296
        / /sdcard /sdcard/a.png {APP.package} '' ; && | > < 2>&1 $? +%""",
    )
)


class Terminal:
    def __init__(self, handset):
        self.handset, self.system = handset, System(handset)

    async def run(self, line):
        out, err, hung_up = Buffer(), Buffer(), asyncio.Event()
        hung_up.set()
        status = await Shell(self.system).run(
            line, Pipes(Buffer().read, out.write, err.write, hung_up)
        )
        return status, out.data.decode(errors="replace"), err.data.decode()

    async def ok(self, line):
        status, out, err = await self.run(line)
        assert (status, err) == (0, "")
        return out


@pytest.fixture
async def sh():
    return Terminal(await demo_handset())


@pytest.fixture
async def typing(sh):
    await sh.ok(f"am start {APP.package}")
    await sh.ok("input tap {} {}".format(*sh.handset.centre("Line")))
    return sh


def literal_words(line):
    ((command,),) = (pipeline.commands for pipeline in parse(line))
    assert not command.redirects
    return ["".join(word) for word in command.words]


@seeded
@given(st.lists(texts, min_size=1))
def test_quoted_words_stay_one_command_with_those_words(words):
    in_double_quotes = ('"' + re.sub(r'([$`"\\])', r"\\\1", word) + '"' for word in words)
    assert literal_words(shlex.join(words)) == literal_words(" ".join(in_double_quotes)) == words


@seeded
@given(st.text("ab '\"\\", min_size=1))
def test_words_split_as_in_shlex(line):
    line = f"x {line}x"
    try:
        expected = shlex.split(line)
    except ValueError:
        with pytest.raises(ShellSyntaxError):
            parse(line)
    else:
        assert literal_words(line) == expected


@seeded
@given(texts)
def test_any_line_parses_or_is_a_syntax_error(line):
    with suppress(ShellSyntaxError):
        assert all(pipeline.commands for pipeline in parse(line))


@settings(seeded, max_examples=400)
@given(st.sampled_from(sorted(COMMANDS)), st.lists(vocabulary, max_size=7))
def test_any_arguments_end_in_an_exit_status(name, arguments):
    async def run():
        return await Terminal(await demo_handset()).run(" ".join([name, *arguments]))

    assert 0 <= asyncio.run(run())[0] <= 255


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("false; echo X4EXIT:$?", "X4EXIT:1\n"),
        ("false && echo a || echo b; true || echo c", "b\n"),
        ("export A='1  2'; exec echo $A \"${A}\" '$A' $B. # not this", "1 2 1  2 $A .\n"),
        ("echo $(echo a | base64 | base64 -d)`echo b`", "ab\n"),
        ("echo a >/sdcard/f; echo b >>/sdcard/f; tail -n 1 </sdcard/f", "b\n"),
        ("ls / | tail -n +2; ls / | tail -n +1", "sdcard\ndata\nsdcard\n"),
        ("sh -c 'echo a >/dev/stderr' 2>&1", "a\n"),
        ("am broadcast -a ADB_INPUT_CHARS --eia chars 9999999999 2>/dev/null; echo $?", "1\n"),
        ("ls / | grep -cw sd; ls / | grep -cx dat; ls / | grep -x data", "0\n0\ndata\n"),
        ("ls / | grep -C 1 sdcard", "data\nsdcard\n"),
        ("ls / | grep -e data -e sd 2>&1 | grep -c 'Not available'", "1\n"),
        ("cat /absent 2>&1 | grep -c 'No such'", "1\n"),
        ("cat /absent 2>/dev/null || sh -c 'exit 3'; echo $?", "3\n"),
        (
            "mkdir -p /sdcard/d/e && [ -e /sdcard/d ] && rm -r /sdcard/d* && ls /sdcard",
            "Download\n",
        ),
        (r"dumpsys window | grep -o 'mCurrentFocus\|mFocusedApp' | head -1", "mCurrentFocus\n"),
        ("date; date +%s", "Mon Mar  2 09:41:00 UTC 2026\n1772444460\n"),
        ("wm size; getprop sys.boot_completed", "Physical size: 1080x2400\n1\n"),
        ("settings put global k v; settings get global k; settings get system k", "v\nnull\n"),
        ("ime list -s | grep adbkeyboard", f"{ADB_KEYBOARD}\n"),
        (
            f"ime set {ADB_KEYBOARD} >/dev/null; settings get secure default_input_method",
            f"{ADB_KEYBOARD}\n",
        ),
        ("pm list packages -3", f"package:{APP.package}\n"),
    ],
)
async def test_lines(sh, line, output):
    assert await sh.ok(line) == output


@pytest.mark.parametrize(
    "line",
    ["echo 'a", 'echo "a', "echo (a)", "echo a &&", "| echo", "echo >", "echo " + "$(" * 999],
)
async def test_a_syntax_error_runs_nothing(sh, line):
    status, out, err = await sh.run(f"echo first; {line}")
    assert (status, out) == (1, "") and "syntax error" in err


async def test_nothing_reaches_the_host(sh, tmp_path):
    (tmp_path / "secret").write_text("host")
    await sh.run(f"echo x >{tmp_path}/made; touch {tmp_path}/touched; rm {tmp_path}/secret")
    assert (await sh.run(f"cat /sdcard/../..{tmp_path}/secret"))[:2] == (1, "")
    assert [path.name for path in tmp_path.iterdir()] == ["secret"]
    assert sh.handset.refused == [f"touch {tmp_path}/touched"]


async def test_the_shade_opens_and_closes(sh):
    await sh.ok(f"monkey -p {APP.package} 1; cmd statusbar collapse")
    assert sh.handset.frame.app == APP.id
    for opening in ("cmd statusbar expand-notifications", "input keyevent KEYCODE_NOTIFICATION"):
        assert "No notifications" in await sh.ok(f"{opening}; uiautomator dump /dev/tty")
        await sh.ok("cmd statusbar collapse")
        assert sh.handset.frame.app == APP.id


async def test_an_unknown_app_is_an_error_and_no_second_command(sh):
    assert (await sh.run("monkey -p 'Notes; echo hi' 1"))[:2] == (252, "")
    assert (await sh.run(f"am start -n {APP.package}/.Main"))[:2] == (1, "")
    assert sh.handset.frame.app == "launcher"


@pytest.mark.parametrize(
    ("line", "value"),
    [
        (r"input text it\'s%s5\&6", "it's 5&6"),
        ("input keyevent 36 KEYCODE_I SPACE 8 DEL VOLUME_UP", "hi "),
        ("input text old; input keycombination 113 29 && input keyevent 67", ""),
        ("input text old; input keycombination CTRL_LEFT A; input text new", "new"),
        ("am broadcast -a ADB_INPUT_CHARS --eia chars 20320,128578", "你🙂"),
        ("input text ab; am broadcast -a ADB_INPUT_CODE --ei code 67", "a"),
        ("input text ab; am broadcast -a ADB_CLEAR_TEXT", ""),
        ("input text ab; am broadcast -a ADB_INPUT_B64 --es msg", "ab"),
        ("input text ab; am broadcast -a ADB_INPUT_TEXT --es msg ''", "ab"),
    ],
)
async def test_typing(typing, line, value):
    await typing.ok(line)
    assert typing.handset.shown["Line"].value == value


async def test_input_text_refuses_what_android_cannot_type(typing):
    status, _, err = await typing.run("input text café")
    assert (status, typing.handset.shown["Line"].value) == (255, "") and "ADB_INPUT_B64" in err


async def test_input_that_nothing_takes_succeeds_as_on_android_and_says_why(sh):
    status, _, err = await sh.run("input text lost")
    assert status == 0 and "No text field has the focus" in err
    assert await sh.ok("am broadcast -a ADB_INPUT_B64 --es msg")


@pytest.mark.parametrize(("duration", "status"), [("", "Tapped"), (399, "Tapped"), (400, "Held")])
async def test_a_swipe_that_stays_put_is_a_touch(typing, duration, status):
    x, y = typing.handset.centre("Press")
    await typing.ok(f"input touchscreen swipe {x} {y} {x + 2} {y} {duration}")
    assert status in typing.handset.shown


async def test_force_stop_forgets_the_apps_place_and_home_does_not(typing):
    await typing.ok(f"input text draft; input keyevent HOME; am start {APP.package}")
    assert typing.handset.shown["Line"].value == "draft"
    await typing.ok(f"am start -S -W {APP.package}")
    assert typing.handset.shown["Line"].value == ""


@pytest.mark.parametrize(
    ("line", "pattern"),
    [
        (
            "cmd package query-activities -a android.intent.action.MAIN "
            "-c android.intent.category.LAUNCHER",
            rf"(?m)^ +packageName={APP.package}$",
        ),
        ("dumpsys SurfaceFlinger --display-id", r"^Display \d+ \(HWC display 0\):"),
        ("settings get system user_rotation", r"^0$"),
        ("dumpsys input", r"logicalFrame=\[0, 0, 1080, 2400\], physicalFrame=\[0, 0, 1080, 2400"),
        ("dumpsys window", r"mCurrentRotation=ROTATION_0"),
        ("pm list features", r"feature:android.hardware.touchscreen"),
        ("cd=/sdcard; echo a >$cd/a; mv $cd/a $cd/Download; ls $cd $cd/Download", r"^Download\na$"),
        ("echo a >/sdcard/a; mv /sdcard/a /mnt/sdcard/a; cat /sdcard/a", r"^a$"),
        ("date +%s%3N", r"^1772444460000$"),
    ],
)
async def test_what_real_agents_ask_is_answered(sh, line, pattern):
    assert re.search(pattern, await sh.ok(line))
    assert not sh.handset.refused


@pytest.mark.parametrize(
    "clearing",
    [
        "am broadcast -a ADB_INPUT_MCODE --es mcode 4096,29; input keyevent DEL",
        "am broadcast -a ADB_INPUT_TEXT --es mcode 4096+8192,29,0,67",
        "input keycombination CTRL_LEFT A; input keyevent FORWARD_DEL",
        "input keyevent" + " 67 112" * 100,
        f"{YADB} -keyboardClear",
    ],
)
async def test_each_way_of_clearing_empties_the_field(typing, clearing):
    await typing.ok(f"{YADB} -keyboard 'Café'")
    assert typing.handset.shown["Line"].value == "Café"
    await typing.ok(clearing)
    assert typing.handset.shown["Line"].value == ""


@pytest.mark.parametrize(
    "line",
    [
        "for a in b; do",
        "am broadcast -a OTHER",
        "am start -d https://a.test",
        "input tap a b",
        "(a)",
    ],
)
async def test_every_refusal_is_heard(sh, line):
    await sh.run(line)
    assert sh.handset.refused
