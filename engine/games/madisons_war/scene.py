"""A view as a picture."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from engine.core import table_top
from engine.core.desk import Desk
from engine.core.prose import percent
from engine.core.scene import Faction, Scene, TableChart
from engine.core.table_top import INCH, Gap, Melee, Piece, Shot, Stance, TableTop, Track
from engine.games.madisons_war import briefing, terrain, victory, volleys
from engine.games.madisons_war.board import SQUARE, Board
from engine.games.madisons_war.moving import Move, ReserveMove, foreseen_shots
from engine.games.madisons_war.reckoning.charge import charge_chances
from engine.games.madisons_war.rehearsal import Outcome, Rehearsal, rehearse
from engine.games.madisons_war.state import General, Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import condition, inches
from engine.kit import plane
from engine.kit.plane import Point
from engine.kit.sides import Side

FACTIONS = (
    Faction(id=Side.US.value, name="US", adjective="US", colour="blue", emblem="star"),
    Faction(id=Side.BRITAIN.value, name="Britain", adjective="British", colour="red", emblem="crown"),
)
SHOTS: dict[str, Literal["volley", "cannon", "rocket"]] = {"small-arms": "volley", "gun": "cannon", "rockets": "rocket"}


@lru_cache(maxsize=64)
def chart(board: Board) -> TableChart:
    features = (
        table_top.Feature(id=each.id, kind=each.kind, points=each.points, width=each.width, name=each.name)
        for each in board.terrain
    )
    battle = board.battle
    return TableChart(
        title=battle.name,
        factions=FACTIONS,
        width=battle.width,
        depth=battle.depth,
        square=SQUARE,
        features=tuple(features),
    )


def scene(view: View, status: str, desk: Desk[View] | None) -> Scene:
    board, viewer = view.board, view.viewer
    drafting = desk if desk and desk.draft else None
    table = TableTop(
        pieces=(
            *(_unit(view, unit) for unit in view.units.values()),
            *(_general(view, each) for each in view.generals.values()),
        ),
        objectives=tuple(
            table_top.Objective(
                id=each.id, name=each.name, centre=(each.x, each.y), radius=each.radius, value=each.value
            )
            for each in board.objectives.values()
        ),
        gaps=tuple(_gap(board, spot) for spot in view.gaps),
        tracks=tuple(_planned_tracks(drafting) if drafting else (*_past_tracks(view), *_goals(view))),
        shots=tuple(_planned_shots(drafting) if drafting else _past_shots(view)),
        melees=tuple(_melees(view, past_too=not drafting)),
    )
    return Scene(
        chart=chart(board),
        title=f"{board.battle.name}, {board.battle.date}",
        date=briefing.date(view),
        status=status,
        scores={side: victory.score(view, side) for side in Side},
        secret_of=view.side.short if viewer.seat else "Referee" if viewer.sees_all else None,
        control=dict(view.holders),
        table=table,
        description=_description(view, status),
    )


def _stance(unit: Unit) -> Stance:
    stand, formation = unit.stand, Formation.LINE if unit.formation is Formation.UNLIMBERED else unit.formation
    return Stance(
        centre=stand.centre, facing=stand.facing, frontage=stand.width, depth=stand.depth, formation=formation.value
    )


def _unit(view: View, unit: Unit) -> Piece:
    return Piece(
        id=unit.id,
        faction=unit.side,
        name=unit.name,
        arm="rockets" if view.weapon(unit).kind == "rockets" else view.troops(unit).drawn_as,
        stance=_stance(unit),
        figures=unit.figures,
        state=unit.nerve.value,
        lost=view.trail.losses.get(unit.id, 0),
    )


def _saddle(view: View, general: General) -> Stance:
    return Stance(
        centre=view.post(general), facing=(view.board.home(general.side) + 180) % 360, frontage=INCH, depth=INCH
    )


def _general(view: View, general: General) -> Piece:
    return Piece(
        id=general.id, faction=general.side, name=general.name, arm="general", stance=_saddle(view, general), figures=1
    )


def _gap(board: Board, spot: Point) -> Gap:
    edges = (edge for fence in board.features(terrain.FENCES) for edge in fence.edges)
    edge = min(edges, key=lambda edge: plane.distance(spot, plane.nearest_on([edge], spot)))
    start, end = (plane.towards(spot, end, board.movement.gap // 2) for end in edge)
    return Gap(start=start, end=end)


def _past_tracks(view: View) -> Iterator[Track]:
    """One arrow a unit, of its last kind of move. More than that, or any for generals, would hide the fighting."""
    for piece in dict.fromkeys(track.piece for track in view.trail.tracks if track.piece not in view.board.generals):
        own = [track for track in view.trail.tracks if track.piece == piece]
        path = dict.fromkeys(spot for track in own if track.kind == own[-1].kind for spot in track.path)
        if len(path) > 1:
            yield Track(piece=piece, faction=own[-1].side, path=tuple(path), kind=own[-1].kind)


def _goals(view: View) -> Iterator[Track]:
    for side, plans in view.plans.items():
        for unit in view.army(side):
            if goal := plans.goals.get(unit.id):
                yield Track(piece=unit.id, faction=side, path=(unit.centre, goal), planned=True)


def _planned_tracks(desk: Desk[View]) -> Iterator[Track]:
    if not isinstance(desk.decision, Move | ReserveMove):
        return
    rehearsal = rehearse(desk)
    view, chargers = rehearsal.view, {charge.attacker for charge in rehearsal.view.charges}
    for piece in dict.fromkeys(outcome.piece for outcome in rehearsal.outcomes if outcome.path):
        outcomes = [outcome for outcome in rehearsal.outcomes if outcome.piece == piece]
        yield Track(
            piece=piece,
            faction=view.side,
            path=tuple(dict.fromkeys(spot for outcome in outcomes for spot in outcome.path)),
            kind="charge" if piece in chargers else "move",
            planned=True,
            ghost=_stance(view.units[piece]) if piece in view.units else _saddle(view, view.generals[piece]),
            caption=_caption(rehearsal, outcomes[-1]),
        )


def _caption(rehearsal: Rehearsal, outcome: Outcome) -> str:
    view = rehearsal.view
    for charge in view.charges:
        if charge.attacker == outcome.piece:
            return f"charge: {percent(charge_chances(view, charge.defender).carries)}"
    stop = outcome.cut_short
    return stop.text.partition(",")[0] if stop and stop.text.startswith("stops") else ""


def _past_shots(view: View) -> Iterator[Shot]:
    roster = view.roster()
    for volley in view.trail.volleys:
        firer = roster[volley.firer]
        yield Shot(
            piece=firer.id,
            target=volley.target,
            faction=firer.side,
            start=volley.start,
            end=volley.end,
            kind=SHOTS[view.weapon(firer).kind],
            hits=volley.hits,
        )


def _planned_shots(desk: Desk[View]) -> Iterator[Shot]:
    is_firing = isinstance(desk.decision, volleys.Volleys)
    for shot in (
        foreseen_shots(desk) if isinstance(desk.decision, Move) else volleys.intended(desk) if is_firing else ()
    ):
        firer = shot.aim.firer
        yield Shot(
            piece=firer.id,
            target=shot.aim.target.id,
            faction=firer.side,
            start=firer.stand.front,
            end=shot.aim.end,
            kind=SHOTS[desk.view.weapon(firer).kind],
            planned=True,
            caption=f"{inches(shot.aim.range)}, {shot.expected:.1f} hits",
        )


def _melees(view: View, past_too: bool) -> Iterator[Melee]:
    for charge in view.charges:
        spot = view.units[charge.defender].stand.nearest(view.units[charge.attacker].stand.front)
        yield Melee(pieces=(charge.attacker, charge.defender), spot=spot)
    if past_too:
        yield from (Melee(pieces=clash.units, spot=clash.at) for clash in view.trail.clashes)


def _description(view: View, status: str) -> str:
    armies = (
        f"{side.short}: {'; '.join(f'{unit.name} {view.square(unit)} {condition(unit)}' for unit in view.army(side))}."
        for side in Side
    )
    return f"The table at {view.board.battle.name}, {briefing.date(view).lower()}. {status}. {' '.join(armies)}"
