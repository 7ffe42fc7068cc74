package dev.usual.shell;

import android.app.Activity;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.content.pm.ResolveInfo;
import android.graphics.Color;
import android.graphics.drawable.Drawable;
import android.text.TextUtils;
import android.view.Gravity;
import android.view.View;
import android.widget.LinearLayout;
import android.widget.ScrollView;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The home screen of our emulators: every app of ours from A to Z, and none of Google's. */
public class HomeActivity extends Activity {
    private static final int COLUMNS = 4;
    private static final int BACKGROUND = 0xff1f2a44;

    /** Drawn afresh each time, since a run installs its packs' apps after the boot. */
    @Override
    protected void onResume() {
        super.onResume();
        LinearLayout grid = new LinearLayout(this);
        grid.setOrientation(LinearLayout.VERTICAL);
        grid.setPadding(dp(8), dp(16), dp(8), 0);
        LinearLayout row = null;
        for (ResolveInfo app : apps()) {
            if (row == null || row.getChildCount() == COLUMNS) {
                row = new LinearLayout(this);
                row.setWeightSum(COLUMNS);
                grid.addView(row);
            }
            row.addView(shortcut(app), new LinearLayout.LayoutParams(0, dp(96), 1));
        }
        ScrollView page = new ScrollView(this);
        page.setBackgroundColor(BACKGROUND);
        page.addView(grid);
        getWindow().setStatusBarColor(BACKGROUND);
        setContentView(page);
    }

    @Override
    public void onBackPressed() {}

    private List<ResolveInfo> apps() {
        PackageManager packages = getPackageManager();
        List<ResolveInfo> ours = new ArrayList<ResolveInfo>();
        for (ResolveInfo app : packages.queryIntentActivities(launcher(), 0)) {
            if (app.activityInfo.packageName.startsWith("dev.usual.")) {
                ours.add(app);
            }
        }
        Collections.sort(ours, new ResolveInfo.DisplayNameComparator(packages));
        return ours;
    }

    private View shortcut(final ResolveInfo app) {
        Drawable icon = app.loadIcon(getPackageManager());
        icon.setBounds(0, 0, dp(56), dp(56));
        TextView view = new TextView(this);
        view.setText(app.loadLabel(getPackageManager()));
        view.setTextColor(Color.WHITE);
        view.setMaxLines(1);
        view.setEllipsize(TextUtils.TruncateAt.END);
        view.setGravity(Gravity.CENTER_HORIZONTAL);
        view.setCompoundDrawables(null, icon, null, null);
        view.setCompoundDrawablePadding(dp(4));
        view.setOnClickListener(new View.OnClickListener() {
            @Override
            public void onClick(View tapped) {
                startActivity(launcher()
                        .setClassName(app.activityInfo.packageName, app.activityInfo.name)
                        .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
            }
        });
        return view;
    }

    private static Intent launcher() {
        return new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER);
    }

    private int dp(int length) {
        return Math.round(length * getResources().getDisplayMetrics().density);
    }
}
