"""Measures speed on real reference solutions, beside a bare browser in the same run."""
