"""Small pinned models that read free text offline."""
