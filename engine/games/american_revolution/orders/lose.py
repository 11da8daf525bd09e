"""The order that chooses a loss, and the confirmation of one that would set Hessians loose."""

from typing import TYPE_CHECKING, cast

from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.american_revolution import casualties, terms
from engine.games.american_revolution.forces import Stacks, described_stacks, minus, plus, size
from engine.games.american_revolution.forecast import only_hessians, unwatched
from engine.games.american_revolution.orders import burn
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.thresholds import Level, level_of
from engine.games.american_revolution.view import View

if TYPE_CHECKING:
    from engine.games.american_revolution.losses import ChooseLosses, TakeHits


def _due(desk: Desk[View]) -> "TakeHits":
    return cast("ChooseLosses", desk.decision).due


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
        hits, chosen = _due(desk).hits[place], chosen_losses(desk.holding((*desk.draft, self)))[place]
        if sum(map(size, chosen.values())) > hits:
            raise RefusalError("losses", f"That is too many: you lose {hits} in all {desk.view.board.where(place)}.")

    def taken(self, desk: Desk[View]) -> tuple[str, Stacks]:
        view, due, named = desk.view, _due(desk), terms.mention(self.units)
        places = due.choices(view)
        place = self.place or places[0]
        if place not in places or (places[1:] and not self.place):
            raise RefusalError("losses", f"Say where: {listed(terms.names(view, places), 'or')}.")
        stacks, before = casualties.exposed(view, place, due.powers), chosen_losses(desk.before(self)).get(place, {})
        for power, force in stacks.items():
            left = minus(force, before.get(power, {})).get(named.piece, 0)
            if named.power in (None, power) and left >= (named.count or 1):
                return place, {power: {named.piece: named.count or left}}
        raise RefusalError("losses", f"Choose from {described_stacks(view.board, stacks)}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        place, stacks = self.taken(desk)
        return ReadBack(f"Lose {described_stacks(desk.view.board, stacks)} {desk.view.board.where(place)}.")


def chosen_losses(desk: Desk[View]) -> dict[str, Stacks]:
    key = "losses", desk.draft
    if key not in desk.view.memo:
        chosen: dict[str, Stacks] = {}
        for place, stacks in (line.taken(desk) for line in desk.drafted(Lose)):
            there = chosen.setdefault(place, {})
            there |= {power: plus(there.get(power, {}), force) for power, force in stacks.items()}
        desk.view.memo[key] = chosen
    found: dict[str, Stacks] = desk.view.memo[key]
    return found


def unescorted(desk: Desk[View]) -> list[str]:
    """Where the draft gives up the last unit that watches Hessians."""
    view = desk.view
    return [
        place
        for place, lost in chosen_losses(desk).items()
        if Power.BRITAIN in lost and only_hessians(minus(view.force(place, Power.BRITAIN), lost[Power.BRITAIN]))
    ]


def fires(desk: Desk[View]) -> list[str]:
    """All that could burn in this turn if the draft sets Hessians loose in a British attack, and otherwise nothing."""
    view, battle = desk.view, desk.view.battle
    if not battle or battle.attacker is not Power.BRITAIN or not unescorted(desk):
        return []
    havens = (origin for origin in battle.origins if not view.force(origin, Power.BRITAIN))
    risks = {battle.place, *havens, *unwatched(view)}.difference(view.tracks.burned)
    return [place for place in view.board.colonies if place in risks]


def threshold_crossed(desk: Desk[View]) -> Level | None:
    level = level_of(desk.view.board, [*desk.view.tracks.burned, *fires(desk)])
    return level if level > desk.view.tracks.table else None


def _offer_level(desk: Desk[View], _: Values) -> Offer:
    level = None if desk.drafted(ConfirmLoss) else threshold_crossed(desk)
    return Offer([choice for choice in burn.levels(desk) if burn.LEVELS[choice.id] is level])


class ConfirmLoss(Order[View]):
    syntax = Syntax[View](
        "confirm",
        "Confirm the burning",
        "burning-warning",
        (Field("level", "Which?", burn.levels, _offer_level),),
        rank=9,
    )

    level: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, ConfirmLoss) else earlier

    def check(self, desk: Desk[View]) -> None:
        burn.check_confirmation(self.level, desk.view, fires(desk), threshold_crossed(desk))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return burn.acceptance(self.level)
