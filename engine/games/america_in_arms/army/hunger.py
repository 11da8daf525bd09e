"""The supply step: corps are paid for, or they forage or starve."""

from collections.abc import Mapping, Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Order
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.standing import ASK, Standing
from engine.core.steps import StandingAnswer, Step
from engine.games.america_in_arms.army import feeding, forage
from engine.games.america_in_arms.army.feeding import Forage, Mouth, Supply
from engine.games.america_in_arms.army.standing import SUPPLY
from engine.games.america_in_arms.decisions import Pass, PowerDecision
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, inside_view, survey


class FeedArmies(Step[State]):
    name = "feed-armies"

    power: Power
    wished: dict[str, bool] = {}
    """What the land turn's orders settled."""

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if any(mouth.rule for mouth in feeding.mouths(view, self.power)):
            play.then(Provision(seats=(view.commander(self.power),), power=self.power, wished=self.wished))
        else:
            _feed(play, self.power, Standing(), {})


class Provision(PowerDecision):
    name = "provision"
    rule = "forage"
    task = "to feed the army"
    orders = (Supply, Forage, Pass)

    wished: dict[str, bool] = {}

    def _unsettled(self, view: View) -> list[Mouth]:
        return [mouth for mouth in feeding.mouths(view, self.power) if mouth.rule and mouth.id not in self.wished]

    def prompt(self, view: View) -> str:
        bills = listed(f"{view.board.name(mouth.id)} ({mouth.cost:g})" for mouth in self._unsettled(view))
        return (
            f"You have {view.accounts[self.power].money:g} gold, and depots can feed: {bills or 'nobody else'}. "
            "Name any corps that should `forage` instead, or `pass` to pay for all that you can."
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        if any(desk.standing.policy(SUPPLY, mouth.area) == ASK for mouth in self._unsettled(desk.view)):
            return None
        return StandingAnswer(self.idle_answer(), None)

    def idle_answer(self) -> Sequence[Order[View]]:
        return (Pass(),)

    def reopened(self) -> Step[State]:
        return FeedArmies(power=self.power, wished=self.wished)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        _feed(play, self.power, desk.standing, self.wished | feeding.wishes(desk))


def _feed(play: Play[State], power: Power, standing: Standing, wished: Mapping[str, bool]) -> None:
    view = inside_view(play, power)
    fed = feeding.paid_for(view, power, standing, wished)
    for mouth in feeding.mouths(view, power):
        if mouth in fed:
            _pay(play, view, power, mouth)
        elif mouth.id in view.board.areas:
            _starve_in_city(play, view, power, mouth.id)
        elif odds := forage.present_odds(view, view.corps[mouth.id]):
            _forage(play, view, power, mouth, odds)
    if fed:
        bill, left = sum(mouth.cost for mouth in fed), play.state.accounts[power].money
        text = f"Supply costs {power.named} {bill:g} gold, which leaves {left:g}."
        play.tell(view.insiders(power), "forage", text, style="detail")


def _pay(play: Play[State], view: View, power: Power, mouth: Mouth) -> None:
    play.state.update_accounts(power, money=play.state.accounts[power].money - mouth.cost)
    who = (
        f"garrison of {view.board.areas[mouth.id].city}" if mouth.id in view.board.areas else view.board.name(mouth.id)
    )
    how = "from its depot" if mouth.rule == "local-depots" else "by ship"
    play.tell(EVERYONE, str(mouth.rule), f"The {who} is fed {how}.", style="detail", discloses=True)


def _forage(play: Play[State], view: View, power: Power, mouth: Mouth, odds: forage.Odds) -> None:
    """The public hears the loss that the die calls for, and not how much of it the corps had to give."""
    name, troops = view.board.name(mouth.id), view.contents[mouth.id]
    roll = play.roll("forage", power, 1, mouth.id)
    losses = odds.losses(roll.faces[0])
    lost = forage.weakest(view, troops, losses)
    play.state.set_contents(mouth.id, troops - lost)
    result = f"it loses {counted(losses, 'factor')}" if losses else "no loss"
    play.tell(
        EVERYONE,
        "forage",
        f"The {name} forages in {view.board.name(mouth.area)}: {roll}{odds.working}: "
        f"{'it melts away' if lost == troops else result}.",
        roll,
        style="line" if losses else "detail",
        discloses=bool(losses or mouth.rule),
    )
    if lost:
        play.tell(view.insiders(power), "forage", f"The {name} has lost {lost.describe(view.board)}.")


def _starve_in_city(play: Play[State], view: View, power: Power, area: str) -> None:
    """The garrison suffers before any corps."""
    garrison = view.garrison(power, area, "city")
    inside = [corps.id for corps in view.corps_of(power) if corps.area == area and corps.in_city]
    odds = forage.siege_odds(view, area, garrison.size + sum(view.contents[corps].size for corps in inside))
    roll = play.roll("siege-hunger", power, 1, area)
    losses = odds.losses(roll.faces[0])
    lost = forage.weakest(view, garrison, losses)
    play.state.set_garrison(power, area, "city", garrison - lost)
    for corps in inside:
        share = forage.weakest(view, view.contents[corps], losses - lost.size)
        play.state.set_contents(corps, view.contents[corps] - share)
        lost += share
    result = f"they lose {lost.describe(view.board)}" if lost else "no loss"
    text = f"The defenders of {view.board.areas[area].city} live on their stores: {roll}{odds.working}: {result}."
    play.tell(EVERYONE, "siege-hunger", text, roll, style="line" if lost else "detail", discloses=True)
