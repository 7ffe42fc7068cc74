"""Simulated shoppers: A/B tests in the shop and video apps, and fidelity to real logs."""

from harness_lab.simulator import View
from harness_lab.steps import Interaction, Move

__all__ = ["Interaction", "Move", "View"]
