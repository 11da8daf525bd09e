from engine.games.modified_1812.board import read_board
from engine.games.modified_1812.standing import RETREAT
from engine.games.modified_1812.state import Intent, Move, Recruit, nth_tag
from engine.games.modified_1812.tables import Kind
from engine.kit.sides import Side
from tests.engine.campaigns.scenarios.drafts import Draft


def check_state(position):
    board, state = read_board(position.scenario), position.state
    for side in Side:
        _check_blocks(board, state, side)
        _check_ships(board, state, side)
    if not _is_fighting(position):
        _check_control(board, state)


def check_invariants(position):
    check_state(position)
    board, state = read_board(position.scenario), position.state
    assert not state.awarded
    for side in Side:
        _check_supplies(board, state, side)


def _check_supplies(board, state, side):
    army = state.armies[side]
    supplied = board.blocks_in_all(side)
    allies = state.native_raised and side is board.native.side
    assert len(army.pool) + len(army.blocks) + army.blocks_lost == supplied + allies
    assert sum(block.kind is Kind.NATIVE for block in army.blocks) <= allies
    assert sum(ships.ready + ships.unready for ships in army.ships.values()) <= army.ships_built
    assert army.ships_built <= board.navy.ships[side]


def _check_blocks(board, state, side):
    army = state.armies[side]
    assert len({block.tag for block in army.blocks}) == len(army.blocks)
    for block in army.blocks:
        assert block.side is side
        assert 1 <= block.pips <= block.full
        assert block.town is None or block.town in board.towns


def _check_ships(board, state, side):
    for place, ships in state.armies[side].ships.items():
        assert min(ships.ready, ships.unready) >= 0
        assert place in board.lakes or board.towns[place].lake


def _is_fighting(position):
    return position.state.battle or any(step.name in ("naval-round", "begin-battle") for step in position.stack)


def _check_control(board, state):
    invaded = [town.id for town in board.towns.values() if state.blocks_in(town.side.enemy, town.id)]
    assert sorted(state.occupied) == sorted([*invaded, *state.awarded])
    assert not any(state.blocks_in(board.towns[town].side, town) for town in invaded)
    for lake in board.lakes:
        assert not all(lake in state.armies[side].ships for side in Side)


def scramble(position, seat, chance):
    """Only the number of blocks in each town survives, and the faces of those that are in battle."""
    side, state = Side(seat), position.state
    army = state.armies[side]
    recruits = [
        Recruit(kind=supply.kind, pips=supply.pips)
        for supply in read_board(position.scenario).blocks
        if supply.side is side
    ]
    fighting = state.blocks_in(side, state.battle.town) if state.battle else []
    for block in fighting:
        block.full = block.pips + chance.randint(0, 1)
    _redraw([block for block in army.blocks if block not in fighting], recruits, chance)
    army.pool = chance.choices(recruits, k=len(army.pool))
    chance.shuffle(army.blocks)
    letters = _reletter(army, chance)
    return lambda order: _relettered(order, letters)


def _redraw(blocks, recruits, chance):
    """The Native block is known to exist, but could be any block on the map."""
    allies = [Recruit(kind=block.kind, pips=block.full) for block in blocks if block.kind is Kind.NATIVE]
    placed_first = sorted(blocks, key=lambda block: (block.town is None, chance.random()))
    for block, recruit in zip(placed_first, [*allies, *chance.choices(recruits, k=len(blocks))], strict=False):
        block.kind, block.full, block.pips = recruit.kind, recruit.pips, chance.randint(1, recruit.pips)


def _reletter(army, chance):
    issued = [nth_tag(number) for number in range(army.tags_issued)]
    letters = dict(zip(issued, chance.sample(issued, len(issued)), strict=True))
    for block in army.blocks:
        block.tag = letters[block.tag]
    moves = tuple(move.model_copy(update={"tags": tuple(map(letters.get, move.tags))}) for move in army.intent.moves)
    army.intent = army.intent.model_copy(update={"moves": moves, "replacement": letters.get(army.intent.replacement)})
    return letters


def _relettered(order, letters):
    return order.from_values({name: tuple(letters.get(id_, id_) for id_ in ids) for name, ids in order.values.items()})


def scramble_plans(position, seat, chance):
    army, roads = position.state.armies[Side(seat)], read_board(position.scenario).roads
    if placed := [block for block in army.blocks if block.town]:
        block = chance.choice(placed)
        target = chance.choice(list(roads.neighbours(block.town)))
        army.intent = Intent(
            moves=(Move(tags=(block.tag,), route=(block.town, target)),),
            retreat_policies={target: chance.choice(RETREAT.options).id},
            replacement=chance.choice(placed).tag,
        )


def secret_set_ups():
    """The seat whose set-up differs, its rival, and two scenarios."""
    forces = (("infantry", "4", "2"), ("dragoons", "1", "2"))
    drafts = (
        Draft().add("forces.csv", side="britain", town="Amherstburg", kind=kind, pips=pips, count=count)
        for kind, pips, count in forces
    )
    return "britain", "us", *drafts
