"""The secrecy test: two worlds that differ only in what a viewer may not know must look the same to that viewer."""

from dataclasses import dataclass, replace
from itertools import tee, zip_longest
from random import Random

from engine.core import menus, runner
from engine.core.audience import SPECTATOR, Viewer
from engine.core.ledger import Dealer
from engine.core.orders import RefusalError
from engine.core.position import Position
from engine.core.random_player import choose_at_random
from engine.core.standing import ASK, Standing
from tests.conformance import probes
from tests.conformance.adapters import adapter_for

SUBMISSIONS_FOLLOWED = 4
CONTEXT = 120


class LeakError(AssertionError):
    pass


@dataclass(frozen=True)
class World:
    position: Position
    standing: dict[str, Standing]


def viewers(seats):
    return [SPECTATOR, *(Viewer(seat=seat) for seat in seats)]


def check_present(spot, viewer, chance):
    """Raise `LeakError` if anything that the viewer can see or ask for now depends on a secret."""
    real, twin = World(spot.position.copy(), spot.standing), twin_with_other_plans(spot, viewer, chance)
    for (subject, one), (_, other) in zip(all_shown(real, viewer), all_shown(twin, viewer), strict=True):
        _require_same(subject, one, other, spot, viewer)


def check_sequel(spot, viewer, chance):
    """Play on in both worlds, with the same dice and the same open deeds, until the rules disclose something.

    Returns how many events were compared.
    """
    return check_sequels(spot, [viewer], chance)


def check_sequels(spot, viewers, chance):
    """`check_sequel` for each of these viewers, with the real world played only once."""
    sequels = zip(viewers, tee(_real_sequel(spot), len(viewers)), strict=True)
    return sum(_compare_sequel(spot, sequel, viewer, chance) for viewer, sequel in sequels)


def _real_sequel(spot):
    world, dice = World(spot.position, spot.standing), BlankSeals(spot)
    for moment in spot.sequel[:SUBMISSIONS_FOLLOWED]:
        world, events = _after(world, moment.seat, moment.orders, dice)
        yield moment, world, events


def _compare_sequel(spot, real_sequel, viewer, chance):
    twin, disguises = _twin(spot, viewer, chance)
    twin_dice, compared = BlankSeals(spot), 0
    for moment, real, events in real_sequel:
        disguised = list(map(disguises[moment.seat], moment.orders)) if moment.seat in disguises else moment.orders
        if moment.seat in disguises and _desk(twin, moment.seat).holding(disguised).obstacle():
            break  # These other forces could not do the same, so the deed itself tells the worlds apart.
        twin, twin_events = _after(twin, moment.seat, disguised, twin_dice)
        for one, other in zip_longest(_told(events, viewer), _told(twin_events, viewer)):
            if (one and one.discloses) or (other and other.discloses):
                return compared
            _require_same("an event", one, other, spot, viewer)
            compared += 1
        _require_same("who is asked", _asked(real.position), _asked(twin.position), spot, viewer)
        _require_same("the next view", real.position.view(viewer), twin.position.view(viewer), spot, viewer)
    return compared


def twin_with_other_plans(spot, viewer, chance):
    """What a seat has ordered shows when it is carried out, but must not show before."""
    twin, disguises = _twin(spot, viewer, chance)
    for seat in disguises:
        adapter_for(spot.position.game).scramble_plans(twin.position, seat, chance)
    return twin


def _twin(spot, viewer, chance):
    """A world with other secrets, and for each seat that has them, the way to give its orders there.

    A side that nobody plays in this campaign has secrets too.
    """
    game, position = spot.position.game, spot.position.copy()
    strangers = [seat.id for seat in game.seats if not viewer.knows(seat.id)]
    disguises = {seat: adapter_for(game).scramble(position, seat, chance) for seat in strangers}
    assert position.save()["state"] != spot.position.save()["state"], "the scramble changed nothing"
    rivals = [seat for seat in strangers if seat in spot.seats]
    standing = spot.standing | {seat: _other_standing(spot, seat, chance) for seat in rivals}
    for seat in filter(position.progress.answers.__contains__, rivals):
        desk = replace(position.desk(seat, standing[seat]), decision=position.decision)
        position.progress.answers[seat] = [order.saved() for order in choose_at_random(desk, chance)]
    return World(position, standing), disguises


def _other_standing(spot, seat, chance):
    """`ask` stays as it is: everyone can see a game wait for a person."""
    standing = spot.standing[seat]
    for order in spot.position.game.standing_orders(spot.position.view(Viewer(seat=seat))):
        if standing.policy(order) != ASK:
            standing = standing.setting(order.key, chance.choice(order.policies).id)
    return standing


def all_shown(world, viewer):
    game, view = world.position.game, world.position.view(viewer)
    yield "the view", view
    yield "the order of things in the view", repr(view)
    yield "who is asked", _asked(world.position)
    yield "the briefing", (game.goal(view), game.overview(view), game.places(view))
    yield "the facts", game.facts(view)
    yield "the scene", game.scene(view, "Waiting")
    if viewer.seat:
        yield "the forces", game.forces(view)
        yield "the sheet", game.sheet(view)
        yield "the standing orders", game.standing_orders(view)
        yield from _all_at_desk(game, _desk(world, viewer.seat), viewer.seat in world.position.awaited)


def _all_at_desk(game, desk, is_asked):
    chance = Random(0)
    yield "the decision", desk.decision
    for kind in menus.available(desk):
        yield "a menu", [(question.field.name, question.offer) for question in probes.walk_menu(desk, kind, chance)]
    yield "a refusal", [_refusal(desk, order) for order in probes.wild_orders(desk, chance)]
    drafting = desk.holding(choose_at_random(desk, chance))
    yield "a prompt or read-back", probes.everything_said(game, drafting)
    yield "the scene of a draft", game.scene(desk.view, "Drafting", drafting)
    if is_asked:
        yield "the computer's choice", list(game.choose(desk, chance))


def _refusal(desk, order):
    try:
        desk.add(order)
    except RefusalError as refusal:
        return refusal.rule, refusal.text
    return None


def _asked(position):
    return position.awaited, position.decision and position.decision.task, position.progress.result


def _desk(world, seat):
    return world.position.desk(seat, world.standing[seat])


def _after(world, seat, orders, dice):
    resolution = runner.submit(world.position, seat, orders, world.standing, dice)
    dice.finish()
    return World(resolution.position, world.standing), resolution.events


def _told(events, viewer):
    return [event for event in events if event.audience.includes(viewer)]


def _require_same(subject, one, other, spot, viewer):
    if one != other:
        where = f"{spot.position.decision.name} in turn {spot.position.progress.turn}"
        difference = _difference(str(one), str(other))
        raise LeakError(f"{subject} gives a secret to {viewer.seat or 'the public'}, from {where}:\n{difference}")


def _difference(one, other):
    alike = next((index for index, pair in enumerate(zip_longest(one, other)) if pair[0] != pair[1]), 0)
    start = max(alike - CONTEXT, 0)
    return "\n".join(text[start : start + 2 * CONTEXT] for text in (one, other))


class BlankSeals(Dealer):
    """Digests differ between the worlds, and may: without the nonce they say nothing."""

    def __init__(self, spot):
        super().__init__(spot.ledger, Random(0).randbytes, sealed=spot.sealed)

    def seal(self, seat, text):
        return super().seal(seat, "")
