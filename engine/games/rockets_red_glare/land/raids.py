"""The order to raid the coast from a squadron."""

from typing import Literal

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.prose import listed
from engine.games.rockets_red_glare import scoring, selection, terms, wording
from engine.games.rockets_red_glare.forces import RAID_BOX, Force
from engine.games.rockets_red_glare.land import combat, drafting, routes
from engine.games.rockets_red_glare.land.drafting import Deed, LandCommand
from engine.games.rockets_red_glare.plans import Raid
from engine.games.rockets_red_glare.questions import require_side
from engine.games.rockets_red_glare.view import View
from engine.kit import hexes
from engine.kit.sides import Side

SEQUELS = (
    Choice("re-embark", "re-embark", ("reembark", "withdraw", "return"), "go back to the raid box afterwards"),
    Choice("stay", "stay", ("stay ashore", "hold"), "stay ashore as ordinary units"),
)


def raiding_squadrons(view: View, earlier: tuple[Deed, ...]) -> list[str]:
    """Those that can still land a raid in this turn."""
    used = {raid.squadron for raid in drafting.only(Raid, earlier)}
    is_limited = "coastal-raids" in view.options
    able = (letter for letter in view.squadrons if not is_limited or letter == view.tables.raids.squadron)
    return [letter for letter in able if letter not in used]


def beaches(view: View, letter: str) -> list[str]:
    return [number for number in hexes.neighbours(view.squadrons[letter]) if number in view.board.land]


def boatload(view: View, force: Force) -> Force:
    """The best of a force that one raid can land."""
    leader = combat.attack_strength(view, force).leader
    return force.best(view.tables.raids.units) + Force.of(leaders=filter(None, [leader]))


def _choice(view: View, number: str) -> Choice:
    defenders = view.force(Side.US, number)
    return terms.place(view, number, f"attack {wording.force(view, defenders)}" if defenders else "")


def _offer_targets(desk: Desk[View], _: Values) -> Offer:
    view, earlier = desk.view, drafting.deeds(desk)
    letters = raiding_squadrons(view, earlier) if drafting.free(view, RAID_BOX, earlier).units else []
    found = dict.fromkeys(number for letter in letters for number in beaches(view, letter))
    return Offer([_choice(view, number) for number in terms.named_first(view, found)])


def _offer_troops(desk: Desk[View], _: Values) -> Offer:
    """Every raid needs a unit, so a leader is offered only as part of the whole."""
    view = desk.view
    return selection.offer(view, Force(boatload(view, drafting.free(view, RAID_BOX, drafting.deeds(desk))).units))


def _offer_inland(desk: Desk[View], values: Values) -> Offer:
    view = desk.view
    beyond = () if "coastal-raids" in view.options else routes.steps_from(view.board, values["target"][0])
    return Offer([_choice(view, number) for number in terms.named_first(view, beyond)], least=0)


class RaidOrder(LandCommand):
    syntax = Syntax[View](
        "raid",
        "Raid the coast",
        "raids",
        (
            Field("target", "Which hex?", terms.hexes, _offer_targets, other_leads=("on", "at")),
            Field(
                "troops",
                "With which troops? Skip this for the best that fit, and their leader.",
                selection.terms,
                _offer_troops,
                lead="with",
                many=True,
                optional=True,
            ),
            Field(
                "squadron",
                "From which squadron?",
                terms.squadrons,
                lambda *_: Offer([], least=0),
                lead="from",
                other_leads=("by",),
                needs_lead=True,
                optional=True,
            ),
            Field("inland", "And on to?", terms.hexes, _offer_inland, lead="then", needs_lead=True, optional=True),
            Field("sequel", "And afterwards?", lambda _: SEQUELS, lambda *_: Offer(SEQUELS), optional=True),
        ),
        aliases=("land", "burn"),
    )

    target: str
    troops: tuple[str, ...] = ()
    squadron: str | None = None
    inland: str | None = None
    sequel: Literal["re-embark", "stay"] | None = None

    def deed(self, view: View, earlier: tuple[Deed, ...]) -> Raid:
        require_side(view, Side.BRITAIN, "raids", "Only Britain raids the coast.")
        if not view.force(Side.BRITAIN, RAID_BOX).units:
            raise RefusalError("raids", "Raiders come from the raid box, and it has no units now.")
        letter, free = self._squadron(view, earlier), drafting.free(view, RAID_BOX, earlier)
        force = selection.select(view, self.troops, free, "raids", "left in the raid box")
        force = force if self.troops and selection.ALL not in self.troops else boatload(view, force)
        if not force.units:
            force += free.best(view.tables.raids.units)
        if not 0 < force.size <= view.tables.raids.units or len(force.leaders) > 1:
            raise RefusalError("raids", f"A raid lands 1 to {view.tables.raids.units} units, and one leader at most.")
        if self.inland and "coastal-raids" in view.options:
            raise RefusalError("coastal-raids", "Raiders attack the coast alone, and cannot push inland.")
        if self.inland and self.inland not in routes.steps_from(view.board, self.target):
            raise RefusalError("raids", f"Raiders push on only to a land hex next to {view.name(self.target)}.")
        route = view.squadrons[letter], self.target, *filter(None, [self.inland])
        return Raid(squadron=letter, force=force, route=route, stays=self.sequel == "stay")

    def _squadron(self, view: View, earlier: tuple[Deed, ...]) -> str:
        able, only = raiding_squadrons(view, earlier), view.tables.raids.squadron
        beside = [letter for letter in view.squadrons_off(self.target) if self.squadron in (None, letter)]
        if self.target in view.board.land and (found := next((each for each in beside if each in able), None)):
            return found
        is_variant = "coastal-raids" in view.options and only not in beside
        if is_variant and not only:
            raise RefusalError("coastal-raids", "No squadron raids in this campaign.")
        limit = f"Only squadron {only} raids," if is_variant else "A squadron raids"
        reach = listed(dict.fromkeys(view.name(number) for letter in able for number in beaches(view, letter)), "or")
        raise RefusalError(
            "coastal-raids" if is_variant else "raids",
            f"{limit} once a turn, and on a land hex next to it. You can raid {reach or 'nowhere now'}.",
        )

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        """Naming the same hex again, and no other squadron, changes that raid."""
        is_same = isinstance(earlier, RaidOrder) and (earlier.target, earlier.squadron) == (self.target, self.squadron)
        return None if is_same else super().amend(earlier)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        view, raid = desk.view, self.deed(desk.view, drafting.deeds(desk.before(self)))
        push = f", to push on to {view.name(self.inland)}" if self.inland else ""
        told = [
            f"Squadron {raid.squadron} lands {wording.force(view, raid.force)} {wording.at(view, self.target)}{push}.",
            *drafting.prospects(view, raid, drafting.deeds(desk)),
        ]
        if self.target in view.board.towns and view.holder(self.target) is Side.US:
            ships = view.ships_at(self.target)
            prizes = f", and captures {wording.warships(view, ships)}" if ships else ""
            told.append(f"Taking it scores {scoring.capture(view, self.target).points}{prizes}.")
        told.append(
            "The raiders then stay ashore." if raid.stays else "The raiders then re-embark, unless you add `stay`."
        )
        return ReadBack(" ".join(told))
