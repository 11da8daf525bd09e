"""What one fire phase will do to one target."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.games.madisons_war import cover
from engine.games.madisons_war.fire import ROCKET_BURSTS
from engine.games.madisons_war.reckoning.nerve import Steadiness, Toll, blend, hits, steadiness
from engine.games.madisons_war.shots import Shot
from engine.games.madisons_war.tables import DIE, Arm
from engine.games.madisons_war.view import View


class Salvo(NamedTuple):
    """A shot, as far as chance is concerned."""

    dice: int
    needed: int | None
    """A rocket has its own table."""
    terrifies: bool = False
    outflanks: bool = False

    @classmethod
    def of(cls, shot: Shot) -> "Salvo":
        firer, target = shot.aim.firer, shot.aim.target
        return cls(
            shot.dice,
            shot.rating.needed if shot.rating else None,
            firer.arm is Arm.NATIVES and not target.has_met_natives,
            not target.has_charged and cover.is_outflanked(target, firer),
        )

    def results(self) -> Iterator[tuple[float, int, bool]]:
        """Each as its chance, its hits, and whether it forces a test even without any."""
        if self.needed is None:
            yield from ((1 / DIE, int(face == DIE), face >= ROCKET_BURSTS) for face in range(1, DIE + 1))
        else:
            yield from ((chance, count, self.terrifies) for count, chance in enumerate(hits(self.dice, self.needed)))


def fire_toll(view: View, shots: Sequence[Shot]) -> Toll:
    """The shots have one target, which tests once for them all."""
    target, salvoes = shots[0].aim.target, tuple(map(Salvo.of, shots))
    as_it_is = view.remembering(("steadiness", target.id, target.stand), lambda: steadiness(view, target))
    is_outflanked = any(salvo.outflanks for salvo in salvoes)
    outflanked = steadiness(view, replace(target, flanked=True)) if is_outflanked else as_it_is
    return toll_of(salvoes, as_it_is, outflanked)


@lru_cache(maxsize=8192)
def toll_of(salvoes: tuple[Salvo, ...], as_it_is: Steadiness, outflanked: Steadiness) -> Toll:
    spread = {(0, False, False): 1.0}
    for salvo in salvoes:
        before, spread = spread, defaultdict(float)
        for (casualties, tests, in_flank), so_far in before.items():
            for chance, count, alarms in salvo.results():
                is_hit = count > 0
                after = casualties + count, tests or alarms or is_hit, in_flank or (is_hit and salvo.outflanks)
                spread[after] += so_far * chance
    return blend(
        [
            (chance, (outflanked if in_flank else as_it_is).after(casualties))
            for (casualties, tests, in_flank), chance in spread.items()
            if tests
        ]
    )
