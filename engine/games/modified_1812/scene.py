"""A view as a picture."""

from collections.abc import Iterator

from engine.core.desk import Desk
from engine.core.prose import counted
from engine.core.scene import Arrow, Counter, Fleet, Mark, Scene, Stack
from engine.games.modified_1812 import navy, victory
from engine.games.modified_1812.army_orders import moves
from engine.games.modified_1812.chart import chart
from engine.games.modified_1812.placement import placed
from engine.games.modified_1812.replacements import supplied_towns
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

SYMBOLS = {Kind.INFANTRY: "infantry", Kind.DRAGOONS: "cavalry", Kind.NATIVE: "irregular"}


def scene(view: View, title: str, status: str, desk: Desk[View] | None) -> Scene:
    board, viewer = view.board, view.viewer
    homes = placed(desk) if desk else {}
    stacks = tuple(
        Stack(place=town, faction=side, counters=counters)
        for town in board.towns
        for side in Side
        if (counters := _counters(view, side, town, homes))
    )
    lakes = {lake: holder for lake in board.lakes if (holder := view.lake_holder(lake))}
    past = (Arrow(faction=track.side, path=track.route, kind=track.kind) for track in view.trail.tracks)
    return Scene(
        chart=chart(board),
        title=title,
        date=str(view.date),
        status=status,
        scores={side: victory.score(view, side) for side in Side},
        secret_of=view.side.short if viewer.seat else "Referee" if viewer.sees_all else None,
        control={town: view.holder(town) for town in board.towns} | lakes,
        stacks=stacks,
        fleets=tuple(
            Fleet(place=place, faction=side, ready=squadron.ready, unready=squadron.unready)
            for side in Side
            for place, squadron in view.ships[side].items()
        ),
        arrows=tuple(_planned(desk) if desk and desk.draft else past),
        marks=tuple(_marks(view, past_too=not (desk and desk.draft))),
        description=_description(view, status, stacks),
    )


def _counters(view: View, side: Side, town: str, homes: dict[str, str]) -> tuple[Counter, ...]:
    if view.viewer.knows(side):
        blocks = (block for block in view.blocks if block.side is side and (block.town or homes.get(block.tag)) == town)
        return tuple(
            Counter(symbol=SYMBOLS[block.kind], strength=block.pips, weakened=block.is_weakened, tag=block.tag)
            for block in blocks
        )
    if view.battle and view.battle.town == town:
        return tuple(Counter(symbol=SYMBOLS[face.kind], strength=face.pips) for face in view.faces[side])
    return (Counter(symbol="hidden"),) * view.count(side, town)


def _planned(desk: Desk[View]) -> Iterator[Arrow]:
    for voyage in navy.voyages(desk):
        yield Arrow(faction=desk.seat, path=(voyage.origin, voyage.destination), kind="water", planned=True)
    for move in moves(desk):
        yield Arrow(faction=desk.seat, path=move.route, kind="water" if move.lake else "march", planned=True)


def _marks(view: View, past_too: bool) -> Iterator[Mark]:
    if past_too:
        yield from (Mark(place=place, kind="battle") for place in dict.fromkeys(view.trail.battles))
        yield from (Mark(place=place, kind="capture") for place in dict.fromkeys(view.trail.captures))
    for side in Side:
        supplied = supplied_towns(view, side)
        held = (town.id for town in view.board.home_towns(side) if view.holder(town.id) is side)
        yield from (
            Mark(place=town, kind="unsupplied") for town in held if view.count(side, town) and town not in supplied
        )


def _description(view: View, status: str, stacks: tuple[Stack, ...]) -> str:
    told = [f"Map for {view.date}. {status}."]
    for side in Side:
        towns = ", ".join(
            f"{view.board.name(stack.place)} {len(stack.counters)}" for stack in stacks if stack.faction == side
        )
        told.append(f"{side.label} has {counted(victory.score(view, side), 'point')}; its blocks: {towns or 'none'}.")
    return " ".join(told)
