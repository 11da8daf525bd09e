"""Small pieces of English."""

from collections.abc import Iterable


def counted(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`A`, `A and B`, or `A, B and C`."""
    words = list(items)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: float) -> str:
    """Only what is impossible is 0%, and only what is certain is 100%."""
    rounded = f"{chance:.0%}"
    return {"0%": "under 1%", "100%": "over 99%"}.get(rounded, rounded) if 0 < chance < 1 else rounded


def quoted(words: str, longest: int = 300) -> str:
    """Someone's own words, made fit to stand inside an event: on one line, and with no backticks."""
    line = " ".join(words.replace("`", "'").split())
    return f"“{line[: longest - 1]}…”" if len(line) > longest else f"“{line}”"


def roll_numbers(numbers: list[int]) -> str:
    """Such as `#3 to #9 and #12`."""
    starts = [number for number in sorted(numbers) if number - 1 not in numbers]
    ends = [number for number in sorted(numbers) if number + 1 not in numbers]
    return listed(f"#{start}" + (f" to #{end}" if end > start else "") for start, end in zip(starts, ends, strict=True))


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
