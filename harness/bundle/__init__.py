"""Bundles: a run in one small file, which anybody can replay."""
