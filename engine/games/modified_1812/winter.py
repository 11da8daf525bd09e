"""The end of a year: attrition, scoring, and the fleets' return to port."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE, only
from engine.core.desk import Desk
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.standing import ASK
from engine.core.steps import StandingAnswer, Step
from engine.games.modified_1812 import standing, terms, victory, wording
from engine.games.modified_1812.losses import ChooseVictims, Lose, Quota, chosen_tags
from engine.games.modified_1812.state import Block, State
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side


def overcrowding(view: View, side: Side) -> dict[str, int]:
    """The surplus in each town that has more blocks than it feeds."""
    fed = view.board.winter.blocks_fed
    surplus = {town.id: view.count(side, town.id) - town.value * fed for town in view.board.towns.values()}
    return {town: blocks for town, blocks in surplus.items() if blocks > 0}


def harbour_choices(view: View, side: Side) -> dict[str, list[str]]:
    """The ports open to each of a side's fleets that has more than one. In the last winter the game ends first."""
    if view.is_last_turn:
        return {}
    ports = {lake: view.ports(side, lake) for lake in view.board.lakes if view.squadron(side, lake).ready}
    return {lake: towns for lake, towns in ports.items() if len(towns) > 1}


class Winter(Step[State]):
    """Ends every month, and does nothing but in a year's last: the referee may have changed the date meanwhile."""

    name = "winter"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if view.is_year_end:
            play.tell(EVERYONE, "winter", f"Winter {view.date.year}", style="heading")
            play.then(OfferQuarters())


class OfferQuarters(Step[State]):
    name = "offer-quarters"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not view.is_year_end:
            play.tell(EVERYONE, "referee-edits", f"Winter is called off, as the date is now {view.date}.")
            return
        deciding = tuple(side for side in Side if overcrowding(view, side) or harbour_choices(view, side))
        play.then(WinterQuarters(seats=deciding) if deciding else Scoring())


class Harbour(Order[View]):
    syntax = Syntax[View](
        "harbour",
        "Choose a winter port",
        "winter",
        (Field("port", "At which port?", terms.towns, lead="at", other_leads=("in", "to")),),
        aliases=("harbor", "sail", "winter"),
        rank=1,
    )

    port: str

    def check(self, desk: Desk[View]) -> None:
        view, choices = desk.view, harbour_choices(desk.view, desk.view.side)
        taken = {view.board.towns[order.port].lake for order in desk.drafted(Harbour)}
        ports = [port for lake, towns in choices.items() if lake not in taken for port in towns]
        if self.port not in ports:
            instead = (
                f"Still open: {terms.names(view, ports, 'or')}."
                if ports
                else "No fleet needs a port; to change one, remove its line."
            )
            raise RefusalError("winter", f"Each fleet on a lake winters in one of your ports there. {instead}")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        town = desk.view.board.towns[self.port]
        return ReadBack(f"The ships on {desk.view.board.name(str(town.lake))} winter at {town.name}.")


class WinterQuarters(ChooseVictims):
    name = "winter-quarters"
    rule = "winter"
    task = "to go into winter quarters"
    orders = (Lose, Harbour)

    def quotas(self, view: View) -> list[Quota]:
        return [Quota(town, view.own(town), surplus) for town, surplus in overcrowding(view, view.side).items()]

    def prompt(self, view: View) -> str:
        hungry = [f"Winter costs strength: with `lose`, name {quota.describe(view)}." for quota in self.quotas(view)]
        fleets = [self._fleet_prompt(view, lake) for lake in harbour_choices(view, view.side)]
        return " ".join([*hungry, *fleets])

    def check_whole(self, desk: Desk[View]) -> None:
        super().check_whole(desk)
        chosen = {order.port for order in desk.drafted(Harbour)}
        for lake, ports in harbour_choices(desk.view, desk.view.side).items():
            if not chosen & set(ports):
                raise RefusalError(self.rule, self._fleet_prompt(desk.view, lake))

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, policy = desk.view, desk.standing.policy(standing.WINTER)
        if policy == ASK:
            return None
        orders: list[Order[View]] = [Harbour(port=ports[0]) for ports in harbour_choices(view, view.side).values()]
        strongest_first, hungry = policy.id == "strongest", list[Block]()
        for quota in self.quotas(view):
            hungry += sorted(quota.blocks, key=lambda block: block.pips, reverse=strongest_first)[: quota.count]
        if hungry:
            orders.append(Lose(blocks=tuple(block.tag for block in hungry)))
        return StandingAnswer(orders, standing.WINTER.cite(policy))

    def reopened(self) -> Step[State]:
        return OfferQuarters()

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        for desk in desks:
            for quota in self.quotas(desk.view):
                self._starve(play, desk, quota)
        play.then(Scoring(ports=tuple(order.port for desk in desks for order in desk.drafted(Harbour))))

    def _starve(self, play: Play[State], desk: Desk[View], quota: Quota) -> None:
        side, town, pips = desk.view.side, desk.view.board.towns[quota.town], desk.view.board.winter.pips_lost
        hungry = [block for block in play.state.blocks_in(side, town.id) if block.tag in chosen_tags(desk)]
        pips_lost = sum(min(pips, block.pips) for block in hungry)
        for block in hungry:
            play.state.wound(block, pips)
        crowding = f"{town.name} feeds {len(quota.blocks) - quota.count} of {len(quota.blocks)} {side.adjective} blocks"
        losses = wording.casualties(pips_lost, sum(not block.pips for block in hungry))
        play.tell(EVERYONE, self.rule, f"{crowding}: {losses}.", discloses=True)
        play.tell(only(side), self.rule, f"At {town.name}, {wording.fates(hungry)}.")

    def _fleet_prompt(self, view: View, lake: str) -> str:
        return (
            f"Your ships on {view.board.name(lake)} must `harbour` at "
            f"{terms.names(view, view.ports(view.side, lake), 'or')}."
        )


class Scoring(Step[State]):
    name = "scoring"

    ports: tuple[str, ...] = ()
    """Where the fleets that had a choice will winter."""

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for side in Side:
            play.tell(EVERYONE, "victory", victory.itemised(view, side))
        if result := victory.verdict(view):
            play.end("victory", result)
            return
        for lake in view.board.lakes:
            if side_afloat := view.lake_holder(lake):
                self._return_to_port(play, view, side_afloat, lake)

    def _return_to_port(self, play: Play[State], view: View, side: Side, lake: str) -> None:
        ships, ports = play.state.take_ships(side, lake).ready, view.ports(side, lake)
        port = next((port for port in ports if port in self.ports), ports[0] if ports else None)
        if port is None:
            text = (
                f"With no port on {view.board.name(lake)}, {counted(ships, f'{side.adjective} ship')} cannot "
                "survive the ice."
            )
        else:
            play.state.add_ships(side, port, ready=ships)
            text = f"{side.label} lays up {counted(ships, 'ship')} at {view.board.name(port)}."
        play.tell(EVERYONE, "winter", text, discloses=True)
