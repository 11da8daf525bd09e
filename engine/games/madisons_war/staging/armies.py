"""From a campaign's bodies of troops to named units, drawn up in brigades."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count
from math import ceil

from engine.core.engagement import Body, Engagement
from engine.core.table_top import INCH
from engine.games.madisons_war import terms
from engine.games.madisons_war.board import Board
from engine.games.madisons_war.soundness.names import is_typeable, reserved
from engine.games.madisons_war.staging.settings import Staging
from engine.games.madisons_war.terms import spoken
from engine.kit.sides import Side

LONGEST_NAME = 22
"""This leaves room for a side's adjective."""
FROM_THE_CENTRE = ("regulars", "militia", "warriors", "cavalry")

Cells = dict[str, object]


@dataclass(frozen=True)
class Part:
    """A body, or a share of one that is too large for a unit."""

    id: str
    side: Side
    body: Body
    name: str
    figures: int


def parts_of(engagement: Engagement, largest: int) -> list[Part]:
    parts = []
    for contingent in (engagement.attacker, engagement.defender):
        numbers = count(1)
        for body in contingent.bodies:
            shares = ceil(body.figures / largest)
            for share in range(shares):
                name = f"{body.name} {share + 1}" if shares > 1 else body.name
                figures = (body.figures + shares - 1 - share) // shares
                parts.append(Part(f"{contingent.seat}-{next(numbers)}", Side(contingent.seat), body, name, figures))
    return parts


class Names:
    """Hands out names that can be typed, and that nothing else on the table answers to."""

    def __init__(self, board: Board, parts: Sequence[Part]) -> None:
        self._taken = {*reserved(board), *(spoken(choice.label) for choice in terms.landmarks(board))}
        sides = Counter(name for name, _ in {(spoken(part.name), part.side) for part in parts})
        self._on_both_sides = {name for name, found in sides.items() if found > 1}

    def for_unit(self, part: Part) -> str:
        own = " ".join(part.name.split()) if len(part.name) <= LONGEST_NAME else ""
        sided = f"{part.side.adjective} {own}"
        wanted = [] if not spoken(own) else [sided] if spoken(own) in self._on_both_sides else [own, sided]
        return self.first_free(wanted, f"{part.side.adjective} {part.body.arm}")

    def first_free(self, wanted: Iterable[str], fallback: str) -> str:
        candidates = chain(wanted, (f"{fallback} {number}" for number in count(1)))
        name = next(name for name in candidates if is_typeable(name) and spoken(name) not in self._taken)
        self._taken.add(spoken(name))
        return name


def deployed(
    board: Board, rules: Staging, names: Names, side: Side, parts: Sequence[Part], margin: int
) -> tuple[list[Cells], list[Cells]]:
    """A side's rows of units.csv and generals.csv."""
    rearwards = 1 if board.battle.edges[side] == "south" else -1
    front = (board.battle.depth + rearwards * rules.apart) // 2
    own = _from_the_centre(side, parts)
    unit_names = {part.id: names.for_unit(part) for part in own}
    units: list[Cells] = []
    generals: list[Cells] = []

    def appoint(x: int, y: int, has_brigade: bool) -> str:
        name = names.first_free(rules.generals[side], f"{side.adjective} general")
        brigade = names.first_free([f"{name}'s brigade"], f"{side.adjective} brigade") if has_brigade else ""
        general_id = f"{side}-general-{len(generals)}"
        x, y = board.clamped((x, y))
        generals.append(
            {"id": general_id, "name": name, "side": side, "brigade": brigade, "x": x / INCH, "y": y / INCH}
        )
        return general_id

    appoint(board.battle.width // 2, front + rearwards * rules.between_lines * 3 // 2, has_brigade=False)
    for index, line in enumerate(_lines(board, rules, own, board.battle.width - 2 * margin)):
        y, size = (
            front + rearwards * index * rules.between_lines,
            ceil(len(line) / ceil(len(line) / rules.units_a_brigade)),
        )
        for brigade in (line[start : start + size] for start in range(0, len(line), size)):
            general = appoint((brigade[0][1] + brigade[-1][1]) // 2, y + rearwards * rules.between_lines // 2, True)
            units += (
                {"id": part.id, "name": unit_names[part.id], "side": side, "general": general, "figures": part.figures}
                | rules.arms[part.body.arm].model_dump()
                | {"x": x / INCH, "y": y / INCH, "facing": (board.home(side) + 180) % 360}
                for part, x in brigade
            )
    return units, generals


def lines_needed(board: Board, rules: Staging, side: Side, parts: Sequence[Part], room: int) -> int:
    return len(list(_lines(board, rules, _from_the_centre(side, parts), room)))


def _from_the_centre(side: Side, parts: Sequence[Part]) -> list[Part]:
    return sorted((part for part in parts if part.side is side), key=lambda part: FROM_THE_CENTRE.index(part.body.arm))


def _lines(board: Board, rules: Staging, parts: Sequence[Part], room: int) -> Iterator[list[tuple[Part, int]]]:
    """Each line from west to east, with its units' x. The first parts go to the centre, and the next to either hand."""
    widths = {}
    for part in parts:
        muster = rules.arms[part.body.arm]
        widths[part.id] = (
            board.size(board.troops[muster.troops].arm, muster.formation, part.figures)[0] + rules.interval
        )
    waiting = list(parts)
    while waiting:
        line: list[Part] = []
        while waiting and (not line or sum(widths[part.id] for part in (*line, waiting[0])) <= room):
            line.insert(len(line) if len(line) % 2 else 0, waiting.pop(0))
        west = (board.battle.width - sum(widths[part.id] for part in line)) // 2
        yield [
            (part, west + sum(widths[each.id] for each in line[:index]) + widths[part.id] // 2)
            for index, part in enumerate(line)
        ]
