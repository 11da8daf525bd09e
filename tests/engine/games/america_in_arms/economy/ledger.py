"""Ways to run this chapter's steps alone, and to look at the books."""

from engine.games.america_in_arms.economy.builds import Builds, OfferBuilds
from engine.games.america_in_arms.economy.phase import ReinforcementPhase
from engine.games.america_in_arms.pieces import Purchase
from tests.engine.games.america_in_arms.table import US, troops

PAUSE = Builds(seats=("britain",))
"""Something for the game to wait on, once the step under test is over."""


def run(table, *steps):
    table.position.stack.clear()
    return table.run(*steps, PAUSE)


def open_builds(table):
    run(table, OfferBuilds())


def build(table, us=("pass",), britain=("pass",)):
    open_builds(table)
    table.order("us", *us)
    return table.order("britain", *britain)


def reinforce(table, date=None):
    if date:
        table.set_date(date)
    return run(table, ReinforcementPhase())


def ask_to_reinforce(table, seat):
    table.set_standing(seat, "reinforcements", "ask")
    reinforce(table)
    assert table.asked == ("reinforce", seat)


def due(table, nation, item, count, place=None):
    purchase = Purchase(item=item, count=count, due=table.position.progress.turn, place=place)
    table.state.update_accounts(
        nation, queue=(*table.view(table.view().commander(nation)).accounts[nation].queue, purchase)
    )


def purse(table, nation):
    return table.state.accounts[nation].money, table.state.accounts[nation].manpower


def man_the_us(table, *but):
    """A militia in every US city and area, but for the posts named as pairs of area and post."""
    for area in table.board.areas:
        for post in ("city", "country"):
            if table.view().owner(area) is US and (area, post) not in but:
                table.state.set_garrison(US, area, post, troops(us_militia=1))
