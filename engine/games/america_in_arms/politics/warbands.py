"""Choosing where a Native warband appears, and which one goes home."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import listed, ordinal
from engine.core.standing import ASK, StandingOrder
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.pieces import Warband
from engine.games.america_in_arms.politics.entitlement import (
    entitlement,
    has_spare_counter,
    may_call_tecumseh,
    mustering_places,
    warbands_of,
)
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

NATIVES = StandingOrder(
    "natives",
    "When Native warbands join you or leave",
    "native-placement",
    (
        Choice("front", "front", note="they gather nearest the enemy, Tecumseh first; the furthest leave"),
        Choice("rear", "rear", note="they gather furthest from the enemy, Tecumseh first; the nearest leave"),
    ),
    ("indians", "warbands"),
)
BANDS = (
    Choice("warband", "warband", ("a warband", "Native", "Natives", "Indian", "Indians")),
    Choice("tecumseh", "Tecumseh"),
)


def describe(view: View, warband: Warband) -> str:
    who = "Tecumseh's warband" if warband.tecumseh else "a warband"
    return f"{who} in {view.board.name(warband.place)}"


def recruits(view: View, nation: Nation) -> list[Warband]:
    """Every warband that could be the nation's next."""
    kinds = {True: may_call_tecumseh(view, nation), False: has_spare_counter(view, nation)}
    return [
        Warband(nation=nation, place=place, tecumseh=tecumseh)
        for tecumseh, is_available in kinds.items()
        for place in mustering_places(view, nation)
        if is_available
    ]


def _distance_from_enemy(view: View, warband: Warband) -> int:
    far = len(view.board.areas)
    hostile = (corps.area for corps in view.corps.values() if corps.area and view.at_war(corps.nation, warband.nation))
    return far + 1 if warband.place == NATIVE_BOX else view.board.borders.distances(hostile).get(warband.place, far)


class WarbandDecision(PowerDecision):
    one_order = True

    nation: Nation

    @property
    def topic(self) -> str:
        return f"{self.name}/{self.nation}"

    def candidates(self, view: View) -> list[Warband]:
        raise NotImplementedError


def _candidates(desk: Desk[View]) -> list[Warband]:
    return desk.decision.candidates(desk.view) if isinstance(desk.decision, WarbandDecision) else []


def _band_offer(desk: Desk[View], _: Values) -> Offer:
    kinds = {warband.tecumseh for warband in _candidates(desk)}
    return Offer([band for band in BANDS if (band.id == "tecumseh") in kinds])


def _place_offer(desk: Desk[View], values: Values) -> Offer:
    tecumseh = values["band"] == ("tecumseh",)
    return Offer([terms.choice(desk.view, each.place) for each in _candidates(desk) if each.tecumseh == tecumseh])


def _places(desk: Desk[View]) -> list[Choice]:
    return [*terms.areas(desk), terms.BOX]


FIELDS = (
    Field[View]("band", "Which warband?", lambda _: BANDS, _band_offer),
    Field[View]("place", "Where?", _places, _place_offer, lead="in", other_leads=("at",)),
)


class WarbandOrder(Order[View]):
    band: str
    place: str

    @classmethod
    def naming(cls, warband: Warband) -> "WarbandOrder":
        return cls(band="tecumseh" if warband.tecumseh else "warband", place=warband.place)

    def warband(self, desk: Desk[View]) -> Warband:
        candidates = _candidates(desk)
        for candidate in candidates:
            if self.naming(candidate) == self:
                return candidate
        legal = listed((describe(desk.view, candidate) for candidate in candidates), "or")
        raise RefusalError(self.syntax.rule, f"You can {self.syntax.verb} {legal or 'no warband'}.")

    def check(self, desk: Desk[View]) -> None:
        self.warband(desk)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"{self.syntax.verb.title()} {describe(desk.view, self.warband(desk))}.")


class Muster(WarbandOrder):
    syntax = Syntax[View]("muster", "Muster a warband", "native-placement", FIELDS, aliases=("place",))


class Dismiss(WarbandOrder):
    syntax = Syntax[View]("dismiss", "Dismiss a warband", "native-adjustment", FIELDS, aliases=("remove",))


