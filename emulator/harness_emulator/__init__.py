"""Real Android: emulators, adb and Appium devices, device clouds and the APK shell."""
