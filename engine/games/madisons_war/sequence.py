"""The sequence of play."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.madisons_war.initiative import RollInitiative
from engine.games.madisons_war.melee import Melees
from engine.games.madisons_war.morale import MoraleTests
from engine.games.madisons_war.moving import Move, OfferReserve
from engine.games.madisons_war.rally import Rally
from engine.games.madisons_war.state import State
from engine.games.madisons_war.victory import EndTurn, breaking_point
from engine.games.madisons_war.view import survey
from engine.games.madisons_war.volleys import OfferFire
from engine.kit.sides import Side


class SetUp(Step[State]):
    name = "set-up"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        play.tell(EVERYONE, "set-up", f"{view.board.battle.name}, {view.board.battle.date}", style="heading")
        if view.board.battle.from_campaign:
            text = "The troops of the campaign are drawn up as units. Those who survive will go back to it."
            play.tell(EVERYONE, "campaign-battle", text)
        for side in Side:
            army = view.army(side)
            play.tell(
                EVERYONE,
                "set-up",
                f"{side.label} comes from the {view.board.battle.edges[side]} with "
                f"{counted(sum(unit.figures for unit in army), 'figure')} in {counted(len(army), 'unit')}. "
                f"The army breaks once {breaking_point(view, side)} of them are routed or lost.",
            )
        play.then(NewTurn())


class NewTurn(Step[State]):
    """Runs until the end of a turn ends the battle."""

    name = "new-turn"

    def run(self, play: Play[State]) -> None:
        play.begin_turn()
        play.tell(EVERYONE, "turn", f"Turn {play.turn} of {survey(play).board.battle.turns}", style="heading")
        play.then(RollInitiative(), Rally(), Phases(), EndTurn(), self)


class Phases(Step[State]):
    """The part of a turn whose order the initiative has settled."""

    name = "phases"

    def run(self, play: Play[State]) -> None:
        first = play.state.first_mover
        assert first
        second = first.enemy
        play.then(
            Move(seats=(first,)),
            Move(seats=(second,)),
            OfferFire(side=second),
            MoraleTests(before_reply=True),
            OfferFire(side=first),
            Melees(),
            MoraleTests(),
            OfferReserve(side=first),
            OfferReserve(side=second),
        )
