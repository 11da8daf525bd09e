"""Orders that move no unit: Franklin's travels, the Native nations' choices, and holding still."""

from dataclasses import replace

import pydantic

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import counted, listed
from engine.games.american_revolution import terms
from engine.games.american_revolution.orders.burn import confirmation
from engine.games.american_revolution.plan import Plan, TurnOrder, plan_of
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.view import View
from engine.kit.edits import numbers

LONGEST_REST = 8


class Hold(TurnOrder):
    syntax = Syntax[View]("hold", "Hold", "sequence", aliases=("pass", "wait", "do nothing"), rank=8)

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        return not desk.draft

    def added_to(self, plan: Plan) -> Plan:
        return plan

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Whatever has no other orders stays where it is.", confirmation(plan_of(desk)))


def franklins_ways(view: View) -> list[str]:
    near = view.board.land.neighbours(view.tracks.franklin) if view.tracks.franklin else ()
    return [place for place in near if not view.of_camp(place, Camp.BRITISH)]


def _offer_ways(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    if Power.AMERICA not in view.commands(desk.seat):
        return Offer([])
    far = view.board.land.distances(view.board.countries[Country.FLORIDA])
    notes = {place: f"{counted(moves, 'move')} from {view.board.florida}" for place, moves in far.items()}
    return Offer([terms.place_choice(view, place, notes.get(place, "")) for place in franklins_ways(view)])


class MoveFranklin(TurnOrder):
    syntax = Syntax[View](
        "franklin",
        "Move Franklin",
        "franklin",
        (
            Field("origin", "From where?", terms.territories, lambda *_: Offer([], least=0), "from", optional=True),
            Field("destination", "To where?", terms.places, _offer_ways, lead="to"),
        ),
        aliases=("move Franklin", "send Franklin", "move Benjamin Franklin"),
        rank=3,
    )

    origin: str | None = None
    destination: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, MoveFranklin) else earlier

    def added_to(self, plan: Plan) -> Plan:
        view, place = plan.view, plan.view.tracks.franklin
        if Power.AMERICA not in plan.powers or place is None:
            raise RefusalError("franklin", "Franklin is America's to move, until France enters the war.")
        if self.destination in view.board.zones:
            overland = f" or with him in {view.board.florida}" if view.board.florida else ""
            text = f"Franklin sails by himself, once your turn begins with the blockade broken{overland}."
            raise RefusalError("franklin", text)
        if self.origin not in (None, place) or self.destination not in franklins_ways(view):
            ways = listed(terms.names(view, franklins_ways(view)), "or") or "nowhere, as the enemy is all round him"
            raise RefusalError("franklin", f"Franklin is in {view.board.name(place)}, and can go to {ways}.")
        return replace(plan, franklin=self.destination)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Franklin travels to {desk.view.board.name(self.destination)}.")


def _at_peace(plan: Plan, **changes: object) -> Plan:
    """Later lines are judged as if the change were made."""
    view = plan.view
    if Power.NATIVE not in plan.powers or view.politics.native_camp:
        raise RefusalError("natives", "That is for the Native nations, while they are at peace.")
    return replace(plan, view=replace(view, politics=view.politics.model_copy(update=changes)))


def _enemies(_: Desk[View]) -> list[Choice]:
    return [power for power in terms.POWERS if power.id in (Camp.BRITISH, Camp.AMERICAN)]


class DeclareWar(TurnOrder):
    syntax = Syntax[View](
        "war",
        "Go to war",
        "natives",
        (Field("enemy", "Against whom?", _enemies, lead="on", other_leads=("against", "with")),),
        aliases=("declare war", "declare", "go to war"),
    )

    enemy: Camp

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, DeclareWar | Rest) else earlier

    def added_to(self, plan: Plan) -> Plan:
        return _at_peace(plan, native_camp=self.enemy.enemy, rest=0)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        enemy, ally = self.enemy.leader.label, self.enemy.enemy.leader.label
        return ReadBack(f"Go to war against {enemy}, for the rest of the game. You win or lose with {ally}.")


def _offer_rests(desk: Desk[View], _: Values) -> Offer:
    return numbers(range(1, LONGEST_REST + 1) if desk.accepts(Rest(turns=1)) else ())


class Rest(TurnOrder):
    syntax = Syntax[View](
        "rest",
        "Sit out some turns",
        "natives",
        (Field("turns", "How many turns?", None, _offer_rests, other_leads=("for",), optional=True),),
    )

    turns: int | None = pydantic.Field(default=None, ge=1, le=99)

    def length(self, view: View) -> int:
        """With no number, for as long as there is peace."""
        return self.turns or len(view.board.calendar.turns)

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, DeclareWar | Rest) else earlier

    def added_to(self, plan: Plan) -> Plan:
        return _at_peace(plan, rest=self.length(plan.view))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        if not self.turns:
            return ReadBack("Save the income, and take no more turns unless a bribe or an invasion brings war.")
        return ReadBack(f"After this one, sit out {counted(self.turns, 'turn')} and save the income, unless war comes.")
