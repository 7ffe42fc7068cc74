"""am, monkey, dumpsys and the list of processes."""

import base64
import re
import zlib
from dataclasses import dataclass, field

from harness.actions import Key
from harness_emulator.adb_server.commands.base import Call, Failure, Handler, Unsupported, lines
from harness_emulator.adb_server.handset import LAUNCHER
from harness_emulator.adb_server.keys import META_CONTROL, META_SHIFT
from harness_emulator.adb_server.manifest import Activity, full_name
from harness_emulator.adb_server.system import System

_VALUED = ("-a", "-c", "-d", "-t", "-n", "-f", "-p", "--user", "--windowingMode", "--display")
_EXTRA = re.compile(r"-e|--e(s|z|i|l|f|u|ia|sa)")
_EDITOR_NEXT = "5"
_DEMO_MODE = "com.android.systemui.demo"
_APPIUM_HELPER = "io.appium.settings"


@dataclass
class _Intent:
    options: dict[str, str] = field(default_factory=dict)
    extras: dict[str, str] = field(default_factory=dict)
    target: str = ""


def _intent(arguments: list[str]) -> _Intent:
    intent, words = _Intent(), iter(arguments)
    for word in words:
        if _EXTRA.fullmatch(word):
            # adb drops an empty argument, so an empty text arrives as a missing one.
            key = next(words, "")
            intent.extras[key] = next(words, "")
        elif word.startswith("-"):
            intent.options[word] = next(words, "") if word in _VALUED else ""
        else:
            intent.target = intent.target or word
    intent.target = intent.options.get("-n") or intent.options.get("-p") or intent.target
    return intent


async def am(call: Call) -> str:
    verb, intent = call.arguments[0], _intent(call.arguments[1:])
    match verb:
        case "start" | "start-activity":
            return await _start(call.system, intent)
        case "force-stop":
            await call.system.stop(intent.target)
            return ""
        case "broadcast":
            await _broadcast(call.system, intent)
            action = intent.options.get("-a")
            return f"Broadcasting: Intent {{ act={action} }}\nBroadcast completed: result=0\n"
        case "instrument":
            package = call.system.packages.get(intent.target.partition("/")[0])
            if package is None or not package.instruments:
                raise Failure(f"INSTRUMENTATION_FAILED: {intent.target}")
            return await call.stay("INSTRUMENTATION_STATUS_CODE: 1\n")
    raise call.unsupported()


async def _start(system: System, intent: _Intent) -> str:
    activity = _resolve(system, intent)
    if "-S" in intent.options:
        await system.stop(activity.package)
    await system.launch(activity, intent.extras)
    waited = ["Status: ok", f"Activity: {activity.component}", "Complete"]
    started = f"Starting: Intent {{ cmp={activity.component} }}"
    return lines([started, *(waited if "-W" in intent.options else ())])


def _resolve(system: System, intent: _Intent) -> Activity:
    if intent.options.get("-c") == "android.intent.category.HOME":
        return LAUNCHER
    name, _, wanted = intent.target.partition("/")
    if package := system.packages.get(name):
        for activity in package.activities:
            if activity.name == full_name(name, wanted) if wanted else activity.launcher:
                return activity
    if wanted:
        raise Failure(f"Error type 3\nError: Activity class {{{intent.target}}} does not exist.")
    refusal = Failure if name and ":" not in name else Unsupported  # no app takes links
    raise refusal("Error: Activity not started, unable to resolve Intent")


async def _broadcast(system: System, intent: _Intent) -> None:
    """ADBKeyBoard's broadcasts. As on Android, one that nothing receives still completes."""
    extras = intent.extras
    match intent.options.get("-a"):
        case "ADB_INPUT_TEXT" | "ADB_INPUT_MCODE":
            await system.type(extras.get("msg", ""))
            pairs = extras.get("mcode", "").split(",")
            for held, key in zip(pairs[::2], pairs[1::2], strict=False):
                states = [int(state) for state in held.split("+")]
                control, shift = (any(s & m for s in states) for m in (META_CONTROL, META_SHIFT))
                await system.press(int(key), control=control, shift=shift)
        case "ADB_INPUT_B64":
            await system.type(base64.b64decode(extras.get("msg", "") + "==").decode())
        case "ADB_INPUT_CHARS":
            codes = filter(None, extras.get("chars", "").split(","))
            await system.type("".join(chr(int(code)) for code in codes))
        case "ADB_INPUT_CODE":
            await system.press(int(extras.get("code", 0)))
        case "ADB_EDITOR_CODE":
            await system.perform(Key("tab" if extras.get("code") == _EDITOR_NEXT else "enter"))
        case "ADB_CLEAR_TEXT":
            await system.perform(Key("clear"))
        case "ADB_ACTION_SEARCH" | "ADB_ACTION_GO" | "ADB_ACTION_DONE" | "ADB_ACTION_SEND":
            await system.perform(Key("enter"))
        case "ADB_ACTION_NEXT":
            await system.perform(Key("tab"))
        case action if action != _DEMO_MODE:
            system.handset.unsupported(f"am broadcast -a {action}")


