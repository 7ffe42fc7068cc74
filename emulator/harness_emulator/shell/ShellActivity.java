package dev.usual.shell;

import android.app.Activity;
import android.content.Intent;
import android.content.SharedPreferences;
import android.content.pm.PackageManager;
import android.graphics.Color;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.View;
import android.webkit.RenderProcessGoneDetail;
import android.webkit.ValueCallback;
import android.webkit.WebResourceError;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebSettings;
import android.webkit.WebView;
import android.webkit.WebViewClient;

/**
 * Shows one app's pages, which the host serves. Every APK holds this same class; the manifest's
 * meta-data says which app a launcher entry stands for. No lambdas: the dexer cannot desugar them.
 */
public class ShellActivity extends Activity {
    private static final long RETRY_MS = 1000;
    private static final String SERVER = "server";
    private static final String NO_SERVER =
            "<h3>No server</h3><p>This app belongs to Usual and works only during a run.";

    private final Handler handler = new Handler(Looper.getMainLooper());
    private final Runnable load = new Runnable() {
        @Override
        public void run() {
            String server = preferences().getString(SERVER, null);
            if (server == null) {
                web.loadDataWithBaseURL(null, NO_SERVER, "text/html", "utf-8", null);
            } else {
                web.loadUrl(server + app + "/");
            }
        }
    };
    private WebView web;
    private String app;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        web = new WebView(this);
        WebSettings settings = web.getSettings();
        settings.setJavaScriptEnabled(true);
        settings.setAllowFileAccess(false);
        settings.setAllowContentAccess(false);
        settings.setUseWideViewPort(true); // with the next, fits the page's 360 dp to any screen
        settings.setLoadWithOverviewMode(true);
        settings.setTextZoom(100); // the system's font size would move every control
        web.setOverScrollMode(View.OVER_SCROLL_NEVER);
        web.setImportantForAutofill(View.IMPORTANT_FOR_AUTOFILL_NO_EXCLUDE_DESCENDANTS);
        web.setWebViewClient(new Client());
        setContentView(web);
        read(getIntent());
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        setIntent(intent);
        read(intent);
    }

    /** The host holds all state, so loading afresh loses nothing and never shows a stale page. */
    @Override
    protected void onResume() {
        super.onResume();
        web.requestFocus();
        load.run();
    }

    @Override
    protected void onPause() {
        super.onPause();
        handler.removeCallbacks(load);
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        web.destroy();
    }

    @Override
    public void onBackPressed() {
        web.evaluateJavascript("usual.back()", new ValueCallback<String>() {
            @Override
            public void onReceiveValue(String handled) {
                if (!"true".equals(handled)) {
                    finish();
                }
            }
        });
    }

    private void read(Intent intent) {
        Bundle entry;
        try {
            entry = getPackageManager()
                    .getActivityInfo(intent.getComponent(), PackageManager.GET_META_DATA).metaData;
        } catch (PackageManager.NameNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
        app = entry.getString("app");
        paintStatusBar(entry.getInt("status_bar"));

        // The part before the app's id is kept, so one launch sets up all entries of a package.
        // Recents replays an old intent, whose address must not replace a newer one.
        String url = intent.getStringExtra("url");
        boolean replayed = (intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (url != null && !replayed && url.matches("https?://.+/[^/]+/")) {
            String server = url.substring(0, url.lastIndexOf('/', url.length() - 2) + 1);
            preferences().edit().putString(SERVER, server).commit(); // survives a force-stop
        }
    }

    private void paintStatusBar(int colour) {
        getWindow().setStatusBarColor(colour);
        getWindow().getDecorView().setSystemUiVisibility(
                Color.luminance(colour) > 0.4f ? View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR : 0);
    }

    private SharedPreferences preferences() {
        return getSharedPreferences("shell", MODE_PRIVATE);
    }

    private class Client extends WebViewClient {
        @Override
        public void onReceivedError(WebView view, WebResourceRequest request, WebResourceError e) {
            retry(request);
        }

        @Override
        public void onReceivedHttpError(
                WebView view, WebResourceRequest request, WebResourceResponse response) {
            retry(request);
        }

        @Override
        public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) {
            recreate();
            return true;
        }

        private void retry(WebResourceRequest request) {
            if (request.isForMainFrame()) {
                handler.removeCallbacks(load);
                handler.postDelayed(load, RETRY_MS);
            }
        }
    }
}
