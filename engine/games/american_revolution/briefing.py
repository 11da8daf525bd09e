"""The game in words: the goal, the headline, a seat's forces and its accounts."""

from collections.abc import Iterator

from engine.core.game import Overview
from engine.core.prose import counted, listed
from engine.games.american_revolution import income, prices, terms, victory
from engine.games.american_revolution.forces import described_stacks
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.state import Alliance
from engine.games.american_revolution.thresholds import Level, tally, trigger
from engine.games.american_revolution.view import View


def goal(view: View) -> str:
    board, needs = view.board, view.board.victory
    cities = f"all {len(board.cities)} American cities" if board.cities[1:] else board.name(board.cities[0])
    enough = counted(needs.final_cities, "city is", "cities are")
    british = (
        f"Britain wins by holding {cities} for {counted(needs.city_turns, 'turn')} running, "
        f"burned ones counting, or by leaving America with no land unit for {counted(needs.rout_turns, 'turn')}. "
        f"After {board.calendar.turns[-1]}, {enough} enough. "
        f"It loses if it burns {trigger(board, Level.RUIN)}."
    )
    canada = listed(terms.names(view, board.canadian_cities), "or")
    american = (
        f"America and its allies win {f'by taking {canada}, ' if canada else ''}by clearing "
        f"the colonies of the British after turn {needs.evacuation_after}, or by lasting out the war."
    )
    native = "You share the result of the side that you join, and cannot win at peace. "
    if view.viewer.seat == Power.NATIVE:
        return f"{native}{british} {american}"
    return f"{british} {american}" if view.viewer.seat == Power.BRITAIN else f"{american} {british}"


def overview(view: View) -> Overview:
    scores = {seat.value: victory.score(view, view.camp(seat)) for seat in view.board.seats}
    return Overview(str(view.date), scores, list(_notes(view)))


def _notes(view: View) -> Iterator[str]:
    board, tracks = view.board, view.tracks
    yield f"The score is cities. Britain holds or has burned: {listed(terms.names(view, view.cities_taken)) or 'none'}."
    yield f"Burned: {tally(board, tracks.burned)}. Partisan table {tracks.table} is in force."
    for level in Level:
        if level > tracks.table:
            yield f"{level.label.capitalize()} comes with {trigger(board, level)}."
    yield f"The blockade is {'in force' if tracks.blockade else 'broken'}. {alliance_news(view)} {native_news(view)}"
    yield from countdowns(view)


def countdowns(view: View) -> Iterator[str]:
    """Britain's victories that are under way."""
    board, tracks = view.board, view.tracks
    if tracks.city_turns:
        yield f"Britain has held every city for {tracks.city_turns} of {board.victory.city_turns} turns."
    if tracks.rout_turns:
        yield f"America has had no land unit for {tracks.rout_turns} of {board.victory.rout_turns} turns."


def alliance_news(view: View) -> str:
    if view.politics.alliance is Alliance.NEUTRAL:
        franklin = f", and Franklin is {view.board.where(view.tracks.franklin)}" if view.tracks.franklin else ""
        return f"France and Spain are neutral{franklin}."
    return (
        "France is at war, and Spain is out." if Power.SPAIN in view.politics.beaten else "France and Spain are at war."
    )


def native_news(view: View) -> str:
    if Power.NATIVE in view.politics.beaten:
        return "The Native nations are out."
    camp = view.politics.native_camp
    return f"The Native nations {f'fight for {camp.leader.label}' if camp else 'are at peace'}."


def _own_powers(view: View) -> list[Power]:
    return [power for power in Power if view.viewer.seat and view.seat_of(power) == view.viewer.seat]


def forces(view: View) -> list[str]:
    board, powers, lines = view.board, _own_powers(view), []
    for place in board.places:
        if stacks := {power: force for power, force in view.stacks(place).items() if power in powers}:
            text = described_stacks(board, stacks)
            lines.append(f"{board.name(place)}: {text.replace(f' {powers[0].adjective} ', ' ')}")
    if Power.AMERICA in powers and view.tracks.franklin:
        lines.append(f"Franklin is {board.where(view.tracks.franklin)}")
    return lines or ["None on the map yet."]


def sheet(view: View) -> list[str]:
    board, powers = view.board, _own_powers(view)
    if not powers:
        return []
    lines = [
        f"{power.subject}: {view.treasuries[power]} saved. Income for a turn now: {income.explained(view, power)}."
        for power in view.commands(powers[0])
    ]
    lines += [
        f"• {kind.noun(1).capitalize()}: cost {unit.cost}, {prices.card(unit)}"
        for kind, unit in board.units.items()
        if any(board.fields(power, kind) for power in powers)
    ]
    lines += [
        f"{power.subject} has {counted(len(prices.pile(view, power)), 'general')} left to draw."
        for power in powers
        if board.fields(power, Kind.GENERAL)
    ]
    if Power.AMERICA in powers:
        lines.append(f"Outside cities, militia cost {board.building.country_militia} times as much.")
    if Power.BRITAIN in powers:
        raised = view.tracks.raised_in_canada
        left = (f"{max(count - raised.get(kind, 0), 0)} {kind.noun()}" for kind, count in board.building.canada.items())
        lines.append(f"In America or Canada all costs {board.building.colonial} times as much.")
        if board.canadian_cities:
            lines.append(f"Canada can still raise {listed(left) or 'nothing'}.")
    return lines
