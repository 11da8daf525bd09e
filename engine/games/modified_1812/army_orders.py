"""The orders of the army phase, and how they read back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Shortcut, Syntax, Values
from engine.core.prose import counted, listed
from engine.games.modified_1812 import movement, standing, terms, wording
from engine.games.modified_1812.retreat import retreat_policy
from engine.games.modified_1812.state import Block, Move
from engine.games.modified_1812.view import View


def moves(desk: Desk[View]) -> list[Move]:
    """What the draft moves. A line that events have made illegal moves nothing."""
    planned: list[Move] = []
    for order in desk.drafted(GroupMove):
        with suppress(RefusalError):
            planned.append(order.move(desk, planned))
    return planned


def retreat_policies(desk: Desk[View]) -> dict[str, str]:
    return {order.town: order.policy for order in desk.drafted(RetreatRule)}


class GroupMove(Order[View]):
    destination: str
    origin: str | None = None
    blocks: tuple[str, ...] = ()

    def move(self, desk: Desk[View], earlier: Sequence[Move]) -> Move:
        raise NotImplementedError

    def check(self, desk: Desk[View]) -> None:
        self.move(desk, moves(desk))

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Naming the same blocks again gives them a new destination."""
        if not isinstance(earlier, GroupMove):
            return earlier
        if self._by_letter and earlier._by_letter:
            others = tuple(tag for tag in earlier.blocks if tag not in self.blocks)
            return earlier.model_copy(update={"blocks": others}) if others else None
        whole_town = not self.blocks and not earlier.blocks and self.origin == earlier.origin
        return None if whole_town else super().amend(earlier)

    @property
    def _by_letter(self) -> bool:
        return bool(self.blocks) and all(map(terms.is_letter, self.blocks))

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, move = desk.view, self.move(desk, moves(desk.before(self)))
        town, blocks = move.destination, [block for block in view.own(move.origin) if block.tag in move.tags]
        told = [f"Move {listed(map(str, blocks))} {wording.journey(view.board, move)}.", *_risks(view, move, blocks)]
        if not view.count(view.side.enemy, town):
            name = view.board.name(town)
            falls = [] if view.holder(town) is view.side else [f"{name} is empty, and falls without a shot."]
            return ReadBack(" ".join([*told, *falls]))
        policy = retreat_policy(desk, town, retreat_policies(desk))
        told.append(f"This is an {_prospect(view, town)}. Retreat rule `{policy.label}`: {policy.note}.")
        change = Shortcut(f"Retreat rule at {view.board.name(town)}", RetreatRule.syntax.verb, {"town": (town,)})
        return ReadBack(" ".join(told), change)


def _risks(view: View, move: Move, blocks: Sequence[Block]) -> Iterator[str]:
    if forced := [block.tag for block in blocks if movement.is_forced(view.board, block, move)]:
        who = listed(forced) + (" each" if len(forced) > 1 else "")
        yield f"Forced march: {who} will lose a pip on a roll of {view.board.movement.attrition_on} or more."
    if move.lake and view.squadron(view.side.enemy, move.lake).ready:
        yield "They cross only if you win the lake with enough ships left."


def _prospect(view: View, town: str) -> str:
    """What waits in a town, as far as the side can see."""
    enemy, place = view.side.enemy, view.board.towns[town]
    if defenders := view.count(enemy, town):
        militia = f" and {counted(place.value, 'militia die', 'militia dice')}" if place.side is enemy else ""
        return f"attack on {counted(defenders, 'block')}{militia}"
    return f"empty enemy town worth {place.value}" if view.holder(town) is enemy else f"yours, worth {place.value}"


def _town_choices(view: View, towns: Sequence[str], earlier: Sequence[Move]) -> Offer:
    free = {
        town: movement.free_blocks(view, town, earlier) for town in towns if not earlier or earlier[0].origin == town
    }
    return Offer(
        [terms.place_choice(view, town, ", ".join(map(str, blocks))) for town, blocks in free.items() if blocks]
    )


def _chosen(desk: Desk[View], values: Values) -> tuple[str, list[Block]]:
    return movement.muster(desk.view, values["blocks"], values["origin"][0], moves(desk))


def _march_origins(desk: Desk[View], _: Values) -> Offer:
    return _town_choices(desk.view, list(desk.view.board.towns), moves(desk))


def _march_blocks(desk: Desk[View], values: Values) -> Offer:
    free = movement.free_blocks(desk.view, values["origin"][0], moves(desk))
    return Offer([terms.block_choice(desk.view, block) for block in free], most=len(free))


def _march_destinations(desk: Desk[View], values: Values) -> Offer:
    view, (origin, blocks) = desk.view, _chosen(desk, values)
    choices: dict[str, Choice] = {}
    for route in movement.routes(view, origin, blocks):
        forced = ", forced march" if len(route) > movement.reach(view.board, blocks) else ""
        choices.setdefault(route[-1], terms.place_choice(view, route[-1], _prospect(view, route[-1]) + forced))
    return Offer(list(choices.values()))


