"""Drawing blocks blind and placing them: the set-up, and reinforcements."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import ClassVar

from engine.core.audience import EVERYONE, only
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import standing, terms
from engine.games.modified_1812.state import Block, State
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side


def draw_blocks(play: Play[State], side: Side, count: int, rule: str) -> list[Block]:
    """Draw `count` blocks with the secret dice, or as many as the pool has left."""
    pool = play.state.armies[side].pool
    rolls, recruits = [], []
    for _ in range(min(count, len(pool))):
        rolls.append(play.roll(rule, side, 1, sides=len(pool), secret=True))
        recruits.append(pool.pop(rolls[-1].faces[0] - 1))
    blocks = [play.state.enlist(side, recruit) for recruit in sorted(recruits, key=lambda recruit: -recruit.pips)]
    if blocks:
        play.tell(only(side), rule, f"You draw {listed(map(str, blocks))}.", *rolls)
    return blocks


def placed(desk: Desk[View]) -> dict[str, str]:
    """The town that the draft gives to each block, by letter."""
    return {tag: order.town for order in desk.drafted(Place) for tag in order.blocks}


def bare_towns(desk: Desk[View]) -> list[str]:
    """Towns that must have a block and have none in the draft."""
    held = set(placed(desk).values())
    return [town for town in _placing(desk).must_hold(desk.view) if town not in held]


def _placing(desk: Desk[View]) -> "Placement":
    assert isinstance(desk.decision, Placement)
    return desk.decision


def _unplaced(desk: Desk[View]) -> list[Block]:
    homes = placed(desk)
    return [block for block in desk.view.own(None) if block.tag not in homes]


def _blocks_offer(desk: Desk[View], values: Values) -> Offer:
    blocks, most = _candidates(desk)(values["town"][0])
    return Offer([terms.block_choice(desk.view, block) for block in blocks], most=most)


def _candidates(desk: Desk[View]) -> Callable[[str], tuple[list[Block], int]]:
    """For a town, the blocks that can go there and how many of them may."""
    homes, waiting, bare = placed(desk), _unplaced(desk), set(bare_towns(desk))
    needed, counts = _placing(desk).must_hold(desk.view), Counter(homes.values())
    spare = {tag for tag, home in homes.items() if home not in needed or counts[home] > 1}

    def for_town(town: str) -> tuple[list[Block], int]:
        """Unplaced blocks, holding enough back for the bare towns; or else one block that its town can spare."""
        if waiting:
            most = max(len(waiting) - len(bare - {town}), int(town in bare))
            return waiting if most else [], most
        return [block for block in desk.view.own(None) if block.tag in spare and homes[block.tag] != town], 1

    return for_town


def _town_offer(desk: Desk[View], _: Values) -> Offer:
    view, bare, candidates = desk.view, bare_towns(desk), _candidates(desk)
    towns = [town for town in _placing(desk).towns(view) if candidates(town)[0]]
    notes = {
        town: f"worth {view.board.towns[town].value}" + (", needs a block" if town in bare else "") for town in towns
    }
    return Offer(
        [terms.place_choice(view, town, notes[town]) for town in sorted(towns, key=lambda town: town not in bare)]
    )


class Place(Order[View]):
    syntax = Syntax[View](
        "place",
        "Place blocks",
        "set-up",
        (
            Field(
                "town", "In which town?", terms.towns, _town_offer, lead="at", other_leads=("in", "to", "on", "into")
            ),
            Field("blocks", "Which blocks, by letter?", terms.letters, _blocks_offer, many=True),
        ),
        written=("blocks", "town"),
        aliases=("put", "deploy"),
        implied=True,
    )

    town: str
    blocks: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        view, rule, towns = desk.view, desk.decision.rule, _placing(desk).towns(desk.view)
        if self.town not in towns:
            raise RefusalError(
                rule,
                f"New blocks cannot go to {view.board.name(self.town)}. "
                f"They can go to {terms.names(view, towns, 'or')}.",
            )
        for tag in self.blocks:
            if terms.own_block(view, tag, rule).town or tag in placed(desk):
                raise RefusalError(
                    rule,
                    f"Block {tag} has a town already. Still to place: {listed(map(str, _unplaced(desk))) or 'none'}.",
                )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        blocks = listed(str(desk.view.block(tag)) for tag in self.blocks)
        return ReadBack(f"Place {blocks} at {desk.view.board.name(self.town)}.")

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        if not isinstance(earlier, Place):
            return earlier
        others = tuple(tag for tag in earlier.blocks if tag not in self.blocks)
        return Place(town=earlier.town, blocks=others) if others else None


class Placement(Decision[State, View]):
    orders = (Place,)
    discloses: ClassVar[bool] = False

    def towns(self, view: View) -> list[str]:
        raise NotImplementedError

    def must_hold(self, view: View) -> list[str]:
        return []

    def check_whole(self, desk: Desk[View]) -> None:
        if waiting := _unplaced(desk):
            raise RefusalError(self.rule, f"Still to place: {listed(map(str, waiting))}.")
        if bare := bare_towns(desk):
            raise RefusalError(self.rule, f"Still in need of a block: {terms.names(desk.view, bare)}.")

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        board, side, homes = desk.view.board, desk.view.side, placed(desk)
        for tag, town in homes.items():
            play.state.block(side, tag).town = town
        counts = Counter(homes.values())
        where = listed(f"{counts[town]} at {board.name(town)}" for town in board.towns if counts[town])
        play.tell(EVERYONE, self.rule, f"{side.label} places its blocks: {where}.", discloses=self.discloses)


class OfferDeployment(Step[State]):
    name = "offer-deployment"

    side: Side

    def run(self, play: Play[State]) -> None:
        if play.state.blocks_in(self.side, None):
            play.then(Deploy(seats=(self.side,)))


class Deploy(Placement):
    name = "deploy"
    rule = "set-up"
    task = "to deploy"
    sealed = True
    suggestion = "Suggested deployment"

    def towns(self, view: View) -> list[str]:
        return [town.id for town in view.board.home_towns(view.side) if view.holder(town.id) is view.side]

    def must_hold(self, view: View) -> list[str]:
        """If the referee has left too few blocks for them all, the most valuable towns come first."""
        values = {town: view.board.towns[town].value for town in self.towns(view) if not view.own(town)}
        wanting = [town for town in values if values[town] >= view.board.setup.garrison_value]
        foremost = sorted(wanting, key=lambda town: -values[town])[: len(view.own(None))]
        return [town for town in wanting if town in foremost]

    def prompt(self, view: View) -> str:
        garrisons = terms.names(view, self.must_hold(view))
        needs = f"Each of these needs at least one: {garrisons}. " if garrisons else ""
        return (
            f"Place your {counted(len(view.own(None)), 'block')} in your own towns. {needs}"
            "The enemy will see how many stand in each town, but not what they are."
        )

    def reopened(self) -> Step[State]:
        return OfferDeployment(side=Side(self.seats[0]))


class Reinforce(Placement):
    name = "reinforce"
    rule = "reinforcements"
    task = "to place reinforcements"
    discloses = True  # Where they enter may show a standing order.

    def towns(self, view: View) -> list[str]:
        return entry_towns(view, view.side)

    def prompt(self, view: View) -> str:
        return f"Place {listed(map(str, view.own(None)))} at {terms.names(view, self.towns(view), 'or')}."

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        order = standing.reinforcements(desk.view)
        policy, entries = desk.standing.policy(order), self.towns(desk.view)
        if policy == ASK:
            return None
        towns = [policy.id] if policy.id in entries else entries
        tags = tuple(block.tag for block in desk.view.own(None))
        shares = {town: tags[index :: len(towns)] for index, town in enumerate(towns)}
        orders = [Place(town=town, blocks=share) for town, share in shares.items() if share]
        return StandingAnswer(orders, order.cite(policy))

    def reopened(self) -> Step[State]:
        return OfferEntry(side=Side(self.seats[0]))


class Reinforcements(Step[State]):
    name = "reinforcements"

    side: Side
    count: int
    rule: str

    def run(self, play: Play[State]) -> None:
        view, side = survey(play), self.side
        entries = entry_towns(view, side)
        if not entries:
            play.tell(EVERYONE, self.rule, f"{side.label} holds no home town, so its reinforcements stay away.")
            return
        blocks = draw_blocks(play, side, self.count, self.rule)
        if not blocks:
            return
        arrival = f"{side.label} receives {counted(len(blocks), 'new block')}"
        if len(entries) > 1:
            play.tell(EVERYONE, self.rule, f"{arrival}.")
            play.then(Reinforce(seats=(side,)))
            return
        _enter(blocks, entries[0])
        play.tell(EVERYONE, self.rule, f"{arrival} at {view.board.name(entries[0])}.")


class OfferEntry(Step[State]):
    """Brings on reinforcements that were waiting to be placed when the referee edited the position."""

    name = "offer-entry"

    side: Side

    def run(self, play: Play[State]) -> None:
        view, blocks = survey(play), play.state.blocks_in(self.side, None)
        entries = entry_towns(view, self.side)
        if not blocks:
            return
        if len(entries) > 1:
            play.then(Reinforce(seats=(self.side,)))
            return
        _enter(blocks, entries[0])
        text = f"{self.side.label} places {counted(len(blocks), 'new block')} at {view.board.name(entries[0])}."
        play.tell(EVERYONE, "reinforcements", text)


def _enter(blocks: Sequence[Block], town: str) -> None:
    for block in blocks:
        block.town = town


def entry_towns(view: View, side: Side) -> list[str]:
    """The supply sources that a side holds or, with none, the most valuable home towns left to it."""
    held = [town for town in view.board.home_towns(side) if view.holder(town.id) is side]
    best = max((town.value for town in held), default=0)
    return [town.id for town in held if town.supply] or [town.id for town in held if town.value == best]