async def _monkey(call: Call) -> str:
    options, operands = call.split("-p", "-c", "--pct-syskeys", "--throttle")
    if "-p" not in options or operands != ["1"]:  # more events would be random input
        raise call.unsupported()
    package = call.system.packages.get(options["-p"])
    if package is None or package.main_activity is None:
        raise Failure("** No activities found to run, monkey aborted.", 252)
    await call.system.launch(package.main_activity, {})
    return "Events injected: 1\n"


async def _dumpsys(call: Call) -> str:
    system, view = call.system, await call.system.view()
    component, (width, height) = view.activity.component, system.handset.size
    record = f"ActivityRecord{{1a2b3c u0 {component} t1}}"
    frame = f"Rect(0, 0 - {width}, {height})"
    match call.split()[1]:
        case ["window", *_]:
            return lines(
                [
                    "WINDOW MANAGER",
                    f"  init={width}x{height} {system.density}dpi cur={width}x{height}",
                    f"  mCurrentFocus=Window{{4d5e6f u0 {component}}}",
                    f"  mFocusedApp={record}",
                    "  mCurrentRotation=ROTATION_0",
                    "  mRotation=0 mAwake=true mScreenOnFully=true mDreamingLockscreen=false",
                ]
            )
        case ["activity", "services", name] if name == _APPIUM_HELPER and name in system.packages:
            return (
                f"  * ServiceRecord{{7a8b u0 {name}/.ForegroundService}}\n    isForeground=true\n"
            )
        case ["activity", "services", *_]:
            return "  (nothing)\n"
        case ["activity", "processes", *_]:
            running = (await _processes(system)).items()
            return lines(
                f"  *APP* UID 10100 ProcessRecord{{9c {p}:{n}/u0a100}}" for n, p in running
            )
        case ["activity", "top"]:
            return f"TASK 1\n  ACTIVITY {component} 1a2b3c pid={_pid(view.activity.package)}\n"
        case ["activity", *_]:
            return f"  mResumedActivity: {record}\n  topResumedActivity={record}\n"
        case ["package", name]:
            return _describe(system, name)
        case ["display"]:
            return (
                "  mViewports=[DisplayViewport{type=INTERNAL, valid=true, isActive=true, "
                f"displayId=0, orientation=0, logicalFrame={frame}, physicalFrame={frame}, "
                f"deviceWidth={width}, deviceHeight={height}}}]\n"
                "  mCurrentOrientation=0\n  mScreenState=ON\n"
            )
        case ["input"]:
            box = f"[0, 0, {width}, {height}]"
            return (
                f"  Viewport INTERNAL: displayId=0, orientation=0, logicalFrame={box}, "
                f"physicalFrame={box}, deviceSize=[{width}, {height}], isActive=[1]\n"
                "  SurfaceOrientation: 0\n"
            )
        case ["SurfaceFlinger", *_] if "--display-id" in call.arguments:
            return 'Display 0 (HWC display 0): port=0 pnpId=USL displayName="Usual"\n'
        case ["input_method"]:
            shown = str(any("focused" in element.state for element in view.elements)).lower()
            current = system.settings["secure"].get("default_input_method")
            return f"  mCurMethodId={current}\n  mInputShown={shown}\n  mIsInputViewShown={shown}\n"
        case ["power"]:
            return "  mWakefulness=Awake\nDisplay Power: state=ON\n"
        case ["battery"]:
            return "Current Battery Service state:\n  status: 5\n  level: 100\n  scale: 100\n"
        case ["deviceidle", *_]:
            return ""
    raise call.unsupported()


def _describe(system: System, name: str) -> str:
    if (package := system.packages.get(name)) is None:
        return f"Unable to find package: {name}\n"
    return lines(
        [
            "Packages:",
            f"  Package [{name}] (1a2b3c):",
            f"    versionCode={package.version_code} minSdk=26 targetSdk=34",
            f"    versionName={package.version_name}",
        ]
    )


async def _processes(system: System) -> dict[str, int]:
    names = system.running | {LAUNCHER.package, (await system.view()).activity.package}
    return {name: _pid(name) for name in sorted(names)}


def _pid(name: str) -> int:
    return 1000 + zlib.crc32(name.encode()) % 30000


async def _ps(call: Call) -> str:
    rows = (f"u0_a100 {p} 1 0 0 0 0 S {n}" for n, p in (await _processes(call.system)).items())
    return lines(["USER PID PPID VSZ RSS WCHAN ADDR S NAME", *rows])


async def _pidof(call: Call) -> str:
    running = await _processes(call.system)
    if not (found := [str(running[name]) for name in call.arguments if name in running]):
        raise Failure
    return " ".join(found) + "\n"


async def _pkill(call: Call) -> str:
    """The shell may end no app, and starts no process of its own."""
    raise Failure


async def _run_as(call: Call) -> str:
    raise Failure(f"run-as: package not debuggable: {call.arguments[0]}")


COMMANDS: dict[str, Handler] = {
    "am": am,
    "dumpsys": _dumpsys,
    "monkey": _monkey,
    "pidof": _pidof,
    "pkill": _pkill,
    "ps": _ps,
    "run-as": _run_as,
}
