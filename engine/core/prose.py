"""Small pieces of English."""

from collections.abc import Iterable


def counted(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`A`, `A and B`, or `A, B and C`."""
    words = list(items)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
