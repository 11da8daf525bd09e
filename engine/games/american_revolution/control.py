"""What follows from where the pieces stand. `settle` can run at any time, and a second run changes nothing."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.american_revolution import alliance, natives, victory
from engine.games.american_revolution.powers import Camp, Kind, Power
from engine.games.american_revolution.routes import provokes
from engine.games.american_revolution.state import State
from engine.games.american_revolution.tables import Country
from engine.games.american_revolution.thresholds import Level, level_of, tally
from engine.games.american_revolution.view import View, survey


class Settle(Step[State]):
    name = "settle"

    def run(self, play: Play[State]) -> None:
        settle(play)


def settle(play: Play[State]) -> None:
    """A battle settles all this when it ends."""
    if play.state.battle:
        return
    count_ashes(play)
    rouse_neutrals(play)
    alliance.recall_lafayette(play)
    view = survey(play)
    _note_gaps(play, view)
    _open_arsenals(play, view)
    _rescue_franklin(play, view)
    _restore_plundered(play, view)
    _knock_out_spain(play, view)
    _knock_out(play, view, Power.NATIVE, Country.NATIVE, "natives", "Every settlement is taken. The nations give up")
    victory.check_canada(play, view)


def count_ashes(play: Play[State]) -> None:
    """Tables never step back."""
    view = survey(play)
    level, burned = level_of(view.board, view.tracks.burned), tally(view.board, view.tracks.burned)
    if level is Level.RUIN:
        victory.declare(play, Camp.AMERICAN, "ruin", f"Britain has burned {burned}, and the colonies are ruined.")
        return
    if level > view.tracks.table:
        play.state.mark(table=level.value)
        text = f"Partisan {level.label} applies from now on."
        play.tell(EVERYONE, f"partisan-table-{level.value}", text, style="heading")
    if play.state.tracks.table == Level.TABLE_3:
        alliance.enter(play, "uprising", "The colonies rise.")


def rouse_neutrals(play: Play[State]) -> None:
    view = survey(play)
    board = view.board
    for place in (*board.settlements, *board.countries[Country.FLORIDA]):
        for power in view.stacks(place):
            if (camp := view.camp(power)) and provokes(view, power, place):
                because = f"{power.adjective} troops have entered {board.name(place)}."
                if place in board.settlements:
                    natives.join(play, camp.enemy, "natives", because)
                else:
                    alliance.enter(play, "florida", because)
                view = survey(play)


def empty_stations(view: View) -> list[str]:
    return [zone for zone in view.board.stations if Kind.SHIP not in view.force(zone, Power.BRITAIN)]


def _note_gaps(play: Play[State], view: View) -> None:
    if fresh := [zone for zone in empty_stations(view) if zone not in view.tracks.gaps]:
        play.state.mark(gaps=(*view.tracks.gaps, *fresh))


def _open_arsenals(play: Play[State], view: View) -> None:
    board = view.board
    for fort in view.tracks.arsenals:
        gunners = (power for power in view.stacks(fort) if board.fields(power, Kind.CANNON))
        if (power := next(gunners, None)) and not view.enemies(fort, power):
            play.state.add(fort, power, {Kind.CANNON: board.combat.fort_cannon})
            play.state.mark(arsenals=tuple(other for other in play.state.tracks.arsenals if other != fort))
            text = f"{power.does('seize')} the {board.combat.fort_cannon} cannon of {board.name(fort)}."
            play.tell(EVERYONE, "forts", text)


def _rescue_franklin(play: Play[State], view: View) -> None:
    place, board = view.tracks.franklin, view.board
    if not place or not view.of_camp(place, Camp.BRITISH) or view.of_camp(place, Camp.AMERICAN):
        return
    nearest = (each for each in board.land.distances([place]) if each in board.colonies and not view.is_occupied(each))
    if refuge := next(nearest, None):
        play.state.mark(franklin=refuge)
        play.tell(EVERYONE, "franklin", f"Franklin flees from {board.name(place)} to {board.name(refuge)}.")


def _restore_plundered(play: Play[State], view: View) -> None:
    """A place can be plundered again once its owner has been back."""
    returned = [place for place in view.tracks.plundered if view.force(place, view.owner(place))]
    if returned := [place for place in returned if not view.force(place, Power.NATIVE)]:
        play.state.mark(plundered=tuple(place for place in view.tracks.plundered if place not in returned))


def _knock_out_spain(play: Play[State], view: View) -> None:
    lands = [view.board.name(place) for place in view.board.countries[Country.FLORIDA]]
    news = f"{listed(lands)} {'have' if lands[1:] else 'has'} fallen. Spain fights no more"
    _knock_out(play, view, Power.SPAIN, Country.FLORIDA, "french-entry", news)


def _knock_out(play: Play[State], view: View, power: Power, country: Country, rule: str, news: str) -> None:
    camp, homeland = view.camp(power), view.board.countries[country]
    if camp is None or power in view.politics.beaten or not homeland:
        return
    if all(view.is_occupied(place) and not view.of_camp(place, camp) for place in homeland):
        for place, force in view.deployed(power).items():
            play.state.remove(place, power, force)
        play.state.realign(beaten=(*play.state.politics.beaten, power))
        play.tell(EVERYONE, rule, f"{news}, and all {power.adjective} units leave the map.")
