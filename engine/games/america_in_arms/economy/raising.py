"""Forming a corps from a city's garrison."""

from collections.abc import Iterator

from pydantic import PositiveInt

from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError, Syntax
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import acting_power
from engine.games.america_in_arms.economy import naming
from engine.games.america_in_arms.economy.establishment import best_of, capacity_rule, establishment, room
from engine.games.america_in_arms.economy.muster import Muster
from engine.games.america_in_arms.economy.mustering import FORMING, MusterOrder, check_own, foreseen
from engine.games.america_in_arms.economy.naming import Option, count_field, named_field
from engine.games.america_in_arms.pieces import Corps, Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.view import View


def _recruits(view: View, power: Power, corps: str, area: str, word: str | None = None) -> Troops:
    """All of a garrison that the corps could hold. Unless the order names an arm, one militia stays behind."""
    board, garrison = view.board, view.garrison(power, area, "city")
    if word is None:
        garrison -= best_of(board, garrison.of_arm(board, "militia"), 1)
    taken = Troops()
    for factor in sorted(garrison.factors, key=lambda each: -board.factors[each].morale):
        if word in (None, factor, board.factors[factor].arm):
            taken += Troops.of({factor: min(garrison.factors[factor], room(view, corps, taken, factor))})
    return taken


def _options(desk: Desk[View]) -> Iterator[Option]:
    view, power = foreseen(desk, FORMING), acting_power(desk)
    spare = [
        each.id
        for each in view.board.corps.values()
        if view.power_of(each.nation) is power and each.id not in view.corps
    ]
    cities = [each.area for each in view.garrisons if (each.power, each.post) == (power, "city")]
    for corps in spare:
        for area in (city for city in cities if city not in view.sieges):
            yield Option({"corps": corps, "area": area}, _recruits(view, power, corps, area).size)


class Raise(MusterOrder):
    syntax = Syntax[View](
        "raise",
        "Raise a corps",
        "raising-corps",
        fields=(
            named_field("corps", "Which corps?", naming.corps, _options),
            named_field("area", "From which garrison?", terms.areas, _options, "at", "in", "from"),
            count_field(_options, lead="with"),
            named_field("item", "Of which arm?", naming.items, _options, optional=True),
        ),
        aliases=("form",),
        rank=FORMING,
    )

    corps: str
    area: str
    count: PositiveInt | None = None
    item: str | None = None

    def amend(self, earlier: Order[View]) -> Order[View] | None:
        return None if isinstance(earlier, Raise) and earlier.corps == self.corps else earlier

    def check_names(self, view: View, power: Power) -> None:
        check_own(view, power, "raising-corps", self.corps)

    def check_position(self, view: View, power: Power) -> None:
        name, city = view.board.name(self.corps), view.board.areas[self.area].city
        if self.corps in view.corps:
            raise RefusalError("raising-corps", f"The {name} is already on the map. Raise one that is not.")
        if self.area in view.sieges or not view.garrison(power, self.area, "city"):
            raise RefusalError(
                "raising-corps", f"A corps is raised from an unbesieged garrison, and you have none in {city}."
            )
        most = _recruits(view, power, self.corps, self.area, self.item)
        if most.size < (self.count or 1):
            text = f"The {name} can take {most.describe(view.board)} from {city}."
            spares_militia = not self.item and view.garrison(power, self.area, "city").of_arm(view.board, "militia")
            advice = " To take a city's last militia, name it: `with 1 militia`." if spares_militia else ""
            raise RefusalError(capacity_rule(view.board, self.corps), text + advice)
        present = Troops.together(each.troops for each in view.garrisons if each.area == self.area)
        if (
            view.board.us_militia in present.factors
            and view.board.us_militia not in (present - self._troops(view, power)).factors
        ):
            raise RefusalError("militia-floor", f"One militia must stay in {view.board.name(self.area)}. Take fewer.")

    def carry_out(self, muster: Muster) -> None:
        view, state, power = muster.view, muster.state, muster.power
        troops = self._troops(view, power)
        state.set_garrison(power, self.area, "city", state.garrison(power, self.area, "city") - troops)
        nation = view.board.corps[self.corps].nation
        faces_enemies = any(view.at_war(nation, corps.nation) for corps in view.corps_in(self.area))
        state.corps[self.corps] = Corps(id=self.corps, nation=nation, area=self.area, in_city=faces_enemies)
        state.set_contents(self.corps, troops)
        where, contents = naming.site(view, self.area), troops.describe(view.board)
        muster.announce("raising-corps", f"The {view.board.name(self.corps)} forms {where} from {contents}.")

    def describe(self, view: View) -> str:
        limit = self._limit(view)
        size = f"{self.count}" if self.count else f"up to {limit}" if limit else "all that it can hold of the"
        arm = naming.item_name(view, self.item) if self.item else "of the garrison" if limit else "garrison"
        return f"raise the {view.board.name(self.corps)} {naming.site(view, self.area)} with {size} {arm}"

    def _limit(self, view: View) -> int | None:
        """In Europe a corps is raised small enough to cross the Atlantic, unless its order says otherwise."""
        is_in_europe = view.board.areas[self.area].theatre == "europe"
        return self.count or (establishment(view.board).european_corps if is_in_europe else None)

    def _troops(self, view: View, power: Power) -> Troops:
        recruits = _recruits(view, power, self.corps, self.area, self.item)
        return best_of(view.board, recruits, self._limit(view) or recruits.size)
