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
from engine.games.modified_1812.state import Block, Intent, State
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side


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
        block = terms.own_block(desk.view, self.block, "replacements")
        if desk.drafted(Replace):
            raise RefusalError("replacements", "Only one block receives a replacement in a turn.")
        if objection := _objection(desk, block):
            rule, problem = objection
            instead = listed(map(str, eligible(desk.view))) or "none"
            raise RefusalError(rule, f"{problem} Blocks that can receive one now: {instead}.")

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Replace) else earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        block = terms.own_block(desk.view, self.block, "replacements")
        if isinstance(desk.decision, ChooseReplacement):
            return ReadBack(_recovery(desk.view, block))
        return ReadBack(f"Restore a pip to {block} at the end of the turn, if it can receive one then.")


def _objection(desk: Desk[View], block: Block) -> tuple[str, str] | None:
    """The rule that denies a block its pip, and how.

    Among a turn's orders `replace` is only a wish: the block may yet march or fight, and its supply line may open.
    """
    view = desk.view
    if block.kind is Kind.NATIVE:
        return "replacements", "The Native block never receives replacements."
    if any(block.tag in move.tags for move in moves(desk)):
        return None
    if not block.is_weakened or block.town is None:
        return "replacements", f"Block {block.tag} is at full strength."
    town = view.board.towns[block.town]
    if town.side is not view.side:
        return "replacements", f"{town.name} is not one of your home towns."
    if isinstance(desk.decision, ChooseReplacement) and town.id not in depots(view, view.side):
        sources = terms.names(view, view.board.sources(view.side), "or")
        return "replacement-supply", f"{town.name} has no supply line to {sources}."
    return None


def _recovery(view: View, block: Block) -> str:
    return f"Block {block.tag} at {view.board.name(str(block.town))} goes back up to {block.pips + 1} pips."


def _offer(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.block_choice(desk.view, block) for block in eligible(desk.view)])


class Pass(Order[View]):
    syntax = Syntax[View]("pass", "Do nothing", "player-turn", aliases=("hold", "skip", "do nothing"), rank=4)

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
        play.then(OfferReplacement(side=side), EndPlayerTurn(side=side))


class OfferReplacement(Step[State]):
    name = "offer-replacement"

    side: Side

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if any(view.count(self.side, town) for town in depots(view, self.side)):
            play.then(ChooseReplacement(seats=(self.side,)))


class ChooseReplacement(Decision[State, View]):
    name = "choose-replacement"
    rule = "replacements"
    task = "to take a replacement"
    orders = (Replace, Pass)
    one_order = True

    def prompt(self, view: View) -> str:
        if blocks := eligible(view):
            return f"With `replace`, you may restore one pip to {listed(map(str, blocks), 'or')}."
        return "No block can receive a replacement, so `pass`. You are asked so that the enemy cannot tell."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, blocks, policy = desk.view, eligible(desk.view), desk.standing.policy(standing.REPLACEMENTS)
        wished = view.intent.replacement
        if wished in {block.tag for block in blocks}:
            return StandingAnswer([Replace(block=str(wished))], "As you ordered")
        if policy == ASK and not wished:
            return None
        if policy == ASK:  # Asking only when the wish fails would tell the channel something about a hidden block.
            return StandingAnswer([Pass()], f"Block {wished} cannot receive a replacement")
        passed_over = f"Block {wished} cannot receive a replacement. " if wished else ""
        because = passed_over + standing.REPLACEMENTS.cite(policy)
        if not blocks:
            return StandingAnswer([Pass()], because if wished else None)
        return StandingAnswer([Replace(block=_neediest(view, blocks, policy.id).tag)], because)

    def reopened(self) -> Step[State]:
        return OfferReplacement(side=Side(self.seats[0]))

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        for order in desk.drafted(Replace):
            block = play.state.block(desk.view.side, order.block)
            told_already = self.standing_answer(desk) is not None
            if not told_already:
                play.tell(only(desk.seat), self.rule, _recovery(desk.view, block))
            block.pips += 1


def _neediest(view: View, blocks: Sequence[Block], policy: str) -> Block:
    if policy == "weakest":
        return min(blocks, key=lambda block: block.pips)
    enemy_towns = (town for town in view.board.towns if view.count(view.side.enemy, town))
    to_enemy, far = view.board.roads.distances(enemy_towns), len(view.board.towns)
    return min(blocks, key=lambda block: (to_enemy.get(str(block.town), far), block.pips))


class EndPlayerTurn(Step[State]):
    name = "end-player-turn"

    side: Side

    def run(self, play: Play[State]) -> None:
        play.state.armies[self.side].intent = Intent()
