"""The DeepFM of `torch-rechub`, over people and items. Importing this needs the deepfm extra."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch_rechub.basic.features import SparseFeature
from torch_rechub.basic.initializers import RandomNormal
from torch_rechub.models.ranking import DeepFM

_FACTORS, _LAYERS, _DROPOUT = 8, [32, 16], 0.2
_EPOCHS, _LEAST_STEPS, _BATCH = 4, 200, 2048
_RATE, _DECAY = 0.01, 1e-4


def learn(shape: tuple[int, int], cells: Any, liked: Any, seed: int) -> Callable[[int], Any]:
    """From the rows and columns of `cells`, to a function that scores every item for a row.

    Where likes outnumber dislikes, as in a log of clicks, pairs drawn at random make up the rest.
    """
    rng, threads = np.random.default_rng(seed % 2**32), torch.get_num_threads()
    lacking = max(2 * int(liked.sum()) - len(liked), 0)
    labels = torch.tensor(np.concatenate([liked, np.zeros(lacking)]), dtype=torch.float32)
    batches = -(-len(labels) // _BATCH)
    torch.set_num_threads(1)  # so that the seed decides everything
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed % 2**32)
        fields = [
            SparseFeature(name, size, _FACTORS, initializer=RandomNormal(0, 0.01))
            for name, size in zip(("person", "item"), shape, strict=True)
        ]
        model = DeepFM(fields, fields, {"dims": _LAYERS, "dropout": _DROPOUT})
        optimizer = torch.optim.Adam(model.parameters(), _RATE, weight_decay=_DECAY)
        # Batch normalization needs two examples.
        for _ in range(max(_EPOCHS, _LEAST_STEPS // batches) if len(labels) > 1 else 0):
            drawn = [rng.integers(size, size=lacking) for size in shape]
            people, items = torch.tensor(np.hstack([cells, drawn]))
            for batch in torch.randperm(len(labels)).tensor_split(batches):
                optimizer.zero_grad()
                chances = model({"person": people[batch], "item": items[batch]})
                torch.nn.functional.binary_cross_entropy(chances, labels[batch]).backward()
                optimizer.step()
    torch.set_num_threads(threads)
    model.eval().requires_grad_(False)
    every = torch.arange(shape[1])
    return lambda row: model({"person": torch.full_like(every, row), "item": every}).numpy()
