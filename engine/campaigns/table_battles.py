"""One game's battle, fought out as another game. While it lasts, its table is the campaign's position."""

from dataclasses import dataclass, field, replace
from typing import Any

from engine.campaigns.library import GAMES, battle_model
from engine.core import runner
from engine.core.audience import EVERYONE, SPECTATOR
from engine.core.desk import Desk
from engine.core.dice import Dice, Roll, Seal, Throw
from engine.core.edits import REFEREE
from engine.core.engagement import Adjournment, Battlefield, Engagement
from engine.core.events import Event
from engine.core.game import AnyGame
from engine.core.model import Frozen
from engine.core.orders import Order
from engine.core.position import Position, Progress, Saved, load
from engine.core.scenario import Scenario, ScenarioError
from engine.core.standing import Standing
from engine.core.steps import Step

RULE = "table-battles"
KEY_PREFIX = "table"

AnyPosition = Position[Any, Any]
AnyResolution = runner.Resolution[Any, Any]


class Staging(Frozen):
    """All about a table that its battle never changes. Field names are file format."""

    key: str
    """It heads the key of each roll, and never repeats on one timeline."""
    game: str
    scenario: Scenario
    engagement: Engagement


@dataclass
class TableBattle(Position[Any, Any]):
    staging: Staging = field(kw_only=True)
    campaign: AnyPosition = field(kw_only=True)
    """It waits at its `Adjournment`."""

    def save(self) -> Saved:
        table: Saved = {"staging": self.staging.model_dump(mode="json"), "position": super().save()}
        return self.campaign.save() | {"table": table}


def opened(game: AnyGame, scenario: Scenario, saved: Saved) -> AnyPosition:
    """A campaign's save, as its table if it has one."""
    own = dict(saved)
    table: Any = own.pop("table", None)
    campaign = load(game, scenario, own)
    if table is None:
        return campaign
    staging = Staging.model_validate(table["staging"])
    return _on_table(load(GAMES[staging.game], staging.scenario, table["position"]), staging, campaign)


def campaign_of(position: AnyPosition) -> AnyPosition:
    return position.campaign if isinstance(position, TableBattle) else position


def staging_of(position: AnyPosition | None) -> Staging | None:
    return position.staging if isinstance(position, TableBattle) else None


def adjournment_of(position: AnyPosition) -> Adjournment[Any, Any]:
    decision = campaign_of(position).decision
    assert isinstance(decision, Adjournment)
    return decision


def comparable(one: AnyPosition, other: AnyPosition) -> tuple[AnyPosition, AnyPosition]:
    """Two positions as they are, if they share a table, or else on the campaign's map."""
    return (one, other) if staging_of(one) == staging_of(other) else (campaign_of(one), campaign_of(other))


def referees_desk(position: AnyPosition) -> Desk[Any] | None:
    """At which to write how a battle is settled, if one is being fought elsewhere."""
    campaign = campaign_of(position)
    decision = campaign.decision
    return Desk(REFEREE, campaign.view(SPECTATOR), decision, Standing()) if isinstance(decision, Adjournment) else None


def is_due_to_cross(position: AnyPosition) -> bool:
    """Whether a battle is to be laid out, or has been decided."""
    return position.progress.result is not None if staging_of(position) else _engagement(position) is not None


def cross(
    position: AnyPosition, on_map: runner.StandingBySeat, on_table: runner.StandingBySeat, dice: Dice
) -> AnyResolution:
    """From the map to the table, or back."""
    campaign = campaign_of(position)
    adjournment = adjournment_of(position)
    if isinstance(position, TableBattle):
        assert isinstance(position.game, Battlefield)
        aftermath = position.game.aftermath(position, position.staging.engagement)
        return _go_on(position, adjournment.sequel(campaign.view(SPECTATOR), aftermath), on_map, dice)
    try:
        table = _laid_out(position)
    except ScenarioError as error:
        by_dice = settle(position, adjournment.idle_answer()[0], on_map, dice)
        apology = Event(audience=EVERYONE, rule=RULE, text=f"No table could be laid out. {error}")
        return replace(by_dice, events=[apology, *by_dice.events])
    return runner.advance(table, on_table, dice_at(table, dice))


def settle(position: AnyPosition, order: Order[Any], standing: runner.StandingBySeat, dice: Dice) -> AnyResolution:
    """End the wait as the referee says. Whatever has happened on a table counts for nothing."""
    return _go_on(position, adjournment_of(position).settled(order), standing, dice)


def dice_at(position: AnyPosition, dice: Dice) -> Dice:
    return _TableDice(dice, position) if isinstance(position, TableBattle) else dice


def was_on_a_table(roll: Roll) -> bool:
    return roll.key.startswith(f"{KEY_PREFIX}/")


@dataclass(frozen=True)
class _TableDice:
    """Every table counts its turns from 1, so its rolls are filed under the battle and the campaign's turn."""

    dice: Dice
    table: TableBattle

    def roll(self, throw: Throw) -> Roll:
        filing = {"key": f"{self.table.staging.key}/{throw.key}", "turn": self.table.campaign.progress.dice_turn}
        return self.dice.roll(throw.model_copy(update=filing))

    def seal(self, seat: str, text: str) -> Seal:
        return self.dice.seal(seat, text)

    def open(self, number: int) -> None:
        self.dice.open(number)


def _go_on(position: AnyPosition, sequel: Step[Any], standing: runner.StandingBySeat, dice: Dice) -> AnyResolution:
    campaign = campaign_of(position).copy()
    campaign.stack[-1] = sequel
    campaign.progress.answers, campaign.progress.seals = {}, {}
    campaign.progress.decisions = position.progress.decisions + 1
    return runner.advance(campaign, standing, dice)


def _engagement(position: AnyPosition) -> Engagement | None:
    decision = position.decision
    return decision.engagement(position.view(SPECTATOR)) if isinstance(decision, Adjournment) else None


def _laid_out(position: AnyPosition) -> TableBattle:
    game, engagement = next(game for game in GAMES.values() if isinstance(game, Battlefield)), _engagement(position)
    assert engagement
    scenario = game.stage(battle_model(game.id), engagement)
    state, first_step = game.set_up(scenario, scenario.default_options)
    campaign = position.copy()
    key = f"{KEY_PREFIX}/{campaign.progress.dice_turn}/{engagement.place}/{engagement.attacker.seat}"
    campaign.progress.occurrences[key] += 1
    staging = Staging(
        key=f"{key}/{campaign.progress.occurrences[key]}", game=game.id, scenario=scenario, engagement=engagement
    )
    table = Position(game, scenario, state, [first_step], Progress(decisions=campaign.progress.decisions + 1))
    return _on_table(table, staging, campaign)


def _on_table(table: AnyPosition, staging: Staging, campaign: AnyPosition) -> TableBattle:
    return TableBattle(**vars(table), staging=staging, campaign=campaign)
