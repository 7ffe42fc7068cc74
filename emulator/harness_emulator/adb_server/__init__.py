"""The device side of adb, so that unmodified Android tools can operate a phone of ours."""
