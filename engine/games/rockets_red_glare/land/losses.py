"""The rating that a force fights with, and the units that it loses."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, Order, ReadBack, RefusalError, Syntax, Values
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.standing import StandingOrder
from engine.games.rockets_red_glare import selection, standing, wording
from engine.games.rockets_red_glare.forces import NOBODY, Force, Rating
from engine.games.rockets_red_glare.land import casualties, combat
from engine.games.rockets_red_glare.questions import Answer, NoChoice, Question
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View

RATINGS = tuple(Choice(rating, rating, nouns) for rating, nouns in selection.NOUNS.items())


class BattleQuestion(Question):
    """About the land battle in hand."""

    def place(self, view: View) -> str:
        return view.battles[0].place

    def force(self, view: View) -> Force:
        return view.force(self.side, self.place(view))


class FightAs(Answer):
    syntax = Syntax[View](
        "rating",
        "Choose the rating",
        "chosen-rating",
        (Field("rating", "Which rating?", lambda _: RATINGS),),
        aliases=("fight as", "use"),
    )

    rating: Rating

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Fight as {self.rating}, and take the first loss from that rating.")


class ChooseRating(BattleQuestion):
    name = "choose-rating"
    rule = "chosen-rating"
    task = "to choose a rating"
    orders = (FightAs, NoChoice)

    def prompt(self, view: View) -> str:
        battle, enemy = view.battles[0], view.force(self.side.enemy, self.place(view))
        role = "attack" if battle.attacker is self.side else "defend"
        declared = f", who fight as {battle.attack_rating}" if battle.attack_rating else ""
        ratings = listed((f"`rating {rating}`" for rating in self.force(view).ratings), "or")
        return (
            f"You {role} {wording.at(view, battle.place)} with {wording.force(view, self.force(view))}, against "
            f"{wording.force(view, enemy)}{declared}. Choose {ratings}. Your first loss will be of that rating."
        )

    def answers(self, view: View) -> Sequence[Order[View]]:
        return [FightAs(rating=rating) for rating in self.force(view).ratings if self.rule in view.options]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.RATING

    def preferred(self, view: View, policy: str) -> Order[View]:
        return FightAs(rating=combat.rating(view, self.force(view), policy))

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        if not isinstance(answer, FightAs):
            return
        battle, rating = view.battles[0], answer.rating
        is_attacker = battle.attacker is self.side
        chosen = replace(battle, attack_rating=rating) if is_attacker else replace(battle, defence_rating=rating)
        play.state.battles[0] = chosen
        if len(self.answers(view)) > 1:
            play.tell(EVERYONE, self.rule, f"{self.side.label} fights as {rating}.", discloses=True)


def _offer_losses(desk: Desk[View], _: Values) -> Offer:
    assert isinstance(desk.decision, ChooseLosses)
    answers = (each for each in desk.decision.answers(desk.view) if isinstance(each, Lose))
    return Offer([Choice(each.units[0], each.units[0], note=each.read_back(desk).text) for each in answers])


class Lose(Order[View]):
    """Whatever it leaves unsaid is made up from the worst units."""

    syntax = Syntax[View](
        "lose",
        "Choose losses",
        "losses",
        (Field("units", "Which units?", selection.rated_counts, _offer_losses, many=True),),
    )

    units: tuple[str, ...]

    def check(self, desk: Desk[View]) -> None:
        assert isinstance(desk.decision, ChooseLosses)
        desk.decision.losses(desk.view, self.units)

    def read_back(self, desk: Desk[View]) -> ReadBack:
        assert isinstance(desk.decision, ChooseLosses)
        return ReadBack(f"Lose {wording.force(desk.view, desk.decision.losses(desk.view, self.units))}.")


class ChooseLosses(BattleQuestion):
    name = "choose-losses"
    rule = "losses"
    task = "to choose losses"
    orders = (Lose, NoChoice)

    count: int

    def first_loss(self, view: View) -> Force:
        """The one that a chosen rating binds."""
        battle = view.battles[0]
        rating = battle.attack_rating if battle.attacker is self.side else battle.defence_rating
        return self.force(view).rated(rating, 1) if rating and self.count else NOBODY

    def losses(self, view: View, named: Sequence[str] = ()) -> Force:
        force, first = Force(self.force(view).units), self.first_loss(view)
        chosen = selection.select(view, named, force, self.rule, "in the battle") if named else NOBODY
        if chosen.size > self.count:
            raise RefusalError(self.rule, f"You lose only {counted(self.count, 'unit')}.")
        chosen += first - chosen
        if chosen.size > self.count:
            text = f"Your first loss must be {wording.force(view, first)}, the rating that you fought with."
            raise RefusalError("chosen-rating", text)
        return chosen + (force - chosen).worst(self.count - chosen.size)

    def prompt(self, view: View) -> str:
        first = self.first_loss(view)
        bound = f", the first being {wording.force(view, first)}" if first else ""
        return (
            f"Of {wording.force(view, self.force(view))} {wording.at(view, self.place(view))} you lose "
            f"{counted(self.count, 'unit')}{bound}. Which will you `lose`? Any that you do not name are your worst."
        )

    def answers(self, view: View) -> Sequence[Order[View]]:
        """Each takes some of one rating, and the rest from the worst. Other mixes can be typed."""
        force, first = self.force(view), self.first_loss(view)
        rest, free = force - first, self.count - first.size
        if len(rest.ratings) < 2 or not 0 < free < rest.size:
            return []
        return [
            Lose(units=(f"{count + first.ratings[rating]}{rating}",))
            for rating, present in rest.ratings.items()
            for count in range(1, min(present, free) + 1)
        ]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.LOSSES

    def preferred(self, view: View, policy: str) -> Order[View]:
        return Lose(units=selection.naming(combat.fallen(self.force(view), self.count, self.first_loss(view), policy)))

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        is_choice = isinstance(answer, Lose)
        lost = self.losses(view, answer.units if isinstance(answer, Lose) else ())
        casualties.destroy(play, self.side, self.place(view), lost, self.rule, "", discloses=is_choice)
