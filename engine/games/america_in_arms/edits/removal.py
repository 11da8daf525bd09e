"""Taking a named piece off the board."""

from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.edits import fields, fights
from engine.games.america_in_arms.pieces import Troops
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View
from engine.kit.edits import RULE


def _pieces(desk: Desk[View]) -> list[Choice]:
    return [*fields.corps(desk), *fields.fleets(desk), *fields.leaders(desk)]


def _offer_pieces(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    in_play = (terms.choice(view, piece) for piece in (*view.corps, *view.fleets, *view.leaders))
    return Offer(fights.out_of_battle(view, in_play))


class RemovePiece(Edit[View]):
    syntax = Syntax[View](
        "remove",
        "Remove a corps, a fleet or a leader",
        RULE,
        (Field("piece", "Which?", _pieces, _offer_pieces),),
        aliases=("delete",),
    )

    piece: str

    def check(self, desk: Desk[View]) -> None:
        fields.check_in_play(desk.view, self.piece)
        fights.check_out_of_battle(desk.view, self.piece)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view = desk.view
        how = "for good" if self.piece in view.leaders else "with all that it holds"
        return ReadBack(f"Take {view.board.name(self.piece)} out of play, {how}.")

    def apply(self, position: Position[State, View]) -> None:
        state = position.state
        if self.piece in state.corps:
            state.set_contents(self.piece, Troops())
        elif self.piece in state.fleets:
            state.remove_fleet(self.piece)
        else:
            del state.leaders[self.piece]
            state.dead.append(self.piece)
