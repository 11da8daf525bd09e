"""What it costs to save an order. The sides of each ratio take turns, and each is the median of its times."""

import sqlite3
import time
from contextlib import AsyncExitStack, closing
from functools import partial
from itertools import cycle, islice
from statistics import median
from uuid import uuid4

from engine.campaigns import lookups, orders
from engine.campaigns.requests import Request
from tests.bench.figures import in_turn
from tests.bench.stock import Stock, new_database
from tests.engine.campaigns.club import Club

ROUNDS = 100
SENDS = 15
FEW = 100
FULL = 2


async def give(service, turn, text):
    """As for a DM: find the player's campaign, read the text, check it, and commit. Returns the seconds."""
    request = Request(uuid4().hex, turn.user, "A player")
    start = time.perf_counter()
    (card,) = await lookups.cards_of_user(service, turn.user)
    outcome = await orders.give(service, request, card.id, text)
    seconds = time.perf_counter() - start
    assert request.committed
    assert outcome.changed or text == "clear"
    assert not outcome.problems, outcome.problems
    assert bool(outcome.receipt) == text.endswith("send"), outcome.held_back
    return seconds


async def draft(service, turns):
    """The first line of the next of `turns`, which is then cleared away."""
    turn = next(turns)
    seconds = await give(service, turn, turn.lines[0])
    await give(service, turn, "clear")
    return seconds


async def send(service, turns):
    turn = next(turns)
    return await give(service, turn, turn.whole)


async def against_bare_commit(folder, source, turns_by_game):
    """For each game, at a spread of its moments. The bare write is of the record that the order has just saved."""
    path, by_game = await new_database(folder / "orders.sqlite3"), {}
    with Stock.open(path, source) as stock:
        clones = {game: list(map(stock.clone, turns)) for game, turns in turns_by_game.items()}
    with closing(sqlite3.connect(folder / "bare.sqlite3", isolation_level=None)) as bare:
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE kept (id PRIMARY KEY, body)")
        async with Club(path) as club:
            await _require_durable(club.service)
            for game, turns in clones.items():
                pairs = [await _beside_bare(club.service, bare, turn) for turn in islice(cycle(turns), ROUNDS)]
                by_game[game] = tuple(map(median, zip(*pairs, strict=True)))
    ours, theirs = max(by_game.values(), key=lambda pair: pair[0] / pair[1])
    return {
        "order_vs_bare_commit": ours / theirs,
        "order_ms": 1000 * ours,
        "bare_commit_ms": 1000 * theirs,
        "order_ms_by_game": {game: 1000 * pair[0] for game, pair in by_game.items()},
    }


async def growth_with_campaigns(folder, source, turns, dormant, many):
    """The same campaigns, spread evenly among the others."""
    async with AsyncExitStack() as stack:
        sides = []
        for stored in FEW, many:
            path, clones, others = await new_database(folder / f"{stored}.sqlite3"), [], cycle(dormant)
            with Stock.open(path, source) as stock:
                for turn in islice(cycle(turns), FEW):
                    clones.append(stock.clone(turn))
                    for other in islice(others, stored // FEW - 1):
                        stock.clone(other)
            club = await stack.enter_async_context(Club(path))
            sides.append(partial(draft, club.service, cycle(clones)))
        few, crowded = await in_turn(2 * ROUNDS, *sides)
    return {"order_growth_campaigns": crowded / few}


async def growth_with_history(folder, source, fresh, aged):
    """The same order at the same position. Sending is timed too, once on each of several clones."""
    path = await new_database(folder / "history.sqlite3")
    with Stock.open(path, source) as stock:
        sides = [[stock.clone(turn) for _ in range(SENDS)] for turn in (fresh, aged)]
    async with Club(path) as club:
        service = club.service
        revisions = (await service.reader.campaign(sides[1][0].campaign_id)).revisions
        early, late = await in_turn(ROUNDS, *(partial(draft, service, cycle(side)) for side in sides))
        sent_early, sent_late = await in_turn(SENDS, *(partial(send, service, iter(side)) for side in sides))
    return {
        "order_growth_history": late / early,
        "send_growth_history": sent_late / sent_early,
        "history_revisions": revisions,
    }


async def _beside_bare(service, bare, turn):
    """Both sides are cleared afterwards, as SQLite would not write a page again that had not changed."""
    times = []
    for text in turn.lines[0], "clear":
        ours = await give(service, turn, text)
        body = (await service.reader.campaign(turn.campaign_id)).model_dump_json()
        start = time.perf_counter()
        bare.execute("REPLACE INTO kept VALUES (?, ?)", (turn.campaign_id, body))
        times.append((ours, time.perf_counter() - start))
    return times[0]


async def _require_durable(service):
    async with service.database.transaction() as writer:
        ((level,),) = await writer._connection.execute_fetchall("PRAGMA synchronous")
    assert level == FULL
