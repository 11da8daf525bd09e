"""A campaign's battle, laid out on a table and carried back again."""

import csv
import hashlib
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.core.engagement import Aftermath, Engagement
from engine.core.position import Position
from engine.core.prose import counted
from engine.core.scenario import Scenario, ScenarioError
from engine.core.table_top import INCH
from engine.games.madisons_war import soundness
from engine.games.madisons_war.board import Board, read_board
from engine.games.madisons_war.staging.armies import Cells, Names, Part, deployed, lines_needed, parts_of
from engine.games.madisons_war.staging.settings import GROUNDS, STAGING, Staging
from engine.games.madisons_war.state import State
from engine.games.madisons_war.tables import GENERALS, LONGEST_TITLE, OBJECTIVES, TERRAIN, UNITS
from engine.kit.sides import Side

LARGEST_SCALE = 4


def stage(model: Scenario, engagement: Engagement) -> Scenario:
    """The defender stands in the north, on the one objective. Larger armies get a larger copy of the same ground."""
    rules = STAGING.read(model)
    attacker, defender = Side(engagement.attacker.seat), Side(engagement.defender.seat)
    parts = parts_of(engagement, rules.largest_unit)
    scale = _scale(read_board(model), rules, parts)
    width, depth = rules.stretched((rules.width, rules.depth), scale)
    place = engagement.place[:LONGEST_TITLE]
    battle: dict[str, Any] = {"name": place, "date": engagement.date, "turns": rules.turns}
    battle |= {
        "width": width / INCH,
        "depth": depth / INCH,
        "edges": {defender.value: "north", attacker.value: "south"},
    }
    objective: Cells = {"id": "field", "name": rules.objective, "radius": rules.radius / INCH, "value": 1}
    objective |= {"x": width / 2 / INCH, "y": (depth - rules.apart) / 2 / INCH, "holder": defender}
    tables = {name: text for name, text in model.tables.items() if name != GROUNDS.name}
    tables |= {TERRAIN.name: _csv(_terrain(model, engagement, rules, scale)), OBJECTIVES.name: _csv([objective])}
    empty = Scenario(
        key="campaign-battle",
        title=f"The battle of {place}",
        summary=f"{attacker.label} attacks at {place}, {engagement.date}.",
        length=f"{counted(rules.turns, 'turn')} at most.",
        settings=model.settings | {"battle": battle | {"from_campaign": True}},
        tables=tables | {UNITS.name: "", GENERALS.name: ""},
    )
    board = read_board(empty)
    names = Names(board, parts)
    armies = [deployed(board, rules, names, side, parts, rules.margin * scale) for side in Side]
    units, generals = ([row for army in armies for row in army[index]] for index in (0, 1))
    staged = empty.model_copy(update={"tables": tables | {UNITS.name: _csv(units), GENERALS.name: _csv(generals)}})
    if fault := next(soundness.faults(staged), None):
        raise ScenarioError(fault)
    return staged


def aftermath(position: Position[State, Any], engagement: Engagement) -> Aftermath:
    """Only a win for the attacker takes the field, whether it came by the rules, a concession or a ruling."""
    result, roster = position.progress.result, position.state.units | position.state.lost
    attacker = engagement.attacker.seat
    survivors = {body.id: 0 for contingent in (engagement.attacker, engagement.defender) for body in contingent.bodies}
    for part in parts_of(engagement, STAGING.read(position.scenario).largest_unit):
        survivors[part.body.id] += roster[part.id].figures
    has_won = result is not None and result.winners == (attacker,)
    return Aftermath(holder=attacker if has_won else engagement.defender.seat, survivors=survivors)


def _scale(board: Board, rules: Staging, parts: Sequence[Part]) -> int:
    """The smallest on which neither army stands too many lines deep."""
    for scale in range(1, LARGEST_SCALE + 1):
        room = (rules.width - 2 * rules.margin) * scale
        if all(lines_needed(board, rules, side, parts, room) <= rules.lines * scale for side in Side):
            return scale
    raise ScenarioError("These armies are too large for any table. Settle the battle by dice.")


def _terrain(model: Scenario, engagement: Engagement, rules: Staging, scale: int) -> Iterable[Cells]:
    """The place's name picks one of its ground's layouts, and whether that is mirrored."""
    shapes = [row for row in GROUNDS.rows(model) if row.ground == engagement.ground]
    if not (layouts := sorted({row.layout for row in shapes})):
        raise ScenarioError(f"{GROUNDS.name} has no layout for {engagement.ground}. Add one.")
    pick, mirror, *_ = hashlib.sha256(engagement.place.encode()).digest()
    for row in (row for row in shapes if row.layout == layouts[pick % len(layouts)]):
        points = (rules.stretched((rules.width - x if mirror % 2 else x, y), scale) for x, y in row.points)
        yield {
            "kind": row.kind,
            "name": row.name,
            "points": " | ".join(f"{x / INCH} {y / INCH}" for x, y in points),
            "width": row.width * scale / INCH if row.width else "",
        }


def _csv(rows: Iterable[Mapping[str, object]]) -> str:
    listed: Sequence[Mapping[str, object]] = list(rows)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(listed[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(listed)
    return text.getvalue()
