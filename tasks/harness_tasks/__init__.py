"""The benchmark's tasks, one module for each leading app."""
