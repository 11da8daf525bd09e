"""A view in words."""

from collections.abc import Iterator

from engine.core.edits import NOTHING
from engine.core.game import Overview
from engine.core.prose import counted, listed
from engine.core.table_top import INCH
from engine.games.madisons_war import command, victory
from engine.games.madisons_war.effort import percent_of_rate, rate
from engine.games.madisons_war.state import General, Nerve, Unit
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import compass, condition, inches
from engine.kit.plane import Point
from engine.kit.sides import Side


def goal(view: View) -> str:
    board = view.board
    objectives = listed(
        f"{each.name} in {board.square((each.x, each.y))} ({counted(each.value, 'point')})"
        for each in board.objectives.values()
    )
    ground = (
        f"the side with more objective points wins: {objectives}" if objectives else "the side with fewer losses wins"
    )
    return (
        f"Break the enemy's army, by routing or destroying {board.command.army_breaks_at}% of its units. "
        f"Otherwise, after {counted(board.battle.turns, 'turn')}, {ground}."
    )


def date(view: View) -> str:
    return f"Turn {max(view.turn, 1)} of {view.board.battle.turns}"


def overview(view: View) -> Overview:
    notes = [f"{view.board.battle.name}, {view.board.battle.date}.", *(_army(view, side) for side in Side)]
    return Overview(date(view), {side: victory.score(view, side) for side in Side}, notes)


def _army(view: View, side: Side) -> str:
    held = listed(each.name for each in view.board.objectives.values() if view.holders.get(each.id) is side)
    return (
        f"{side.label} holds {held or 'no objective'}. "
        f"It has lost {counted(victory.casualties(view, side), 'figure')}; "
        f"{counted(victory.gone(view, side), 'unit')} routed or lost, and it breaks at "
        f"{victory.breaking_point(view, side)}."
    )


def forces(view: View) -> list[str]:
    return [*(_unit(view, unit) for unit in view.army(view.side)), *_commands(view), _wear(view)]


def _commands(view: View) -> Iterator[str]:
    """A brigade keeps its name, and takes orders by it, after its general has fallen."""
    for row in (row for row in view.board.generals.values() if row.side is view.side):
        general = view.generals.get(row.id)
        leader = f"{row.name} {_post(view, general)}" if general else f"{row.name} is lost"
        members = listed(unit.name for unit in view.army(view.side) if unit.general == row.id)
        if row.brigade and members:
            yield f"{row.brigade} ({leader}): {members}"
        elif general:
            yield f"General {leader}{'' if row.brigade else ' commands the army'}"


def _wear(view: View) -> str:
    own, enemy = (
        f"{victory.gone(view, side)} (the army breaks at {victory.breaking_point(view, side)})"
        for side in (view.side, view.side.enemy)
    )
    return f"Units routed or lost: yours {own}, the enemy's {enemy}"


def _unit(view: View, unit: Unit) -> str:
    goal, enemy = view.plans[unit.side].goals.get(unit.id), view.nearest_enemy(unit)
    opponents = view.opponents(unit)
    kind = view.weapon(unit).name if unit.is_gun else view.troops(unit).name
    remarks = (
        f"{view.square(unit)} facing {compass(unit.stand.facing)}",
        opponents and f"in melee with {listed(each.name for each in opponents)}",
        enemy and not opponents and f"{inches(unit.stand.gap(enemy.stand))} from {enemy.name}",
        not command.is_in_command(view, unit) and "out of command",
        goal and f"bound for {view.board.square(goal)}",
        not opponents and not unit.is_routed and _reach(view, unit),
        unit.nerve is not Nerve.STEADY and _remedy(view, unit),
    )
    return f"{unit.name} ({kind}, {condition(unit)}): {', '.join(each for each in remarks if isinstance(each, str))}"


def _reach(view: View, unit: Unit) -> str:
    """Over open ground."""
    pace = rate(view, unit) * percent_of_rate(view, command.is_in_command(view, unit)) // 100
    return f"moves {inches(pace)}, range {inches(view.weapon(unit).long)}"


def _remedy(view: View, unit: Unit) -> str:
    general = f"a general within {inches(view.board.command.rally_reach)}"
    return f"needs {general} to rally" if unit.is_routed else f"needs a quiet turn or {general}"


def _post(view: View, general: General) -> str:
    return f"with {view.units[general.attached].name}" if general.attached else f"in {view.board.square(general.at)}"


def facts(view: View) -> dict[str, str]:
    """From these the before and after of a ruling or a rollback is told."""
    return dict([("Date", date(view)), *_troops(view), *_table(view)])


def _spot(view: View, point: Point) -> str:
    return f"{view.board.square(point)} (x {point[0] / INCH:g}, y {point[1] / INCH:g})"


def _troops(view: View) -> Iterator[tuple[str, str]]:
    for unit in view.roster().values():
        where = f"{_spot(view, unit.centre)} facing {unit.stand.facing}°"
        yield unit.name, condition(unit)
        yield f"Place of {unit.name}", where if unit.id in view.units else "out of the battle"
        yield f"First volley of {unit.name}", "fired" if unit.has_volleyed else "kept"
        yield f"{unit.name} under fire from Natives", "before" if unit.has_met_natives else "never yet"
    for row in view.board.generals.values():
        general = view.generals.get(row.id)
        post = general and (_post(view, general) if general.attached else _spot(view, general.at))
        yield row.name, post or "out of the battle"


def _table(view: View) -> Iterator[tuple[str, str]]:
    for objective in view.board.objectives.values():
        holder = view.holders.get(objective.id)
        yield f"Holder of {objective.name}", holder.short if holder else NOTHING
    yield "Gaps in fences", listed(_spot(view, gap) for gap in view.gaps) or NOTHING
    melees = (f"{view.units[each.attacker].name} on {view.units[each.defender].name}" for each in view.charges)
    yield "Charges", listed(melees) or NOTHING
