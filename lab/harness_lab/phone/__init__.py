"""A shopper's moves as taps and scrolls on the apps' real screens."""

from harness_lab.phone.base import Browsing
from harness_lab.phone.shop import Shop
from harness_lab.phone.video import Video

STAGES: dict[str, type[Browsing]] = {"shop": Shop, "video": Video}
