"""The kinds of life event, by topic. Each module has its wordings in a TOML file beside it."""
