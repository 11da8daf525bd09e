"""Every game's orders, standing orders and edits take any text, and answer with an order or a plain refusal."""

from contextlib import suppress
from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.campaigns.standing_desk import standing_desk
from engine.core.audience import UMPIRE
from engine.core.completion import complete
from engine.core.edits import editing_desk
from engine.core.orders import RefusalError
from engine.core.parsing import UnclearError, parse
from tests.conformance.playthroughs import every_game, main_case

ODDITIES = ["0", "-1", "999999", "1.5", "²", "١٢", "1e9", "all", "and", ",", "->", "to", "at", "\0", "`", "@everyone"]


@cache
def desks(game):
    """Each with the words that mean something at it."""
    spots = main_case(game).sample()
    last = spots[-1]
    every = [*{spot.desk.decision.name: spot.desk for spot in spots}.values()]
    every += [standing_desk(game, last.desk), editing_desk(last.position, UMPIRE)]
    return [(desk, [kind.syntax.verb for kind in desk.decision.orders], names_at(desk)) for desk in every]


def names_at(desk):
    fields = [field for kind in desk.decision.orders for field in kind.syntax.fields]
    names = [term.label for field in fields if field.terms for term in field.terms(desk)[:4]]
    return list(dict.fromkeys([*names, *(field.lead for field in fields), "1"]))


@every_game
@settings(max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_line_is_an_order_or_is_refused(game, data):
    desk, verbs, names = desks(game)[data.draw(st.integers(0, len(desks(game)) - 1))]
    word = st.sampled_from(names) | st.sampled_from(names) | st.sampled_from(ODDITIES) | st.text(max_size=8)
    line = " ".join([data.draw(st.sampled_from(verbs) | word), *data.draw(st.lists(word, max_size=5))])
    try:
        order = parse(desk, line)
    except UnclearError as unclear:
        answer = unclear.text
    else:
        answer = desk.write(order)
        with suppress(RefusalError):
            assert order.read_back(desk.add(order).legal_part()).text
    assert answer
    assert len(complete(desk, line, 3)) <= 3
