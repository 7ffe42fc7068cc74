"""An APK's manifest and icons, as XML text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from xml.sax.saxutils import quoteattr

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.svgLib.path import SVGPath
from lucide import lucide_icon
from PIL import ImageColor

from harness.ui.screen import App
from harness_emulator.packages import ACTIVITY, ALL_IN_ONE, HOME, HOME_ACTIVITY

ANDROID = 'xmlns:android="http://schemas.android.com/apk/res/android"'
MIN_SDK = 26
TARGET_SDK = 34  # from 35 on, apps are drawn under the system bars and lose adjustResize
HANDLED_CHANGES = (
    "orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation"
    "|uiMode|density|fontScale|locale"
)


@dataclass(frozen=True)
class Entry:
    """All that an APK says about one app."""

    id: str
    name: str
    outline: str
    colours: tuple[str, str, str]
    """Of the icon, of its outline and of the status bar."""
    category: str = "android.intent.category.LAUNCHER"

    @classmethod
    def of(cls, app: App) -> Self:
        theme = app.theme
        bar = theme.background if theme.status_bar in ("", "transparent") else theme.status_bar
        colours = _colour(theme.accent), _colour(theme.on_accent), _colour(bar)
        return cls(app.id, app.name, _outline(app.icon), colours)

    @property
    def texts(self) -> tuple[str, ...]:
        names = f"dev.usual.{self.id}", f"{ALL_IN_ONE}.{self.id}"
        return self.id, *names, self.name, self.outline, self.category


BLANKS = [
    Entry(
        f"blank{n}",
        f"Blank {n}",
        f"M0 0L{n} 1",
        (f"#ff5ab1{n:x}1", f"#ff5ab1{n:x}2", f"#ff5ab1{n:x}3"),
        f"dev.usual.BLANK_{n}",  # so a launcher shows none that was left blank
    )
    for n in range(12)
]
"""The entries of the templates, with values that occur nowhere else."""


def home_sources() -> dict[str, str]:
    return {
        "res/values/values.xml": '<resources><string name="label">Usual</string></resources>',
        "AndroidManifest.xml": f"""<manifest {ANDROID} package="{HOME}">
  <uses-sdk android:minSdkVersion="{MIN_SDK}" android:targetSdkVersion="{TARGET_SDK}"/>
  <uses-permission android:name="android.permission.QUERY_ALL_PACKAGES"/>
  <application android:label="@string/label" android:allowBackup="false"
      android:theme="@android:style/Theme.Material.NoActionBar">
    <activity android:name="{HOME_ACTIVITY}" android:exported="true"
        android:launchMode="singleTask" android:screenOrientation="portrait">
      <intent-filter><action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.HOME"/>
        <category android:name="android.intent.category.DEFAULT"/></intent-filter>
    </activity>
  </application>
</manifest>""",
    }


def sources(package: str, apps: Sequence[Entry]) -> dict[str, str]:
    """The files, by path, of an APK that has a launcher entry for each of `apps`."""
    files = {"AndroidManifest.xml": _manifest(package, apps)}
    labels = {f"label_{app.id}": app.name for app in apps}
    files["res/values/values.xml"] = "<resources>{}{}</resources>".format(
        "".join(f'<string name="{key}">{_string(text)}</string>' for key, text in labels.items()),
        "".join(f'<color name="accent_{a.id}">{a.colours[0]}</color>' for a in apps),
    )
    for app in apps:
        files[f"res/drawable/glyph_{app.id}.xml"] = _glyph(app)
        files[f"res/mipmap-anydpi/icon_{app.id}.xml"] = (
            f'<adaptive-icon {ANDROID}><background android:drawable="@color/accent_{app.id}"/>'
            f'<foreground android:drawable="@drawable/glyph_{app.id}"/></adaptive-icon>'
        )
    return files


def _manifest(package: str, apps: Sequence[Entry]) -> str:
    if package == ALL_IN_ONE:
        identity = f'android:label="Usual" android:icon="@mipmap/icon_{apps[0].id}"'
        inside = _meta_data(apps[0])
        aliases = "".join(
            f'<activity-alias android:name="{package}.{app.id}" android:exported="true" '
            f'android:targetActivity="{ACTIVITY}" {_identity(app)}>{_entry(app)}</activity-alias>'
            for app in apps
        )
    else:
        (app,) = apps
        identity, inside, aliases = _identity(app), _entry(app), ""
    return f"""<manifest {ANDROID} package="{package}">
  <uses-sdk android:minSdkVersion="{MIN_SDK}" android:targetSdkVersion="{TARGET_SDK}"/>
  <uses-permission android:name="android.permission.INTERNET"/>
  <application {identity} android:usesCleartextTraffic="true" android:allowBackup="false"
      android:theme="@android:style/Theme.Material.Light.NoActionBar">
    <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false"/>
    <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true"/>
    <activity android:name="{ACTIVITY}" {identity} android:exported="true"
        android:launchMode="singleTask" android:screenOrientation="portrait"
        android:windowSoftInputMode="adjustResize|stateHidden"
        android:configChanges="{HANDLED_CHANGES}">{inside}</activity>
    {aliases}
  </application>
</manifest>"""


def _identity(app: Entry) -> str:
    return f'android:label="@string/label_{app.id}" android:icon="@mipmap/icon_{app.id}"'


def _entry(app: Entry) -> str:
    return (
        '<intent-filter><action android:name="android.intent.action.MAIN"/>'
        f'<category android:name="{app.category}"/></intent-filter>'
    ) + _meta_data(app)


def _meta_data(app: Entry) -> str:
    return (
        f'<meta-data android:name="app" android:value={quoteattr(app.id)}/>'
        f'<meta-data android:name="status_bar" android:value="{app.colours[2]}"/>'
    )


def _outline(icon: str) -> str:
    # Redrawn as plain lines and curves: Android's parser misreads SVG's run-together arc flags.
    pen = SVGPathPen(None, ntos=lambda number: f"{round(number, 3) + 0:g}")
    SVGPath.fromstring(lucide_icon(icon)).draw(pen)
    return str(pen.getCommands())


def _glyph(app: Entry) -> str:
    """The app's 24-unit Lucide icon, in the middle 40 of an adaptive icon's 108 dp."""
    return f"""<vector {ANDROID} android:width="108dp" android:height="108dp"
    android:viewportWidth="64" android:viewportHeight="64">
  <group android:translateX="20" android:translateY="20">
    <path android:pathData="{app.outline}" android:strokeWidth="2"
        android:strokeColor="{app.colours[1]}"
        android:strokeLineCap="round" android:strokeLineJoin="round"/>
  </group>
</vector>"""


def _colour(css: str) -> str:
    """Android takes one opaque colour here, so a gradient gives its first."""
    first = re.search(r"#[0-9a-fA-F]{3,8}\b", css)
    return "#ff{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(first[0] if first else css)[:3])


def _string(text: str) -> str:
    """Escapes all that XML or aapt would read as markup: quotes, `&`, a leading `@` and so on."""
    return "".join(c if c.isalnum() or not c.isascii() else f"\\u{ord(c):04x}" for c in text)
