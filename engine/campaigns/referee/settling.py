"""The part of a ruling that ends a battle on a table."""

from dataclasses import dataclass
from typing import Any

from engine.campaigns import table_battles
from engine.campaigns.referee import acts
from engine.campaigns.requests import DeniedError
from engine.core.orders import Order, RefusalError
from engine.core.parsing import UnclearError, parse
from engine.core.position import Position


@dataclass(frozen=True)
class Settlement:
    order: Order[Any]
    read_back: str


def read(position: Position[Any, Any], lines: list[acts.Act]) -> Settlement | None:
    settle = next((act for act in lines if isinstance(act, acts.Settle)), None)
    if settle is None:
        return None
    if (desk := table_battles.referees_desk(position)) is None:
        raise DeniedError("No battle is on a table, so there is none to settle.")
    if sum(not isinstance(act, (*acts.OFF_THE_BOARD, acts.FixDice)) for act in lines) > 1:
        raise DeniedError("Make `settle` a ruling of its own, and the other changes after it.")
    try:
        order = parse(desk, settle.line)
        return Settlement(order, order.read_back(desk.add(order)).text)
    except (UnclearError, RefusalError) as error:
        raise DeniedError(f"That settles nothing. {error.text}") from None
