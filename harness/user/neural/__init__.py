"""The default matcher: a fine-tuned language model that reads a message beside every subject."""
