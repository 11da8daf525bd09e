"""Europe's diplomatic state, which follows the scenario's timeline."""

from typing import Annotated

from pydantic import Field

from engine.core.audience import EVERYONE
from engine.core.contents import CsvFile
from engine.core.play import Play
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.pieces import EuropeanPower
from engine.games.america_in_arms.politics.relations import record, update_europe
from engine.games.america_in_arms.politics.wars import begin_war, end_war
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import European
from engine.games.america_in_arms.view import survey
from engine.kit.calendar import Month


class Dispatch(Month):
    """One row of the timeline. What it leaves empty stays as it is."""

    power: European
    dominant: bool | None = None
    at_war_with_britain: bool | None = None
    denied_american_trade: bool | None = None
    trades_with_britain: bool | None = None
    news: Annotated[str, Field(max_length=300)] = ""


TIMELINE = CsvFile("europe.csv", Dispatch, most=300, optional=True)


def timeline(board: Board) -> list[Dispatch]:
    return sorted(board.rows(TIMELINE), key=lambda dispatch: dispatch.ordinal)


def read_dispatches(play: Play[State]) -> None:
    """All that are due, so that none is lost if the referee moves the date on."""
    view = survey(play)
    for dispatch in timeline(view.board):
        if view.politics.europe_as_of < dispatch.ordinal <= view.date.ordinal:
            _apply(play, dispatch)
    record(play, europe_as_of=max(view.date.ordinal, view.politics.europe_as_of))
    for power in (Power.FRANCE, Power.SPAIN):
        _match_war(play, power)


def _apply(play: Play[State], dispatch: Dispatch) -> None:
    """The timeline never breaks a promise on Britain's behalf."""
    changes = dispatch.model_dump(include=set(EuropeanPower.model_fields), exclude_none=True)
    if dispatch.power in play.state.politics.promised_trade:
        changes.pop("denied_american_trade", None)
    update_europe(play, dispatch.power, **changes)
    if dispatch.news:
        play.tell(EVERYONE, "europe", f"From Europe: {dispatch.news}")


def _match_war(play: Play[State], power: Power) -> None:
    """A war with Britain in Europe is one in America too."""
    view = survey(play)
    should_fight = power in view.europe and view.europe[power].at_war_with_britain
    if should_fight == view.at_war(power, Power.BRITAIN):
        return
    if should_fight:
        begin_war(play, power, Power.BRITAIN)
    else:
        end_war(play, power, Power.BRITAIN)
    if play.turn:
        play.tell(EVERYONE, "europe", f"{power.label} and Britain are at {'war' if should_fight else 'peace'}.")
