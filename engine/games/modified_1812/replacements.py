"""One pip a turn for a block at home and in supply."""

from collections.abc import Sequence

from engine.core.audience import only
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import standing, terms
from engine.games.modified_1812.army_orders import moves
from engine.games.modified_1812.board import Kind, Side
from engine.games.modified_1812.state import Block, Intent, State
from engine.games.modified_1812.view import View, survey


def supplied_towns(view: View, side: Side) -> set[str]:
    """Supply runs from a source through the side's own towns, and over any lake that the enemy does not control."""

    def open_to_supply(place: str) -> bool:
        if place in view.board.lakes:
            return view.lake_holder(place) is not side.enemy
        return view.holder(place) is side

    return set(view.board.supply_lines.distances(view.board.sources(side), open_to_supply)) & set(view.board.towns)


def depots(view: View, side: Side) -> set[str]:
    """Where a side's blocks can receive replacements."""
    return {town for town in supplied_towns(view, side) if view.board.towns[town].side is side}


def eligible(view: View) -> list[Block]:
    towns = depots(view, view.side)
    return [block for block in view.blocks if _could_grow(block) and block.town in towns]


def _could_grow(block: Block) -> bool:
    return block.is_weakened and block.kind is not Kind.NATIVE


class Replace(Order[View]):
    syntax = Syntax[View](
        "replace",
        "Restore a pip",
        "replacements",
        (Field("block", "Which block?", terms.letters, lambda desk, values: _offer(desk, values)),),
        aliases=("restore", "replacement"),
        rank=3,
    )

    block: str

    def check(self, desk: Desk[View]) -> None:
        """Among a turn's orders this is a wish, as the block may yet move or fight, and is checked in full later."""
        view, block = desk.view, terms.own_block(desk.view, self.block, "replacements")
        if desk.drafted(Replace):
            raise RefusalError("replacements", "Only one block receives a replacement in a turn.")
        moving = any(block.tag in move.tags for move in moves(desk))
        if block in eligible(view) or (moving and block.kind is not Kind.NATIVE):
            return
        rule, town = "replacements", view.board.towns[str(block.town)]
        if block.kind is Kind.NATIVE:
            problem = "The Native block never receives replacements."
        elif not block.is_weakened:
            problem = f"Block {block.tag} is at full strength."
        elif town.side is not view.side:
            problem = f"{town.name} is not one of your home towns."
        elif isinstance(desk.decision, ChooseReplacement):
            rule, problem = (
                "replacement-supply",
                f"{town.name} has no supply line to {terms.names(view, view.board.sources(view.side), 'or')}.",
            )
        else:
            return
        raise RefusalError(
            rule, f"{problem} Blocks that can receive one now: {listed(map(str, eligible(view))) or 'none'}."
        )

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Replace) else earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        later = (
            ""
            if isinstance(desk.decision, ChooseReplacement)
            else " at the end of the turn, if it can receive one then"
        )
        return ReadBack(f"Restore a pip to {desk.view.block(self.block)}{later}.")


def _offer(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.block_choice(desk.view, block) for block in eligible(desk.view)])


class Pass(Order[View]):
    syntax = Syntax[View](
        "pass", "Do nothing", "player-turn", aliases=("hold", "wait", "nothing", "none", "skip", "do nothing"), rank=4
    )

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Do nothing else." if len(desk.draft) > 1 else "Do nothing.")


class Replacements(Step[State]):
    name = "replacements"

    side: Side

    def run(self, play: Play[State]) -> None:
        view, side = survey(play), self.side
        towns = depots(view, side)
        home = (town.id for town in view.board.home_towns(side) if town.id not in towns)
        if starved := [town for town in home if any(map(_could_grow, play.state.blocks_in(side, town)))]:
            play.tell(
                only(side),
                "replacement-supply",
                f"No supply line reaches your weakened blocks at {terms.names(view, starved)}.",
            )
        asked = [ChooseReplacement(seats=(side,))] if any(view.count(side, town) for town in towns) else []
        play.then(*asked, EndPlayerTurn(side=side))


class ChooseReplacement(Decision[State, View]):
    name = "choose-replacement"
    rule = "replacements"
    task = "to take a replacement"
    orders = (Replace, Pass)
    one_order = True

    def prompt(self, view: View) -> str:
        if blocks := eligible(view):
            return f"You may restore one pip to {listed(map(str, blocks), 'or')}."
        return "No block can receive a replacement, so pass. You are asked so that the enemy cannot tell."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, blocks, policy = desk.view, eligible(desk.view), desk.standing.policy(standing.REPLACEMENTS)
        wished = view.intent.replacement
        if wished in {block.tag for block in blocks}:
            return StandingAnswer([Replace(block=str(wished))], "As you ordered")
        if policy == ASK:
            return None
        passed_over = f"Block {wished} cannot receive a replacement. " if wished else ""
        because = passed_over + standing.REPLACEMENTS.cite(policy)
        if not blocks:
            return StandingAnswer([Pass()], because if wished else None)
        to_enemy = view.board.roads.distances(town for town in view.board.towns if view.count(view.side.enemy, town))
        weight = policy.id == "front"
        chosen = min(blocks, key=lambda block: (to_enemy.get(str(block.town), 0) * weight, block.pips))
        return StandingAnswer([Replace(block=chosen.tag)], because)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        for order in desk.drafted(Replace):
            block = play.state.block(desk.view.side, order.block)
            block.pips += 1
            play.tell(
                only(desk.seat),
                self.rule,
                f"Block {block.tag} at {desk.view.board.name(str(block.town))} is back up to {block.pips}.",
            )


class EndPlayerTurn(Step[State]):
    name = "end-player-turn"

    side: Side

    def run(self, play: Play[State]) -> None:
        play.state.armies[self.side].intent = Intent()
