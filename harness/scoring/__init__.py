"""Verdicts on episodes and the metrics over them."""
