"""What each roll is worth to the side that makes it."""

from engine.core.dice import Roll, Worth
from engine.core.prose import listed
from engine.games.rockets_red_glare.tables import Tables


def worth(tables: Tables, roll: Roll) -> Worth | None:
    faces = range(1, roll.sides + 1)

    def successes(measure: str, needed: int) -> Worth:
        return Worth(measure, tuple(int(face >= needed) for face in faces))

    match roll.rule:
        case "land-battle":
            return Worth("pips in attack", tuple(faces))
        case "naval-battle":
            return Worth("pips in gunnery", tuple(faces))
        case "breaking-off":
            return successes("escapes", tables.gunnery.break_off_on)
        case "vessel-escape":
            return successes("escapes", tables.lakes.escape_on)
        case "militia-refusal":
            return successes("militia who crossed", tables.land.militia_refuse_on + 1)
        case "hull-surrender":
            names = listed((row.name for row in tables.leaders.values() if row.timid), "or")
            return successes(f"times {names or 'a leader'} stood firm", tables.combat.surrender_on + 1)
        case "leader-death":
            return Worth("leaders unhurt", tuple(int(face < tables.combat.leader_dies_on) for face in faces))
    return None  # A search may bring Britain a victim, or lose it a brig.
