"""Ways to reach an Android device. All of it blocks; `harness_emulator.phone` runs it in threads."""
