import sqlite3
from contextlib import closing

import pytest

from engine.campaigns import backups, founding, proof
from engine.campaigns.requests import DeniedError, StaleError
from engine.campaigns.service import DatabaseInUseError, exclusive
from engine.core.verify import verify
from engine.store import copies
from tests.engine.campaigns.club import ANN, BEN

ATTACK = "move Detroit to Amherstburg"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


async def restore(club, backup, meanwhile=lambda: None):
    await club.service.close()
    try:
        meanwhile()
        return await backups.restore(backup, club.path, club.clock, club.entropy)
    finally:
        await club.__aenter__()


async def test_a_restored_campaign_is_told_and_plays_on_with_dice_that_nobody_has_seen(club, war, backup):
    await club.settle()
    position, reports = await war.position(), await war.latest()
    backups.back_up(club.path, backup)
    await war.send(ANN, ATTACK)
    seen = await war.look(proof.dice_record)

    restored = await restore(club, backup)

    assert (restored.told, restored.lost, await war.position()) == (1, (), position)
    assert f"back where it stood at report {reports}" in await war.log()
    assert f"a new chain, which ends in `{(await war.card()).chain_end}`" in await war.log()
    club.courier.delivered.clear()
    await club.settle()
    assert {"report", "turn"} <= {parcel.letter.kind for parcel in club.courier.delivered}
    await war.send(ANN, ATTACK)
    dice = await war.look(proof.dice_record)
    assert dice.commitments[0] == seen.commitments[0] != dice.commitments[1]
    assert dice.salts[:-1] == seen.salts
    assert [roll.faces for roll in dice.rolls] != [roll.faces for roll in seen.rolls]
    assert verify((await war.look(proof.export, ANN)).model_dump_json()).problem is None


async def test_no_button_from_the_lost_time_works_again(club, war, backup):
    backups.back_up(club.path, backup)
    await war.send(ANN, "pass")
    lost = (await war.briefing(BEN)).stamp
    await restore(club, backup)
    await war.send(ANN, "pass")
    with pytest.raises(StaleError):
        await war.say(BEN, "pass", stamp=lost)


async def test_nobody_misses_a_deadline_because_the_backup_is_old(club, backup):
    war = await club.at_war(clock=founding.read_timekeeping())
    await war.say(BEN, "pass\nqueue")
    backups.back_up(club.path, backup)
    club.clock.advance(days=10)
    await restore(club, backup)
    await club.settle()
    assert await war.awaited() == [ANN]
    assert ((await war.card()).holders["us"].deadline.at - club.clock()).days == 2
    assert (await war.draft(BEN), (await war.briefing(BEN)).queued) == (["pass"], False)


async def test_the_replaced_database_is_kept_and_its_campaign_numbers_are_not_used_again(club, lobby, backup):
    backups.back_up(club.path, backup)
    later = await club.lobby()
    restored = await restore(club, backup)
    assert (restored.lost, copies.campaign_ids(restored.set_aside)) == ((later.id,), [lobby.id, later.id])
    assert (await club.lobby()).id == later.id + 1


async def test_a_ruined_database_is_replaced_and_still_kept(club, war, backup):
    backups.back_up(club.path, backup)
    restored = await restore(club, backup, lambda: club.path.write_bytes(b"ruined" * 1000))
    assert (await war.awaited(), restored.set_aside.read_bytes()) == ([ANN], b"ruined" * 1000)
    assert (await club.lobby()).id > backups.ID_LEAP


@pytest.mark.parametrize("flaw", ["cut short", "not ours", "newer"])
async def test_a_bad_backup_changes_nothing(club, war, backup, flaw):
    backups.back_up(club.path, backup)
    if flaw == "cut short":
        backup.write_bytes(backup.read_bytes()[:-9000])
    else:
        with closing(sqlite3.connect(backup)) as connection:
            connection.execute("PRAGMA user_version = 999" if flaw == "newer" else "DROP TABLE campaigns")
    before = club.dump()
    with pytest.raises(DeniedError, match=r"[Nn]othing was changed"):
        await restore(club, backup)
    assert club.dump() == before
    assert not list(club.path.parent.glob("*restoring*"))


async def test_a_running_bot_is_not_restored_under(club, lobby, backup):
    backups.back_up(club.path, backup)
    with exclusive(club.path), pytest.raises(DatabaseInUseError):
        await restore(club, backup)
