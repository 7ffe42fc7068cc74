"""Life events: what happens to a busy person besides their habits. See docs/lives.md."""
