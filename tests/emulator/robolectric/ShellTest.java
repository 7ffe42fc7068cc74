import static org.junit.Assert.*;

import android.content.Intent;
import android.graphics.drawable.AdaptiveIconDrawable;
import android.graphics.drawable.VectorDrawable;
import android.view.View;
import android.view.ViewGroup;
import android.webkit.WebResourceRequest;
import android.webkit.WebView;
import android.widget.TextView;
import dev.usual.shell.HomeActivity;
import dev.usual.shell.ShellActivity;
import java.lang.reflect.Proxy;
import java.util.concurrent.TimeUnit;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.ConscryptMode;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowActivity;
import org.robolectric.shadows.ShadowLooper;
import org.robolectric.shadows.ShadowPackageManager;
import org.robolectric.shadows.ShadowWebView;

/** Runs the shell on Android 15's framework, with the manifest and resources of a built APK. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 35)
@ConscryptMode(ConscryptMode.Mode.OFF)
public class ShellTest {
    static final String SERVER = "http://127.0.0.1:8765/token/";

    static Intent intent(String app, String url) {
        return new Intent().setClassName("dev.usual.all", "dev.usual.all." + app).putExtra("url", url);
    }

    static ActivityController<ShellActivity> launch(Intent intent) {
        return Robolectric.buildActivity(ShellActivity.class, intent).setup();
    }

    static WebView web(ActivityController<ShellActivity> shell) {
        return (WebView) ((ViewGroup) shell.get().findViewById(android.R.id.content)).getChildAt(0);
    }

    static ShadowWebView shadow(ActivityController<ShellActivity> shell) {
        return Shadow.extract(web(shell));
    }

    static String loaded(ActivityController<ShellActivity> shell) {
        return shadow(shell).getLastLoadedUrl();
    }

    /** Fails a request, lets two seconds pass, and says whether the page was loaded again. */
    static boolean retries(ActivityController<ShellActivity> shell, boolean page, Runnable meanwhile) {
        WebResourceRequest request = (WebResourceRequest) Proxy.newProxyInstance(
                ShellTest.class.getClassLoader(),
                new Class<?>[] {WebResourceRequest.class},
                (proxy, method, arguments) -> page);
        web(shell).loadUrl("about:blank");
        web(shell).getWebViewClient().onReceivedError(web(shell), request, null);
        meanwhile.run();
        ShadowLooper.idleMainLooper(2, TimeUnit.SECONDS);
        return loaded(shell).startsWith(SERVER);
    }

    @Test
    public void loadsTheAddressItIsGiven() {
        ActivityController<ShellActivity> shell = launch(intent("notes", SERVER + "notes/"));
        assertEquals(SERVER + "notes/", loaded(shell));
        assertTrue(web(shell).getSettings().getJavaScriptEnabled());
    }

    @Test
    public void remembersTheServerForEveryLauncherEntry() {
        launch(intent("notes", SERVER + "notes/")).pause().stop().destroy();
        assertEquals(SERVER + "films/", loaded(launch(intent("films", null))));
    }

    @Test
    public void followsANewIntent() {
        ActivityController<ShellActivity> shell = launch(intent("notes", SERVER + "notes/"));
        shell.pause().newIntent(intent("films", "https://example.org/new/films/")).resume();
        assertEquals("https://example.org/new/films/", loaded(shell));
    }

    @Test
    public void ignoresTheOldAddressThatRecentsReplays() {
        launch(intent("notes", SERVER + "notes/")).pause().stop().destroy();
        Intent old = intent("notes", "http://127.0.0.1:1/old/notes/");
        assertEquals(SERVER + "notes/",
                loaded(launch(old.addFlags(Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY))));
    }

    @Test
    public void explainsItselfWithoutAWebAddress() {
        ActivityController<ShellActivity> shell = launch(intent("notes", "file:///sdcard/notes/"));
        assertNull(loaded(shell));
        assertTrue(shadow(shell).getLastLoadDataWithBaseURL().data.contains("No server"));
    }

    @Test
    public void backFinishesUnlessThePageTakesIt() {
        ActivityController<ShellActivity> shell = launch(intent("notes", SERVER + "notes/"));
        shell.get().onBackPressed();
        assertEquals("usual.back()", shadow(shell).getLastEvaluatedJavascript());
        shadow(shell).getLastEvaluatedJavascriptCallback().onReceiveValue("true");
        assertFalse(shell.get().isFinishing());
        shadow(shell).getLastEvaluatedJavascriptCallback().onReceiveValue("null");
        assertTrue(shell.get().isFinishing());
    }

    @Test
    public void retriesAFailedPageWhileItIsInFront() {
        ActivityController<ShellActivity> shell = launch(intent("notes", SERVER + "notes/"));
        assertTrue(retries(shell, true, () -> {}));
        assertFalse(retries(shell, false, () -> {}));
        assertFalse(retries(shell, true, shell::pause));
    }

    @Test
    public void paintsTheStatusBarLikeTheApp() {
        android.view.Window dark = launch(intent("films", null)).get().getWindow();
        assertEquals(0xff101018, dark.getStatusBarColor());
        assertEquals(0, dark.getDecorView().getSystemUiVisibility());
        android.view.Window light = launch(intent("notes", null)).get().getWindow();
        assertEquals(View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR, light.getDecorView().getSystemUiVisibility());
    }

    @Test
    public void theHomeScreenShowsOurAppsAloneAndOpensThem() {
        ShadowPackageManager packages = Shadow.extract(RuntimeEnvironment.getApplication().getPackageManager());
        var clock = new android.content.ComponentName("com.google.android.deskclock", "Clock");
        var launcher = new android.content.IntentFilter(Intent.ACTION_MAIN);
        launcher.addCategory(Intent.CATEGORY_LAUNCHER);
        packages.addActivityIfNotPresent(clock);
        packages.addIntentFilterForActivity(clock, launcher);

        HomeActivity home = Robolectric.buildActivity(HomeActivity.class).setup().get();
        ViewGroup row = home.findViewById(android.R.id.content);
        for (int depth = 0; depth < 3; depth++) {
            row = (ViewGroup) row.getChildAt(0);
        }
        assertEquals(2, row.getChildCount());
        assertEquals("@Films", ((TextView) row.getChildAt(0)).getText().toString());
        assertTrue(row.getChildAt(1).getWidth() > 0);
        row.getChildAt(1).performClick();
        Intent started = Shadow.<ShadowActivity>extract(home).getNextStartedActivity();
        assertEquals("dev.usual.all.notes", started.getComponent().getClassName());
        home.onBackPressed();
        assertFalse(home.isFinishing());
    }

    @Test
    public void theLauncherFindsEachAppWithItsLabelAndIcon() {
        var packages = RuntimeEnvironment.getApplication().getPackageManager();
        Intent main = new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER);
        var entries = packages.queryIntentActivities(main, 0);
        assertEquals(
                java.util.List.of("@Films", "Luca's \"notes\" & <more>"),
                entries.stream().map(e -> e.loadLabel(packages).toString()).sorted().toList());
        for (var entry : entries) {
            var icon = RuntimeEnvironment.getApplication().getDrawable(entry.activityInfo.icon);
            assertTrue(((AdaptiveIconDrawable) icon).getForeground() instanceof VectorDrawable);
        }
    }
}
