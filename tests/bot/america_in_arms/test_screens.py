"""What a game with many orders, treasuries and sealed steps asks of the screens."""

from tests.bot.america_in_arms.turns import pass_until, rule
from tests.bot.harness.secrecy import audit


async def test_a_first_briefing_only_names_many_standing_orders_and_a_report_joins_seals(war):
    call, opening = war.bob.calls[0], war.reports[1]
    assert "`intercept`" in call
    assert "When an enemy fleet" not in call
    assert "When an enemy fleet" in await war.bob.press("Standing orders", call)
    assert "Sealed orders for `diplomacy` are in from United States and Britain (seals 2 and 3)." in opening
    assert "Britain: sealed orders are in (seal 3, `" in await war.olive.run("log", report=2)


async def test_the_treasury_is_private_and_is_reached_by_command_word_or_button(war):
    sheets = [await war.bob.run("treasury"), await war.bob.type("treasury")]
    sheets.append(await war.bob.press("Treasury", war.bob.calls[-1]))

    assert {(sheet.reader_id, sheet.text) for sheet in sheets} == {(war.bob.id, sheets[0].text)}
    assert ["Britain has" in sheets[0], "Canada has" in sheets[0], "The US has" in sheets[0]] == [True, True, False]
    assert "no seat" in await war.olive.run("treasury")
    assert "/treasury" in await war.bob.type("help")
    await audit(war)


async def test_many_kinds_of_order_share_one_menu_which_goes_stale_with_its_turn(war):
    assert not war.bob.calls[-1].menus, "the few kinds of a naval turn are buttons"
    await war.bob.type("pass; send")
    call = war.bob.calls[-1]
    (menu,) = call.menus
    assert menu["placeholder"] == "Add an order"
    assert call.buttons[:2] == [call.options[0], "Do nothing"]

    question = await war.bob.pick(call.options[0], on=call)
    assert question.title == call.options[0]
    await war.bob.pick("Do nothing", on=call)
    assert await war.draft(war.bob) == ["pass"]
    await war.bob.press("Send")
    assert "moment that has passed" in await war.bob.pick("Do nothing", on=call)


async def test_an_optional_field_can_be_skipped(war):
    await rule(war.rex, "station US I fleet at Mid-Atlantic Coast")
    await war.bob.my_turn()
    await war.bob.press("Sail a fleet")
    await war.bob.pick("British I fleet")
    assert "You may skip this" in await war.bob.pick("Southern Coast")
    await war.bob.press("Skip")
    assert await war.draft(war.bob) == ["sail British I fleet to Southern Coast"]


async def test_builds_are_sent_in_private_while_the_other_sides_buttons_stay_alive(war):
    await pass_until(war, "to build")
    draft = await war.bob.type("build 1 infantry")

    receipt = await war.alice.type("build 2 militia; send")

    assert "sealed until everyone has sent theirs" in receipt
    assert "United States: sealed orders are in" in war.reports[-1]
    assert not war.reports[-1].uploads, "the map has not changed"
    assert "carried out" in await war.bob.press("Send", draft)
    assert "1 British infantry" in await war.bob.type("builds")
    await audit(war)
