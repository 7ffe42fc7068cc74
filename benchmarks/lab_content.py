"""What items are, as vectors: their words through the embedding model, and their pictures through DINOv2."""

import asyncio
import io
from pathlib import Path

import numpy as np
from PIL import Image

from harness import plugins
from harness.phone.base import DeviceOptions
from harness_lab.catalogue import ITEMS
from harness_lab.embeddings import Embedder
from harness_lab.people import load_person
from harness_lab.phone import STAGES

_TALL = 112
"""Of the picture in a tile, in dp."""


def kept(file, make):
    if not Path(file).exists():
        np.save(file, make())
    return np.load(file)


def of_texts(texts):
    return np.array(list(map(Embedder().embed, texts)))


def of_pictures(pictures):
    import torch
    from transformers import AutoModel

    pixels = np.array([np.array(picture.resize((112, 112))) for picture in pictures]) / 255
    pixels = (pixels - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    with torch.no_grad():
        model = AutoModel.from_pretrained("facebook/dinov2-small")
        return model(
            torch.tensor(pixels, dtype=torch.float32).permute(0, 3, 1, 2)
        ).pooler_output.numpy()


def pictures_in(app):
    """Each item's, cut from the top of its tile in the feed."""

    async def browse():
        person, found = load_person("seed:1").persona, {}
        async with plugins.open_device("virtual", DeviceOptions(width=540)) as device:
            stage = STAGES[app](await device.new_phone(), person, person.world.fork())
            while left := [item for item in ITEMS[app] if item not in found]:
                await stage.open(left)
                await stage.reveal(stage.find(left[0]))
                frame, before = stage.frame, len(found)
                screen = Image.open(io.BytesIO(frame.png)).convert("RGB")
                for name, tile in stage.tiles().items():
                    (x, top, right, _), seen = frame.rect(tile), frame.visible[tile]
                    if name in left and seen[1] <= top and seen[3] >= top + _TALL:
                        box = *frame.to_pixels(x, top), *frame.to_pixels(right, top + _TALL)
                        found[name] = screen.crop(box)
                assert len(found) > before
        return [found[item] for item in ITEMS[app]]

    return asyncio.run(browse())
