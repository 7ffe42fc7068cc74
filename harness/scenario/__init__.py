"""What an episode is set from: facts, their evidence, the expected change and a solution."""
