"""What a task is made of: facts, their evidence, the expected change and a solution."""
