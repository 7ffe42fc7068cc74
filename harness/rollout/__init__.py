"""Episodes for training, which `harness.gym` and `harness serve` both play."""
