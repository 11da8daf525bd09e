"""Taking hits, in battle or from partisans. The owner chooses, by a standing order or when asked."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.american_revolution import casualties, generals, standing, terms
from engine.games.american_revolution.forces import Stacks, described, described_stacks, minus, plus, size
from engine.games.american_revolution.forecast import only_hessians
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, survey


class TakeHits(Step[State]):
    """Allies choose their losses as one, by the seat with the most units there."""

    name = "take-hits"

    powers: tuple[Power, ...]
    hits: dict[str, int]

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not (places := self.choices(view)):
            self.inflict(play, {})
            return
        stacks = casualties.exposed(view, places[0], self.powers)
        commander = max(stacks, key=lambda power: size(stacks[power]))
        play.then(ChooseLosses(seats=(view.seat_of(commander) or commander,), due=self))

    def choices(self, view: View) -> list[str]:
        """The places where it matters which units take the hits."""
        stacks = {place: casualties.exposed(view, place, self.powers).values() for place in self.hits}
        mixed = (place for place in stacks if sum(map(len, stacks[place])) > 1)
        return [place for place in mixed if self.hits[place] < sum(map(size, stacks[place]))]

    def by_policy(self, view: View, place: str, policy: str) -> Stacks:
        attacking = view.battle is not None and view.battle.attacker in self.powers
        return casualties.gathered(casualties.in_order(view, place, self.powers, policy, attacking)[: self.hits[place]])

    def inflict(self, play: Play[State], chosen: dict[str, Stacks]) -> None:
        view = survey(play)
        picked = {place: chosen.get(place) or self.by_policy(view, place, "cheapest") for place in self.hits}
        lost = {place: casualties.remove(play, place, stacks) for place, stacks in picked.items() if stacks}
        if not lost:
            return
        if battle := view.battle:
            (stacks,) = lost.values()
            play.state.battle = battle.losing(stacks)
            text = f"Lost: {described_stacks(view.board, stacks)}."
            play.tell(EVERYONE, "losses", text, style="detail", discloses=bool(chosen))
        else:
            tolls = (
                f"{described(view.board, plus(*lost[place].values()))} {view.board.where(place)}" for place in lost
            )
            play.tell(EVERYONE, "partisans", f"Britain loses {'; '.join(tolls)}.", discloses=bool(chosen))
        generals.bury(play, plus(*(force for stacks in lost.values() for force in stacks.values())))


def _due(desk: Desk[View]) -> TakeHits:
    assert isinstance(desk.decision, ChooseLosses)
    return desk.decision.due


def _offer_places(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.place_choice(desk.view, place) for place in _due(desk).choices(desk.view)])


def _offer_units(desk: Desk[View], values: Values) -> Offer:
    (place,), due, board = values["place"], _due(desk), desk.view.board
    stacks = casualties.exposed(desk.view, place, due.powers) if place in due.hits else {}
    choices = (
        terms.piece_choice(board, piece, count, power if len(stacks) > 1 else None)
        for power, force in stacks.items()
        for piece in force
        for count in range(min(force[piece], due.hits[place]), 0, -1)
    )
    return Offer([choice for choice in choices if desk.accepts(Lose(units=choice.id, place=place))])


class Lose(Order[View]):
    syntax = Syntax[View](
        "lose",
        "Choose a loss",
        "losses",
        (
            Field("place", "Where?", terms.places, _offer_places, lead="in", other_leads=("at",), optional=True),
            Field("units", "Which units?", terms.units, _offer_units),
        ),
        written=("units", "place"),
        aliases=("give up",),
    )

    units: str
    place: str | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """A new number for the same units replaces the old."""
        if not isinstance(earlier, Lose) or (self.place and earlier.place and self.place != earlier.place):
            return earlier
        return None if len(terms.largest((self.units, earlier.units))) == 1 else earlier

    def check(self, desk: Desk[View]) -> None:
        place, _ = self.taken(desk)
        hits, chosen = _due(desk).hits[place], _chosen(desk.holding((*desk.draft, self)))[place]
        if sum(map(size, chosen.values())) > hits:
            raise RefusalError("losses", f"That is too many: you lose {hits} in all {desk.view.board.where(place)}.")

    def taken(self, desk: Desk[View]) -> tuple[str, Stacks]:
        view, due, named = desk.view, _due(desk), terms.mention(self.units)
        places = due.choices(view)
        place = self.place or places[0]
        if place not in places or (places[1:] and not self.place):
            raise RefusalError("losses", f"Say where: {listed(terms.names(view, places), 'or')}.")
        stacks, before = casualties.exposed(view, place, due.powers), _chosen(desk.before(self)).get(place, {})
        for power, force in stacks.items():
            left = minus(force, before.get(power, {})).get(named.piece, 0)
            if named.power in (None, power) and left >= (named.count or 1):
                return place, {power: {named.piece: named.count or left}}
        raise RefusalError("losses", f"Choose from {described_stacks(view.board, stacks)}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        place, stacks = self.taken(desk)
        return ReadBack(f"Lose {described_stacks(desk.view.board, stacks)} {desk.view.board.where(place)}.")


def _chosen(desk: Desk[View]) -> dict[str, Stacks]:
    key = "losses", desk.draft
    if key not in desk.view.memo:
        chosen: dict[str, Stacks] = {}
        for place, stacks in (line.taken(desk) for line in desk.drafted(Lose)):
            there = chosen.setdefault(place, {})
            there |= {power: plus(there.get(power, {}), force) for power, force in stacks.items()}
        desk.view.memo[key] = chosen
    found: dict[str, Stacks] = desk.view.memo[key]
    return found


class ChooseLosses(Decision[State, View]):
    name = "choose-losses"
    rule = "losses"
    task = "to choose losses"
    orders = (Lose,)

    due: TakeHits

    def prompt(self, view: View) -> str:
        tolls = (
            f"{self.due.hits[place]} {view.board.where(place)}, of "
            + described_stacks(view.board, casualties.exposed(view, place, self.due.powers))
            for place in self.due.choices(view)
        )
        return f"Choose what to `lose`: {'; '.join(tolls)}."

    def check_whole(self, desk: Desk[View]) -> None:
        for place in self.due.choices(desk.view):
            if short := self.due.hits[place] - sum(map(size, _chosen(desk).get(place, {}).values())):
                where = desk.view.board.where(place)
                raise RefusalError("losses", f"Choose {counted(short, 'more unit')} to lose {where}.")

    def remarks(self, desk: Desk[View]) -> list[str]:
        view = desk.view
        return [
            f"That leaves Hessians alone in {view.board.name(place)}, which they will burn unless they are watched."
            for place, lost in _chosen(desk).items()
            if place in view.board.colonies and place not in view.tracks.burned and Power.BRITAIN in lost
            if only_hessians(minus(view.force(place, Power.BRITAIN), lost[Power.BRITAIN]))
        ]

    def following(self, view: View, policies: dict[str, str]) -> list[Order[View]]:
        """The lines that take each place's hits by its policy."""
        return [
            Lose(units=terms.piece_choice(view.board, piece, count, power if is_mixed else None).id, place=place)
            for place, policy in policies.items()
            for is_mixed in [len(casualties.exposed(view, place, self.due.powers)) > 1]
            for power, force in self.due.by_policy(view, place, policy).items()
            for piece, count in force.items()
        ]

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        """The report shows every loss, so the standing order is cited only in a battle's first round."""
        view = desk.view
        policies = {place: desk.standing.policy(standing.LOSSES, place) for place in self.due.choices(view)}
        if ASK in policies.values():
            return None
        is_news = view.battle is not None and view.battle.rounds == 1
        because = standing.LOSSES.cite(next(iter(policies.values()))) if is_news else None
        return StandingAnswer(self.following(view, {place: each.id for place, each in policies.items()}), because)

    def reopened(self) -> Step[State]:
        return self.due

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        self.due.inflict(play, _chosen(desks[0]))
