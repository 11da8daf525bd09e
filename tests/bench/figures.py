"""What is measured, what each figure should reach, and the arithmetic that they share."""

import math
import operator
from statistics import median

from tests.bench.kills import FAULTS

SIGNS = {"or more": operator.ge, "or less": operator.le}
REACHES = {
    "snapshot_speedup": (12, "or more"),
    "snapshot_bytes": (999_999, "or less"),
    "order_growth_campaigns": (1.5, "or less"),
    "order_growth_history": (1.5, "or less"),
    "late_acknowledgements": (0, "or less"),
    "peak_rss_mb": (400, "or less"),
}
MUST_BE_NONE = ("load_orders_unanswered", "load_orders_unsaved", "load_maps_missing", "load_deadlines_unmet")
MUST_BE_NONE += ("load_errors_logged", *FAULTS)


async def in_turn(rounds, *sides):
    """Each side's median. They take turns, and turns at going first, so that a busy moment falls on all alike."""
    times = [[] for _ in sides]
    for number in range(rounds):
        for side, taken in list(zip(sides, times, strict=True))[:: -1 if number % 2 else 1]:
            taken.append(await side())
    return list(map(median, times))


def percentile(values, share):
    """The least of the values that so many in a hundred do not exceed."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def rounded(figure):
    if isinstance(figure, dict):
        return {name: rounded(each) for name, each in figure.items()}
    return round(figure, 2)


def faults(figures):
    """The names of the counts that show something lost or broken, and not just slow."""
    return [name for name in MUST_BE_NONE if figures.get(name)]


def rows(figures):
    """A name, its figure, its reach and whether that is met."""
    reaches = REACHES | dict.fromkeys(MUST_BE_NONE, (0, "or less"))
    for name, figure in figures.items():
        if isinstance(figure, dict):
            yield name, "", "", ""
            yield from ((f"  {part}", f"{each:,}", "", "") for part, each in figure.items())
        elif name in reaches:
            limit, sign = reaches[name]
            verdict = "met" if SIGNS[sign](figure, limit) else "MISSED"
            yield name, f"{figure:,}", f"{limit:,} {sign}" if limit else "0", verdict
        else:
            yield name, f"{figure:,}", "", ""


def table(figures):
    lines = [("Name", "Figure", "Reach", ""), *rows(figures)]
    return "\n".join(f"{name:36}{figure:>10}   {reach:17}{verdict}".rstrip() for name, figure, reach, verdict in lines)
