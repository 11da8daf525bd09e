"""A land battle's sums in words, for its report and its odds."""

from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import Rating
from engine.games.rockets_red_glare.land.combat import Strength, Sums
from engine.games.rockets_red_glare.view import View


def strengths(view: View, sums: Sums) -> str:
    return f"Strength {_strength(view, sums.attack)} against {_strength(view, sums.defence)}."


def _strength(view: View, strength: Strength) -> str:
    parts = f" + {strength.fort} for the fort" * bool(strength.fort)
    if strength.leader and strength.multiple != 1:
        parts = f" × {wording.number(strength.multiple)} for {view.tables.leaders[strength.leader].name}{parts}"
    return wording.number(strength.total) + (f" ({strength.units}{parts})" if parts else "")


def modifiers(sums: Sums, ratings: tuple[Rating, Rating]) -> str:
    told = (
        f"{sums.odds.modifier:+} for odds" + f" of {sums.odds.own}:{sums.odds.enemy}" * bool(sums.odds.own),
        f"{sums.ratings:+} for {ratings[0]} against {ratings[1]}",
        f"{sums.city:+} for a city" * bool(sums.city),
        f"{sums.landing:+} for a landing" * bool(sums.landing),
    )
    return ", ".join(filter(None, told))
