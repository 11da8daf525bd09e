"""Campaigns outlive the program and the files that began them."""

import pytest

from engine.campaigns.library import load_path
from engine.campaigns.requests import DeniedError
from tests.engine.campaigns.club import ANN, BEN, DEPLOYMENTS, WAR

CORRECTION = "Militia no longer pursue."


async def test_a_rule_correction_is_told_once_with_the_next_orders(club, war, monkeypatch):
    monkeypatch.setattr(type(WAR), "rule_changes", (CORRECTION,))
    await war.say(ANN, "pass")
    assert CORRECTION not in await war.log()
    for user in (ANN, BEN):
        await war.send(user, "pass")
    assert (await war.log()).count(CORRECTION) == 1
    assert [revision.rules_revision for revision in await club.service.reader.revisions(war.id)] == [0, 0, 0, 1, 1]


async def test_a_campaign_begun_after_a_correction_is_not_told_of_it(club, monkeypatch):
    monkeypatch.setattr(type(WAR), "rule_changes", (CORRECTION,))
    assert CORRECTION not in await (await club.at_war()).log()


async def test_an_older_save_is_upgraded_and_a_newer_one_is_left_alone(club, war, monkeypatch):
    upgraded = []
    with monkeypatch.context() as patch:
        patch.setattr(type(WAR), "upgrades", (lambda saved: upgraded.append(saved["version"]) or saved,))
        await war.send(ANN, "pass")
    assert set(upgraded) == {1}
    before = club.dump()
    with pytest.raises(DeniedError, match="newer Sealed Orders"):
        await war.say(BEN, "pass and send")
    assert club.dump() == before


async def test_a_campaign_keeps_its_scenario_when_the_files_change_or_go(club, tmp_path):
    file, matches = tmp_path / "scenario.toml", {}
    for turns, month in ((2, 11), (3, 10)):
        file.write_text(f'based_on = "1812"\n[calendar]\nstart = {{ year = 1812, month = {month} }}')
        matches[turns] = await club.started(scenario=load_path(WAR.id, tmp_path).scenario)
    file.unlink()
    await club.restart()
    for turns, match in matches.items():
        for user, deployment in DEPLOYMENTS.items():
            await match.send(user, deployment)
        assert f"turn 1 of {turns}" in await match.log()
