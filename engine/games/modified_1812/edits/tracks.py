"""Setting what is kept beside the map: the scores, the tracks, the date and the rule options."""

from typing import Annotated, Literal

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.modified_1812 import victory
from engine.games.modified_1812.control import settled
from engine.games.modified_1812.state import State
from engine.games.modified_1812.view import View
from engine.kit.edits import RULE, DateEdit, OptionEdit, any_of, near, turn_of
from engine.kit.sides import SIDE_NAMES, Side

HIGHEST_TALLY = 99
Tally = Annotated[int, pydantic.Field(ge=0, le=HIGHEST_TALLY)]

SHIPS_BUILT, BLOCKS_LOST = "ships built", "blocks lost"

SCORES = tuple(
    Choice(side, side.short, (*SIDE_NAMES[side], *(f"{name} score" for name in SIDE_NAMES[side]))) for side in Side
)
TRACKS = tuple(
    Choice(f"{side}/{track}", f"{side.adjective} {track}", tuple(f"{name} {track}" for name in SIDE_NAMES[side]))
    for side in Side
    for track in (SHIPS_BUILT, BLOCKS_LOST)
)
RAISED = (Choice("raised", "raised"), Choice("unraised", "not raised", ("unraised",)))


def _offer_scores(desk: Desk[View], values: Values) -> Offer:
    return near(victory.score(settled(desk.view), Side(values["side"][0])), HIGHEST_TALLY)


class SetScore(Edit[View]):
    """The score is counted afresh from the board, so what is kept is the difference from that count."""

    syntax = Syntax[View](
        "score",
        "Set a side's score",
        RULE,
        (
            Field("side", "Whose score?", lambda _: SCORES, any_of(lambda _: SCORES), other_leads=("of", "for")),
            Field("points", "To how many points?", None, _offer_scores, lead="to"),
        ),
        aliases=("set score", "set"),
    )

    side: Side
    points: Tally

    def read_back(self, desk: Desk[View]) -> ReadBack:
        adjustment = self._adjustment(desk.view)
        how = f"by an adjustment of {adjustment:+} that stays from now on" if adjustment else "with no adjustment"
        return ReadBack(f"The {self.side.adjective} score is {self.points}, {how}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.armies[self.side].score_adjustment = self._adjustment(position.view(UMPIRE))

    def _adjustment(self, view: View) -> int:
        earned = victory.score(settled(view), self.side) - view.score_adjustments[self.side]
        return self.points - earned


def _side_and_track(track_id: str) -> tuple[Side, str]:
    side, track = track_id.split("/")
    return Side(side), track


def _offer_tallies(desk: Desk[View], values: Values) -> Offer:
    side, track = _side_and_track(values["track"][0])
    return near((desk.view.ships_built if track == SHIPS_BUILT else desk.view.blocks_lost)[side], HIGHEST_TALLY)


class SetTrack(Edit[View]):
    syntax = Syntax[View](
        "track",
        "Set ships built or blocks lost",
        RULE,
        (
            Field("track", "Which track?", lambda _: TRACKS, any_of(lambda _: TRACKS)),
            Field("count", "To how many?", None, _offer_tallies, lead="to"),
        ),
        aliases=("set track", "set"),
    )

    track: str
    count: Tally

    def read_back(self, desk: Desk[View]) -> ReadBack:
        side, track = _side_and_track(self.track)
        return ReadBack(f"The track of {side.adjective} {track} stands at {self.count}.")

    def apply(self, position: Position[State, View]) -> None:
        side, track = _side_and_track(self.track)
        if track == SHIPS_BUILT:
            position.state.armies[side].ships_built = self.count
        else:
            position.state.armies[side].blocks_lost = self.count


class SetNative(Edit[View]):
    syntax = Syntax[View](
        "native",
        "Set whether the Native block has been raised",
        RULE,
        (Field("status", "Has it been raised?", lambda _: RAISED, any_of(lambda _: RAISED), other_leads=("to",)),),
        aliases=("native block", "set native", "set native block"),
    )

    status: Literal["raised", "unraised"]

    def read_back(self, desk: Desk[View]) -> ReadBack:
        board = desk.view.board
        if board.native.town is None:
            return ReadBack("No capture raises a Native block in this scenario, so nothing changes in play.")
        arrival = "No Native block" if self.status == "raised" else "A Native block"
        capture = f"{board.native.side.short} next takes {board.name(board.native.town)}"
        return ReadBack(f"{arrival} will join when {capture}. The blocks on the map stay as they are.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.native_raised = self.status == "raised"


class SetDate(DateEdit[View]):
    def read_back(self, desk: Desk[View]) -> ReadBack:
        calendar, turn = desk.view.board.calendar, turn_of(desk.view, self.month)
        sequel = calendar.date(turn + 1) if calendar.turns_left_in_year(turn) else "winter"
        return ReadBack(f"The month in play becomes {calendar.date(turn)}. It is played out, and {sequel} follows.")


class SetOption(OptionEdit[View]):
    """Every option of this game can be switched in play."""
