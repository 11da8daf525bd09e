"""What follows when a war begins or ends, whatever began or ended it."""

from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.economy.demobilisation import Demobilise
from engine.games.america_in_arms.navy.flight import FleeLostPorts
from engine.games.america_in_arms.pieces import War
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.affairs import Truce
from engine.games.america_in_arms.politics.control import settle_command
from engine.games.america_in_arms.politics.homecoming import SendHome
from engine.games.america_in_arms.politics.natives import RallyNatives
from engine.games.america_in_arms.politics.relations import record, update_europe
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

SETTLING: tuple[Step[State], ...] = (SendHome(), TidySieges(), FleeLostPorts())
"""These bring the board into line with a change of owners or of enemies."""


def begin_war(play: Play[State], aggressor: Power, defender: Power) -> None:
    """War ends whatever treaty the two had."""
    state, pair, turn = play.state, {aggressor, defender}, max(play.turn, 1)
    state.wars.append(War(aggressor=aggressor, defender=defender, since=turn))
    if Power.US in pair and state.first_us_war is None:
        state.first_us_war = turn
    record(
        play,
        truces=tuple(each for each in state.politics.truces if {each.power, each.towards} != pair),
        debts=tuple(each for each in state.politics.debts if {each.debtor, each.creditor} != pair),
    )
    if pair == {Power.US, Power.BRITAIN}:
        record(play, promised_trade=(), casus_belli=False)
    _note_in_europe(play, pair, at_war=True)
    settle_command(play)


def outbreak(view: View, aggressor: Power, defender: Power) -> list[Step[State]]:
    is_canadas_war = {aggressor, defender} == {Power.US, view.controllers.get(Nation.CANADA)}
    return [RallyNatives(aggressor=aggressor)] if is_canadas_war else []


def end_war(play: Play[State], one: Power, other: Power) -> None:
    state, pair = play.state, {one, other}
    state.wars = [war for war in state.wars if {war.aggressor, war.defender} != pair]
    _note_in_europe(play, pair, at_war=False)
    view = survey(play)
    bind(play, one, other, numbers.peace(view).truce)
    bind(play, other, one, numbers.peace(view).truce)
    demobilises = Power.US in pair and not view.enemies(Power.US)
    play.then(*SETTLING, *([Demobilise()] if demobilises else []))


def bind(play: Play[State], power: Power, towards: Power, months: int) -> None:
    record(play, truces=(*play.state.politics.truces, Truce(power=power, towards=towards, until=play.turn + months)))


def _note_in_europe(play: Play[State], pair: set[Power], *, at_war: bool) -> None:
    if Power.BRITAIN in pair and Power.US not in pair:
        (other,) = pair - {Power.BRITAIN}
        update_europe(play, other.value, at_war_with_britain=at_war)
