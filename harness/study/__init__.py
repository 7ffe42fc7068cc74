"""A look at a phone before any request, and the memory that an agent keeps of it."""
