"""One power's reinforcement. The same code rehearses a draft on a copy of its forces, and plays it on the real ones."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.core.audience import EVERYONE
from engine.core.events import Event
from engine.core.prose import listed
from engine.games.america_in_arms.economy.establishment import capacity_rule
from engine.games.america_in_arms.economy.forces import Force, add_force
from engine.games.america_in_arms.economy.homes import berth, homes, room_at, usual_homes
from engine.games.america_in_arms.economy.naming import site
from engine.games.america_in_arms.economy.nations import economies_of
from engine.games.america_in_arms.economy.peacetime import vacancies
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, quantity
from engine.games.america_in_arms.pieces import Purchase
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, view_of


@dataclass(frozen=True)
class _Intake:
    """What one city, corps or fleet has received this month, and the line that says so."""

    line: int
    opening: str
    items: Counter[str]


class Muster:
    def __init__(self, state: State, view: View, power: Power) -> None:
        self.state = state
        self.view = view
        """Its commander's, as of the last `refresh`."""
        self.power = power
        self.events: list[Event] = []
        self._intakes: dict[str, _Intake] = {}

    @classmethod
    def rehearsal(cls, view: View, power: Power) -> "Muster":
        copied = ("controllers", "holdings", "corps", "contents", "garrisons", "fleets", "leaders", "accounts")
        state = State.model_validate({"options": [], "seated": []} | {name: getattr(view, name) for name in copied})
        return cls(state, view, power)

    def refresh(self) -> None:
        now = view_of(self.view.board, self.state, self.view.turn, self.view.viewer)
        self.view = replace(
            self.view,
            corps=now.corps,
            contents=now.contents,
            garrisons=now.garrisons,
            fleets=now.fleets,
            leaders=now.leaders,
            accounts=now.accounts,
        )

    def announce(self, rule: str, text: str) -> None:
        """Whatever appears on the map shows something of a secret queue, corps or order."""
        self.events.append(Event(audience=EVERYONE, rule=rule, text=text, discloses=True))

    def confide(self, rule: str, text: str) -> None:
        self.events.append(Event(audience=self.view.insiders(self.power), rule=rule, text=text))

    def place(self, nation: Nation, item: str, count: int, home: str) -> None:
        """Take arrivals from the queue, those meant for this place first and then those meant for none."""
        due = [purchase for purchase in arrivals(self.view, nation, self.view.turn) if purchase.item == item]
        for purchase in sorted(due, key=lambda each: (each.place != home, each.place is not None)):
            if taken := min(count, purchase.count):
                self._deliver(nation, purchase, taken, home)
                count -= taken

    def place_the_rest(self) -> None:
        """All that can go where it was ordered does so, before anything takes its room."""
        for nation in economies_of(self.view, self.power):
            for purchase in arrivals(self.view, nation, self.view.turn):
                if purchase.place and purchase.place in homes(self.view, nation, purchase.item):
                    self._distribute(nation, purchase, [purchase.place])
            for purchase in arrivals(self.view, nation, self.view.turn):
                if purchase.item != BATEAU or purchase.place is None:
                    self._distribute(nation, purchase, usual_homes(self.view, nation, purchase.item), sparingly=True)

    def _distribute(self, nation: Nation, purchase: Purchase, places: Iterable[str], sparingly: bool = False) -> None:
        """Sparingly, militia go one to each vacancy before any place gets more."""
        for home in places:
            is_vacancy = (
                sparingly and purchase.item == self.view.board.us_militia and home in dict(vacancies(self.view))
            )
            if taken := min(1 if is_vacancy else purchase.count, room_at(self.view, nation, purchase.item, home)):
                purchase = self._deliver(nation, purchase, taken, home)
            if not purchase.count:
                return

    def _deliver(self, nation: Nation, purchase: Purchase, count: int, home: str) -> Purchase:
        """Gives what is left of the purchase."""
        queue = list(self.view.accounts[nation].queue)
        rest = queue[queue.index(purchase)] = purchase.model_copy(update={"count": purchase.count - count})
        self.state.update_accounts(nation, queue=tuple(each for each in queue if each.count))
        if purchase.item in (SHIP, BATEAU):
            self._launch(nation, purchase.item, count, home)
        else:
            self._enlist(purchase.item, count, home)
        self.refresh()
        return rest

    def _launch(self, nation: Nation, item: str, count: int, home: str) -> None:
        board = self.view.board
        if joined := berth(self.view, nation, item, home):
            fleet, port = joined
            add_force(self.state, self.view, Force(area=port, holder=fleet, item=item, count=count))
            change = "gains" if fleet in self.view.fleets else f"forms {site(self.view, port)} with"
            rule = "bateaux" if item == BATEAU else "reinforcements"
            self._report(self.announce, rule, fleet, f"The {board.name(fleet)} {change}", Counter({item: count}))

    def _enlist(self, item: str, count: int, home: str) -> None:
        view, board, recruits = self.view, self.view.board, Counter({item: count})
        if home in view.corps:
            add_force(self.state, view, Force(area=view.corps[home].area or "", holder=home, item=item, count=count))
            self._report(self.confide, capacity_rule(board, home), home, f"The {board.name(home)} gains", recruits)
            return
        vacant = [post for area, post in vacancies(view) if area == home and item == board.us_militia][:count]
        for post in (*vacant, *["city"] * (count - len(vacant))):
            add_force(self.state, view, Force(area=home, holder=post, item=item, count=1))
        self._report(self.announce, "reinforcements", home, f"{board.name(home)} gains", recruits)

    def _report(
        self, tell: Callable[[str, str], None], rule: str, home: str, opening: str, items: Counter[str]
    ) -> None:
        """Later arrivals at a place join the line of the first."""
        intake = self._intakes.setdefault(home, _Intake(len(self.events), opening, Counter()))
        intake.items.update(items)
        tell(rule, f"{intake.opening} {listed(quantity(self.view.board, *each) for each in intake.items.items())}.")
        self.events[intake.line : intake.line + 1] = [self.events.pop()]


def arrivals(view: View, nation: Nation, turn: int) -> list[Purchase]:
    return [purchase for purchase in view.accounts[nation].queue if purchase.due <= turn]
