"""The sequence of play: the set-up, and then turn after turn."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.american_revolution import generals, income
from engine.games.american_revolution.blockade import CheckBlockade
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import described, plus
from engine.games.american_revolution.franklin import OfferPassage
from engine.games.american_revolution.partisans import Partisans
from engine.games.american_revolution.placement import OfferPlacement
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import Alliance, State, Tracks
from engine.games.american_revolution.turn import OfferTurn
from engine.games.american_revolution.victory import VictoryCheck
from engine.games.american_revolution.view import survey


def empty_state(board: Board) -> State:
    forts = tuple(territory.id for territory in board.territories.values() if territory.fort)
    drawn = [general for general in board.generals.values() if general.drawn]
    return State(
        tracks=Tracks(franklin=board.people.franklin, arsenals=forts if board.combat.fort_cannon else ()),
        piles={power: [general.id for general in drawn if general.power is power] for power in Power},
    )


class SetUp(Step[State]):
    name = "set-up"

    def run(self, play: Play[State]) -> None:
        board, state = survey(play).board, play.state
        for posting in board.postings:
            if not posting.on_entry:
                state.add(posting.place, posting.power, {posting.unit: posting.count})
        if not board.seating.native:
            for settlement in board.settlements:
                state.add(settlement, Power.NATIVE, {kind.value: n for kind, n in board.natives.garrison.items()})
        generals.shuffle_piles(play)
        play.tell(EVERYONE, "set-up", "Set-up", style="heading")
        for seat in board.seats:
            if others := [
                power.label for power in Power if power is not seat and getattr(board.seating, power) is seat
            ]:
                play.tell(EVERYONE, "players", f"{seat.subject}'s player also runs {listed(others)}.")
        for power in Power:
            if force := plus(*survey(play).deployed(power).values()):
                rule = "set-up" if power in (Power.BRITAIN, Power.AMERICA) else "allied-forces"
                play.tell(EVERYONE, rule, f"{power.does('start')} with {described(board, force)}.")
        native = [OfferPlacement(piece="infantry")] if board.seating.native else []
        play.then(OfferPlacement(piece="militia"), *native, NewTurn())


class NewTurn(Step[State]):
    """Runs until a victory check ends the game."""

    name = "new-turn"

    def run(self, play: Play[State]) -> None:
        play.begin_turn()
        view = survey(play)
        text = f"{view.date}, turn {play.turn} of {len(view.board.calendar.turns)}"
        play.tell(EVERYONE, "sequence", text, style="heading")
        if view.politics.alliance is Alliance.ENTERING:
            play.state.realign(alliance=Alliance.FIGHTING)
        play.then(*(SeatTurn(seat=seat) for seat in view.board.seats), Partisans(), VictoryCheck(), self)


class SeatTurn(Step[State]):
    name = "seat-turn"

    seat: Power

    def run(self, play: Play[State]) -> None:
        rest = play.state.politics.rest
        if self.seat is Power.NATIVE and rest:
            play.state.realign(rest=rest - 1)
            play.tell(EVERYONE, "natives", "The Native nations rest.")
            income.collect(play, Power.NATIVE)
            return
        opening = (CheckBlockade(), OfferPassage(), OfferPlacement(piece="lafayette"))
        play.then(*(opening if self.seat is Power.AMERICA else ()), OfferTurn(seat=self.seat))
