"""A view as labelled facts, from which the before and after of a ruling or a rollback is told."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from engine.core.edits import HIDDEN, NOTHING
from engine.core.prose import listed
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.briefing import POSTS
from engine.games.america_in_arms.economy import prices
from engine.games.america_in_arms.edits import whereabouts
from engine.games.america_in_arms.edits.tracks import TRAITS
from engine.games.america_in_arms.pieces import Accounts
from engine.games.america_in_arms.politics.relations import EUROPE, in_europe, truce_until
from engine.games.america_in_arms.powers import POWERS, Nation
from engine.games.america_in_arms.view import View

Fact = tuple[str, str]

TENURES = {"home": "a home province of", "free": "a district of Canada under", "conquered": "a possession of"}


def facts(view: View) -> dict[str, str]:
    public = (_tracks, _relations, _counters, _garrisons, _irregulars)
    return dict(fact for chapter in (*public, _secrets) for fact in chapter(view))


def _tracks(view: View) -> Iterator[Fact]:
    yield "Date", str(view.date) if view.turn else "set-up"
    for power in POWERS:
        yield f"{power.adjective} victory points", str(view.victory_points.get(power, 0))
        yield f"{power.adjective} political points", str(view.political_points.get(power, 0))
    for european in EUROPE:
        for trait, holds in in_europe(view, european):
            yield f"{european.title()} {TRAITS[trait, True].label}", "yes" if holds else "no"
    yield "Battle", view.board.name(view.battles.battle.area) if view.battles.battle else NOTHING


def _relations(view: View) -> Iterator[Fact]:
    yield "Stance of the US", view.politics.stance
    yield "Patron of the US", view.politics.patron.named if view.politics.patron else NOTHING
    for nation, power in view.controllers.items():
        yield f"Control of {nation.named}", power.named
    for power, other in permutations(POWERS, 2):
        if POWERS.index(power) < POWERS.index(other):
            yield f"{power.label} and {other.named}", "at war" if view.at_war(power, other) else "at peace"
        if until := truce_until(view, power, other):
            yield f"{power.adjective} truce with {other.named}", f"until {view.board.calendar.month_of(until)}"
    for province, holding in view.holdings.items():
        owner = f"{TENURES[holding.tenure]} {holding.owner.named}" if holding.owner else "neutral"
        yield f"Province of {view.board.provinces[province].name}", owner


def _counters(view: View) -> Iterator[Fact]:
    board = view.board
    for corps in view.corps.values():
        yield board.name(corps.id), whereabouts.of_corps(view, corps)
    for fleet in view.fleets.values():
        yield (
            board.name(fleet.id),
            f"{whereabouts.vessels(board, fleet.id, fleet.ships)} {whereabouts.of_fleet(view, fleet)}",
        )
    for leader in view.leaders.values():
        yield board.name(leader.id), whereabouts.of_leader(view, leader)
    for name in sorted(view.dead):
        yield board.name(name) if name in board.leaders else name.title(), "dead"
    for depot in view.depots:
        yield f"{depot.power.adjective} depot {whereabouts.at(view, str(depot.area or depot.fleet))}", "one"


def _garrisons(view: View) -> Iterator[Fact]:
    for each in view.garrisons:
        where = f"{view.board.name(each.area)}, {POSTS[each.post]}"
        yield f"{each.power.adjective} garrison of {where}", each.troops.describe(view.board)
    for area, siege in view.sieges.items():
        yield f"Siege of {view.board.areas[area].city}", f"by {siege.besieger.named}"


def _irregulars(view: View) -> Iterator[Fact]:
    for band, count in Counter(view.warbands).items():
        where = whereabouts.at(view, band.place)
        if band.tecumseh:
            yield "Tecumseh", f"{where}, for {band.nation.named}"
        else:
            yield f"{band.nation.adjective} warbands {where}", str(count)
    for area, count in view.partisans.items():
        yield f"Partisans {whereabouts.at(view, area)}", str(count)


def _secrets(view: View) -> Iterator[Fact]:
    """Which labels there are depends on public facts alone."""
    board = view.board
    for corps in view.corps:
        yield f"In {board.name(corps)}", view.contents[corps].describe(board) if corps in view.contents else HIDDEN
    for fleet in (fleet.id for fleet in view.fleets.values() if fleet.crossing):
        zone = view.destinations.get(fleet)
        yield f"Destination of {board.name(fleet)}", board.name(zone) if zone else HIDDEN
    for nation in (*POWERS, Nation.CANADA):
        accounts = view.accounts.get(nation)
        yield f"{nation.adjective} gold", f"{accounts.money:g}" if accounts else HIDDEN
        yield f"{nation.adjective} manpower", f"{accounts.manpower:g}" if accounts else HIDDEN
        yield f"{nation.adjective} builds", _queue(board, accounts) if accounts else HIDDEN


def _queue(board: Board, accounts: Accounts) -> str:
    purchases = sorted(accounts.queue, key=lambda each: (each.due, each.item))
    told = (
        f"{prices.quantity(board, each.item, each.count)} in {board.calendar.month_of(each.due)}" for each in purchases
    )
    return listed(told) or NOTHING
