"""Who has won. Allies share their camp's result."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.position import Result
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.american_revolution.forces import troops
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, survey


def score(view: View, camp: Camp | None) -> int:
    """The American cities that count for a camp."""
    taken = len(view.cities_taken)
    return {Camp.BRITISH: taken, Camp.AMERICAN: len(view.board.cities) - taken, None: 0}[camp]


def declare(play: Play[State], camp: Camp, rule: str, because: str) -> None:
    if play.position.progress.result:
        return
    view = survey(play)
    winners = [seat for seat in view.board.seats if view.camp(seat) is camp]
    verdict = f"{listed(seat.label for seat in winners)} {'win' if winners[1:] else 'wins'}"
    play.end(rule, Result(winners=tuple(seat.value for seat in winners), reason=f"{because} {verdict}."))


def check_canada(play: Play[State], view: View) -> None:
    for city in view.board.canadian_cities:
        for power in (Power.AMERICA, Power.FRANCE):
            if view.force(city, power) and not view.enemies(city, power):
                because = f"{power.adjective} troops have taken {view.board.name(city)}."
                declare(play, Camp.AMERICAN, "american-victory", because)


class VictoryCheck(Step[State]):
    """America's conditions come first, as it wins a tie."""

    name = "victory-check"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        board, terms = view.board, view.board.victory
        if not view.has_british_in_colonies and play.turn > terms.evacuation_after:
            declare(play, Camp.AMERICAN, "american-victory", "No British unit is left in the colonies.")
            return
        is_routed = not any(map(troops, view.deployed(Power.AMERICA).values()))
        play.state.mark(
            city_turns=view.tracks.city_turns + 1 if view.cities_taken == board.cities else 0,
            rout_turns=view.tracks.rout_turns + 1 if is_routed else 0,
        )
        tracks = play.state.tracks
        _count(play, "Every American city has been occupied or burned", tracks.city_turns, terms.city_turns)
        _count(play, "America has had no land unit", tracks.rout_turns, terms.rout_turns)
        if play.turn >= len(board.calendar.turns):
            taken = len(view.cities_taken)
            cities = counted(taken, "city", "cities")
            because = f"The war ends with {cities} occupied or burned, and Britain needed {terms.final_cities}."
            declare(play, Camp.BRITISH if taken >= terms.final_cities else Camp.AMERICAN, "last-turn", because)


def _count(play: Play[State], fact: str, turns: int, needed: int) -> None:
    news = f"{fact} for {counted(turns, 'turn')}."
    if turns >= needed:
        declare(play, Camp.BRITISH, "british-victory", news)
    elif turns and not play.position.progress.result:
        play.tell(EVERYONE, "british-victory", f"{news} Britain wins at {needed}.")
