"""What things are worth this month. The unit is a victory point held in spring."""

from dataclasses import dataclass

from engine.games.modified_1812 import victory
from engine.games.modified_1812.board import Board
from engine.games.modified_1812.odds.assault import Terms
from engine.games.modified_1812.tables import Town
from engine.games.modified_1812.view import View
from engine.kit.sides import Side

PIP = 1.5
BLOCK = 4.0
"""On top of its pips, since a block can hold a town and be rebuilt."""
LONG_WAR = 26
"""Troops are worth that much with this many turns to go, and less with each that passes.

Only the last winter is sure to count, so an army is kept whole at first and spent on points at the end.
"""
SHIP = 0.8
NAVAL_BASE = 0.5
SUPPLY_SOURCE = 1.0
NATIVE_PIP = 0.7
"""For each pip of the Native block while it is still to be won. It fires at half strength and is never rebuilt."""
HOMELAND = 0.5
"""For each point of one of the side's own towns, which give it militia and replacements."""

WINTER_PREMIUM = 0.8
"""How much more a point is worth in the month before scoring."""
WINTER_FADE = 0.55
"""How much of winter's nearness is felt one month earlier."""
CLOSING_TURNS = 5
"""Over this many turns at the end of the war, ships and positions that do not score lose their worth."""
LEAST_FUTURE = 0.1

PULL_FADE = 0.72
"""How much of an objective's pull is felt one town further off."""
LEAST_PULL = 2.0
"""Even a poor town is a way into the enemy's country."""


@dataclass(frozen=True)
class Outlook:
    view: View
    board: Board
    side: Side
    enemy: Side
    terms: Terms
    winter: float
    """How near the scoring is: 1 in its month, and towards 0 in spring."""
    has_last_word: bool
    """The score is counted before the enemy moves again."""
    future: float
    """How much of the war is left to profit from ships and position: 1, until the closing turns."""
    thrift: float
    """The same for troops, and it falls from the start."""
    point: float
    prizes: dict[str, float]
    """What it is worth to hold each town rather than have the enemy hold it."""
    pulls: dict[str, float]
    """How well placed each town is for the side's next conquests."""
    margin_off_land: int
    """The side's lead from all but towns."""
    winning_lead: int
    """The lead that would end the war at the next scoring."""

    @property
    def pip(self) -> float:
        return PIP * self.thrift

    @property
    def block(self) -> float:
        scoring = self.board.victory.troop_points if "troop-points" in self.view.options else 0
        return BLOCK * self.thrift + scoring * self.point


def look_ahead(view: View) -> Outlook:
    board, side, calendar = view.board, view.side, view.board.calendar
    turns_left, to_winter = len(calendar.turns) - view.turn, calendar.turns_left_in_year(view.turn)
    winter = WINTER_FADE**to_winter
    future = min(max(turns_left / CLOSING_TURNS, LEAST_FUTURE), 1)
    thrift = min((turns_left + LEAST_FUTURE) / LONG_WAR, 1)
    point = 1 + WINTER_PREMIUM * winter
    prizes = {town.id: town.value * point + _assets(view, town) * future for town in board.towns.values()}
    if board.native.town and not view.native_raised:
        prizes[board.native.town] += NATIVE_PIP * board.native.pips * thrift
    return Outlook(
        view=view,
        board=board,
        side=side,
        enemy=side.enemy,
        terms=Terms(board.combat.hit_on, "defender-first" in view.options),
        winter=winter,
        has_last_word=not to_winter and view.second is side,
        future=future,
        thrift=thrift,
        point=point,
        prizes=prizes,
        pulls=_pulls(view),
        margin_off_land=_score_off_land(view, side) - _score_off_land(view, side.enemy),
        winning_lead=1 if turns_left == to_winter else board.victory.lead,
    )


def _assets(view: View, town: Town) -> float:
    """What goes with a town besides its points. A ready ship has about an even chance of escaping."""
    ships = view.squadron(view.holder(town.id), town.id)
    homeland = HOMELAND * town.value if town.side is view.side else 0
    harbour = NAVAL_BASE * town.base + SHIP * (ships.ready + ships.unready) / 2
    return homeland + harbour + SUPPLY_SOURCE * town.supply


def _pulls(view: View) -> dict[str, float]:
    """Each town feels the strongest pull of any town that the enemy holds."""
    pulls = dict.fromkeys(view.board.towns, 0.0)
    for objective in view.board.towns.values():
        if view.holder(objective.id) is not view.side:
            for town, distance in view.board.roads.distances([objective.id]).items():
                pulls[town] = max(pulls[town], (LEAST_PULL + objective.value) * PULL_FADE ** max(distance, 1))
    return pulls


def _score_off_land(view: View, side: Side) -> int:
    conquests = (town.value for town in view.board.home_towns(side.enemy) if view.holder(town.id) is side)
    return victory.score(view, side) - sum(conquests)
