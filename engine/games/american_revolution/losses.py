"""Taking hits, in battle or from partisans. The owner chooses, by a standing order or when asked."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order, RefusalError
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.american_revolution import casualties, generals, standing, terms
from engine.games.american_revolution.forces import Stacks, described, described_stacks, plus, size
from engine.games.american_revolution.orders import burn, lose
from engine.games.american_revolution.orders.lose import Lose, chosen_losses
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.view import View, survey


class TakeHits(Step[State]):
    """Allies choose their losses as one, by the seat with the most units there."""

    name = "take-hits"

    powers: tuple[Power, ...]
    hits: dict[str, int]

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not (places := self.choices(view)):
            self.inflict(play, {})
            return
        stacks = casualties.exposed(view, places[0], self.powers)
        commander = max(stacks, key=lambda power: size(stacks[power]))
        play.then(ChooseLosses(seats=(view.seat_of(commander) or commander,), due=self))

    def choices(self, view: View) -> list[str]:
        """The places where it matters which units take the hits."""
        stacks = {place: casualties.exposed(view, place, self.powers).values() for place in self.hits}
        mixed = (place for place in stacks if sum(map(len, stacks[place])) > 1)
        return [place for place in mixed if self.hits[place] < sum(map(size, stacks[place]))]

    def by_policy(self, view: View, place: str, policy: str) -> Stacks:
        attacking = view.battle is not None and view.battle.attacker in self.powers
        return casualties.gathered(casualties.in_order(view, place, self.powers, policy, attacking)[: self.hits[place]])

    def inflict(self, play: Play[State], chosen: dict[str, Stacks]) -> None:
        view = survey(play)
        picked = {place: chosen.get(place) or self.by_policy(view, place, casualties.CHEAPEST) for place in self.hits}
        lost = {place: casualties.remove(play, place, stacks) for place, stacks in picked.items() if stacks}
        if not lost:
            return
        if battle := view.battle:
            (stacks,) = lost.values()
            play.state.battle = battle.losing(stacks)
            text = f"Lost: {described_stacks(view.board, stacks)}."
            play.tell(EVERYONE, "losses", text, style="detail", discloses=bool(chosen))
        else:
            tolls = (
                f"{described(view.board, plus(*lost[place].values()))} {view.board.where(place)}" for place in lost
            )
            play.tell(EVERYONE, "partisans", f"Britain loses {'; '.join(tolls)}.", discloses=bool(chosen))
        generals.bury(play, plus(*(force for stacks in lost.values() for force in stacks.values())))


class ChooseLosses(Decision[State, View]):
    name = "choose-losses"
    rule = "losses"
    task = "to choose losses"
    orders = (Lose, lose.ConfirmLoss)

    due: TakeHits

    def prompt(self, view: View) -> str:
        tolls = (
            f"{self.due.hits[place]} {view.board.where(place)}, of "
            + described_stacks(view.board, casualties.exposed(view, place, self.due.powers))
            for place in self.due.choices(view)
        )
        return f"Choose what to `lose`: {'; '.join(tolls)}."

    def check_whole(self, desk: Desk[View]) -> None:
        for place in self.due.choices(desk.view):
            if short := self.due.hits[place] - sum(map(size, chosen_losses(desk).get(place, {}).values())):
                where = desk.view.board.where(place)
                raise RefusalError("losses", f"Choose {counted(short, 'more unit')} to lose {where}.")
        if (level := lose.threshold_crossed(desk)) and not desk.drafted(lose.ConfirmLoss):
            raise RefusalError("burning-warning", burn.warning(desk.view, lose.fires(desk), level))

    def unconfirmed(self, desk: Desk[View]) -> Sequence[Order[View]]:
        legal = desk.legal_part()
        return legal.draft if lose.threshold_crossed(legal) and not legal.drafted(lose.ConfirmLoss) else ()

    def remarks(self, desk: Desk[View]) -> list[str]:
        view = desk.view
        return [
            f"That leaves Hessians alone in {view.board.name(place)}, which they will burn unless they are watched."
            for place in lose.unescorted(desk)
            if place in view.board.colonies and place not in view.tracks.burned
        ]

    def following(self, view: View, policies: dict[str, str]) -> list[Order[View]]:
        """The lines that take each place's hits by its policy."""
        return [
            Lose(units=terms.piece_choice(view.board, piece, count, power if is_mixed else None).id, place=place)
            for place, policy in policies.items()
            for is_mixed in [len(casualties.exposed(view, place, self.due.powers)) > 1]
            for power, force in self.due.by_policy(view, place, policy).items()
            for piece, count in force.items()
        ]

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        """The report shows every loss, so the standing order is cited only in a battle's first round."""
        view = desk.view
        policies = {place: desk.standing.policy(standing.LOSSES, place) for place in self.due.choices(view)}
        if ASK in policies.values():
            return None
        is_news = view.battle is not None and view.battle.rounds == 1
        because = standing.LOSSES.cite(next(iter(policies.values()))) if is_news else None
        return StandingAnswer(self.following(view, {place: each.id for place, each in policies.items()}), because)

    def reopened(self) -> Step[State]:
        return self.due

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        self.due.inflict(play, chosen_losses(desks[0]))
