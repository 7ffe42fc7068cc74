# The only check that runs on real Android: GitHub's Linux runners have KVM and the Android SDK.
name: emulator

on:
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 1"
  pull_request:
    paths: ["emulator/**", "harness/phone/**", ".github/workflows/emulator.yml"]

permissions:
  contents: read

jobs:
  doctor:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Free disk space for the system image, the virtual device and its snapshot
        run: |
          sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL \
            "${ANDROID_HOME:?}/ndk"
          sudo docker image prune --all --force
          df -h "$HOME"
      - name: Open KVM to this user, and give the SDK's tools one folder for virtual devices
        run: |
          sudo setfacl -m "u:$USER:rw" /dev/kvm
          mkdir -p "$HOME/.android/avd"
          echo "ANDROID_AVD_HOME=$HOME/.android/avd" >> "$GITHUB_ENV"
      - run: pip install -c constraints.txt ".[android]"
      - run: harness emulator setup --accept-licenses
      - run: harness doctor
      - run: harness eval --agent oracle --limit 10 --matcher keywords --out runs/emulator
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: emulator-run
          path: runs/emulator
          if-no-files-found: ignore
