"""Suites: which episodes a named benchmark plays, and the fingerprint of its version."""
