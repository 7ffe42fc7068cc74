"""Wavelet's screens."""