def _march_roads(desk: Desk[View], values: Values) -> Offer:
    """The towns that tell equally short routes apart, if there are several."""
    options = movement.shortest_routes(desk.view, *_chosen(desk, values), values["destination"][0])
    passed = [town for route in options for town in route[1:-1]] if len(options) > 1 else []
    return Offer(
        [terms.place_choice(desk.view, town) for town in passed if passed.count(town) == 1], least=int(bool(passed))
    )


def _crossing_origins(desk: Desk[View], _: Values) -> Offer:
    earlier, board = moves(desk), desk.view.board
    ports = [town for lake in board.lakes if movement.berths(desk, lake, earlier) > 0 for town in board.shore(lake)]
    return _town_choices(desk.view, ports, earlier)


def _crossing_blocks(desk: Desk[View], values: Values) -> Offer:
    offer, lake = _march_blocks(desk, values), desk.view.board.towns[values["origin"][0]].lake
    return Offer(offer.choices, most=min(offer.most, movement.berths(desk, str(lake), moves(desk))))


def _landings(desk: Desk[View], values: Values) -> Offer:
    view, origin = desk.view, desk.view.board.towns[values["origin"][0]]
    return Offer(
        [
            terms.place_choice(view, town, _prospect(view, town))
            for town in view.board.shore(str(origin.lake))
            if town != origin.id
        ]
    )


class March(GroupMove):
    syntax = Syntax[View](
        "move",
        "Move or attack",
        "movement",
        (
            Field(
                "origin",
                "From which town?",
                terms.towns,
                _march_origins,
                lead="from",
                other_leads=("at", "in"),
                optional=True,
            ),
            Field(
                "blocks",
                "Which blocks?",
                terms.selections,
                _march_blocks,
                other_leads=("with",),
                many=True,
                optional=True,
            ),
            Field(
                "destination", "To which town?", terms.towns, _march_destinations, lead="to", other_leads=("into", "on")
            ),
            Field(
                "via",
                "By which road?",
                terms.towns,
                _march_roads,
                lead="via",
                other_leads=("through", "to"),
                needs_lead=True,
                many=True,
                optional=True,
            ),
        ),
        written=("blocks", "origin", "via", "destination"),
        aliases=("march", "attack", "invade", "retake", "force march"),
        implied=True,
        rank=1,
    )

    via: tuple[str, ...] = ()

    def move(self, desk: Desk[View], earlier: Sequence[Move]) -> Move:
        origin, blocks = movement.muster(desk.view, self.blocks, self.origin, earlier)
        return movement.march(desk.view, origin, blocks, self.destination, self.via)


class Cross(GroupMove):
    syntax = Syntax[View](
        "cross",
        "Cross a lake",
        "lake-crossing",
        (
            Field("origin", "From which port?", terms.towns, _crossing_origins, lead="from", optional=True),
            Field(
                "blocks",
                "Which blocks?",
                terms.selections,
                _crossing_blocks,
                other_leads=("with",),
                many=True,
                optional=True,
            ),
            Field("destination", "To which port?", terms.towns, _landings, lead="to", other_leads=("at", "on")),
        ),
        written=("blocks", "origin", "destination"),
        aliases=("ferry", "land", "ship"),
        rank=1,
    )

    def move(self, desk: Desk[View], earlier: Sequence[Move]) -> Move:
        origin, blocks = movement.muster(desk.view, self.blocks, self.origin, earlier)
        return movement.cross(desk, origin, blocks, self.destination, earlier)


def _targets(desk: Desk[View]) -> list[str]:
    view, destinations = desk.view, dict.fromkeys(move.destination for move in moves(desk))
    return [town for town in destinations if view.count(view.side.enemy, town)]


def _attacked_towns(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.place_choice(desk.view, town) for town in _targets(desk)])


class RetreatRule(Order[View]):
    """Overrides the standing order for one of this turn's battles."""

    syntax = Syntax[View](
        "retreat",
        "Set a battle's retreat rule",
        "retreat",
        (
            Field(
                "town",
                "For the battle at which town?",
                terms.towns,
                _attacked_towns,
                lead="at",
                other_leads=("from", "in"),
            ),
            Field("policy", "When should they retreat?", lambda _: standing.RETREAT.options),
        ),
        written=("policy", "town"),
        aliases=("retreat rule", "fight"),
        rank=2,
    )

    town: str
    policy: str

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, RetreatRule) and earlier.town == self.town else earlier

    def read_back(self, desk: Desk[View]) -> ReadBack:
        policy = retreat_policy(desk, self.town, {self.town: self.policy})
        name = desk.view.board.name(self.town)
        if self.town in _targets(desk):
            return ReadBack(f"In this turn's battle at {name}, {policy.note}.")
        return ReadBack(f"No effect, as the draft makes no attack on {name}. A defence follows your standing orders.")
