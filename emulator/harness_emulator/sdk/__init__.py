"""The Android SDK on this machine, and the emulators that it runs."""
