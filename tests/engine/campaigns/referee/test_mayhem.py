"""Whatever the referees do to random play, nothing crashes, sticks, leaks or is rolled again."""

import os
from contextlib import contextmanager
from random import Random

import pytest

from engine.campaigns import lookups, proof
from engine.campaigns.referee import sight
from engine.campaigns.requests import DeniedError
from engine.core.audience import Viewer
from engine.core.entries import Fixed, Rolled, Voided
from engine.core.position import load
from engine.core.standing import Standing
from engine.core.verify import verify
from engine.store.reader import Reader
from tests.conformance.adapters import adapter_for
from tests.conformance.playthroughs import every_game
from tests.engine.campaigns.club import ANN, REFEREE, STRANGER, Club
from tests.engine.campaigns.referee.mayhem import Mayhem

SEEDS = int(os.environ.get("MAYHEM_SEEDS", "2"))
"""Raise it for a soak."""
ROUNDS = 3
FEWER_ROUNDS = {} if "MAYHEM_SEEDS" in os.environ else {"america-in-arms": 1}
"""Outside a soak, for games whose rounds cost more."""
ACTIONS_A_ROUND = 15


@every_game
@pytest.mark.parametrize("seed", range(SEEDS))
async def test_rulings_and_rollbacks_in_random_play(tmp_path, caplog, game, seed):
    async with Club(tmp_path / "mayhem.db", seed) as club:
        mayhem = await Mayhem.begin(club, game, Random(seed))
        match = mayhem.match
        for _ in range(FEWER_ROUNDS.get(game.id, ROUNDS)):
            for _ in range(ACTIONS_A_ROUND):
                await mayhem.act()
            await check_secrecy(mayhem)
        await check_export(match, STRANGER)
        await match.rule(REFEREE, "result draw")
        await match.accept_result()
        export = await check_export(match, STRANGER)
    assert verify(export.model_dump_json()).unopened_seals == 0
    check_no_second_throw([*(entry.content for entry in export.ledger), *export.secret_rolls])
    assert caplog.text == ""


async def check_export(match, user):
    export = await match.look(proof.export, user)
    assert verify(export.model_dump_json()).problem is None
    return export


def check_no_second_throw(contents):
    """A die keeps its face, unless its roll was declared void or the referee has fixed the face that it now shows."""
    faces, fixes = {}, []
    for content in contents:
        match content:
            case Fixed():
                fixes.append(content.faces)
            case Voided(numbers=numbers):
                faces = {die: (face, number) for die, (face, number) in faces.items() if number not in numbers}
            case Rolled(roll=roll):
                for index, face in enumerate(roll.faces):
                    die = roll.secret, roll.key, roll.sides, index
                    was_fixed = index < roll.fixed and any(fix[index : index + 1] == (face,) for fix in fixes)
                    assert was_fixed or faces.get(die, (face,))[0] == face, roll
                    faces[die] = face, roll.number


async def check_secrecy(mayhem):
    match = mayhem.match
    texts = [await mayhem.random_text(referee) for referee in (ANN, ANN, REFEREE, REFEREE)]
    for user in (*mayhem.players.values(), STRANGER):
        campaign = await match.campaign()
        viewer = Viewer(seat=campaign.record.seat_of(user))
        seen = await all_shown(match, user, texts)
        with other_secrets(campaign, viewer):
            assert await match.position() != campaign.position.save()
            assert await all_shown(match, user, texts) == seen


async def all_shown(match, user, texts):
    service, report = match.club.service, await match.latest()
    asked = [
        match.look(lookups.outlook, user),
        match.look(proof.past_outlook, user, report // 2 + 1, None),
        match.look(proof.dice_record),
        match.look(proof.export, user),
        match.look(proof.points),
        match.reports(user),
        match.briefing(user),
        sight.look(service, user, match.id),
        sight.editing_desk(service, user, match.id),
        *(match.preview(user, text) for text in texts),
    ]
    return [await answer_to(question) for question in asked]


async def answer_to(question):
    try:
        return await question
    except DeniedError as refusal:
        return str(refusal)


@contextmanager
def other_secrets(campaign, viewer):
    """Meanwhile the store gives other forces, drafts, standing orders, orders and news for every other seat."""
    game, strangers = campaign.game, [seat for seat in campaign.record.seats if not viewer.knows(seat)]

    def position(saved):
        scrambled = load(game, campaign.scenario, saved)
        for seat in strangers:
            adapter_for(game).scramble(scrambled, seat, Random(0))
        return scrambled.save()

    def record(found):
        for seat in strangers:
            found.seats[seat].drafts, found.seats[seat].standing = {}, Standing()
        return found

    def reports(found):
        return [report.model_copy(update={"events": tuple(filter(is_known, report.events))}) for report in found]

    def is_known(event):
        return event.audience.seats is None or viewer.seat in event.audience.seats

    def revisions(found):
        return [each.model_copy(update={"submission": blanked(each.submission)}) for each in found]

    def blanked(given):
        orders = {"orders": (), "lines": ()} if given.seat != viewer.seat else {}
        return given.model_copy(update={"standing": given.standing | dict.fromkeys(strangers, Standing()), **orders})

    forgeries = {"position": position, "campaign": record, "reports": reports, "revisions": revisions}
    forgeries["in_play"] = lambda found: (record(found[0]), position(found[1]))
    with pytest.MonkeyPatch.context() as patch:
        for query, forge in forgeries.items():
            patch.setattr(Reader, query, forging(getattr(Reader, query), forge))
        yield


def forging(query, forge):
    async def forged(*arguments):
        return forge(await query(*arguments))

    return forged
