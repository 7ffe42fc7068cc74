"""A number with its noun, for the terminal and the reports alike."""


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
