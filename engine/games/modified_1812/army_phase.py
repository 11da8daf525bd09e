"""Carrying out the group move: the marches, the forced-march dice, and then the battles."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE, only
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.modified_1812 import wording
from engine.games.modified_1812.battle import BeginBattle
from engine.games.modified_1812.control import SettleControl
from engine.games.modified_1812.movement import is_forced, reach
from engine.games.modified_1812.state import Battle, Move, State, Way
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


class ArmyPhase(Step[State]):
    name = "army-phase"

    side: Side

    def run(self, play: Play[State]) -> None:
        view, side = survey(play), self.side
        moves = _merged(view, self._still_possible(play, view))
        if not moves:
            play.tell(EVERYONE, "player-turn", f"The {side.adjective} army stays where it is.")
        for move in moves:
            self._move(play, view, move)
        for move in moves:
            self._force_march(play, view, move)
        play.then(SettleControl(), *(BeginBattle(battle=battle) for battle in self._battles(play, view, moves)))

    def _battles(self, play: Play[State], view: View, moves: Sequence[Move]) -> list[Battle]:
        """One for each defended town that a block has lived to reach."""
        alive = {block.tag for block in play.state.armies[self.side].blocks}
        approaches: dict[str, list[Way]] = {}
        for move in moves:
            if view.count(self.side.enemy, move.destination) and alive & set(move.tags):
                approaches.setdefault(move.destination, []).append(approach(move))
        return [Battle(town=town, attacker=self.side, approaches=tuple(ways)) for town, ways in approaches.items()]

    def _still_possible(self, play: Play[State], view: View) -> list[Move]:
        """A naval battle or the referee may have taken away what a move counted on. Only its owner is told."""
        possible, aboard = [], 0
        for move in play.state.armies[self.side].intent.moves:
            if hindrance := self._hindrance(play.state, view, move):
                text = f"Your move to {view.board.name(move.destination)} is called off: {hindrance}."
                play.tell(only(self.side), "referee-edits", text)
            elif move.lake and aboard + len(move.tags) > view.shipping(self.side, move.lake):
                text = (
                    f"Your crossing to {view.board.name(move.destination)} is called off: you do not hold "
                    f"{view.board.name(move.lake)} with enough ships. "
                    f"The blocks stay at {view.board.name(move.origin)}."
                )
                play.tell(only(self.side), "lake-crossing", text)
            else:
                possible.append(move)
                aboard += len(move.tags) if move.lake else 0
        return possible

    def _hindrance(self, state: State, view: View, move: Move) -> str | None:
        """How the referee's edits have spoilt a move that was legal when it was sent."""
        blocks = [block for block in state.blocks_in(self.side, move.origin) if block.tag in move.tags]
        if len(blocks) < len(move.tags):
            return f"some of its blocks are no longer at {view.board.name(move.origin)}"
        if move.lake:
            return None
        if barred := [town for town in move.route[1:-1] if view.count(self.side.enemy, town)]:
            return f"enemy blocks now bar the road at {view.board.name(barred[0])}"
        return "its blocks can no longer march so far" if len(move.route) - 1 > reach(view.board, blocks) else None

    def _move(self, play: Play[State], view: View, move: Move) -> None:
        for tag in move.tags:
            play.state.block(self.side, tag).town = move.destination
        play.state.trail.tracks.append(Track(side=self.side, route=move.route, kind="water" if move.lake else "march"))
        text = f"{self.side.label} moves {counted(len(move.tags), 'block')} {wording.journey(view.board, move)}."
        # Whether force-march dice follow a long march shows whether dragoons made it.
        long_march = len(move.route) > 2 and not move.lake
        play.tell(EVERYONE, _rule_for(view, self.side, move), text, discloses=long_march)

    def _force_march(self, play: Play[State], view: View, move: Move) -> None:
        blocks = (play.state.block(self.side, tag) for tag in move.tags)
        marchers = [block for block in blocks if is_forced(view.board, block, move)]
        if not marchers:
            return
        limit = view.board.movement.attrition_on
        roll = play.roll("force-march", self.side, len(marchers))
        worn = [block for block, face in zip(marchers, roll.faces, strict=True) if face >= limit]
        for block in worn:
            play.state.wound(block)
        outcome = wording.casualties(len(worn), sum(not block.pips for block in worn))
        text = f"Forced march to {view.board.name(move.destination)}, each {limit}+ costing a pip: {roll}, {outcome}."
        play.tell(EVERYONE, "force-march", text, roll, discloses=True)
        if worn:
            play.tell(only(self.side), "force-march", f"After the forced march {wording.fates(worn)}.")


def _merged(view: View, moves: Sequence[Move]) -> list[Move]:
    """One move a route, in map order, so that the report shows nothing of how the orders were written."""
    order = list(view.board.towns)
    routes = sorted({(move.route, move.lake) for move in moves}, key=lambda way: (order.index(way[0][-1]), way[0]))
    return [
        Move(
            tags=tuple(sorted(tag for move in moves if move.route == route for tag in move.tags)),
            route=route,
            lake=lake,
        )
        for route, lake in routes
    ]


def approach(move: Move) -> Way:
    return Way(town=move.origin, lake=move.lake) if move.lake else Way(town=move.route[-2])


def _rule_for(view: View, side: Side, move: Move) -> str:
    """The rule that a reader is likeliest to wonder about."""
    if move.lake:
        return "lake-crossing"
    towns = [view.board.towns[town] for town in move.route]
    if side is Side.US and towns[0].side is side and any(town.side is not side for town in towns):
        return "no-border-refusal"
    return "added-towns" if any(town.added for town in towns[1:]) else "movement"