class MusterWarband(WarbandDecision):
    name = "muster-warband"
    rule = "native-placement"
    task = "to place a Native warband"
    orders = (Muster,)

    def candidates(self, view: View) -> list[Warband]:
        return recruits(view, self.nation)

    def prompt(self, view: View) -> str:
        places = terms.names(view, mustering_places(view, self.nation), "or")
        leader = " It may be Tecumseh's." if may_call_tecumseh(view, self.nation) else ""
        return f"A warband joins {self.nation.named}. Use `muster` to place it in {places}.{leader}"

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        if (policy := desk.standing.policy(NATIVES)) is ASK:
            return None
        sign = 1 if policy.id == "front" else -1
        best = min(
            _candidates(desk), key=lambda each: (not each.tecumseh, sign * _distance_from_enemy(desk.view, each))
        )
        number = ordinal(len(warbands_of(desk.view, self.nation)) + 1)
        return StandingAnswer([Muster.naming(best)], f"{NATIVES.cite(policy)}, for the {number} warband")

    def reopened(self) -> Step[State]:
        return GainWarband(nation=self.nation)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        _muster(play, desks[0].drafted(Muster)[0].warband(desks[0]), was_chosen=True)


class DismissWarband(WarbandDecision):
    name = "dismiss-warband"
    rule = "native-adjustment"
    task = "to dismiss a Native warband"
    orders = (Dismiss,)

    def candidates(self, view: View) -> list[Warband]:
        return list(dict.fromkeys(warbands_of(view, self.nation)))

    def prompt(self, view: View) -> str:
        choices = listed((describe(view, warband) for warband in self.candidates(view)), "or")
        return f"{self.nation.label} has too many warbands. Use `dismiss` on {choices}."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        if (policy := desk.standing.policy(NATIVES)) is ASK:
            return None
        sign = 1 if policy.id == "front" else -1
        last = max(
            _candidates(desk), key=lambda each: (not each.tecumseh, sign * _distance_from_enemy(desk.view, each))
        )
        number = ordinal(len(warbands_of(desk.view, self.nation)))
        return StandingAnswer([Dismiss.naming(last)], f"{NATIVES.cite(policy)}, for the {number} warband")

    def reopened(self) -> Step[State]:
        return ShedWarbands(nation=self.nation)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        _dismiss(play, desks[0].drafted(Dismiss)[0].warband(desks[0]), was_chosen=True)


class GainWarband(Step[State]):
    """One more, if the nation is below its entitlement."""

    name = "gain-warband"

    nation: Nation

    def run(self, play: Play[State]) -> None:
        view, nation = survey(play), self.nation
        if len(warbands_of(view, nation)) >= entitlement(view, nation):
            return
        candidates = recruits(view, nation)
        if len(candidates) > 1:
            play.then(MusterWarband(seats=(view.commander(nation),), power=view.power_of(nation), nation=nation))
        elif candidates:
            _muster(play, candidates[0], was_chosen=False)
        elif mustering_places(view, nation):
            play.tell(EVERYONE, "counter-limits", f"{nation.label} has no counter for another warband.")
        else:
            play.tell(EVERYONE, "native-placement", f"{nation.label} has no Native area where a warband could gather.")


class ShedWarbands(Step[State]):
    """As many as the nation has above its entitlement."""

    name = "shed-warbands"

    nation: Nation

    def run(self, play: Play[State]) -> None:
        view, nation = survey(play), self.nation
        warbands, allowed = warbands_of(view, nation), entitlement(view, nation)
        if len(warbands) <= allowed:
            return
        if allowed and len(set(warbands)) > 1:
            play.then(DismissWarband(seats=(view.commander(nation),), power=view.power_of(nation), nation=nation))
        else:
            _dismiss(play, warbands[0], was_chosen=False)


def _muster(play: Play[State], warband: Warband, *, was_chosen: bool) -> None:
    play.state.warbands.append(warband)
    rule = "tecumseh-entry" if warband.tecumseh else "native-placement"
    play.tell(EVERYONE, rule, f"{warband.nation.label} gains {describe(survey(play), warband)}.", discloses=was_chosen)


def _dismiss(play: Play[State], warband: Warband, *, was_chosen: bool) -> None:
    play.state.warbands.remove(warband)
    text = f"{warband.nation.label} loses {describe(survey(play), warband)}."
    play.tell(EVERYONE, "native-adjustment", text, discloses=was_chosen)
    play.then(ShedWarbands(nation=warband.nation))
