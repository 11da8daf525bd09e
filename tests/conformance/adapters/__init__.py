"""What the suite cannot know about a game. Each has a module here, named for its id, with four functions.

`check_state(position)`
    Asserts what must hold whenever the game rests, whatever a referee has edited.
`check_invariants(position)`
    Asserts that, and what the rules keep true besides.
`scramble(position, seat, chance)`
    Changes, in place, all that is secret about that seat's forces and nothing that is public. Returns a function that
    turns an order of that seat into the one that would look the same to others in the changed position.
`scramble_plans(position, seat, chance)`
    Changes, in place, the orders that the seat has sent and that wait to be carried out.

A game whose scenarios have a secret file adds `secret_set_ups()`.
A game that is slow to play adds a `BUDGET`. One with no calendar adds `last_turn(view)`, the edit that sets it.
"""

from importlib import import_module

from tests.conformance.budget import Budget


def adapter_for(game):
    return import_module(f"{__name__}.{game.id.replace('-', '_')}")


def budget_for(game):
    return getattr(adapter_for(game), "BUDGET", Budget())
