"""A number with its noun, for screens, the terminal and the reports alike."""


def plural(count: int, one: str, many: str = "") -> str:
    """1 item, 3 items"""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
