"""Proves that tasks are solvable and fair, and that apps have no dead ends."""
