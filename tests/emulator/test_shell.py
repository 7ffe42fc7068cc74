"""The Java shell, run by Robolectric on Android's own framework classes."""

import os
import subprocess
import zipfile
from pathlib import Path

from harness.ui.screen import App, Screen, Theme
from harness_emulator.packages import ALL_IN_ONE
from harness_emulator.shell import build, resources

HERE = Path(__file__).parent / "robolectric"
ANDROID_15 = "org.robolectric:android-all-instrumented:15-robolectric-12650502-i7"
APPS = [
    App(
        id="films",
        name="@Films",
        icon="clapperboard",
        theme=Theme(accent="#e03", background="linear-gradient(#101018,#000)"),
        home=Screen(),
    ),
    App(
        id="notes",
        name='Luca\'s "notes" & <more>',
        icon="notebook-pen",
        theme=Theme(accent="#fb0"),
        home=Screen(),
    ),
]
ENTRIES = list(map(resources.Entry.of, APPS))


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    return done.stdout


def robolectric_jars(folder, needs):
    listing = folder / "classpath"
    goal = (f"{build.MAVEN_PLUGIN}:build-classpath", f"-Dmdep.outputFile={listing}")
    if subprocess.run(["mvn", "-q", "-B", "-f", HERE / "pom.xml", *goal], timeout=600).returncode:
        needs(["Robolectric (its androidx.test parts are in Google's Maven repository)"])
    for name in listing.read_text().split(os.pathsep):
        if name.endswith(".aar"):
            with zipfile.ZipFile(name) as archive:
                yield archive.extract("classes.jar", folder / Path(name).stem)
        else:
            yield name


def test_the_activity_under_robolectric(tmp_path, needs):
    needs(build.missing_tools())
    build.build(APPS, tmp_path, sign=False)
    manifest = tmp_path / "AndroidManifest.xml"
    manifest.write_text(resources.sources(ALL_IN_ONE, ENTRIES)[manifest.name])
    config = tmp_path / "com/android/tools/test_config.properties"
    config.parent.mkdir(parents=True)
    config.write_text(
        f"android_merged_manifest={manifest}\nandroid_custom_package={ALL_IN_ONE}\n"
        f"android_resource_apk={tmp_path / ALL_IN_ONE}.apk\n"
    )
    android = build.maven_jar(ANDROID_15)
    jars = os.pathsep.join([str(tmp_path), *robolectric_jars(tmp_path, needs)])
    java = (HERE / "ShellTest.java", *build.HERE.glob("*.java"))
    framework = build.maven_jar(build.FRAMEWORK)
    run("javac", "-proc:none", "-cp", f"{jars}{os.pathsep}{framework}", "-d", tmp_path, *java)

    offline = ("-Drobolectric.offline=true", f"-Drobolectric.dependency.dir={android.parent}")
    quick = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
    jars += f"{os.pathsep}{android}"
    report = run("java", *quick, *offline, "-cp", jars, "org.junit.runner.JUnitCore", "ShellTest")
    assert f"OK ({java[0].read_text().count('@Test')} tests)" in report
