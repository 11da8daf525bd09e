"""Battles, on land and at sea: rounds of fire until one side is gone."""

from collections.abc import Sequence
from itertools import groupby

from engine.core.audience import EVERYONE
from engine.core.dice import Roll
from engine.core.play import Play
from engine.core.prose import counted, listed
from engine.core.steps import Step
from engine.games.american_revolution import control, fire
from engine.games.american_revolution.forces import described, described_stacks, piece_name, plus
from engine.games.american_revolution.losses import TakeHits
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import Battle, Leg, State
from engine.games.american_revolution.view import View, survey
from engine.games.american_revolution.withdrawal import OfferWithdrawal


def battles(view: View, power: Power, legs: Sequence[Leg], prizes: Sequence[str]) -> list[Battle]:
    """One wherever the power shares a place with an enemy, those at sea first."""
    board = view.board
    places = (place for place in (*board.zones, *board.territories) if view.force(place, power))
    return [staged(view, power, place, legs, prizes.count(place)) for place in places if view.enemies(place, power)]


def staged(view: View, power: Power, place: str, legs: Sequence[Leg], prizes: int = 0) -> Battle:
    board = view.board
    arrivals = [leg for leg in legs if (leg.power, leg.destination) == (power, place)]
    alike = [leg for leg in arrivals if (leg.origin in board.zones) == (place in board.zones)]
    return Battle(
        place=place,
        attacker=power,
        origins=tuple(dict.fromkeys(leg.route[-2] for leg in alike)),
        crossed=plus(*(leg.force for leg in alike if leg.route[-2:] in board.rivers)),
        landed=plus(*(leg.force for leg in arrivals if leg not in alike and place in board.territories)),
        prizes=prizes,
    )


def _is_joined(view: View, battle: Battle) -> bool:
    return bool(view.force(battle.place, battle.attacker) and view.enemies(battle.place, battle.attacker))


class BeginBattle(Step[State]):
    name = "begin-battle"

    battle: Battle

    def run(self, play: Play[State]) -> None:
        view, place, power = survey(play), self.battle.place, self.battle.attacker
        if not _is_joined(view, self.battle):
            return
        board, play.state.battle = view.board, self.battle
        play.state.trail.battles.append(place)
        rule, title = ("naval-battle", "Sea fight") if place in board.zones else ("attack", "Battle")
        play.tell(EVERYONE, rule, f"{title}: {board.name(place)}", style="heading", spotlight=place)
        attackers = described(board, view.force(place, power), power.adjective)
        play.tell(EVERYONE, rule, f"{attackers} against {described_stacks(board, view.enemies(place, power))}.")
        if self.battle.crossed:
            text = f"Over a river, at {board.combat.river:+}: {described(board, self.battle.crossed)}."
            play.tell(EVERYONE, "rivers", text)
        if place in board.territories and board.territories[place].fort:
            play.tell(EVERYONE, "forts", f"The fort gives its defenders {board.combat.fort:+}.")
        play.then(BattleRound(), EndBattle())


class BattleRound(Step[State]):
    name = "battle-round"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not view.battle or not _is_joined(view, view.battle):
            return
        battle = view.battle.model_copy(update={"rounds": view.battle.rounds + 1})
        place, defenders = battle.place, view.enemies(battle.place, battle.attacker)
        attack, defence = fire.attack_shots(view, battle), fire.defence_shots(view, place, defenders)
        play.state.battle = battle
        if not fire.volleys([*attack, *defence]):
            play.tell(EVERYONE, "withdrawal", "Neither side can hit the other.")
            play.then(OfferWithdrawal(forced=True))
            return
        scored, suffered = (_fire(play, view, battle, shots) for shots in (attack, defence))
        tolls = (((battle.attacker,), suffered), (tuple(defenders), scored))
        taken = (TakeHits(powers=powers, hits={place: hits}) for powers, hits in tolls if hits)
        play.then(*taken, OfferWithdrawal(), self)


def _fire(play: Play[State], view: View, battle: Battle, shots: Sequence[fire.Shot]) -> int:
    board, rolls, parts, hits = view.board, list[Roll](), [], 0
    rule = "naval-battle" if battle.place in board.zones else "battle"
    powers = dict.fromkeys(shot.power for shot in shots)
    for (power, piece), alike in fire.volleys(shots).items():
        purpose = battle.place, battle.rounds, power, piece
        rolls.append(play.roll(rule, view.seat_of(power), len(alike), *purpose, sides=board.combat.die))
        hits += sum(face <= shot.hits_on for face, shot in zip(rolls[-1].faces, alike, strict=True))
        who = piece_name(board, piece, len(alike), power.adjective if len(powers) > 1 else "")
        parts.append(f"{who}{_needs(alike)} {rolls[-1]}")
    if rolls:
        side = listed(power.label for power in powers)
        text = f"Round {battle.rounds}, {side}: {'; '.join(parts)}: {counted(hits, 'hit')}."
        play.tell(EVERYONE, rule, text, *rolls, style="detail")
    return hits


def _needs(shots: Sequence[fire.Shot]) -> str:
    """In the order of their dice."""
    runs = [(shot, len(list(run))) for shot, run in groupby(shots)]
    told = [f"at {shot.hits_on}" + (f" ({', '.join(shot.reasons)})" if shot.reasons else "") for shot, _ in runs]
    if len(runs) == 1:
        return f" {told[0]}"
    return ", " + " then ".join(f"{count} {need}" for (_, count), need in zip(runs, told, strict=True))


class EndBattle(Step[State]):
    name = "end-battle"

    def run(self, play: Play[State]) -> None:
        view, play.state.battle = survey(play), None
        if battle := view.battle:
            rule = "naval-battle" if battle.place in view.board.zones else "battle"
            play.tell(EVERYONE, rule, f"{_outcome(view, battle)} {_toll(view, battle)}")
            if view.force(battle.place, battle.attacker) and battle.place in view.board.territories:
                play.state.trail.captures.append(battle.place)
        control.settle(play)


def _outcome(view: View, battle: Battle) -> str:
    name, rounds = view.board.name(battle.place), counted(battle.rounds, "round")
    if view.enemies(battle.place, battle.attacker):
        return f"The {battle.attacker.adjective} attack on {name} fails after {rounds}."
    if view.force(battle.place, battle.attacker):
        return f"{battle.attacker.does('clear' if battle.place in view.board.zones else 'take')} {name} in {rounds}."
    return f"Nobody is left in {name} after {rounds}."


def _toll(view: View, battle: Battle) -> str:
    tolls = (f"{power.does('lose')} {described(view.board, force)}." for power, force in battle.losses.items())
    return " ".join(tolls) or "Nobody is lost."
