"""Setting all that is not a unit: marks on places, numbers, the state of the war, Franklin and the date."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import pydantic

from engine.core.audience import UMPIRE
from engine.core.desk import Desk
from engine.core.edits import Edit
from engine.core.names import Choice
from engine.core.orders import Field, Offer, ReadBack, Syntax, Values
from engine.core.position import Position
from engine.games.american_revolution import terms
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import plus
from engine.games.american_revolution.powers import SPELLINGS, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.thresholds import Level
from engine.games.american_revolution.view import View
from engine.kit.edits import RULE, DateEdit, any_of, near, refusal, turn_of

HIGHEST = 999


@dataclass(frozen=True)
class Marker:
    """A list of places in `Tracks`, with the words for putting one on it and for taking one off."""

    track: str
    on: str
    off: str
    places: Callable[[Board], Collection[str]]


def _forts(board: Board) -> list[str]:
    return [place for place, territory in board.territories.items() if territory.fort]


MARKERS = {
    word: marker
    for marker in (
        Marker("burned", "burned", "unburned", lambda board: board.colonies),
        Marker("arsenals", "armed", "unarmed", _forts),
        Marker("plundered", "plundered", "unplundered", lambda b: (*b.cities, *b.canadian_cities, *_forts(b))),
        Marker("gaps", "unwatched", "watched", lambda board: board.stations),
    )
    for word in (marker.on, marker.off)
}
MARKS = tuple(Choice(word, word) for word in MARKERS)


def _offer_marked(desk: Desk[View], values: Values) -> Offer:
    places = MARKERS[values["mark"][0]].places(desk.view.board)
    return Offer([terms.place_choice(desk.view, place) for place in places])


class Mark(Edit[View]):
    syntax = Syntax[View](
        "mark",
        "Mark a place",
        RULE,
        (
            Field("mark", "As what?", lambda _: MARKS, any_of(lambda _: MARKS), lead="as"),
            Field("place", "Which place?", terms.places, _offer_marked),
        ),
        written=("place", "mark"),
    )

    mark: str
    place: str

    def check(self, desk: Desk[View]) -> None:
        if self.place not in MARKERS[self.mark].places(desk.view.board):
            raise refusal(f"{desk.view.board.name(self.place)} cannot be {self.mark}. See the rule `{RULE}`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        after = " Any threshold that this reaches applies at once." if self.mark == "burned" else ""
        return ReadBack(f"Mark {desk.view.board.name(self.place)} as {self.mark}.{after}")

    def apply(self, position: Position[State, View]) -> None:
        marker = MARKERS[self.mark]
        others = tuple(place for place in getattr(position.state.tracks, marker.track) if place != self.place)
        position.state.mark(**{marker.track: (*others, self.place) if self.mark == marker.on else others})


def _tracks(desk: Desk[View]) -> list[Choice]:
    return [
        *(
            Choice(p, f"{p.adjective} treasury", tuple(f"{name} treasury" for name in (p, *SPELLINGS[p])))
            for p in Power
        ),
        Choice("table", "partisan table", ("table",)),
        Choice("city_turns", "city turns", note="turns running with every city taken"),
        Choice("rout_turns", "rout turns", note="turns running with no American land unit"),
        Choice("rest", "Native rest", note="turns that the Native player still sits out"),
        *(Choice(kind, f"Canadian {kind.noun()}", note="raised so far") for kind in desk.view.board.building.canada),
    ]


def _reading(view: View, track: str) -> int:
    if track in view.treasuries:
        return view.treasuries[Power(track)]
    if track in view.board.building.canada:
        return view.tracks.raised_in_canada.get(track, 0)
    reading: int = getattr(view.politics if track == "rest" else view.tracks, track)
    return reading


def _offer_numbers(desk: Desk[View], values: Values) -> Offer:
    (track,) = values["track"]
    nearby = near(_reading(desk.view, track), HIGHEST).choices
    return Offer([choice for choice in nearby if desk.accepts(SetTrack(track=track, number=int(choice.id)))])


class SetTrack(Edit[View]):
    syntax = Syntax[View](
        "set",
        "Set a treasury or a track",
        RULE,
        (
            Field("track", "Which?", _tracks, any_of(_tracks)),
            Field("number", "To what?", None, _offer_numbers, lead="to"),
        ),
    )

    track: str
    number: int = pydantic.Field(ge=0, le=HIGHEST)

    def check(self, desk: Desk[View]) -> None:
        if self.track == "table" and not Level.TABLE_1 <= self.number <= Level.TABLE_3:
            raise refusal("The partisan tables are 1, 2 and 3.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        label = next(track.label for track in _tracks(desk) if track.id == self.track)
        floor = " It cannot stay below what the burned places call for." if self.track == "table" else ""
        return ReadBack(f"Set the {label} to {self.number}.{floor}")

    def apply(self, position: Position[State, View]) -> None:
        state = position.state
        if self.track in state.treasuries:
            state.treasuries[Power(self.track)] = self.number
        elif self.track in position.view(UMPIRE).board.building.canada:
            state.mark(raised_in_canada=plus(state.tracks.raised_in_canada | {self.track: self.number}))
        else:
            (state.realign if self.track == "rest" else state.mark)(**{self.track: self.number})


class PlaceFranklin(Edit[View]):
    syntax = Syntax[View](
        "franklin",
        "Move Franklin",
        RULE,
        (Field("place", "To where?", terms.territories, any_of(terms.territories), "to", ("in", "at")),),
        aliases=("move Franklin", "place Franklin"),
    )

    place: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Put Franklin {desk.view.board.where(self.place)}.")

    def apply(self, position: Position[State, View]) -> None:
        position.state.mark(franklin=self.place)


class SetDate(DateEdit[View]):
    def read_back(self, desk: Desk[View]) -> ReadBack:
        turn = turn_of(desk.view, self.month)
        return ReadBack(f"Make it {desk.view.board.calendar.date(turn)}, turn {turn}. The round goes on where it is.")
