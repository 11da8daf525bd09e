"""The order to burn, and the confirmation that a threshold needs."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Shortcut, Syntax, Values
from engine.core.prose import listed
from engine.games.american_revolution import forecast, terms
from engine.games.american_revolution.forces import described, piece_name
from engine.games.american_revolution.plan import Burning, Plan, TurnOrder, plan_of
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.thresholds import Level, tally
from engine.games.american_revolution.view import View

LEVELS = {"table-2": Level.TABLE_2, "table-3": Level.TABLE_3, "defeat": Level.RUIN}
IDS = {level: key for key, level in LEVELS.items()}
CONSEQUENCES = {
    Level.TABLE_2: "partisan table 2 for the rest of the game",
    Level.TABLE_3: "partisan table 3, an uprising, and France and Spain into the war",
    Level.RUIN: "Britain's defeat at once",
}


def _burners(desk: Desk[View]) -> list[Choice]:
    return [terms.kind_choice(kind) for kind in desk.view.board.burning.burners]


def _offer_places(desk: Desk[View], _: Values) -> Offer:
    view = desk.view
    held = (place for place in view.board.colonies if view.force(place, Power.BRITAIN))
    fit = (place for place in held if Power.BRITAIN in view.commands(desk.seat) and desk.accepts(Burn(place=place)))
    return Offer([terms.place_choice(view, place, f"worth {view.value(place)}") for place in fit])


class Burn(TurnOrder):
    syntax = Syntax[View](
        "burn",
        "Slash and burn",
        "burning",
        (
            Field("place", "Which territory?", terms.territories, _offer_places),
            Field("burners", "With which troops?", _burners, lead="with", needs_lead=True, optional=True),
        ),
        aliases=("slash and burn", "raze"),
        rank=1,
    )

    place: str
    burners: Kind | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Burn) and earlier.place == self.place else earlier

    def added_to(self, plan: Plan) -> Plan:
        view, board, name = plan.view, plan.view.board, plan.view.board.name(self.place)
        if Power.BRITAIN not in plan.powers:
            raise RefusalError("burning", "Only Britain burns.")
        if self.place not in board.colonies:
            raise RefusalError("burning", f"Only American territories burn, and {name} is not one.")
        if self.place in (*view.tracks.burned, *(burning.place for burning in plan.burnings)):
            raise RefusalError("burning", f"{name} is burned already.")
        if view.enemies(self.place, Power.BRITAIN):
            raise RefusalError("burning", f"Britain must hold {name} to burn it, and the enemy is there.")
        there = plan.unmoved(self.place, Power.BRITAIN)
        needs = {kind: count for kind, count in board.burning.burners.items() if self.burners in (None, kind)}
        for kind, count in needs.items():
            if there.get(kind, 0) >= count:
                return replace(plan, burnings=(*plan.burnings, Burning(self.place, {kind: count})))
        needed = listed((piece_name(board, kind, count) for kind, count in needs.items()), "or")
        has = described(board, there) or "nobody"
        raise RefusalError("burning", f"Burning takes {needed} that began the turn there. In {name} you have {has}.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        plan, board = plan_of(desk), desk.view.board
        (burners,) = (burning.burners for burning in plan.burnings if burning.place == self.place)
        effect = "has no more partisans" if self.place in board.cities else "raises no more militia"
        text = f"Burn {board.name(self.place)} with {described(board, burners)}. It drops to 0 for good, and {effect}."
        return ReadBack(text, confirmation(plan))


def awaited(plan: Plan) -> Level | None:
    """The threshold that the plan would cross, unless that very one is confirmed."""
    level = forecast.threshold_crossed(plan)
    return None if level is plan.confirmed else level


def confirmation(plan: Plan) -> Shortcut | None:
    level = awaited(plan)
    return Shortcut(f"Confirm {level.label}", "confirm", {"level": (IDS[level],)}) if level else None


def warning(view: View, fires: Sequence[str], level: Level) -> str:
    return (
        f"⚠️ Burning {listed(terms.names(view, fires))} brings {CONSEQUENCES[level]}. "
        f"In all you will have burned {tally(view.board, [*view.tracks.burned, *fires])}. "
        f"To go ahead, add the order `confirm {level.label}`."
    )


def levels(_: Desk[View]) -> list[Choice]:
    return [Choice(key, level.label, (f"partisan {level.label}",)) for key, level in LEVELS.items()]


def _offer_level(desk: Desk[View], _: Values) -> Offer:
    level = awaited(plan_of(desk))
    return Offer([choice for choice in levels(desk) if LEVELS[choice.id] is level])


class Confirm(TurnOrder):
    """It holds only for the threshold that it names, and only while the draft would cross just that one."""

    syntax = Syntax[View](
        "confirm", "Confirm the burning", "burning-warning", (Field("level", "Which?", levels, _offer_level),), rank=9
    )

    level: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Confirm) else earlier

    def added_to(self, plan: Plan) -> Plan:
        level = forecast.threshold_crossed(plan)
        check_confirmation(self.level, plan.view, forecast.fires(plan), level)
        return replace(plan, confirmed=level)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return acceptance(self.level)


def check_confirmation(named: str, view: View, fires: Sequence[str], crossed: Level | None) -> None:
    if crossed is None:
        raise RefusalError("burning-warning", "The draft crosses no threshold, so leave the confirmation out.")
    if crossed is not LEVELS[named]:
        raise RefusalError("burning-warning", warning(view, fires, crossed))


def acceptance(named: str) -> ReadBack:
    return ReadBack(f"You accept that this burning brings {CONSEQUENCES[LEVELS[named]]}.")
