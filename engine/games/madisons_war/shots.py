"""What a shot is worth: its dice, its letter and its odds."""

from contextlib import suppress
from dataclasses import dataclass

from engine.core.orders import RefusalError
from engine.core.prose import counted
from engine.games.madisons_war import cover, terrain
from engine.games.madisons_war.aim import Aim, check_ready, is_hampered_by_woods, ranges, take_aim
from engine.games.madisons_war.going import TOUCH
from engine.games.madisons_war.letters import Rating, dice_for, shifts
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View
from engine.games.madisons_war.wording import Note, inches

BANDS = ("close", "medium", "long")
CLOSE, MEDIUM, LONG = range(len(BANDS))
ROCKET_HITS = 0.1


@dataclass(frozen=True)
class Shot:
    aim: Aim
    band: int
    dice: int
    rating: Rating | None
    """Rockets have their own table."""
    notes: tuple[Note, ...] = ()

    @property
    def expected(self) -> float:
        return self.dice * self.rating.chance if self.rating else ROCKET_HITS

    @property
    def rule(self) -> str:
        """The most particular rule that bears on it."""
        return self.notes[0].rule if self.notes else "fire"

    @property
    def working(self) -> str:
        remarks = "".join(f"; {note.text}" for note in self.notes if note.text)
        length = inches(self.aim.range) if self.aim.range > TOUCH else "point blank"
        return f"{length}, {BANDS[self.band]} range {self.rating}{remarks}" if self.rating else length

    @property
    def forecast(self) -> str:
        if self.rating is None:
            return f"{self.working}: one die, on the table for rockets"
        return f"{self.working}: {counted(self.dice, 'die', 'dice')}, about {self.expected:.1f} hits"


def weigh(view: View, aim: Aim) -> Shot:
    firer, target, rules = aim.firer, aim.target, view.board.fire
    band = next(band for band, limit in enumerate(ranges(view, firer, target)) if aim.range <= limit)
    if view.weapon(firer).kind == "rockets":
        return Shot(aim, band, 1, None)
    is_charging = bool(view.opponents(target))
    shelter = None if is_charging else cover.shelter(view, target, firer)
    is_hard, exposed = shelter and shelter.kind in terrain.HARD_COVER, cover.are_natives_in_the_open(view, firer)
    cases = shifts(
        rules.shifts,
        (
            ("first-volley", not firer.is_gun and not firer.has_volleyed, "first volley"),
            (
                "dense-target",
                target.is_in_column or (not is_charging and cover.is_enfiladed(target, firer)),
                "column" if target.is_in_column else "enfilade",
            ),
            ("shaken", firer.is_shaken, "shaken"),
            ("open-target", target.formation in (Formation.SKIRMISH, Formation.UNLIMBERED), "scattered target"),
            ("hard-cover" if is_hard else "light-cover", shelter, f"cover of {shelter and shelter.label}"),
            ("in-the-open", exposed, "Natives in the open"),
        ),
    )
    notes = (
        (cover.shares_a_fence(view, target, firer), Note("shared-fence", "both line the fence, so it is no cover")),
        (is_hampered_by_woods(view, firer, target), Note("woods-fire", "ranges are halved in woods")),
        (exposed, Note("natives-in-the-open", "")),
        (shelter, Note("cover", "")),
        (firer.is_gun, Note("gun-lane", "")),
    )
    rating = Rating(view.troops(firer).fire, rules.bands[band], cases)
    return Shot(aim, band, _dice(view, firer, band), rating, tuple(note for applies, note in notes if applies))


def shot_at(view: View, firer: Unit, target: Unit) -> Shot:
    """Raises `RefusalError` if there is none."""
    check_ready(view, firer)
    return weigh(view, take_aim(view, firer, target))


def shots_for(view: View, firer: Unit) -> list[Shot]:
    """Every shot that the unit has as the table stands."""
    return view.remembering(("shots", firer), lambda: _shots_for(view, firer))


def _shots_for(view: View, firer: Unit) -> list[Shot]:
    found, longest = [], view.weapon(firer).long
    for target in view.army(firer.side.enemy):
        if firer.stand.overlaps(target.stand, longest + 2):
            with suppress(RefusalError):
                found.append(shot_at(view, firer, target))
    return found


def _dice(view: View, firer: Unit, band: int) -> int:
    rules = view.board.fire
    if firer.is_gun:
        return firer.figures + (rules.canister_dice if band == CLOSE else 0)
    return rules.column_dice if firer.is_in_column else dice_for(firer.figures, rules.figures_per_die)
