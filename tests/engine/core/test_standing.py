from engine.core.names import Choice
from engine.core.standing import ASK, Standing, StandingOrder

STEADY, NEVER = Choice("steady", "steady"), Choice("never", "never")
RETREAT = StandingOrder("retreat", "In battle", "retreat", (STEADY, NEVER), by_place=True)


def test_the_first_policy_is_the_default():
    assert Standing().policy(RETREAT) == STEADY


def test_a_place_overrides_the_general_policy_only_there():
    standing = Standing().setting("retreat", "never").setting("retreat", "ask", "york")
    assert [standing.policy(RETREAT, place) for place in ("york", "erie", None)] == [ASK, NEVER, NEVER]


def test_clearing_leaves_no_trace():
    general = Standing().setting("retreat", "never")
    assert general.setting("retreat", "ask", "york").setting("retreat", None, "york") == general
    assert general.setting("retreat", None) == Standing()


def test_setting_leaves_the_original_alone():
    original = Standing().setting("retreat", "never", "york")
    original.setting("retreat", "ask", "york")
    assert original.policy(RETREAT, "york") == NEVER


def test_a_policy_that_the_game_no_longer_has_gives_the_default():
    assert Standing(general={"retreat": "retired"}).policy(RETREAT) == STEADY


def test_asking_turns_every_standing_order_off():
    assert Standing.asking([RETREAT]).policy(RETREAT, "york") == ASK
