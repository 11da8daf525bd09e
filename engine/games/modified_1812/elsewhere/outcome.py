"""What a battle that was fought elsewhere does to the blocks."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.modified_1812.losses import TakeHits, wound_in_battle
from engine.games.modified_1812.retreat import OfferRetreat
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import Face, survey
from engine.kit.sides import Side

RULE = "battles-elsewhere"


class ByDice(Step[State]):
    """The rounds are waiting on the stack."""

    name = "by-dice"

    def run(self, play: Play[State]) -> None:
        play.tell(EVERYONE, RULE, "The battle is settled by the campaign's own dice.")


class TakeOutcome(Step[State]):
    name = "take-outcome"

    holder: Side
    by_block: dict[Side, tuple[int, ...]] = {}
    """The pips that each face has lost, where that is known."""
    in_all: dict[Side, int] = {}
    """Otherwise, hits to be taken like any others."""

    def run(self, play: Play[State]) -> None:
        view, battle = survey(play), play.state.battle
        assert battle
        heading = f"{self.holder.label} has won the battle of {view.board.name(battle.town)}"
        play.tell(EVERYONE, "pips-and-figures", heading, style="heading")
        for side, losses in self.by_block.items():
            blocks = sorted(play.state.blocks_in(side, battle.town), key=lambda b: Face(b.pips, b.kind), reverse=True)
            for block, pips in zip(blocks, losses, strict=True):
                wound_in_battle(play, block, pips)
        hits = (TakeHits(side=side, hits=pips) for side, pips in self.in_all.items() if pips)
        play.then(*hits, OfferRetreat(side=self.holder.enemy, is_beaten=True))
