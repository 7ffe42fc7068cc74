"""Runs: planning episodes, playing them and keeping the run folder."""
