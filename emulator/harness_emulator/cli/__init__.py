"""The entry points of the group `harness.commands`."""
