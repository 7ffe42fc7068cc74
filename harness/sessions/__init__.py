"""Many sessions with one person: a phone that carries over, memory, and the user's effort."""
