"""Which blocks lose pips, in battle and in winter."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.audience import only
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import standing, terms
from engine.games.modified_1812.state import Block, State
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View
from engine.kit.hits import strongest_first
from engine.kit.sides import Side


@dataclass(frozen=True)
class Quota:
    """So many different blocks out of these must suffer."""

    town: str
    blocks: Sequence[Block]
    count: int

    def left(self, chosen: Sequence[str]) -> int:
        return self.count - sum(block.tag in chosen for block in self.blocks)

    def describe(self, view: View) -> str:
        return f"{self.count} of {listed(map(str, self.blocks))} at {view.board.name(self.town)}"


def chosen_tags(desk: Desk[View]) -> list[str]:
    return [tag for order in desk.drafted(Lose) for tag in order.blocks]


def _quotas(desk: Desk[View]) -> list[Quota]:
    assert isinstance(desk.decision, ChooseVictims)
    return desk.decision.quotas(desk.view)


def _offer(desk: Desk[View], _: Values) -> Offer:
    chosen = chosen_tags(desk)
    for quota in _quotas(desk):
        if left := quota.left(chosen):
            return Offer(
                [terms.block_choice(desk.view, block) for block in quota.blocks if block.tag not in chosen], left, left
            )
    return Offer([])


class Lose(Order[View]):
    syntax = Syntax[View](
        "lose",
        "Choose losses",
        "losses",
        (Field("blocks", "Which blocks take the loss?", terms.letters, _offer, other_leads=("from", "on"), many=True),),
        aliases=("hit", "reduce"),
        implied=True,
    )

    blocks: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        quotas, chosen = _quotas(desk), [*chosen_tags(desk), *self.blocks]
        eligible = {block.tag for quota in quotas for block in quota.blocks}
        if len(eligible & set(chosen)) < len(chosen) or any(quota.left(chosen) < 0 for quota in quotas):
            wanted = "; ".join(quota.describe(desk.view) for quota in quotas) or "none"
            again = " To change your choice, `clear` the draft first." if desk.drafted(Lose) else ""
            raise RefusalError(desk.decision.rule, f"Name each block once, and exactly {wanted}.{again}")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"The loss falls on {listed(str(desk.view.block(tag)) for tag in self.blocks)}.")


class ChooseVictims(Decision[State, View]):
    def quotas(self, view: View) -> list[Quota]:
        raise NotImplementedError

    def check_whole(self, desk: Desk[View]) -> None:
        for quota in self.quotas(desk.view):
            if left := quota.left(chosen_tags(desk)):
                raise RefusalError(self.rule, f"Name {left} more. You must pick {quota.describe(desk.view)}.")


class TakeHits(Step[State]):
    name = "take-hits"

    side: Side
    hits: int

    def run(self, play: Play[State]) -> None:
        assert play.state.battle
        blocks = play.state.blocks_in(self.side, play.state.battle.town)
        allocation = strongest_first({block.tag: block.pips for block in blocks}, self.hits)
        for tag, pips in allocation.forced.items():
            wound_in_battle(play, play.state.block(self.side, tag), pips)
        if allocation.spare:
            play.then(BreakTie(seats=(self.side,), hits=allocation.spare))


class BreakTie(ChooseVictims):
    name = "break-tie"
    rule = "losses"
    task = "to choose losses"
    orders = (Lose,)

    hits: int

    def quotas(self, view: View) -> list[Quota]:
        assert view.battle
        blocks = view.own(view.battle.town)
        strongest = max(block.pips for block in blocks)
        return [Quota(view.battle.town, [block for block in blocks if block.pips == strongest], self.hits)]

    def prompt(self, view: View) -> str:
        return f"You have {counted(self.hits, 'hit')} to take. With `lose`, name {self.quotas(view)[0].describe(view)}."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        policy = desk.standing.policy(standing.LOSSES)
        if policy == ASK:
            return None
        (quota,) = self.quotas(desk.view)
        willing = sorted(quota.blocks, key=lambda block: (block.kind is Kind.INFANTRY) != (policy.id == "infantry"))
        mattered = len({block.kind for block in quota.blocks}) > 1
        order = Lose(blocks=tuple(block.tag for block in willing[: quota.count]))
        return StandingAnswer([order], standing.LOSSES.cite(policy) if mattered else None)

    def reopened(self) -> Step[State]:
        return TakeHits(side=Side(self.seats[0]), hits=self.hits)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        for tag in chosen_tags(desk):
            wound_in_battle(play, play.state.block(desk.view.side, tag), 1)


def wound_in_battle(play: Play[State], block: Block, pips: int) -> None:
    battle, side = play.state.battle, block.side
    assert battle
    play.state.wound(block, pips)
    tally = {
        "pips_lost": battle.pips_lost | {side: battle.pips_lost[side] + pips},
        "blocks_lost": battle.blocks_lost | {side: battle.blocks_lost[side] + (not block.pips)},
    }
    play.state.battle = battle.model_copy(update=tally)
    if not block.pips:
        play.tell(only(side), "losses", f"Block {block.tag} is destroyed in battle.")
