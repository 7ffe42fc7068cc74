"""The WebView shell that every APK holds, and the build that turns apps into APKs."""
